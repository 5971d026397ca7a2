//! Spreadsheet files as grids of what their cells show.

use std::{
    fmt::Display,
    io::{self, Cursor, Read},
};

use calamine::{Data, ExcelDateTime, Reader, SheetType, SheetVisible, Xls, Xlsx};
use zip::ZipArchive;

use super::{
    grid::{Grid, MAX_UNPACKED, Worksheet},
    ods,
};
use crate::questions::{Unreadable, text};

const ZIP: &[u8] = b"PK\x03\x04";
const COMPOUND_FILE: &[u8] = b"\xd0\xcf\x11\xe0";
const MAX_FORMAT_BYTES: usize = 255;

pub fn is_workbook(bytes: &[u8]) -> bool {
    bytes.starts_with(ZIP) || bytes.starts_with(COMPOUND_FILE)
}

/// The visible sheets.
pub fn sheets(bytes: &[u8]) -> Result<Vec<Worksheet>, Unreadable> {
    // calamine trusts some of the offsets that it reads.
    crate::panics::contain(|| if bytes.starts_with(ZIP) { zipped(bytes) } else { xls(bytes) })
        .unwrap_or_else(|_| Err(damaged("its parts do not fit together")))
}

pub fn damaged(cause: impl Display) -> Unreadable {
    Unreadable::new(format!(
        "this spreadsheet is damaged, locked or of another kind ({cause}); save it again as xlsx or CSV, with no password"
    ))
}

fn zipped(bytes: &[u8]) -> Result<Vec<Worksheet>, Unreadable> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    // The sizes that an archive states may be false, so the parts are unpacked and counted.
    let mut room = MAX_UNPACKED as u64;
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(damaged)?;
        let size = match part.size() {
            stated if stated > room => stated,
            _ => io::copy(&mut part.take(room + 1), &mut io::sink()).map_err(damaged)?,
        };
        room = room.checked_sub(size).ok_or_else(|| Unreadable::too_many(MAX_UNPACKED >> 20, "MB once unpacked"))?;
    }
    match archive.by_name("content.xml") {
        Ok(content) => ods::sheets(&io::read_to_string(content).map_err(damaged)?),
        Err(_) => xlsx(bytes),
    }
}

fn visible(sheets: &[calamine::Sheet]) -> Vec<String> {
    let shown =
        sheets.iter().filter(|sheet| sheet.visible == SheetVisible::Visible && sheet.typ == SheetType::WorkSheet);
    shown.map(|sheet| sheet.name.clone()).collect()
}

/// Cell by cell, since a whole range would allocate everything between two distant cells.
fn xlsx(bytes: &[u8]) -> Result<Vec<Worksheet>, Unreadable> {
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let mut grid = Grid::default();
    let mut sheets = Vec::new();
    for name in visible(workbook.sheets_metadata()) {
        let mut cells = workbook.worksheet_cells_reader(&name).map_err(damaged)?;
        while let Some((cell, style)) = cells.next_cell_with_style_id().map_err(damaged)? {
            let format = cells.styles().get(style).and_then(|style| style.number_format.as_ref());
            let shown = shown(&cell.get_value().clone().into(), format.map(|format| format.format_code.as_str()));
            let (row, column) = cell.get_position();
            grid.put(row as usize + 1, column as usize, &shown)?;
        }
        sheets.push(Worksheet { name, rows: grid.take_rows() });
    }
    Ok(sheets)
}

fn xls(bytes: &[u8]) -> Result<Vec<Worksheet>, Unreadable> {
    let mut workbook = Xls::new(Cursor::new(bytes)).map_err(damaged)?;
    let mut grid = Grid::default();
    let mut sheets = Vec::new();
    for name in visible(workbook.sheets_metadata()) {
        let range = workbook.worksheet_range(&name).map_err(damaged)?;
        let (top, left) = range.start().unwrap_or_default();
        for (row, column, value) in range.used_cells() {
            grid.put(top as usize + row + 1, left as usize + column, &shown(value, None))?;
        }
        sheets.push(Worksheet { name, rows: grid.take_rows() });
    }
    Ok(sheets)
}

/// A cell as its sheet shows it: 50% and 3/4, not 0.5 and 0.75.
fn shown(value: &Data, format: Option<&str>) -> String {
    let format = format.filter(|code| !["", "@", "General"].contains(code) && code.len() <= MAX_FORMAT_BYTES);
    let formatted = |number: f64| format.and_then(|code| ssfmt::format_default(number, code).ok());
    match value {
        Data::Float(number) if number.fract() == 0.0 => formatted(*number).unwrap_or_else(|| number.to_string()),
        Data::Float(number) => formatted(*number).unwrap_or_else(|| text::rounded(*number).to_string()),
        // The order of day and month depends on the computer that shows it, so a whole date is ISO 8601.
        Data::DateTime(moment) if format.is_none_or(|code| code.contains(['y', 'Y'])) => date_or_time(moment),
        Data::DateTime(moment) => formatted(moment.as_f64()).unwrap_or_else(|| date_or_time(moment)),
        other => other.to_string(),
    }
}

fn date_or_time(moment: &ExcelDateTime) -> String {
    let (year, month, day, hour, minute, second, _) = moment.to_ymd_hms_milli();
    let date = format!("{year}-{month:02}-{day:02}");
    let time = if second == 0 { format!("{hour}:{minute:02}") } else { format!("{hour}:{minute:02}:{second:02}") };
    match moment.as_f64() {
        days if days < 1.0 => time,
        days if days.fract() == 0.0 => date,
        _ => format!("{date} {time}"),
    }
}
