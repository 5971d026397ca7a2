//! A program that was written against the released library.

use std::{sync::Arc, time::Duration};

use ludoteca::{
    content::{Content, Folders},
    screens::{App, Button, Input, Key, Modifiers, Opening, Stage},
    store::Store,
};

use crate::{screen::SIZE, support::Sandbox};

fn click(app: &mut App, key: &str) {
    app.frame(SIZE, Duration::ZERO);
    let at = app.position_of(key).unwrap_or_else(|| panic!("no `{key}` among {:?}", app.controls()));
    app.input(Input::PointerDown(Button::Left, at), Duration::ZERO);
    app.input(Input::PointerUp(Button::Left, at), Duration::ZERO);
}

#[test]
fn it_finds_controls_by_their_released_keys_and_never_has_to_wait() {
    let sandbox = Sandbox::new();
    let content = Content::new(Folders { data: sandbox.path("data"), scripts: Vec::new(), plugins: Vec::new() }, "en");
    let mut app = App::new(content, Opening::Launcher, Arc::new(|| ()), Box::new(|_| ()));
    for key in ["Open(Menu)", "close", "ChooseGame(\"race\")", "ChoosePlayers", "AddSeat", "close"] {
        click(&mut app, key);
    }
    click(&mut app, "Play { level: \"chutes\" }");
    app.input(Input::KeyDown { key: Key::Space, modifiers: Modifiers::default(), repeat: false }, Duration::ZERO);
    let session = app.session().unwrap();
    assert_eq!((session.setup.seats.len(), session.moves().len()), (3, 1));
    let saves = Store::new(sandbox.path("data")).autosaves(["race"].into_iter());
    assert_eq!(saves[0].moves, session.moves());
}
