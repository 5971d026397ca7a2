//! What saving adds to a move, on the real disk, with a 50,000-question bank and forty photos in use.

use std::{
    fs,
    path::Path,
    time::{Duration, Instant},
};

use ludoteca::desktop;
use ludoteca_engine::{
    content::{Content, Folders},
    play::{Session, Setup, Start},
    store::Profile,
};
use ludoteca_sdk::Rng;

const QUESTIONS: usize = 50_000;
const PHOTOS: usize = 40;
const MOVES: usize = 600;
/// Each level is played this often, so that the last game finds a full shelf.
const GAMES: usize = 7;
const BUDGET: Duration = Duration::from_millis(5);

fn write_sources(folder: &Path) {
    let question = |n| format!("¿Cuál es la respuesta a la pregunta número {n}?,sí {n},no {n},quizá {n},nunca {n}\n");
    let rows: String = (0..QUESTIONS).map(question).collect();
    fs::write(folder.join("bank.csv"), format!("question,answer,wrong,wrong,wrong\n{rows}")).unwrap();
    fs::create_dir(folder.join("album")).unwrap();
    // Noise makes a file of a phone photo's size.
    let mut rng = Rng::new(1);
    let noise = image::RgbImage::from_fn(2000, 1500, |_, _| image::Rgb([0; 3].map(|_| rng.below(256) as u8)));
    noise.save(folder.join("noise.jpg")).unwrap();
    let mut photo = fs::read(folder.join("noise.jpg")).unwrap();
    for number in 0..PHOTOS {
        photo.push(0);
        fs::write(folder.join(format!("album/{number}.jpg")), &photo).unwrap();
    }
    println!("{QUESTIONS} questions, and {PHOTOS} photos of {:.1} MB", photo.len() as f64 / 1e6);
    let board = r#"
        let squares = #{ blue: [] };
        for (photo, n) in pictures("album") {
            square(`photo${n}`, #{ icon: photo, land: |turn| turn.score(1) });
            squares[`photo${n}`] = [2 + n * 20];
        }
        for n in 0..490 { squares.blue.push(1 + n * 2); }
        level(#{ length: 1000, squares: squares, questions: questions("bank.csv") });"#;
    fs::write(folder.join("race.rhai"), board).unwrap();
    fs::write(folder.join("memory.rhai"), r#"level(#{ pairs: 40, pictures: pictures("album") });"#).unwrap();
}

/// Gives the time that 99 saves in 100 stay under.
fn measure(content: &Content, game: &str, level: &Path) -> Duration {
    let mut profile = Profile::open(content);
    let usual = Setup::new(&content.plugins.find(game).unwrap().description);
    let mut times = Vec::new();
    let mut openings = Vec::new();
    for seed in 0..GAMES {
        let setup = Setup { level: level.display().to_string(), seed: seed as u64, ..usual.clone() };
        let started = Instant::now();
        let mut session = Start::Deal(setup).open(content).unwrap().session.unwrap();
        openings.push(started.elapsed());
        let mut guide = Session::start(session.table.clone(), session.setup.clone()).unwrap();
        for _ in 0..MOVES {
            guide.play_bot().unwrap();
            if guide.is_over() {
                break;
            }
            // As a person's move, so that the save holds its undos.
            session.play(&guide.moves().last().unwrap().text).unwrap();
            let started = Instant::now();
            profile.save(&session);
            times.push(started.elapsed());
        }
    }
    assert_eq!(profile.take_problems(), []);
    let first = times[0];
    times.sort();
    let [median, high, worst] = [50, 99, 100].map(|percent| times[(times.len() - 1) * percent / 100]);
    println!(
        "{game}: {} saves: first {first:.2?}, median {median:.2?}, p99 {high:.2?}, worst {worst:.2?}",
        times.len()
    );
    println!("  opening it, off the frame: {:.0?} at first, then {:.0?}", openings[0], openings[1]);
    let started = Instant::now();
    let games = Profile::open(content).shelf().len();
    println!("  reading a shelf of {games} games: {:.1?}", started.elapsed());
    high
}

fn main() {
    let folder = tempfile::tempdir().unwrap();
    write_sources(folder.path());
    let data = folder.path().join("data");
    let folders = Folders { platform: desktop::platform(), data, scripts: Vec::new(), plugins: Vec::new() };
    let content = Content::new(folders, "en");
    let times = ["race", "memory"].map(|game| measure(&content, game, &folder.path().join(format!("{game}.rhai"))));
    assert!(times.iter().all(|time| *time < BUDGET), "saving takes longer than {BUDGET:?}");
}
