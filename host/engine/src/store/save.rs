use std::{
    path::{Path, PathBuf},
    time::Duration,
};

use ludoteca_sdk::{MAX_PLAYERS, Overrides};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::FORMAT;
use crate::{
    content::{FieldOverrides, is_level_file},
    platform::{FileKind, Files},
    play::{Marks, Moment, Played, Record, Seat, Setup},
    problem::Problem,
};

#[derive(Serialize, Deserialize)]
struct Save {
    format: u32,
    game: String,
    level: String,
    seed: u64,
    players: Vec<StoredSeat>,
    overrides: StoredOverrides,
    skill: f64,
    language: String,
    time_ms: u64,
    marks: StoredMarks,
    finished: bool,
    moves: Vec<String>,
    /// One for each move.
    checksums: Vec<u32>,
    log: Vec<String>,
    level_fields: Overrides,
    snapshot: Box<RawValue>,
    /// Oldest first.
    #[serde(default)]
    undo: Vec<StoredMoment>,
}

#[derive(Serialize, Deserialize)]
struct StoredMoment {
    /// How many of the save's moves, and of its log's lines, lead to it.
    moves: usize,
    log: usize,
    snapshot: Box<RawValue>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct StoredSeat {
    name: Option<String>,
    piece: String,
    bot: bool,
}

#[derive(Serialize, Deserialize)]
struct StoredOverrides {
    id: Option<String>,
    questions: Option<String>,
    pictures: Option<String>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct StoredMarks {
    hinted: bool,
    rigged: bool,
    changed_rules: bool,
}

impl From<&Seat> for StoredSeat {
    fn from(seat: &Seat) -> Self {
        Self { name: seat.name.clone(), piece: seat.piece.clone(), bot: seat.bot }
    }
}

impl From<StoredSeat> for Seat {
    fn from(StoredSeat { name, piece, bot }: StoredSeat) -> Self {
        Self { name, piece, bot }
    }
}

impl From<Marks> for StoredMarks {
    fn from(Marks { hinted, rigged, changed_rules }: Marks) -> Self {
        Self { hinted, rigged, changed_rules }
    }
}

impl From<StoredMarks> for Marks {
    fn from(StoredMarks { hinted, rigged, changed_rules }: StoredMarks) -> Self {
        Self { hinted, rigged, changed_rules }
    }
}

pub(super) fn encode(files: &dyn Files, record: &Record) -> Result<Vec<u8>, Problem> {
    // A save opens from any folder.
    let absolute = |path: &Path| files.absolute(path).to_string_lossy().into_owned();
    let setup = &record.setup;
    let not_json = |error: serde_json::Error| {
        Problem::new(format!("the game cannot be saved, because its plugin's state is not JSON: {error}"))
    };
    let raw = |state: &str| RawValue::from_string(state.to_owned()).map_err(not_json);
    let moment =
        |Moment { state, moves, log }: &Moment| Ok(StoredMoment { moves: *moves, log: *log, snapshot: raw(state)? });
    let save = Save {
        format: FORMAT,
        game: setup.game.clone(),
        level: if is_level_file(&setup.level) { absolute(Path::new(&setup.level)) } else { setup.level.clone() },
        seed: setup.seed,
        players: setup.seats.iter().map(StoredSeat::from).collect(),
        overrides: StoredOverrides {
            id: setup.overrides.id.clone(),
            questions: setup.overrides.questions.as_deref().map(absolute),
            pictures: setup.overrides.pictures.as_deref().map(absolute),
        },
        skill: setup.skill,
        language: record.language.clone(),
        time_ms: record.time.as_millis() as u64,
        marks: record.marks.into(),
        finished: record.finished,
        moves: record.moves.iter().map(|played| played.text.clone()).collect(),
        checksums: record.moves.iter().map(|played| played.checksum).collect(),
        log: record.log.clone(),
        level_fields: record.level_fields.clone(),
        snapshot: raw(&record.state)?,
        undo: record.past.iter().map(moment).collect::<Result<_, Problem>>()?,
    };
    serde_json::to_vec(&save).map_err(not_json)
}

pub fn read_save(files: &dyn Files, path: &Path) -> Result<Record, Problem> {
    let save: Save = super::read(files, path)?;
    let undo_fits = save.undo.iter().map(|moment| moment.moves).chain([save.moves.len()]).is_sorted()
        && save.undo.iter().map(|moment| moment.log).chain([save.log.len()]).is_sorted();
    if !undo_fits || save.moves.len() != save.checksums.len() || !(1..=MAX_PLAYERS).contains(&save.players.len()) {
        return Err(Problem::in_file(
            path.display(),
            1,
            "this file was left as it is, because it is damaged: its moves or players do not add up",
        ));
    }
    let StoredOverrides { id, questions, pictures } = save.overrides;
    let overrides =
        FieldOverrides { id, questions: questions.map(PathBuf::from), pictures: pictures.map(PathBuf::from) };
    let moment = |StoredMoment { moves, log, snapshot }| Moment { state: snapshot.get().to_owned(), moves, log };
    Ok(Record {
        setup: Setup {
            game: save.game,
            level: save.level,
            seed: save.seed,
            seats: save.players.into_iter().map(Seat::from).collect(),
            overrides,
            skill: save.skill,
        },
        language: save.language,
        moves: save.moves.into_iter().zip(save.checksums).map(|(text, checksum)| Played { text, checksum }).collect(),
        log: save.log,
        state: save.snapshot.get().to_owned(),
        finished: save.finished,
        level_fields: save.level_fields,
        time: Duration::from_millis(save.time_ms),
        marks: save.marks.into(),
        past: save.undo.into_iter().map(moment).collect(),
    })
}

/// It replaces an earlier save, and nothing else.
pub fn write_save(files: &dyn Files, path: &Path, record: &Record) -> Result<(), Problem> {
    if files.metadata(path).is_ok_and(|facts| facts.kind == FileKind::File && facts.bytes > 0) {
        read_save(files, path).map_err(|problem| problem.note("the game was not saved: choose another file"))?;
    }
    files.replace(path, &encode(files, record)?).map_err(|error| Problem::unwritable(path, &error))
}
