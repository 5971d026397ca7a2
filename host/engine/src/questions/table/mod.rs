//! One reader for every table. `delimited` and `workbook` make a grid of texts, `header` and `layout`
//! say what each column holds, `key` works out how the right answer is named, and `rows` makes the entries.

mod delimited;
mod grid;
mod header;
mod key;
mod layout;
mod ods;
mod rows;
mod vocabulary;
mod workbook;

use super::{Bank, Unreadable, text};
use grid::Worksheet;
use header::Header;
pub use workbook::is_workbook;

pub fn read_text(file: &str) -> Result<Bank, Unreadable> {
    rows::read(&delimited::rows(file)?)
}

/// Reads every visible sheet into one bank, passing over sheets of notes.
pub fn read_workbook(bytes: &[u8]) -> Result<Bank, Unreadable> {
    let mut sheets = workbook::sheets(bytes)?;
    sheets.retain(|sheet| !sheet.rows.is_empty());
    let holds_questions = |sheet: &Worksheet| {
        Header::find(&sheet.rows).is_some() || sheet.rows.iter().filter(|row| row.filled().count() > 2).count() > 1
    };
    if sheets.iter().any(holds_questions) {
        sheets.retain(holds_questions);
    }
    let placed = |why: String, sheet: &Worksheet| match sheets.len() {
        1 => why,
        _ => format!("{why} (sheet {})", text::quoted(&sheet.name)),
    };
    let mut bank = Bank::default();
    let mut first_failure = None;
    for sheet in &sheets {
        match rows::read(&sheet.rows) {
            Ok(part) => {
                for entry in part.questions {
                    bank.add(0, Ok(entry))?;
                }
                for skipped in part.skipped {
                    bank.add(skipped.line, Err(placed(skipped.why, sheet)))?;
                }
            }
            Err(Unreadable { line, why }) => {
                let why = placed(why, sheet);
                bank.add(line.unwrap_or(1), Err(why.clone()))?;
                first_failure.get_or_insert(Unreadable { line, why });
            }
        }
    }
    match first_failure {
        Some(failure) if bank.questions.is_empty() => Err(failure),
        _ => Ok(bank),
    }
}
