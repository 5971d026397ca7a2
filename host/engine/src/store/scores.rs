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

impl From<StoredScore> for Score {
    fn from(
        StoredScore { format: _, game, level, name, won, points, turns, time_ms, stars, marks }: StoredScore,
    ) -> Self {
        Self { game, level, name, won, points, turns, time: Duration::from_millis(time_ms), stars, marks: marks.into() }
    }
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
            self.tell_once(Problem::unwritable(&path, &error));
        }
    }

    pub fn scores(&mut self) -> Vec<Score> {
        let path = self.folder.join("scores.jsonl");
        let files = self.platform.files();
        let mut scores = Vec::new();
        if !files.exists(&path) {
            return scores;
        }
        let mut first_fault = None;
        match files.read_within(&path, MAX_FILE_BYTES) {
            Ok(bytes) => {
                for (index, line) in bytes.split(|byte| *byte == b'\n').enumerate() {
                    match super::parse::<StoredScore>(line) {
                        Ok(stored) => scores.push(stored.into()),
                        Err(_) if first_fault.is_some() || line.trim_ascii().is_empty() => {}
                        Err((_, why)) => first_fault = Some((index + 1, why)),
                    }
                }
            }
            Err(why) => first_fault = Some((1, why)),
        }
        if let Some((line, why)) = first_fault {
            Problem::in_file(path.display(), line, format!("scores were passed over and kept, because {why}"))
                .add_to(&mut self.problems);
        }
        scores
    }
}
