//! Which letter a key stands for in a shortcut.

/// X holds up to this many layouts at once, and calls them groups.
const GROUPS: u8 = 4;
/// The letters of a US keyboard, after the scan code that each row starts at.
const US_ROWS: [(u8, &str); 3] = [(24, "qwertyuiop"), (38, "asdfghjkl"), (52, "zxcvbnm")];

/// A letter that the active layout lacks is where another of the user's layouts has it, or else a US keyboard.
/// `symbol_of` takes a scan code and a group.
pub fn letter_at(scan_code: u8, active_group: u8, symbol_of: &dyn Fn(u8, u8) -> u32) -> Option<char> {
    let letter_of = |scan_code, group| char::from_u32(symbol_of(scan_code, group)).filter(char::is_ascii_lowercase);
    if let Some(letter) = letter_of(scan_code, active_group) {
        return Some(letter);
    }
    let borrowed = (0..GROUPS).find_map(|group| letter_of(scan_code, group)).or_else(|| us_letter(scan_code))?;
    let has_own_key = (0..=u8::MAX).any(|other| letter_of(other, active_group) == Some(borrowed));
    if has_own_key { None } else { Some(borrowed) }
}

fn us_letter(scan_code: u8) -> Option<char> {
    US_ROWS.iter().find_map(|(first, letters)| letters.chars().nth(scan_code.checked_sub(*first)?.into()))
}
