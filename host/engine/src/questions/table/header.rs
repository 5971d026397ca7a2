//! Finding the header under any title rows, and what each column holds.

use super::{
    grid::Row,
    vocabulary::{self, HeaderWord},
};
use crate::questions::{Unreadable, text};

/// How many filled rows may stand above the header.
const SEARCHED_ROWS: usize = 50;

#[derive(Clone, Copy, PartialEq)]
pub enum ColumnRole {
    Question,
    Right,
    /// A bare "answer": the right one, unless another column says which that is.
    Answer,
    Option,
    Wrong,
    Type,
    Tolerance,
    Aside,
    Unknown,
}

#[derive(Clone, Copy)]
struct Column {
    role: ColumnRole,
    label: Option<usize>,
}

pub struct Header<'a> {
    pub row: &'a Row,
    /// The rows under it.
    pub body: &'a [Row],
    columns: Vec<Column>,
}

impl Column {
    fn named(name: &str) -> Self {
        let words = vocabulary::words(name).unwrap_or_default();
        let has = |word| words.contains(&word);
        let label = words.iter().find_map(|word| if let HeaderWord::Label(label) = word { Some(*label) } else { None });
        let role = match label {
            _ if has(HeaderWord::Aside) => ColumnRole::Aside,
            _ if has(HeaderWord::Type) => ColumnRole::Type,
            _ if has(HeaderWord::Tolerance) => ColumnRole::Tolerance,
            _ if has(HeaderWord::Wrong) => ColumnRole::Wrong,
            _ if has(HeaderWord::Right) => ColumnRole::Right,
            None if has(HeaderWord::Answer) && !has(HeaderWord::Option) => ColumnRole::Answer,
            None if has(HeaderWord::Position) => ColumnRole::Aside,
            None if has(HeaderWord::Question) => ColumnRole::Question,
            None if has(HeaderWord::Option) => ColumnRole::Option,
            Some(_) if !has(HeaderWord::Question) => ColumnRole::Option,
            _ => ColumnRole::Unknown,
        };
        Self { role, label }
    }
}

impl<'a> Header<'a> {
    /// The row that names the most columns, the question's and an answer's among them.
    pub fn find(rows: &'a [Row]) -> Option<Self> {
        let candidates = (0..rows.len().min(SEARCHED_ROWS)).map(|index| Self::at(&rows[index], &rows[index + 1..]));
        let headers = candidates.filter(|header| header.has(ColumnRole::Question) && header.names_answers());
        headers.rev().max_by_key(Self::named)
    }

    /// Refuses a first row that is plainly a header, though not one that can be used.
    pub fn refuse_partial(row: &'a Row) -> Result<(), Unreadable> {
        let header = Self::at(row, &[]);
        let by_name = |(column, name): (usize, &str)| name.chars().count() > 1 && header.holds_answers(column);
        let is_question = row.filled().any(|(_, cell)| cell.ends_with(['?', '？', '.', '。']));
        let is_number = |(_, name): &(usize, &str)| name.parse::<f64>().is_ok();
        if header.has(ColumnRole::Question) {
            Err(Unreadable::at(row.line, "no column is named as the answer; name it \"answer\" in this header"))
        } else if !is_question && row.filled().filter(|cell| !is_number(cell)).any(by_name) {
            Err(Unreadable::at(row.line, "no column is named as the question; name it \"question\" in this header"))
        } else {
            Ok(())
        }
    }

    fn at(row: &'a Row, body: &'a [Row]) -> Self {
        let mut columns: Vec<Column> = row.cells.iter().map(|name| Column::named(name)).collect();
        // A name merged across several columns is stored in the first.
        let width = body.iter().take(SEARCHED_ROWS).map(|row| row.cells.len()).fold(columns.len(), usize::max);
        columns.resize(width, Column { role: ColumnRole::Unknown, label: None });
        for index in (1..width).filter(|index| row.cell(*index).is_empty()) {
            if let Column { role: ColumnRole::Option | ColumnRole::Wrong | ColumnRole::Answer, label: None } =
                columns[index - 1]
                && (columns[index - 1].role != ColumnRole::Answer
                    || columns.iter().any(|column| column.role == ColumnRole::Right))
            {
                columns[index] = columns[index - 1];
            }
        }
        let mut header = Self { row, body, columns };
        header.settle_for_mention(ColumnRole::Question, &[HeaderWord::Question]);
        if !header.has(ColumnRole::Answer) {
            header.settle_for_mention(ColumnRole::Right, &[HeaderWord::Right, HeaderWord::Answer]);
        }
        let answers_are = if header.has(ColumnRole::Right) && !header.has(ColumnRole::Option) {
            ColumnRole::Option
        } else {
            ColumnRole::Right
        };
        for column in &mut header.columns {
            if column.role == ColumnRole::Answer {
                column.role = answers_are;
            }
        }
        header
    }

    /// Gives a missing role to the one column whose longer name speaks of it, in a row that is plainly a header.
    fn settle_for_mention(&mut self, role: ColumnRole, words: &[HeaderWord]) {
        let is_named =
            |(column, name): (usize, &str)| self.columns[column].role != ColumnRole::Unknown && name.len() > 2;
        if self.has(role) || !self.row.filled().any(is_named) {
            return;
        }
        let mentions = |column: &usize| {
            let name = self.row.cell(*column);
            let mentioned = vocabulary::mentions(name);
            !name.ends_with(['?', '？'])
                && !mentioned.contains(&HeaderWord::Wrong)
                && words.iter().any(|word| mentioned.contains(word))
        };
        let candidates: Vec<_> = self.columns(ColumnRole::Unknown).into_iter().filter(mentions).collect();
        if let [only] = candidates[..] {
            self.columns[only].role = role;
        }
    }

    pub fn has(&self, role: ColumnRole) -> bool {
        self.columns.iter().any(|column| column.role == role)
    }

    fn holds_answers(&self, column: usize) -> bool {
        matches!(self.columns[column].role, ColumnRole::Right | ColumnRole::Option | ColumnRole::Wrong)
    }

    fn names_answers(&self) -> bool {
        (0..self.columns.len()).any(|column| self.holds_answers(column))
    }

    /// How many columns have a known name.
    pub fn named(&self) -> usize {
        self.row.filled().filter(|(column, _)| self.columns[*column].role != ColumnRole::Unknown).count()
    }

    /// The columns of a role, in the order of their labels.
    pub fn columns(&self, role: ColumnRole) -> Vec<usize> {
        let mut found: Vec<usize> = (0..self.columns.len()).filter(|at| self.columns[*at].role == role).collect();
        found.sort_by_key(|at| self.columns[*at].label);
        found
    }

    /// Whether all the answers of a role share one column, as under "options" or "wrong answers".
    pub fn is_list(&self, role: ColumnRole) -> bool {
        let is_plural = |name: &str| ["s", "lar", "ler"].iter().any(|ending| text::folded(name).ends_with(ending));
        matches!(self.columns(role)[..], [only] if role == ColumnRole::Option || is_plural(self.row.cell(only)))
    }

    /// The option columns by position: with A, C and D, the second place is empty.
    pub fn options(&self) -> Result<Vec<Option<usize>>, Unreadable> {
        let columns = self.columns(ColumnRole::Option);
        let mut places = Vec::new();
        for (column, label) in columns.iter().map(|at| (*at, self.columns[*at].label)) {
            let place = label.unwrap_or(places.len() + 1);
            if place <= places.len() {
                let name = text::quoted(self.row.cell(column));
                let why = format!("the place of column {name} is unclear; number the options once each, from 1 or A");
                return Err(Unreadable::at(self.row.line, why));
            }
            places.resize(place - 1, None);
            places.push(Some(column));
        }
        Ok(places)
    }

    /// Whether `row` repeats this header, as when two tables are pasted together.
    pub fn is_repeated_by(&self, row: &Row) -> bool {
        self.row.filled().all(|(column, name)| row.cell(column).eq_ignore_ascii_case(name))
    }
}
