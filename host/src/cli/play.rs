//! The commands that open the window.

use super::{
    Failure, Outcome,
    args::{Arguments, Command, Resumable},
    output,
};
use crate::{
    play::{Session, fresh_seed},
    problem::Problem,
    screens::{App, Opening, Stage},
    store, window,
};
use ludoteca_engine::content::Content;

pub fn open(arguments: Arguments) -> Outcome {
    if let Err(why) = window::check_display() {
        // A mistake in the command comes first, since it would stop `run` too.
        let (content, opening) = prepare(&arguments, false)?;
        let game = match &opening {
            Opening::Game(session) | Opening::Replay(session, _) => &session.setup.game,
            _ => content.plugins.games.first().map_or("GAME", |game| game.id()),
        };
        let problem = Problem::new(format!("there is no display to open the window on: {why}"));
        return Err(problem.note(format!("to play in the terminal instead: ludoteca run {game}")).into());
    }
    let size = arguments.size;
    let make = move |wake| {
        let (content, opening) = prepare(&arguments, true).map_err(Failure::conclude)?;
        let content = crate::content::Content::new(content.folders, content.language);
        Ok(Box::new(App::new(content, opening, wake, Box::new(output::note))) as Box<dyn Stage>)
    };
    window::run(make, size).map_err(|error| Problem::new(format!("the window cannot be opened: {error}")).into())
}

/// With `may_wait`, a broken script is no failure, since it can be mended with the window open.
fn prepare(arguments: &Arguments, may_wait: bool) -> Outcome<(Content, Opening)> {
    let content = arguments.content()?;
    // The window would have told of these, and one may be why the game is not there.
    let opening = opening(&content, arguments, may_wait)
        .inspect_err(|_| content.plugins.problems.iter().for_each(output::warn))?;
    Ok((content, opening))
}

fn opening(content: &Content, arguments: &Arguments, may_wait: bool) -> Outcome<Opening> {
    Ok(match &arguments.command {
        Some(Command::Play(Resumable { resume: None, game: Some(id), deal })) => {
            let setup = deal.setup(content, id, fresh_seed())?;
            let is_mendable =
                |problem: &Problem| problem.place.as_ref().is_some_and(|place| place.source.on_disk.is_some());
            match Session::deal(&content.library(id, Some(&setup.level))?, setup.clone()) {
                Err(problem) if may_wait && is_mendable(&problem) => Opening::Broken(setup),
                dealt => Opening::Game(Box::new(dealt?)),
            }
        }
        Some(Command::Play(game)) => Opening::Game(Box::new(game.session(content)?)),
        Some(Command::Replay { file, .. }) => {
            let record = store::read_save(file)?;
            Opening::Replay(Box::new(super::start(content, record.setup)?), record.moves)
        }
        _ => Opening::Launcher,
    })
}
