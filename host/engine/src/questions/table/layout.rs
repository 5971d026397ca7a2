//! Sorting each row's cells into question, options and answers, with a header or without one.

use super::{
    grid::{Row, commonest},
    header::{ColumnRole, Header},
    key::AnswerKey,
    vocabulary::{self, Naming, Type},
};
use crate::questions::{Unreadable, bank::MAX_ANSWERS, text};

pub const ADD_A_HEADER: &str =
    "add a first row that names the columns, such as question,answer,wrong1,wrong2 or question,A,B,C,correct";

pub struct Layout<'a> {
    pub records: Vec<QuestionRow<'a>>,
    pub has_header: bool,
    /// The column of the keys, from 0.
    pub key_column: usize,
    /// What the header says of the keys.
    pub naming: Option<Naming>,
}

/// The cells of a row, by what they hold.
pub struct QuestionRow<'a> {
    pub line: usize,
    pub question: &'a str,
    /// By position, so some may be empty.
    pub options: Vec<&'a str>,
    /// The right answers, or with `options`, the keys that name them.
    pub right: Vec<&'a str>,
    pub wrong: Vec<&'a str>,
    pub kind: Type,
    pub tolerance: &'a str,
    /// It has more fields than the table, so they may have slipped to the right.
    pub overflows: bool,
}

impl<'a> Layout<'a> {
    pub fn of(rows: &'a [Row]) -> Result<Self, Unreadable> {
        match Header::find(rows) {
            Some(header) => Self::named(&header),
            None => Self::inferred(rows),
        }
    }

    fn named(header: &Header<'a>) -> Result<Self, Unreadable> {
        let refuse = |why: &str| Err(Unreadable::at(header.row.line, why));
        let [question] = header.columns(ColumnRole::Question)[..] else {
            return refuse("several columns are named as the question; rename all but one");
        };
        let options = header.options()?;
        let right = header.columns(ColumnRole::Right);
        let wrong = header.columns(ColumnRole::Wrong);
        let Some(&key_column) = right.first() else {
            return refuse("no column says which answer is right; name one \"correct answer\"");
        };
        if options.is_empty() && wrong.is_empty() {
            refuse_unnamed_options(header, key_column)?;
        }
        let lists_options = header.is_list(ColumnRole::Option);
        let lists_wrong = header.is_list(ColumnRole::Wrong);
        let kind = header.columns(ColumnRole::Type);
        let tolerance = header.columns(ColumnRole::Tolerance);
        let usual_fields = commonest(header.body.iter().filter_map(|row| row.fields)).map(|(fields, _)| fields);
        let is_help = |row: &Row| {
            row.filled().filter(|(_, cell)| vocabulary::is_help(cell)).count() > 1
                || row.filled().all(|(_, cell)| cell.starts_with(['(', '[']) && cell.ends_with([')', ']']))
        };
        let body = match header.body {
            [first, rest @ ..] if is_help(first) => rest,
            all => all,
        };
        let records = body.iter().filter(|row| !header.is_repeated_by(row)).map(|row| {
            let first = |columns: &[usize]| columns.first().map_or("", |column| row.cell(*column));
            let filled = |columns: &[usize]| columns.iter().map(|at| row.cell(*at)).filter(|c| !c.is_empty()).collect();
            QuestionRow {
                line: row.line,
                question: row.cell(question),
                options: listed(options.iter().map(|at| at.map_or("", |at| row.cell(at))).collect(), lists_options),
                right: filled(&right),
                wrong: listed(filled(&wrong), lists_wrong),
                kind: Type::of(first(&kind)),
                tolerance: first(&tolerance),
                overflows: row.fields > header.row.fields
                    && (row.fields != usual_fields || Some(row.cells.len()) > header.row.fields),
            }
        });
        Ok(Self {
            records: records.filter(|record| !record.is_unused()).collect(),
            has_header: true,
            key_column,
            naming: vocabulary::naming(header.row.cell(key_column)),
        })
    }

    /// Without a header the question comes first. Then comes its answer alone, or options with a key
    /// after or before them. Any other arrangement cannot be told from its cells.
    fn inferred(rows: &'a [Row]) -> Result<Self, Unreadable> {
        let unclear = || {
            Unreadable::new(format!(
                "no header was found, and the columns do not show which holds the right answer; {ADD_A_HEADER}"
            ))
        };
        let Some((usual, _)) = commonest(rows.iter().map(|row| row.filled().count()).filter(|count| *count > 1)) else {
            return Err(Unreadable::new(match rows {
                [] => "the file is empty; add some questions and save it again",
                _ => "no questions with answers were found; expected GIFT, Aiken, or a table with columns for both",
            }));
        };
        let titles = rows.iter().take_while(|row| row.filled().count() < usual.min(3)).count();
        let rows = &rows[titles..];
        Header::refuse_partial(&rows[0])?;
        let is_count = |cell: &str| cell.trim_end_matches('.').bytes().all(|byte| byte.is_ascii_digit());
        let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
        let question = (0..width).find(|at| !rows.iter().all(|row| is_count(row.cell(*at)))).ok_or_else(unclear)?;
        let (usual_width, _) = commonest(rows.iter().map(|row| row.cells.len())).unwrap_or_default();
        let layout = |key_column, split: &dyn Fn(&'a Row) -> (usize, std::ops::Range<usize>)| {
            let records = rows.iter().map(|row| {
                let (key, options) = split(row);
                let has_key = key > question && !row.cell(key).is_empty();
                QuestionRow {
                    line: row.line,
                    question: row.cell(question),
                    options: options.map(|at| row.cell(at)).collect(),
                    right: if has_key { vec![row.cell(key)] } else { Vec::new() },
                    wrong: Vec::new(),
                    kind: Type::Unstated,
                    tolerance: "",
                    overflows: key_column == question + 1
                        && usual_width == question + 2
                        && row.cells.len() > usual_width,
                }
            });
            let records = records.filter(|record| !record.is_unused()).collect();
            Self { records, has_header: false, key_column, naming: None }
        };
        if usual_width == question + 2 {
            let pairs = rows.iter().filter(|row| row.cells.len() == usual_width).count();
            if pairs * 4 < rows.len() * 3 {
                return Err(unclear());
            }
            return Ok(layout(question + 1, &|_| (question + 1, 0..0)));
        }
        let key_last = layout(width - 1, &|row| {
            let key = row.fields.unwrap_or(width).min(usual_width.max(row.cells.len())) - 1;
            (key, question + 1..key)
        });
        let key_first = layout(question + 1, &|row| (question + 1, question + 2..row.cells.len()));
        // A repeated text fits both, and gives the same answers either way.
        match (key_last.evident_keys(), key_first.evident_keys()) {
            (last, first) if last >= first && last * 4 >= key_last.records.len() * 3 => Ok(key_last),
            (_, first) if first * 4 >= key_first.records.len() * 3 => Ok(key_first),
            _ => Err(unclear()),
        }
    }

    fn evident_keys(&self) -> usize {
        let is_choice = |record: &&QuestionRow| record.options.iter().filter(|option| !option.is_empty()).count() > 1;
        self.records.iter().filter(is_choice).filter(|record| record.key().is_evident()).count()
    }
}

impl QuestionRow<'_> {
    pub fn key(&self) -> AnswerKey<'_> {
        AnswerKey::new(self.right.first().unwrap_or(&""), &self.options)
    }

    pub fn has_options(&self) -> bool {
        self.options.iter().any(|option| !option.is_empty())
    }

    /// A template's spare row, with at most a running number and a time limit.
    fn is_unused(&self) -> bool {
        self.question.bytes().all(|byte| byte.is_ascii_digit())
            && self.right.is_empty()
            && self.wrong.is_empty()
            && !self.has_options()
    }
}

/// The answers in `red | green | blue`, where one column holds them all.
fn listed(cells: Vec<&str>, is_list: bool) -> Vec<&str> {
    match cells[..] {
        [cell] if is_list => {
            let separator = ["|", ";", "、"].into_iter().find(|mark| cell.contains(mark)).unwrap_or(", ");
            cell.splitn(MAX_ANSWERS + 1, separator).map(str::trim).collect()
        }
        _ => cells,
    }
}

/// Options under unknown names must not leave "B" as the answer to type.
fn refuse_unnamed_options(header: &Header, key_column: usize) -> Result<(), Unreadable> {
    let unknown = header.columns(ColumnRole::Unknown);
    let points_at_them = |row: &&Row| {
        let cells: Vec<&str> = unknown.iter().map(|column| row.cell(*column)).collect();
        cells.iter().filter(|cell| !cell.is_empty()).count() > 1
            && AnswerKey::new(row.cell(key_column), &cells).is_readable()
    };
    if header.body.iter().filter(points_at_them).count() * 4 <= header.body.len() * 3 {
        return Ok(());
    }
    let name = text::quoted(header.row.cell(unknown[0]));
    let why =
        format!("the answers seem to refer to columns such as {name}; name those \"option 1\", \"option 2\" and so on");
    Err(Unreadable::at(header.row.line, why))
}
