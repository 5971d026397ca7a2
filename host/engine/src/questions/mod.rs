//! Reading question banks in the forms that teachers already have.
//!
//! Nothing is guessed in silence: an entry that cannot be used is [`Skipped`] with its line, and a
//! file that could mean two things is [`Unreadable`].

mod aiken;
mod bank;
mod gift;
mod opentdb;
mod table;
mod text;

use std::path::Path;

pub use bank::{Bank, Entry, Kind, Skipped, Unreadable};

/// The largest file that is read.
pub const MAX_BYTES: u64 = 32 << 20;
/// The most rows of a table, or entries of any other bank.
const MAX_ROWS: usize = 200_000;

const ENDINGS: [&str; 10] = ["gift", "aiken", "txt", "json", "csv", "tsv", "xlsx", "xlsm", "xls", "ods"];

/// Whether a file of this name may hold questions.
pub fn is_bank(file_name: &str) -> bool {
    ENDINGS.contains(&ending(file_name).as_str())
}

/// Reads a bank. The content decides the format where the ending leaves it open, as `.txt` does.
pub fn read(file_name: &str, bytes: &[u8]) -> Result<Bank, Unreadable> {
    if bytes.len() as u64 > MAX_BYTES {
        let limit = MAX_BYTES >> 20;
        return Err(Unreadable::new(format!("the file is over the limit of {limit} MB; split it into smaller banks")));
    }
    if table::is_workbook(bytes) {
        return table::read_workbook(bytes)?.playable();
    }
    let text = text::decode(bytes)?;
    let bank = match ending(file_name).as_str() {
        "gift" => gift::read(&text),
        "aiken" => aiken::read(&text),
        "json" => opentdb::read(&text),
        "csv" | "tsv" => table::read_text(&text),
        _ if opentdb::resembles(&text) => opentdb::read(&text),
        _ => match (gift::evidence(&text), aiken::evidence(&text)) {
            (0, 0) => table::read_text(&text),
            (gift, aiken) if gift > aiken => gift::read(&text),
            _ => aiken::read(&text),
        },
    };
    bank?.playable()
}

fn ending(file_name: &str) -> String {
    Path::new(file_name).extension().unwrap_or_default().to_string_lossy().to_lowercase()
}
