//! The cells of an OpenDocument spreadsheet. calamine would expand every repeated cell before any
//! limit could be checked, and gives 0.5 for a cell that shows 50%.

use quick_xml::{
    Reader,
    events::{BytesStart, Event},
};

use super::{
    grid::{Grid, Worksheet},
    workbook::damaged,
};
use crate::questions::Unreadable;

struct RepeatedCell {
    column: usize,
    repeats: usize,
    text: String,
}

pub fn sheets(content: &str) -> Result<Vec<Worksheet>, Unreadable> {
    let mut reader = Reader::from_str(content);
    reader.config_mut().expand_empty_elements = true;
    let mut grid = Grid::default();
    let mut sheets = Vec::new();
    let mut name = String::new();
    let mut style = None;
    let mut hidden_styles = std::collections::HashSet::new();
    let mut line: usize = 1;
    let mut row_repeats = 1;
    let mut column: usize = 0;
    let mut runs = Vec::new();
    loop {
        match reader.read_event().map_err(damaged)? {
            Event::Start(tag) => match tag.name().0 {
                "style:style" => style = attribute(&tag, "style:name"),
                "style:table-properties" if attribute(&tag, "table:display").is_some_and(|shown| shown == "false") => {
                    hidden_styles.extend(style.take());
                }
                "table:table" if attribute(&tag, "table:style-name").is_some_and(|s| hidden_styles.contains(&s)) => {
                    reader.read_to_end(tag.name()).map_err(damaged)?;
                }
                "table:table" => {
                    name = attribute(&tag, "table:name").unwrap_or_default();
                    line = 1;
                }
                "table:table-row" => {
                    row_repeats = repeats(&tag, "table:number-rows-repeated");
                    column = 0;
                }
                "table:table-cell" | "table:covered-table-cell" => {
                    let repeats = repeats(&tag, "table:number-columns-repeated");
                    let text = cell_text(&mut reader, &tag)?;
                    if !text.is_empty() {
                        runs.push(RepeatedCell { column, repeats, text });
                    }
                    column += repeats;
                }
                _ => {}
            },
            Event::End(tag) if tag.name().0 == "table:table-row" => {
                // A blank row may be repeated a million times.
                if !runs.is_empty() {
                    for line in line..line + row_repeats {
                        put_row(&mut grid, line, &runs)?;
                    }
                }
                runs.clear();
                line += row_repeats;
            }
            Event::End(tag) if tag.name().0 == "table:table" => {
                sheets.push(Worksheet { name: std::mem::take(&mut name), rows: grid.take_rows() });
            }
            Event::Eof => return Ok(sheets),
            _ => {}
        }
    }
}

fn put_row(grid: &mut Grid, line: usize, runs: &[RepeatedCell]) -> Result<(), Unreadable> {
    for run in runs {
        for column in run.column..run.column + run.repeats {
            grid.put(line, column, &run.text)?;
        }
    }
    Ok(())
}

/// What the cell shows, or its value if the program that wrote it left that out. Empty if it is blank.
fn cell_text(reader: &mut Reader<&[u8]>, cell: &BytesStart) -> Result<String, Unreadable> {
    let mut text = String::new();
    loop {
        match reader.read_event().map_err(damaged)? {
            Event::Text(part) => text.push_str(&part.xml10_content()),
            Event::GeneralRef(name) => text.push_str(&html_escape::decode_html_entities(&format!("&{};", &*name))),
            Event::Start(tag) => match tag.name().0 {
                "office:annotation" => {
                    reader.read_to_end(tag.name()).map_err(damaged)?;
                }
                "text:p" | "text:s" | "text:tab" | "text:line-break" => text.push(' '),
                _ => {}
            },
            Event::End(tag) if tag.name() == cell.name() => break,
            Event::Eof => return Err(damaged("it ends inside a cell")),
            _ => {}
        }
    }
    if text.trim().is_empty() {
        let values = ["office:string-value", "office:value", "office:boolean-value", "office:date-value"];
        text = values.iter().find_map(|name| attribute(cell, name)).unwrap_or_default();
    }
    Ok(if crate::questions::text::plain(&text).is_empty() { String::new() } else { text })
}

fn attribute(tag: &BytesStart, name: &str) -> Option<String> {
    let attribute = tag.try_get_attribute(name).ok()??;
    Some(html_escape::decode_html_entities(&attribute.value).into_owned())
}

fn repeats(tag: &BytesStart, name: &str) -> usize {
    attribute(tag, name).and_then(|count| count.parse::<u32>().ok()).map_or(1, |count| count.max(1) as usize)
}
