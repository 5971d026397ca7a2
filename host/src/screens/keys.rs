//! Raw input into commands.

use std::collections::HashSet;

use glam::Vec2;
use ludoteca_sdk::scene::{self, Gesture};

use super::{
    App, Button, Input, Key, Modifiers,
    command::{Command, Page, Setting},
    dialogs::Dialog,
    game::Playing,
};

const MOST_TYPED: usize = 500;
const LONGEST_NAME: usize = 20;

fn game_key(key: Key) -> Option<scene::Key> {
    Some(match key {
        Key::Up => scene::Key::Up,
        Key::Down => scene::Key::Down,
        Key::Left => scene::Key::Left,
        Key::Right => scene::Key::Right,
        Key::Space => scene::Key::Space,
        Key::Letter(letter) => scene::Key::Letter { letter },
        _ => return None,
    })
}

fn shortcut(key: Key, Modifiers { shift, command }: Modifiers) -> Option<Command> {
    Some(match (key, command) {
        (Key::Function(1), _) => Command::Workshop,
        (Key::Function(2), _) => Command::Open(Page::Help),
        (Key::Function(11), _) => Command::Toggle(Setting::FullScreen),
        (Key::Letter('z'), true) if shift => Command::Redo,
        (Key::Letter('z'), true) | (Key::Letter('u'), false) => Command::Undo,
        (Key::Letter('y'), true) => Command::Redo,
        (Key::Letter('r'), true) => Command::Restart,
        (Key::Letter('l'), true) => Command::Back,
        (Key::Letter('c'), true) => Command::CopyDeal,
        (Key::Letter('v'), true) => Command::Paste,
        (Key::Letter('n'), _) => Command::NewGame,
        (Key::Letter('h'), false) => Command::Hint,
        (Key::Letter('p'), false) => Command::Pause,
        (Key::Letter('m'), false) => Command::Toggle(Setting::Sound),
        _ => return None,
    })
}

impl App {
    pub(super) fn take_input(&mut self, input: Input) {
        let command = match input {
            Input::PointerMoved(at) => return self.focus.point(at, &self.targets),
            Input::PointerDown(button, at) => {
                // The input before this one may have changed the screen, with no frame since.
                self.catch_up(false);
                let seen: HashSet<_> = self.targets.iter().map(|target| target.key.clone()).collect();
                let on_controls = self
                    .targets
                    .iter()
                    .any(|target| !target.in_game && !target.offers.is_empty() && target.contains(at));
                if !on_controls {
                    self.catch_up(true);
                }
                self.focus.press(button, at, self.now, &self.targets, |key| seen.contains(key))
            }
            Input::PointerUp(Button::Left, at) => return self.let_go(at),
            Input::PointerUp(Button::Right, _) => None,
            Input::Wheel(turn) => self.offered(if turn > 0.0 { "previous-page" } else { "next-page" }),
            Input::KeyDown { key, modifiers, repeat } => self.press(key, modifiers, repeat),
            Input::KeyUp(key) => {
                return self.playing.iter_mut().zip(game_key(key)).for_each(|(playing, key)| playing.release(key));
            }
            Input::Typed(character) => {
                self.edit_text(|text| {
                    text.extend(Some(character).filter(|c| *c != ' ' || !(text.is_empty() || text.ends_with(' '))))
                });
                None
            }
            Input::Pasted(pasted) => {
                let pasted: String = pasted.trim().chars().filter(|c| !c.is_control()).take(MOST_TYPED).collect();
                if !self.edit_text(|text| text.push_str(&pasted)) {
                    self.play_deal(&pasted);
                }
                None
            }
            Input::Dropped(path) => Some(Command::UseFile(path)),
            Input::Hidden => self
                .playing
                .as_ref()
                .filter(|playing| !playing.paused && playing.session.status().due.is_some())
                .map(|_| Command::Pause),
            Input::Loading { done, total } => {
                return self.notices.loading = (done < total && total > 1).then_some((done, total));
            }
            Input::Trouble(text) => return self.notices.toast(self.translator.text(&text)),
            Input::Closing => return self.put_away(),
        };
        command.into_iter().for_each(|command| self.obey(command));
    }

    fn let_go(&mut self, at: Vec2) {
        let dragged = self.focus.dragged(&self.targets);
        let Some(command) = self.focus.release(at, &self.targets) else { return };
        self.obey(command);
        if let (Some(playing), Some((key, offset))) = (&mut self.playing, dragged) {
            playing.theatre.start_from(&playing.session, &key, offset);
        }
    }

    /// Input meets the game as it stands, however far behind the animation is.
    fn catch_up(&mut self, skip_beats: bool) {
        if let Some(playing) = self.playing.as_mut().filter(|_| skip_beats && self.dialog.is_none()) {
            playing.hurry(self.now);
        }
        self.update();
        self.compose();
    }

    /// What a click on the node with this key does.
    fn offered(&self, key: &str) -> Option<Command> {
        let target = self.targets.iter().find(|target| target.key == key)?;
        target.offers.iter().find(|offer| offer.gesture == Gesture::Click).map(|offer| offer.play.clone())
    }

    /// Changes the text being typed, and says whether there is one.
    fn edit_text(&mut self, edit: impl FnOnce(&mut String)) -> bool {
        let limited = |text: &mut String, most: usize| {
            edit(text);
            *text = text.chars().take(most).collect();
        };
        match (&mut self.dialog, &mut self.playing) {
            (Some(Dialog::Deal { typed }), _) => limited(typed, MOST_TYPED),
            (&mut Some(Dialog::Players { renaming: Some(index), .. }), _) => self.edit_seats(|seats| {
                if let Some(seat) = seats.get_mut(index) {
                    let mut name = seat.name.take().unwrap_or_default();
                    limited(&mut name, LONGEST_NAME);
                    seat.name = Some(name).filter(|name| !name.is_empty());
                }
            }),
            (None, Some(playing)) if playing.is_typing(self.profile.settings().classroom) => {
                limited(&mut playing.typed, MOST_TYPED)
            }
            _ => return false,
        }
        true
    }

    fn is_typing(&self) -> bool {
        match &self.dialog {
            Some(dialog) => matches!(dialog, Dialog::Deal { .. } | Dialog::Players { renaming: Some(_), .. }),
            None => self.playing.as_ref().is_some_and(|playing| playing.is_typing(self.profile.settings().classroom)),
        }
    }

    fn press(&mut self, key: Key, modifiers: Modifiers, repeat: bool) -> Option<Command> {
        let is_for_game = !modifiers.command
            && (game_key(key).is_some() || key == Key::Enter)
            && !matches!(key, Key::Letter('p' | 'm'));
        let shows_result = |app: &Self| app.playing.as_ref().is_some_and(Playing::shows_result);
        let had_result = shows_result(self);
        self.catch_up(is_for_game && !repeat);
        // The key that skips to the result does not also press its button.
        if key == Key::Enter && !had_result && shows_result(self) {
            return None;
        }
        if self.is_typing() && !modifiers.command {
            match key {
                Key::Letter(_) | Key::Space => return None,
                Key::Backspace => {
                    self.edit_text(|text| text.truncate(text.char_indices().last().map_or(0, |(last, _)| last)));
                    return None;
                }
                _ => {}
            }
        }
        let on_controls = key == Key::Space && self.focus.is_placed(&self.targets);
        if let (None, Some(playing), Some(key)) =
            (&self.dialog, &mut self.playing, game_key(key).filter(|_| !modifiers.command && !on_controls))
            && playing.press(key, repeat, self.now)
        {
            return None;
        }
        // Somebody who was still steering as the game ended did not mean to move the focus.
        let has_just_ended = |playing: &Playing| {
            playing.session.is_over() && (playing.ended.is_none() || repeat) && self.dialog.is_none()
        };
        match key {
            Key::Up | Key::Down | Key::Left | Key::Right if self.playing.as_ref().is_some_and(has_just_ended) => {}
            Key::Tab => self.focus.step(!modifiers.shift, &self.targets),
            Key::Up => self.focus.go(Vec2::NEG_Y, &self.targets),
            Key::Down => self.focus.go(Vec2::Y, &self.targets),
            Key::Left => self.focus.go(Vec2::NEG_X, &self.targets),
            Key::Right => self.focus.go(Vec2::X, &self.targets),
            _ if repeat => {
                return shortcut(key, modifiers).filter(|command| matches!(command, Command::Undo | Command::Redo));
            }
            Key::Enter | Key::Space if self.focus.is_placed(&self.targets) => {
                return self.focus.activate(&self.targets);
            }
            Key::Enter if self.default.is_some() => return self.default.clone(),
            Key::Enter => self.focus.step(true, &self.targets),
            Key::Escape => return self.escape(),
            Key::PageUp => return self.offered("previous-page"),
            Key::PageDown => return self.offered("next-page"),
            Key::Letter(digit @ '1'..='9') => return self.offered(&format!("choice {}", digit as u8 - b'1')),
            _ => {
                return shortcut(key, modifiers).filter(|command| {
                    self.dialog.is_none() || matches!(command, Command::Toggle(_) | Command::Paste | Command::CopyDeal)
                });
            }
        }
        None
    }

    fn escape(&mut self) -> Option<Command> {
        let was_carrying = self.focus.clear();
        match &self.playing {
            _ if was_carrying => None,
            _ if self.dialog.is_some() => Some(Command::Close),
            _ if self.waiting.is_some() => Some(Command::DismissProblem),
            Some(playing) if playing.shows_result() => Some(Command::HideResult),
            None if self.launcher.game.is_some() => Some(Command::Back),
            _ => Some(Command::Open(Page::Menu)),
        }
    }
}
