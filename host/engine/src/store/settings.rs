use std::{collections::BTreeMap, path::Path};

use serde::{Deserialize, Serialize};

use super::{FORMAT, Store, save::StoredSeat};
use crate::{assets, platform::Files, play::Seat, problem::Problem};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Settings {
    /// With none, the system's.
    pub language: Option<&'static str>,
    pub muted: bool,
    pub reduced_motion: bool,
    pub full_screen: bool,
    /// An adult judges spoken answers.
    pub classroom: bool,
    /// Who last played each game.
    pub seats: BTreeMap<String, Vec<Seat>>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct StoredSettings {
    format: u32,
    language: Option<String>,
    muted: bool,
    reduced_motion: bool,
    full_screen: bool,
    classroom: bool,
    players: BTreeMap<String, Vec<StoredSeat>>,
}

fn read(files: &dyn Files, path: &Path) -> Result<Settings, Problem> {
    let StoredSettings { language, muted, reduced_motion, full_screen, classroom, players, .. } =
        super::read(files, path)?;
    let seats = players.into_iter().map(|(game, seats)| (game, seats.into_iter().map(Seat::from).collect())).collect();
    Ok(Settings {
        language: language.as_deref().and_then(assets::language_for),
        muted,
        reduced_motion,
        full_screen,
        classroom,
        seats,
    })
}

impl Store {
    pub fn settings(&mut self) -> Settings {
        self.open("settings", read).unwrap_or_default()
    }

    pub fn save_settings(&mut self, settings: &Settings) {
        let &Settings { language, muted, reduced_motion, full_screen, classroom, ref seats } = settings;
        let players =
            seats.iter().map(|(game, seats)| (game.clone(), seats.iter().map(StoredSeat::from).collect())).collect();
        let stored = StoredSettings {
            format: FORMAT,
            language: language.map(str::to_owned),
            muted,
            reduced_motion,
            full_screen,
            classroom,
            players,
        };
        self.write("settings", format!("{:#}\n", serde_json::json!(stored)).as_bytes(), read);
    }
}
