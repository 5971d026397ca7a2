//! From the rows of one table to its entries.

use super::{
    grid::Row,
    key::{AnswerKey, KeyUsage},
    layout::{ADD_A_HEADER, Layout, QuestionRow},
    vocabulary::Type,
};
use crate::questions::{Bank, Entry, Unreadable, bank::Reading, text};

const FORMULA_ERRORS: [&str; 8] = ["#DIV/0!", "#N/A", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!", "#ERROR!"];

pub fn read(rows: &[Row]) -> Result<Bank, Unreadable> {
    let layout = Layout::of(rows)?;
    let keys: Vec<AnswerKey> = layout.records.iter().map(QuestionRow::key).collect();
    let usage = KeyUsage::of(&keys, layout.naming);
    refuse_ambiguity(&layout, &keys, &usage)?;
    let mut bank = Bank::default();
    for (record, key) in layout.records.iter().zip(&keys) {
        bank.add(record.line, entry(record, key, &usage))?;
    }
    Ok(bank)
}

fn refuse_ambiguity(layout: &Layout, keys: &[AnswerKey], usage: &KeyUsage) -> Result<(), Unreadable> {
    let column = layout.key_column + 1;
    let keyed =
        || layout.records.iter().zip(keys).filter(|(record, _)| record.has_options() && !record.right.is_empty());
    let first = |test: fn(&AnswerKey) -> bool| keyed().find(|(_, key)| test(key)).map(|(record, _)| record.line);
    if let Some(line) = first(|key| key.is_ambiguous())
        && usage.is_unknown()
    {
        let doubt = "could be either the position of the right option or the right answer itself, \
                     and the two readings give different answers";
        let cure = "\"correct number\" for positions or \"correct text\" for answers";
        let why = if layout.has_header {
            format!("column {column} {doubt}; name it {cure}")
        } else {
            format!("the file has no header, and column {column} {doubt}; {ADD_A_HEADER}, and name this one {cure}")
        };
        return Err(Unreadable::at(line, why));
    }
    if let Some(line) = first(|key| key.is_zero())
        && usage.uses_numbers()
        && first(|key| key.names_last_column()).is_none()
    {
        let why = format!("column {column} seems to count the options from 0; count them from 1, or use letters");
        return Err(Unreadable::at(line, why));
    }
    let unmatched = keyed().filter(|(_, key)| !key.is_readable() && !key.looks_like_position());
    if let Some(line) = first(|key| !key.is_readable())
        && unmatched.count() * 2 > keyed().count()
    {
        let why = format!(
            "most answers in column {column} are not among their options; \
             if the other columns hold only wrong answers, name them \"wrong 1\", \"wrong 2\" and so on"
        );
        return Err(Unreadable::at(line, why));
    }
    Ok(())
}

fn entry(record: &QuestionRow, key: &AnswerKey, usage: &KeyUsage) -> Reading {
    if record.overflows {
        return Err(
            "it has more cells than the table has columns; put quotes around a text that holds the separator".into()
        );
    }
    if let Type::Unplayable(kind) = record.kind {
        return Err(format!("it is {kind} question, which cannot be played"));
    }
    let mut cells = [&record.question].into_iter().chain(&record.options).chain(&record.right).chain(&record.wrong);
    if let Some(error) = cells.find(|cell| FORMULA_ERRORS.contains(cell)) {
        return Err(format!("a cell shows the error {error}; mend its formula"));
    }
    let question = record.question.to_owned();
    let owned = |cells: &[&str]| cells.iter().map(|cell| cell.to_string()).collect::<Vec<_>>();
    if record.kind == Type::Typed && record.right.is_empty() {
        return Entry::typed(question, owned(&record.options));
    }
    let answer = *record.right.first().ok_or("the correct answer is blank")?;
    if record.has_options() {
        let mut chosen = key.right(usage)?.to_vec();
        for cell in &record.right[1..] {
            chosen.extend(AnswerKey::new(cell, &record.options).right(usage)?);
        }
        let options = |right: bool| {
            let options = record.options.iter().enumerate().filter(|(at, _)| chosen.contains(at) == right);
            options.map(|(_, option)| option.to_string()).filter(|option| !option.is_empty()).collect::<Vec<_>>()
        };
        let right = options(true);
        let wrong = [options(false), owned(&record.wrong)].concat();
        return match record.kind {
            Type::Typed if wrong.is_empty() => Entry::typed(question, right),
            _ => Entry::choice(question, right, wrong),
        };
    }
    if !record.wrong.is_empty() {
        return Entry::choice(question, owned(&record.right), owned(&record.wrong));
    }
    match (record.kind, text::truth(answer)) {
        (Type::TrueFalse, truth) => match truth.or_else(|| initial(answer)) {
            Some(truth) => Entry::true_or_false(question, truth),
            None => Err(format!("{} is not true or false", text::quoted(answer))),
        },
        (kind, _) if kind == Type::Number || !record.tolerance.is_empty() => {
            let tolerance = if record.tolerance.is_empty() { 0.0 } else { text::number(record.tolerance)? };
            Entry::number(question, text::number(answer)?, tolerance)
        }
        (Type::Unstated, Some(truth)) => Entry::true_or_false(question, truth),
        (Type::Unstated, _) if key.points_at_nothing(usage) => {
            Err(format!("answer {} names an option, but the row has none", text::quoted(answer)))
        }
        _ => Entry::typed(question, owned(&record.right)),
    }
}

/// The short forms that mean true or false only where the type says so.
fn initial(answer: &str) -> Option<bool> {
    match text::folded(answer).as_str() {
        "t" | "v" | "d" | "o" | "是" | "○" => Some(true),
        "f" | "x" | "否" | "非" | "×" => Some(false),
        _ => None,
    }
}
