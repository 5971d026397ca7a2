//! Moodle's Aiken format: a question, lettered options, and an `ANSWER:` line.

use super::{Bank, Entry, Unreadable, bank::Reading, text};

const ANSWER_WORDS: &str =
    "answer|answers|ans|correct answer|respuesta|respuesta correcta|cevap|dogru cevap|yanit|答案|正確答案";

#[derive(Clone, Copy)]
enum LineKind<'a> {
    Blank,
    Text,
    Option(char, &'a str),
    Answer(&'a str),
}

#[derive(Default)]
struct Draft {
    line: usize,
    text: String,
    options: Vec<(char, String)>,
}

/// How many lines look like this format.
pub fn evidence(file: &str) -> usize {
    let count = |wanted: fn(LineKind) -> bool| file.lines().filter(|line| wanted(classify(line))).count();
    count(|line| matches!(line, LineKind::Answer(_))).max(count(|line| matches!(line, LineKind::Option('A', _))))
}

pub fn read(file: &str) -> Result<Bank, Unreadable> {
    let mut bank = Bank::default();
    let mut open: Option<Draft> = None;
    let mut after_blank = false;
    let mut lines = file.lines().zip(1..);
    while let Some((source, number)) = lines.next() {
        let line = classify(source);
        let upcoming = lines.clone().map(|(source, _)| classify(source));
        match (line, &mut open) {
            (LineKind::Blank, _) => {}
            (LineKind::Answer(answer), _) => {
                let draft = open.take().unwrap_or(Draft { line: number, ..Draft::default() });
                bank.add(draft.line, draft.answered(answer))?;
            }
            (LineKind::Option(letter, option), Some(draft)) if draft.takes(letter, upcoming.clone()) => {
                draft.options.push((letter, option.into()));
            }
            (_, Some(draft)) if !after_blank && draft.runs_on(source, upcoming) => {
                let wrapped = draft.options.last_mut().map_or(&mut draft.text, |(_, option)| option);
                wrapped.push(' ');
                wrapped.push_str(source);
            }
            _ => {
                if let Some(draft) = open.replace(Draft { line: number, text: source.into(), options: Vec::new() }) {
                    draft.abandon(&mut bank)?;
                }
            }
        }
        after_blank = matches!(line, LineKind::Blank);
    }
    if let Some(draft) = open {
        draft.abandon(&mut bank)?;
    }
    Ok(bank)
}

fn classify(line: &str) -> LineKind<'_> {
    let line = line.trim();
    let mut characters = line.strip_prefix(['(', '（']).unwrap_or(line).chars();
    match (characters.next(), characters.next()) {
        (None, _) => LineKind::Blank,
        (Some(letter), Some('.' | ')' | '）' | '．' | '、')) if letter.is_ascii_alphabetic() => {
            LineKind::Option(letter.to_ascii_uppercase(), characters.as_str())
        }
        _ => match line.split_once([':', '：']).map(|(word, answer)| (text::folded(word.trim()), answer)) {
            Some((word, answer)) if ANSWER_WORDS.split('|').any(|known| known == word) => LineKind::Answer(answer),
            _ => LineKind::Text,
        },
    }
}

impl Draft {
    /// Whether a lettered line is an option, unlike "I. " in a list of statements or "E. coli is…".
    fn takes<'a>(&self, letter: char, mut upcoming: impl Iterator<Item = LineKind<'a>>) -> bool {
        let before_first_option = matches!(upcoming.next(), Some(LineKind::Option('A', _)));
        !before_first_option && (letter == 'A' || !self.options.is_empty())
    }

    /// Whether a line of text continues this entry, rather than starting the next one.
    fn runs_on<'a>(&self, line: &str, upcoming: impl Iterator<Item = LineKind<'a>>) -> bool {
        if self.options.is_empty() {
            return ![&self.text, line].iter().all(|text| text.trim_end().ends_with(['?', '？']));
        }
        match upcoming.take(5).find(|line| !matches!(line, LineKind::Text)) {
            Some(LineKind::Option(letter, _)) => letter != 'A',
            Some(LineKind::Answer(_)) => true,
            _ => false,
        }
    }

    fn abandon(self, bank: &mut Bank) -> Result<(), Unreadable> {
        let is_first = bank.questions.is_empty() && bank.skipped.is_empty();
        let is_title = is_first && !self.text.contains(['?', '？']);
        if !self.options.is_empty() {
            bank.add(self.line, Err("there is no ANSWER line; end it with one such as ANSWER: B".into()))
        } else if is_title {
            Ok(())
        } else {
            bank.add(self.line, Err("it has no options and no ANSWER line".into()))
        }
    }

    fn answered(&self, answer: &str) -> Reading {
        let Some((last, _)) = self.options.last() else {
            return Err("it has no options; under the question, start one line with A) and the next with B)".into());
        };
        if !self.options.is_sorted_by(|(earlier, _), (later, _)| earlier < later) {
            return Err("the letters of its options repeat or are out of order".into());
        }
        let letters = self.letters(answer).ok_or_else(|| match answer.trim() {
            "" => "the ANSWER line is blank".into(),
            _ => format!("answer {} is not one of the options A to {last}", text::quoted(answer)),
        })?;
        let options = |right: bool| {
            let chosen = self.options.iter().filter(|(letter, _)| letters.contains(letter) == right);
            chosen.map(|(_, option)| text::plain(option)).collect()
        };
        Entry::choice(text::plain(&self.text), options(true), options(false))
    }

    /// The options that `B`, `B, D` or `B) its text` names.
    fn letters(&self, answer: &str) -> Option<Vec<char>> {
        if let LineKind::Option(letter, said) = classify(answer)
            && self.options.iter().any(|(known, option)| *known == letter && option.trim() == said.trim())
        {
            return Some(vec![letter]);
        }
        let answer = text::folded(answer).to_ascii_uppercase();
        let words = answer.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
        let offered = |letter: &char| self.options.iter().any(|(known, _)| known == letter);
        let letters: Vec<char> = words.map(|word| word.parse().ok().filter(offered)).collect::<Option<_>>()?;
        (!letters.is_empty()).then_some(letters)
    }
}
