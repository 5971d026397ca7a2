//! The real binary under its own Xvfb, driven by xdotool and watched through its autosave.

use std::{
    fs,
    io::{BufRead, BufReader},
    process::{Child, Command, Stdio},
    time::{Duration, Instant},
};

use glam::Vec2;
use ludoteca_engine::play::Session;
use ludoteca_ui::app::Opening;
use serde_json::Value;

use crate::{
    screen::{Screen, content},
    support::Sandbox,
};

struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        drop(self.0.kill());
        drop(self.0.wait());
    }
}

/// The screen is wider than the window, so that the pointer can leave it.
pub struct Desk {
    game: Option<Process>,
    _server: Process,
    display: String,
    pub sandbox: Sandbox,
}

impl Desk {
    pub fn new() -> Self {
        Self::with_screen("900x600")
    }

    pub fn with_screen(size: &str) -> Self {
        let sandbox = Sandbox::new();
        let mut server = Command::new("Xvfb")
            .args(["-displayfd", "1", "-screen", "0", &format!("{size}x24"), "-noreset", "-nocursor", "-fbdir"])
            .arg(sandbox.path(""))
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .expect("Xvfb is installed");
        let mut number = String::new();
        BufReader::new(server.stdout.as_mut().unwrap()).read_line(&mut number).unwrap();
        Self { game: None, _server: Process(server), display: format!(":{}", number.trim()), sandbox }
    }

    /// Kills the program if it is running, as a power cut would, and starts it.
    pub fn launch(&mut self, line: &str) {
        self.launch_at_size(line, "800x600");
    }

    pub fn launch_at_size(&mut self, line: &str, size: &str) {
        self.game = None;
        let errors = fs::File::create(self.sandbox.path("stderr")).unwrap();
        let game = self
            .sandbox
            .command(&format!("{line} --size {size}"))
            .env("DISPLAY", &self.display)
            .env("VISUAL", "true")
            .stderr(errors)
            .spawn();
        self.game = Some(Process(game.unwrap()));
        self.wait_for("the window", |desk| {
            desk.xdotool("search --onlyvisible --name Ludoteca windowmove 0 0 windowfocus --sync")
        });
        self.settle();
    }

    pub fn xdotool(&self, line: &str) -> bool {
        Command::new("xdotool")
            .args(line.split(' '))
            .env("DISPLAY", &self.display)
            .output()
            .expect("xdotool is installed")
            .status
            .success()
    }

    pub fn send(&self, line: &str) {
        assert!(self.xdotool(line), "xdotool {line}");
    }

    /// Waits until all input so far has been taken, by toggling the sound and watching the settings.
    pub fn settle(&self) {
        let muted = |desk: &Self| {
            fs::read_to_string(desk.sandbox.path("data/settings.json"))
                .is_ok_and(|settings| settings.contains("\"muted\": true"))
        };
        let before = muted(self);
        self.send("key m");
        self.wait_for("the window to answer", |desk| muted(desk) != before);
    }

    pub fn click(&self, at: Vec2, how: &str) {
        self.send(&format!("mousemove {:.0} {:.0} click {how}", at.x, at.y));
    }

    pub fn drag(&self, from: Vec2, to: Vec2) {
        let middle = from.lerp(to, 0.5);
        self.send(&format!(
            "mousemove {:.0} {:.0} mousedown 1 mousemove {:.0} {:.0} mousemove {:.0} {:.0} mouseup 1",
            from.x, from.y, middle.x, middle.y, to.x, to.y
        ));
    }

    /// Runs a command on this display, and gives what it printed.
    pub fn shell(&self, script: &str) -> String {
        let output = Command::new("sh").args(["-c", script]).env("DISPLAY", &self.display).output().unwrap();
        String::from_utf8(output.stdout).unwrap()
    }

    /// The bytes of the screen's lowest rows.
    pub fn pixels(&self, rows: usize) -> Vec<u8> {
        let mut screen = fs::read(self.sandbox.path("Xvfb_screen0")).unwrap();
        screen.split_off(screen.len() - rows * 900 * 4)
    }

    /// How the program ends, when it does so by itself.
    pub fn refusal(&self, line: &str) -> (Option<i32>, String) {
        let output = self.sandbox.command(line).env("DISPLAY", &self.display).output().unwrap();
        (output.status.code(), String::from_utf8(output.stderr).unwrap())
    }

    pub fn stderr(&self) -> String {
        self.sandbox.read("stderr")
    }

    #[track_caller]
    pub fn wait_for(&self, what: &str, has_happened: impl Fn(&Self) -> bool) {
        let deadline = Instant::now() + Duration::from_secs(90);
        while !has_happened(self) {
            assert!(Instant::now() < deadline, "waited in vain for {what}; it said:\n{}", self.stderr());
            std::thread::sleep(Duration::from_millis(25));
        }
    }

    /// The autosaved game, as `run --json` shows it.
    pub fn saved(&self, game: &str) -> Value {
        let exists = self.sandbox.path(&format!("data/saves/{game}.json")).exists();
        if exists {
            self.sandbox.json(&format!("run {game} --resume data/saves/{game}.json --moves ''"))
        } else {
            Value::Null
        }
    }

    /// The same screen with no window, to find where things are on it.
    pub fn twin(&self, session: Option<Session>) -> Screen {
        let mut content = content(&self.sandbox, "en");
        content.folders.data = self.sandbox.path("twin");
        for file in walkdir::WalkDir::new(self.sandbox.path("data")).into_iter().flatten() {
            if let Ok(bytes) = fs::read(file.path()) {
                let within = file.path().strip_prefix(self.sandbox.path("data")).unwrap();
                self.sandbox.write(&format!("twin/{}", within.display()), bytes);
            }
        }
        Screen::new(content, session.map_or(Opening::Launcher, |session| Opening::Game(Box::new(session))))
    }

    /// Of a game just started with seed 1.
    pub fn twin_of(&self, game: &str, level: &str) -> Screen {
        self.twin(Some(crate::screen::start(&content(&self.sandbox, "en"), game, level)))
    }
}
