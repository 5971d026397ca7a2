//! The ways to get a game going.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use ludoteca_sdk::Text;

use super::{Record, Session, Setup};
use crate::{
    assets::{self, Translator},
    content::{self, Content, FieldOverrides, Library},
    plugin::Plugin,
    problem::Problem,
    questions, store,
};

pub enum Start {
    Deal(Setup),
    /// The same, with a plugin that may have left the disk since it was loaded.
    DealWith(Arc<Plugin>, Setup),
    Resume(Box<Record>),
    /// A save, a level, a bank or pictures, for the first of these setups that it suits.
    File(PathBuf, Vec<Setup>),
}

/// A game that has started, or that will once a script is mended.
pub struct Opened {
    pub setup: Setup,
    /// The scripts as they were read.
    pub library: Option<Arc<Library>>,
    pub session: Result<Session, Problem>,
}

impl From<Session> for Opened {
    fn from(session: Session) -> Self {
        Self { setup: session.setup.clone(), library: Some(session.table.library.clone()), session: Ok(session) }
    }
}

impl Start {
    /// The error is one that no edit of a script will cure.
    pub fn open(self, content: &Content) -> Result<Opened, Problem> {
        match self {
            Self::Deal(setup) => match content.plugins.find(&setup.game) {
                Ok(plugin) => Ok(deal(content, plugin, setup)),
                Err(problem) => Ok(Opened { setup, library: None, session: Err(problem) }),
            },
            Self::DealWith(plugin, setup) => Ok(deal(content, &plugin, setup)),
            Self::Resume(record) => {
                let library = content.library(&record.setup.game, Some(&record.setup.level))?;
                Ok(Session::resume(&library, *record)?.into())
            }
            Self::File(path, setups) => open_file(content, &path, setups),
        }
    }
}

fn deal(content: &Content, plugin: &Arc<Plugin>, setup: Setup) -> Opened {
    let library = content.library_of(plugin, Some(&setup.level));
    let session = Session::deal(&library, setup.clone());
    Opened { setup, library: Some(library), session }
}

fn open_file(content: &Content, path: &Path, setups: Vec<Setup>) -> Result<Opened, Problem> {
    let files = content.platform().files();
    if let Ok(record) = store::read_save(files, path) {
        return Start::Resume(Box::new(record)).open(content);
    }
    let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    let chosen = Some(path.to_owned());
    let takes = |wanted: fn(&Plugin) -> bool| {
        first_suited(&setups, |setup| content.plugins.find(&setup.game).is_ok_and(|plugin| wanted(plugin)))
    };
    let setup = if files.is_folder(path) || assets::is_picture_file(&name) {
        let overrides = FieldOverrides { pictures: chosen, ..FieldOverrides::default() };
        Setup { overrides, ..takes(Plugin::takes_pictures)? }
    } else if content::is_level_file(&name) {
        let level = path.to_string_lossy().into_owned();
        let loads = |setup: &Setup| {
            content.library(&setup.game, Some(&level)).is_ok_and(|library| library.level(&level).is_ok())
        };
        let setup = first_suited(&setups, loads)?;
        return Start::Deal(Setup { level, ..setup }).open(content);
    } else if questions::is_bank(&name) {
        let overrides = FieldOverrides { questions: chosen, ..FieldOverrides::default() };
        Setup { overrides, ..takes(Plugin::takes_questions)? }
    } else {
        let unknown = Text::message("unknown-file").with("name", name);
        return Err(Problem::new(Translator::new(content.language, &[]).text(&unknown)));
    };
    Ok(deal_where_it_fits(content, &setup)?.into())
}

/// If none is suited, the first is tried, so that its error can say why not.
fn first_suited(setups: &[Setup], suits: impl Fn(&Setup) -> bool) -> Result<Setup, Problem> {
    let setup = setups.iter().find(|setup| suits(setup)).or(setups.first());
    setup.cloned().ok_or_else(|| Problem::new("there is no game to open this file with"))
}

/// A few photos or questions may be too few for one level, and enough for another.
fn deal_where_it_fits(content: &Content, setup: &Setup) -> Result<Session, Problem> {
    let library = content.library(&setup.game, Some(&setup.level))?;
    let problem = match Session::deal(&library, setup.clone()) {
        Ok(session) => return Ok(session),
        Err(problem) => problem,
    };
    for level in library.level_names() {
        if let Ok(session) = Session::deal(&library, Setup { level, ..setup.clone() }) {
            return Ok(session);
        }
    }
    Err(problem)
}
