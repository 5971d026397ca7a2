//! Measures the real window under Xvfb, beside an empty macroquad program, `sgt-fifteen` and an empty LÖVE project.
//!
//! `cargo bench -p ludoteca --bench window`, and after `--` any of `launch`, `reloads`, `resizes`, `photos` and
//! `frames` for those parts alone. It needs Linux, Xvfb and xdotool. Peers that are not installed are left out.

mod support;

use std::{
    fs,
    path::{Path, PathBuf},
    process::Command,
    thread::sleep,
    time::{Duration, Instant},
};

use image::{DynamicImage, ImageFormat, RgbImage};
use support::{Display, Process, frames, milliseconds, percentile, wait_until};

const EMPTY: &str = "--empty-macroquad";
const LAUNCHES: usize = 41;
const RELOADS: usize = 1000;
const RESIZES: usize = 200;
const PHOTOS: u32 = 40;

fn main() {
    let arguments: Vec<String> = std::env::args().skip(1).filter(|argument| argument != "--bench").collect();
    if let [first, words @ ..] = &arguments[..]
        && first == EMPTY
    {
        return empty_macroquad(words.concat());
    }
    let folder = tempfile::tempdir().unwrap();
    let bench = Bench { display: Display::start(folder.path()), folder: folder.path().to_owned() };
    let parts = [
        ("launch", Bench::launch as fn(&Bench)),
        ("reloads", Bench::reloads),
        ("resizes", Bench::resizes),
        ("photos", Bench::photos),
        ("frames", Bench::frames),
    ];
    for (name, part) in parts {
        if arguments.is_empty() || arguments.iter().any(|argument| argument == name) {
            println!("\n{name}");
            part(&bench);
        }
    }
}

/// A software renderer compiles its code only once something is drawn, such as `words`.
fn empty_macroquad(words: String) {
    macroquad::Window::new("Empty", async move {
        loop {
            macroquad::window::clear_background(macroquad::color::WHITE);
            if !words.is_empty() {
                macroquad::text::draw_text(&words, 20.0, 20.0, 20.0, macroquad::color::BLACK);
            }
            macroquad::window::next_frame().await;
        }
    });
}

fn installed(program: &str) -> Option<PathBuf> {
    let path = std::env::var_os("PATH").unwrap_or_default();
    std::env::split_paths(&path).chain(["/usr/games".into()]).map(|folder| folder.join(program)).find(|it| it.exists())
}

fn write(path: &Path, content: impl AsRef<[u8]>) {
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, content).unwrap();
}

fn row(what: &str, value: f64, unit: &str, target: &str) {
    println!("  {what:<52}{value:>9.2} {unit:<3} {target}");
}

struct Bench {
    display: Display,
    folder: PathBuf,
}

impl Bench {
    /// At the size of the empty programs. Each part has a data folder of its own.
    fn ludoteca(&self, part: &str, arguments: &[&str]) -> Command {
        let mut command = self.display.command(env!("CARGO_BIN_EXE_ludoteca"));
        // Away from the checkout, whose `scripts` would be one more layer.
        command
            .current_dir(&self.folder)
            .args(arguments)
            .args(["--size", "800x600", "--lang", "en", "--data"])
            .arg(self.folder.join(part));
        command
    }

    fn resting(&self, command: &mut Command) -> Process {
        let (process, _) = self.display.launch(command);
        process.wait_for_rest();
        process
    }

    fn launch(&self) {
        let macroquad = |words: &str| {
            let mut command = self.display.command(std::env::current_exe().unwrap());
            command.args([EMPTY, words]);
            command
        };
        let mut programs = vec![
            ("empty macroquad", macroquad("")),
            ("the same with a word", macroquad("Hello")),
            ("ludoteca", self.ludoteca("launcher", &[])),
            ("ludoteca play race", self.ludoteca("race", &["play", "race"])),
            ("a ticking countdown", self.ludoteca("clock", &["play", "jugs", "--level", "countdown"])),
        ];
        programs.extend(installed("sgt-fifteen").map(|program| ("sgt-fifteen", self.display.command(program))));
        if let Some(program) = installed("love") {
            // A black window would not show on the black screen.
            write(&self.folder.join("love/main.lua"), "love.graphics.setBackgroundColor(1, 1, 1)");
            let mut love = self.display.command(program);
            love.arg(self.folder.join("love"));
            programs.push(("empty LÖVE", love));
        }
        // In turns, so that a busy machine slows them all alike.
        let mut times = vec![Vec::new(); programs.len()];
        for _ in 0..LAUNCHES {
            for ((_, command), times) in programs.iter_mut().zip(&mut times) {
                times.push(self.display.launch(command).1);
            }
        }
        println!("  {:<20}{:>14}{:>9}{:>12}{:>10}{:>11}", "", "first frame", "ratio", "memory", "extra", "idle CPU");
        let mut base = None;
        for ((name, command), times) in programs.iter_mut().zip(&times) {
            let (process, _) = self.display.launch(command);
            sleep(Duration::from_secs(3));
            let idle = process.cpu_percent(Duration::from_secs(5));
            let (time, memory) = (percentile(times, 50), process.megabytes("VmRSS"));
            let (base_time, base_memory) = *base.get_or_insert((time, memory));
            let (ratio, extra) = (time / base_time, memory - base_memory);
            println!("  {name:<20}{time:>11.0} ms{ratio:>9.2}{memory:>9.0} MB{extra:>+7.0} MB{idle:>9.1} %");
        }
        println!("  {:<20}{:>14}{:>9}{:>12}{:>10}{:>11}", "target", "", "1.20", "", "+60 MB", "1.0 %");
    }

    fn reloads(&self) {
        let rule = self.folder.join("reloads/scripts/race/rules/red.rhai");
        let save = |color: &str, edit: usize| {
            write(&rule, format!(r#"square("red", #{{ color: "{color}", land: |turn| turn.back(2) }}); // {edit}"#));
        };
        save("red", 0);
        let game = self.resting(&mut self.ludoteca("reloads", &["play", "race"]));
        let is_magenta = |[red, green, blue]: [u8; 3]| red.min(blue) > 200 && green < 80;
        let delays: Vec<f64> = (1..=10)
            .map(|edit| {
                let magenta = edit % 2 == 1;
                game.wait_for_rest();
                let began = Instant::now();
                save(if magenta { "#ff00ff" } else { "red" }, edit);
                wait_until("the new colour shows", || (self.display.count(is_magenta) > 0) == magenta);
                let delay = milliseconds(began);
                game.wait_for_line("reloaded");
                delay
            })
            .collect();
        row("from saving a rule to its new picture, median", percentile(&delays, 50), "ms", "");
        for edit in 1..=RELOADS {
            save("red", 10 + edit);
            game.wait_for_line("reloaded");
            if [RELOADS / 10, RELOADS / 2, RELOADS].contains(&edit) {
                row(&format!("memory after {edit} reloads"), game.megabytes("VmRSS"), "MB", "target: flat");
            }
        }
    }

    fn resizes(&self) {
        let game = self.resting(&mut self.ludoteca("resizes", &["play", "race"]));
        let resize = |width: usize, height: usize| {
            self.display.xdotool(&format!("search --name Ludoteca windowsize {width} {height}"));
            sleep(Duration::from_millis(60));
        };
        for step in 1..=RESIZES {
            resize(800 + step * 37 % 480, 600 + step * 53 % 200);
            if [RESIZES / 10, RESIZES / 2, RESIZES].contains(&step) {
                resize(800, 600);
                game.wait_for_rest();
                row(&format!("memory after {step} resizes"), game.megabytes("VmRSS"), "MB", "target: flat");
            }
        }
    }

    fn frames(&self) {
        println!("  {:<36}{:>8}{:>11}{:>11}", "busiest level at 1920x1080", "marks", "median", "95%");
        for level in frames::busiest_levels(&self.folder.join("frames")) {
            let [median, slow] = [50, 95].map(|percent| percentile(&level.milliseconds, percent));
            println!("  {:<36}{:>8}{median:>8.2} ms{slow:>8.2} ms", level.name, level.marks);
        }
        println!("  {:<36}{:>8}{:>11}{:>11}", "target", "", "4 ms", "4 ms");
    }

    fn photos(&self) {
        let folder = self.folder.join("pictures");
        let grain = |x: u32, y: u32| (x.wrapping_mul(2_654_435_761) ^ y.wrapping_mul(40_503)) % 24;
        let photo =
            RgbImage::from_fn(4000, 3000, |x, y| [x / 18, y / 13, 90].map(|it| (it + grain(x, y)) as u8).into());
        let mut jpeg = std::io::Cursor::new(Vec::new());
        DynamicImage::from(photo).write_to(&mut jpeg, ImageFormat::Jpeg).unwrap();
        for index in 0..PHOTOS {
            // Bytes after the end make the files differ, and are not part of the picture.
            write(&folder.join(format!("{index}.jpg")), [jpeg.get_ref(), &index.to_le_bytes()[..]].concat());
        }
        let level = self.folder.join("forty.rhai");
        write(&level, format!(r#"level(#{{ title: "Photos", pairs: {PHOTOS} }});"#));
        let mut command = self.ludoteca("photos", &["play", "memory"]);
        let began = Instant::now();
        let game = self.resting(command.arg("--level").arg(level).arg("--pictures").arg(folder));
        row(&format!("{PHOTOS} photos of 12 megapixels, until at rest"), began.elapsed().as_secs_f64(), "s", "");
        row("peak memory of the whole program", game.megabytes("VmHWM"), "MB", "target: under 200");
        row("memory at rest", game.megabytes("VmRSS"), "MB", "");
    }
}
