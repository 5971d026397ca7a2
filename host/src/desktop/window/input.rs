//! Raw events as [`Input`]s. A subscriber sees them all in order, where polling would lose quick ones.

use glam::Vec2;
use macroquad::{
    input::{
        is_mouse_button_down,
        utils::{register_input_subscriber, repeat_all_miniquad_input},
    },
    miniquad::{EventHandler, KeyCode, KeyMods, MouseButton},
};

use super::system::{CHARACTER_COMES_FIRST, Keystroke, Typing, WHEEL_NOTCH, WindowSystem};
use ludoteca_ui::front_end::{Button, Input, Key, Modifiers};

pub struct InputReader {
    subscriber: usize,
    keyboard: Keyboard,
}

impl InputReader {
    pub fn new() -> Self {
        Self { subscriber: register_input_subscriber(), keyboard: Keyboard::default() }
    }

    /// Everything since the last call.
    pub fn take(&mut self, system: &mut WindowSystem) -> Vec<Input> {
        let mut events = Events { keyboard: &mut self.keyboard, system: Some(system), inputs: Vec::new() };
        repeat_all_miniquad_input(&mut events, self.subscriber);
        let mut inputs = events.inputs;
        if is_mouse_button_down(MouseButton::Left) {
            remove_false_release(&mut inputs);
        }
        inputs.extend(system.take_dropped().into_iter().map(Input::Dropped));
        inputs
    }
}

/// macroquad also reports a release when the pointer comes back into the window with its button down.
fn remove_false_release(inputs: &mut Vec<Input>) {
    let is_left_button =
        |input: &Input| matches!(input, Input::PointerDown(Button::Left, _) | Input::PointerUp(Button::Left, _));
    if let Some(last) = inputs.iter().rposition(is_left_button)
        && matches!(inputs[last], Input::PointerUp(..))
    {
        inputs.remove(last);
    }
}

#[derive(Default)]
struct Keyboard {
    /// Each key's scan code, and what it meant when it went down.
    held: Vec<(u32, Option<Key>)>,
    /// A character whose key press is still to come.
    early: Option<char>,
}

impl Keyboard {
    /// Gives what the key meant, if it was held.
    fn release(&mut self, scan_code: u32) -> Option<Option<Key>> {
        let index = self.held.iter().position(|(held, _)| *held == scan_code)?;
        Some(self.held.remove(index).1)
    }
}

struct Events<'a> {
    keyboard: &'a mut Keyboard,
    system: Option<&'a mut WindowSystem>,
    inputs: Vec<Input>,
}

impl Events<'_> {
    /// Where the system adds nothing, miniquad's key code serves for everything.
    fn next_keystroke(&mut self, code: KeyCode) -> Keystroke {
        let from_system = self.system.as_mut().and_then(|system| system.next_keystroke());
        from_system.unwrap_or_else(|| Keystroke {
            scan_code: code as u32,
            letter: letter(code),
            typing: Typing::default(),
        })
    }

    fn type_text(&mut self, text: &str) {
        let printable = text.chars().filter(|character| !character.is_control());
        self.inputs.extend(printable.map(Input::Typed));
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
        if let Some(button) = button(pressed) {
            self.inputs.push(Input::PointerDown(button, Vec2::new(x, y)));
        }
    }

    fn mouse_button_up_event(&mut self, released: MouseButton, x: f32, y: f32) {
        let at = Vec2::new(x, y);
        if released == MouseButton::Unknown {
            // The pointer has come in with no button down, so any drag was let go of outside.
            self.inputs.extend([Input::PointerUp(Button::Left, Vec2::NEG_ONE), Input::PointerMoved(at)]);
        }
        if let Some(button) = button(released) {
            self.inputs.push(Input::PointerUp(button, at));
        }
    }

    fn char_event(&mut self, character: char, mods: KeyMods, _: bool) {
        // macOS reports arrows and function keys as private-use characters.
        if character.is_control() || ('\u{f700}'..='\u{f8ff}').contains(&character) || modifiers(mods).command {
            return;
        }
        if CHARACTER_COMES_FIRST {
            self.keyboard.early = Some(character);
        } else {
            self.inputs.push(Input::Typed(character));
        }
    }

    fn key_down_event(&mut self, code: KeyCode, mods: KeyMods, repeat: bool) {
        let Keystroke { scan_code, letter, typing } = self.next_keystroke(code);
        let character = self.keyboard.early.take();
        if typing.is_swallowed {
            return;
        }
        self.type_text(&typing.left_over);

        // With Num Lock, or on a French keyboard, only the character tells that a digit was meant.
        let digit = character.filter(char::is_ascii_digit);
        let key = digit.or(letter).map(Key::Letter).or(key_besides_letters(code));
        // A key that was released in another window still counts as repeating.
        let earlier = self.keyboard.release(scan_code);
        let repeat = repeat && earlier == Some(key);
        if let Some(Some(earlier)) = earlier
            && Some(earlier) != key
        {
            self.inputs.push(Input::KeyUp(earlier));
        }
        self.keyboard.held.push((scan_code, key));
        if let Some(key) = key {
            self.inputs.push(Input::KeyDown { key, modifiers: modifiers(mods), repeat });
        }

        if let Some(text) = &typing.composed {
            self.type_text(text);
        } else if let Some(character) = character {
            self.inputs.push(Input::Typed(character));
        }
    }

    fn key_up_event(&mut self, code: KeyCode, _: KeyMods) {
        let from_system = self.system.as_mut().and_then(|system| system.next_released_key());
        if let Some(Some(key)) = self.keyboard.release(from_system.unwrap_or(code as u32)) {
            self.inputs.push(Input::KeyUp(key));
        }
    }

    fn window_minimized_event(&mut self) {
        let held = self.keyboard.held.drain(..).filter_map(|(_, key)| key);
        self.inputs.extend(held.map(Input::KeyUp));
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
    let command = if cfg!(target_os = "macos") { mods.logo } else { mods.ctrl && !mods.alt };
    Modifiers { shift: mods.shift, command }
}

/// Key codes have the values of X11's key symbols: ASCII for letters and digits, and runs for the rest.
fn place_in_run(code: KeyCode, first: KeyCode, length: u8) -> Option<u8> {
    u8::try_from(code as i32 - first as i32).ok().filter(|&place| place < length)
}

fn letter(code: KeyCode) -> Option<char> {
    place_in_run(code, KeyCode::A, 26).map(|place| char::from(b'a' + place))
}

fn key_besides_letters(code: KeyCode) -> Option<Key> {
    if let Some(digit) = place_in_run(code, KeyCode::Key0, 10).or(place_in_run(code, KeyCode::Kp0, 10)) {
        return Some(Key::Letter(char::from(b'0' + digit)));
    }
    if let Some(place) = place_in_run(code, KeyCode::F1, 12) {
        return Some(Key::Function(place + 1));
    }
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
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn inputs_of(act: impl FnOnce(&mut Events)) -> Vec<Input> {
        let mut events = Events { keyboard: &mut Keyboard::default(), system: None, inputs: Vec::new() };
        act(&mut events);
        events.inputs
    }

    fn press(events: &mut Events, code: KeyCode, character: char) {
        if CHARACTER_COMES_FIRST {
            events.char_event(character, KeyMods::default(), false);
        }
        events.key_down_event(code, KeyMods::default(), false);
        if !CHARACTER_COMES_FIRST {
            events.char_event(character, KeyMods::default(), false);
        }
    }

    fn down(key: Key) -> Input {
        Input::KeyDown { key, modifiers: Modifiers::default(), repeat: false }
    }

    #[test]
    fn a_character_follows_its_key_and_control_characters_are_not_typed() {
        let inputs = inputs_of(|events| {
            press(events, KeyCode::Z, 'z');
            press(events, KeyCode::Enter, '\r');
            events.key_up_event(KeyCode::Z, KeyMods::default());
        });
        let z = Key::Letter('z');
        assert_eq!(inputs, [down(z), Input::Typed('z'), down(Key::Enter), Input::KeyUp(z)]);
    }

    #[test]
    fn small_wheel_amounts_are_fractions_of_a_notch() {
        let inputs = inputs_of(|events| {
            events.mouse_wheel_event(0.0, WHEEL_NOTCH / 8.0);
            events.mouse_wheel_event(WHEEL_NOTCH, 0.0);
            events.mouse_wheel_event(0.0, -WHEEL_NOTCH * 2.5);
        });
        assert_eq!(inputs, [Input::Wheel(0.125), Input::Wheel(-2.5)]);
    }

    #[test]
    fn runs_of_keys_map_at_both_ends() {
        use KeyCode::*;
        assert_eq!([A, Z, LeftBracket].map(letter), [Some('a'), Some('z'), None]);
        let digits = ['0', '9', '0', '9'].map(|digit| Some(Key::Letter(digit)));
        assert_eq!([Key0, Key9, Kp0, Kp9].map(key_besides_letters), digits);
        let functions = [Some(Key::Function(1)), Some(Key::Function(12)), None, None];
        assert_eq!([F1, F12, F13, Comma].map(key_besides_letters), functions);
    }
}
