//! What the page's address opens.

use std::{path::PathBuf, time::Duration};

use ludoteca_engine::{
    assets,
    content::{Content, is_level_file},
    platform::{Files, Wake, fresh_seed},
    play::{Seat, Setup, Start},
    store::Store,
};
use ludoteca_ui::{
    app::{App, Opening},
    front_end::{Input, Ui},
};
use serde::Deserialize;

use crate::{
    page::log,
    platform::{BROWSER, content, platform},
};

#[derive(Deserialize)]
pub struct Address {
    play: Option<String>,
    level: Option<String>,
    seed: Option<String>,
    players: Option<String>,
    lang: Option<String>,
    /// Whether this tab was in the middle of a game before it was loaded again.
    resume: bool,
}

pub fn language(address: &Address) -> &'static str {
    let remembered = || Store::new(platform(), BROWSER.files.usual_data_folder()).settings().language;
    let asked = address.lang.as_deref().and_then(assets::language_for);
    asked.or_else(remembered).unwrap_or_else(|| assets::system_language(&*platform()))
}

pub fn open(address: &Address, pack: Option<Vec<u8>>, wake: Wake) -> App {
    let mut app = App::new(content(language(address)), Opening::Launcher, wake, Box::new(log));
    let received = pack.map(receive);
    if address.resume && app.resume_latest() {
        return app;
    }
    if let Some(file) = received {
        app.input(Input::Dropped(file), Duration::ZERO);
    } else if let Some(game) = &address.play {
        match setup(app.content(), game, address) {
            Ok(setup) => app.start(Start::Deal(setup)),
            Err(why) => app.toast(format!("⚠️ {why}").into()),
        }
    }
    app
}

/// A link's pack is not stored unless it is edited, and then the same link opens the edited one.
fn receive(archive: Vec<u8>) -> PathBuf {
    let file = PathBuf::from(format!("/links/{:016x}/link.ludoteca", xxhash_rust::xxh3::xxh3_64(&archive)));
    if !BROWSER.files.exists(&file) {
        BROWSER.files.mirror(file.clone(), Some((archive, Duration::ZERO)));
    }
    file
}

fn setup(content: &Content, game: &str, address: &Address) -> Result<Setup, String> {
    let description = &content.plugins.find(game).map_err(|problem| problem.message)?.description;
    let mut setup = Setup::new(description).with_seed(fresh_seed(content.platform()));
    match &address.level {
        // An address comes from a stranger, and names none of the player's files.
        Some(level) if is_level_file(level) => return Err(format!("{game} has no level `{level}`")),
        Some(level) => setup.level.clone_from(level),
        None => {}
    }
    if let Some(seed) = &address.seed {
        setup.seed = seed.parse().map_err(|_| format!("the seed `{seed:.40}` is not a whole number"))?;
    }
    if let Some(players) = &address.players {
        setup.seats = Seat::parse_list(players)?;
    }
    setup.check_seats(description)?;
    Ok(setup)
}
