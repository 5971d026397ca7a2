//! Raw events as [`Input`]s. A subscriber sees them all in order, where polling would lose quick ones.

use glam::Vec2;
use macroquad::{
    input::{
        is_mouse_button_down,
        utils::{register_input_subscriber, repeat_all_miniquad_input},
    },
    miniquad::{EventHandler, KeyCode, KeyMods, MouseButton},
};

use super::system::{CHARACTER_COMES_FIRST, Desktop, WHEEL_NOTCH};
use ludoteca_ui::front_end::{Button, Input, Key, Modifiers};

pub struct Listener {
    subscriber: usize,
    keyboard: Keyboard,
}

impl Listener {
    pub fn new() -> Self {
        Self { subscriber: register_input_subscriber(), keyboard: Keyboard::default() }
    }

    /// Everything since the last call.
    pub fn take(&mut self, desktop: &mut Desktop) -> Vec<Input> {
        let mut events =
            Events { keyboard: &mut self.keyboard, next_accent: &mut || desktop.next_accent(), inputs: Vec::new() };
        repeat_all_miniquad_input(&mut events, self.subscriber);
        let mut inputs = events.inputs;
        // macroquad also reports a release when the pointer comes back into the window with its button down.
        let last = inputs.iter().rposition(|input| {
            matches!(input, Input::PointerDown(Button::Left, _) | Input::PointerUp(Button::Left, _))
        });
        if let Some(last) =
            last.filter(|last| matches!(inputs[*last], Input::PointerUp(..)) && is_mouse_button_down(MouseButton::Left))
        {
            inputs.remove(last);
        }
        inputs.extend(desktop.dropped().into_iter().map(Input::Dropped));
        inputs
    }
}

#[derive(Default)]
struct Keyboard {
    held: Vec<KeyCode>,
    /// A character whose key press is still to come.
    early: Option<char>,
    /// The combining mark of a dead key, for the next character.
    accent: Option<char>,
}

struct Events<'a> {
    keyboard: &'a mut Keyboard,
    /// Asked once for each key press: the mark that it stands for, if it is a dead key.
    next_accent: &'a mut dyn FnMut() -> Option<char>,
    inputs: Vec<Input>,
}

impl Events<'_> {
    fn typed(&mut self, character: char) {
        let accented =
            self.keyboard.accent.take().and_then(|mark| unicode_normalization::char::compose(character, mark));
        self.inputs.push(Input::Typed(accented.unwrap_or(character)));
    }
}

impl EventHandler for Events<'_> {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.inputs.push(Input::PointerMoved(Vec2::new(x, y)));
    }

    fn mouse_wheel_event(&mut self, _: f32, y: f32) {
        if y != 0.0 {
            self.inputs.push(Input::Wheel(y / WHEEL_NOTCH));
        }
    }

    fn mouse_button_down_event(&mut self, pressed: MouseButton, x: f32, y: f32) {
        self.inputs.extend(button(pressed).map(|button| Input::PointerDown(button, Vec2::new(x, y))));
    }

    fn mouse_button_up_event(&mut self, released: MouseButton, x: f32, y: f32) {
        let at = Vec2::new(x, y);
        if released == MouseButton::Unknown {
            // The pointer has come in with no button down, so any drag was let go of outside.
            self.inputs.extend([Input::PointerUp(Button::Left, Vec2::NEG_ONE), Input::PointerMoved(at)]);
        }
        self.inputs.extend(button(released).map(|button| Input::PointerUp(button, at)));
    }

    fn char_event(&mut self, character: char, mods: KeyMods, _: bool) {
        // macOS reports arrows and function keys as private-use characters.
        if character.is_control() || ('\u{f700}'..='\u{f8ff}').contains(&character) || modifiers(mods).command {
            return;
        }
        if CHARACTER_COMES_FIRST {
            self.keyboard.early = Some(character);
        } else {
            self.typed(character);
        }
    }

    fn key_down_event(&mut self, code: KeyCode, mods: KeyMods, repeat: bool) {
        // A key that was released in another window still counts as repeating.
        let repeat = repeat && self.keyboard.held.contains(&code);
        if !self.keyboard.held.contains(&code) {
            self.keyboard.held.push(code);
        }
        let character = self.keyboard.early.take();
        // With Num Lock, or on a French keyboard, only the character tells that a digit was meant.
        let key = character.filter(char::is_ascii_digit).map(Key::Letter).or(key(code));
        self.inputs.extend(key.map(|key| Input::KeyDown { key, modifiers: modifiers(mods), repeat }));
        if let Some(character) = character {
            self.typed(character);
        }
        if let Some(mark) = (self.next_accent)() {
            self.keyboard.accent = Some(mark);
        } else if key.is_some() {
            self.keyboard.accent = None;
        }
    }

    fn key_up_event(&mut self, code: KeyCode, _: KeyMods) {
        self.keyboard.held.retain(|&held| held != code);
        self.inputs.extend(key(code).map(Input::KeyUp));
    }

    fn window_minimized_event(&mut self) {
        self.inputs.extend(self.keyboard.held.drain(..).filter_map(key).map(Input::KeyUp));
        self.inputs.push(Input::Hidden);
    }

    fn window_restored_event(&mut self) {
        // X11 takes the focus away for an instant when it hands it over.
        self.inputs.pop_if(|last| *last == Input::Hidden);
    }
}

fn button(button: MouseButton) -> Option<Button> {
    match button {
        MouseButton::Left => Some(Button::Left),
        MouseButton::Right => Some(Button::Right),
        _ => None,
    }
}

fn modifiers(mods: KeyMods) -> Modifiers {
    // Windows reports AltGr, which types characters, as Ctrl and Alt.
    Modifiers { shift: mods.shift, command: if cfg!(target_os = "macos") { mods.logo } else { mods.ctrl && !mods.alt } }
}

fn key(code: KeyCode) -> Option<Key> {
    // Key codes have the values of X11's key symbols: ASCII for letters and digits, and runs for the rest.
    let after = |first: KeyCode, count: u8| u8::try_from(code as i32 - first as i32).ok().filter(|&step| step < count);
    Some(match code {
        KeyCode::Up => Key::Up,
        KeyCode::Down => Key::Down,
        KeyCode::Left => Key::Left,
        KeyCode::Right => Key::Right,
        KeyCode::Space => Key::Space,
        KeyCode::Enter | KeyCode::KpEnter => Key::Enter,
        KeyCode::Escape => Key::Escape,
        KeyCode::Tab => Key::Tab,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Delete => Key::Delete,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        _ => {
            let digit = after(KeyCode::Key0, 10).or(after(KeyCode::Kp0, 10)).map(|step| b'0' + step);
            let letter = digit.or(after(KeyCode::A, 26).map(|step| b'a' + step)).map(|byte| Key::Letter(byte.into()));
            letter.or(after(KeyCode::F1, 12).map(|step| Key::Function(step + 1)))?
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Presses keys, each with its character and its dead-key mark, in the platform's order.
    fn press(keys: &[(KeyCode, Option<char>, Option<char>)]) -> Vec<Input> {
        let mut marks = keys.iter().map(|key| key.2);
        let mut events = Events {
            keyboard: &mut Keyboard::default(),
            next_accent: &mut || marks.next().flatten(),
            inputs: Vec::new(),
        };
        for &(code, character, _) in keys {
            for is_character in [CHARACTER_COMES_FIRST, !CHARACTER_COMES_FIRST] {
                match character {
                    _ if !is_character => events.key_down_event(code, KeyMods::default(), false),
                    Some(character) => events.char_event(character, KeyMods::default(), false),
                    None => {}
                }
            }
        }
        events.inputs
    }

    fn down(key: Key) -> Input {
        Input::KeyDown { key, modifiers: Modifiers::default(), repeat: false }
    }

    #[test]
    fn a_character_follows_its_key_and_control_characters_are_not_typed() {
        let inputs = press(&[(KeyCode::Z, Some('z'), None), (KeyCode::Enter, Some('\r'), None)]);
        assert_eq!(inputs, [down(Key::Letter('z')), Input::Typed('z'), down(Key::Enter)]);
    }

    #[test]
    fn a_dead_key_accents_only_the_next_letter_even_across_shift() {
        let acute = (KeyCode::Unknown, None, Some('\u{301}'));
        let letter = (KeyCode::A, Some('A'), None);
        let mut inputs = press(&[acute, (KeyCode::LeftShift, None, None), letter, letter]);
        inputs.retain(|input| matches!(input, Input::Typed(_)));
        assert_eq!(inputs, [Input::Typed('Á'), Input::Typed('A')]);
    }

    #[test]
    fn runs_of_keys_map_at_both_ends() {
        use KeyCode::*;
        assert_eq!([A, Z, Key0, Key9, Kp0, Kp9].map(key), ['a', 'z', '0', '9', '0', '9'].map(|c| Some(Key::Letter(c))));
        assert_eq!([F1, F12, F13, Comma].map(key), [Some(Key::Function(1)), Some(Key::Function(12)), None, None]);
    }
}
