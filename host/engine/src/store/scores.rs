//! One line of JSON for each result. Lines are only ever added, so two running copies lose none
//! of each other's, and a damaged line costs only itself.

use std::time::Duration;

use ludoteca_sdk::Ranking;
use serde::{Deserialize, Serialize};

use super::{FORMAT, MAX_FILE_BYTES, Store, save::StoredMarks};
use crate::{play::Marks, problem::Problem};

#[derive(Clone, Debug, PartialEq)]
pub struct Score {
    pub game: String,
    pub level: String,
    pub name: String,
    pub won: bool,
    pub points: i64,
    pub turns: u32,
    pub time: Duration,
    /// 0 unless it was won.
    pub stars: u8,
    pub marks: Marks,
}

#[derive(Serialize, Deserialize)]
struct StoredScore {
    format: u32,
    game: String,
    level: String,
    name: String,
    won: bool,
    points: i64,
    turns: u32,
    time_ms: u64,
    stars: u8,
    marks: StoredMarks,
}

impl Score {
    pub fn is_fair(&self) -> bool {
        self.marks == Marks::default()
    }

    /// Lower is better. Marked results come after all the others.
    pub fn rank(&self, ranking: Ranking) -> impl Ord + use<> {
        let points = if ranking == Ranking::MostPoints { self.points } else { 0 };
        (!self.is_fair(), std::cmp::Reverse(points), !self.won, self.turns, self.time)
    }
}

impl Store {
    pub fn add_score(&mut self, score: &Score) {
        let Score { game, level, name, won, points, turns, time, stars, marks } = score.clone();
        let stored = StoredScore {
            format: FORMAT,
            game,
            level,
            name,
            won,
            points,
            turns,
            time_ms: time.as_millis() as u64,
            stars,
            marks: marks.into(),
        };
        let path = self.folder.join("scores.jsonl");
        // The line break comes first, so that a line cut short by a crash does not take this one with it.
        let line = format!("\n{}", serde_json::json!(stored));
        if let Err(error) = self.platform.files().append(&path, line.as_bytes()) {
            self.problems.push(Problem::unwritable(&path, &error));
        }
    }

    pub fn scores(&mut self) -> Vec<Score> {
        let path = self.folder.join("scores.jsonl");
        let mut report = |line, why: &str| {
            Problem::in_file(path.display(), line, format!("scores were passed over and kept, because {why}"))
                .add_to(&mut self.problems)
        };
        let files = self.platform.files();
        let bytes = if files.exists(&path) {
            files.read_within(&path, MAX_FILE_BYTES).inspect_err(|why| report(1, why)).unwrap_or_default()
        } else {
            Vec::new()
        };
        let (mut scores, mut first_fault) = (Vec::new(), None);
        for (index, line) in
            bytes.split(|byte| *byte == b'\n').enumerate().filter(|(_, line)| !line.trim_ascii().is_empty())
        {
            match super::parse(line) {
                Ok(StoredScore { game, level, name, won, points, turns, time_ms, stars, marks, .. }) => {
                    scores.push(Score {
                        game,
                        level,
                        name,
                        won,
                        points,
                        turns,
                        time: Duration::from_millis(time_ms),
                        stars,
                        marks: marks.into(),
                    });
                }
                Err((_, why)) => drop(first_fault.get_or_insert((index + 1, why))),
            }
        }
        first_fault.into_iter().for_each(|(line, why)| report(line, &why));
        scores
    }
}
