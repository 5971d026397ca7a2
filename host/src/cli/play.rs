//! The commands that open the window.

use std::path::Path;

use super::{Outcome, args::Resumable, output};
use crate::{
    content::Content,
    play::{Session, fresh_seed},
    problem::Problem,
    screens::{App, Opening},
    store, window,
};

fn open(content: Content, opening: Opening, game: Option<&str>, size: [u32; 2]) -> Outcome {
    let game = game.or(content.plugins.games.first().map(|game| game.id())).unwrap_or("GAME");
    window::check_display().map_err(|why| {
        Problem::new(format!("there is no display to open the window on: {why}"))
            .note(format!("to play in the terminal instead: ludoteca run {game}"))
    })?;
    window::run(move |wake| Box::new(App::new(content, opening, wake, Box::new(output::note))), size);
    Ok(())
}

pub fn launcher(content: Content, size: [u32; 2]) -> Outcome {
    open(content, Opening::Launcher, None, size)
}

pub fn play(content: Content, game: &Resumable, size: [u32; 2]) -> Outcome {
    let opening = match (&game.resume, &game.game) {
        (None, Some(id)) => {
            let setup = game.deal.setup(&content, id, fresh_seed())?;
            match Session::deal(&content.library(id, Some(&setup.level))?, setup.clone()) {
                Ok(session) => Opening::Game(Box::new(session)),
                // A script can be mended with the window open; a wrong name or path cannot.
                Err(problem)
                    if problem.place.as_ref().is_some_and(|place| place.source.on_disk.is_some())
                        && window::check_display().is_ok() =>
                {
                    Opening::Broken(setup)
                }
                Err(problem) => return Err(problem.into()),
            }
        }
        _ => Opening::Game(Box::new(game.session(&content)?)),
    };
    open(content, opening, game.game.as_deref(), size)
}

pub fn replay(content: Content, file: &Path, size: [u32; 2]) -> Outcome {
    let record = store::read_save(file)?;
    let session = Box::new(super::start(&content, record.setup)?);
    let game = session.setup.game.clone();
    open(content, Opening::Replay(session, record.moves), Some(&game), size)
}
