//! Moodle's GIFT format: `::title:: question {=right ~wrong}`.

use super::{Bank, Entry, Unreadable, bank::Reading, text};

/// How many lines look like this format.
pub fn evidence(file: &str) -> usize {
    let opens_answers = |line: &str| {
        split(line, "{").is_some_and(|(_, rest)| {
            let rest = rest.trim();
            let word = rest.split(['}', '#']).next().unwrap_or(rest);
            word.is_empty() || rest.starts_with(['=', '~']) || truth(word).is_some()
        })
    };
    file.lines().filter(|line| line.starts_with("::") || opens_answers(line)).count()
}

pub fn read(file: &str) -> Result<Bank, Unreadable> {
    let mut bank = Bank::default();
    let is_aside = |line: &str| line.starts_with("//") || line.starts_with("$CATEGORY:");
    let mut lines = file.lines().map(str::trim).zip(1..).filter(|(line, _)| !is_aside(line));
    while let Some((first, number)) = lines.find(|(line, _)| !line.is_empty()) {
        let mut source = first.to_owned();
        let mut part = Part::Question.after(first);
        while let Some(count) = part.continues(lines.clone().map(|(line, _)| line)) {
            for (line, _) in lines.by_ref().take(count) {
                source.push('\n');
                source.push_str(line);
                part = part.after(line);
            }
        }
        bank.add(number, entry(&source))?;
    }
    Ok(bank)
}

/// Where in an entry a line ends: before, inside or after the braces.
#[derive(Clone, Copy)]
enum Part {
    Question,
    Answers,
    Tail,
}

impl Part {
    fn after(self, line: &str) -> Self {
        match self {
            Self::Question => split(line, "{").map_or(self, |(_, rest)| Self::Answers.after(rest)),
            Self::Answers if split(line, "}").is_none() => self,
            _ => Self::Tail,
        }
    }

    /// How many of the next lines surely belong to this entry, if any do. Moodle wants a blank line
    /// between entries and none inside one; people break both rules.
    fn continues<'a>(self, lines: impl Iterator<Item = &'a str> + Clone) -> Option<usize> {
        let (blanks, next) = lines.clone().enumerate().find(|(_, line)| !line.is_empty())?;
        let opens = |line: &str| split(line, "{").is_some();
        let belongs = match self {
            _ if next.starts_with("::") => false,
            Self::Question => blanks == 0 || next.starts_with('{'),
            Self::Answers => next.starts_with(['=', '~', '#', '}']) || (blanks == 0 && !opens(next)),
            Self::Tail => {
                let paragraph = lines.take_while(|line| !line.is_empty() && !line.starts_with("::"));
                let mut count = 0;
                for line in paragraph {
                    if opens(line) {
                        return None;
                    }
                    count += 1;
                }
                return (count > 0).then_some(count);
            }
        };
        belongs.then_some(blanks + 1)
    }
}

fn entry(source: &str) -> Reading {
    let untitled = source.strip_prefix("::").and_then(|rest| split(rest, "::")).map_or(source, |(_, rest)| rest);
    let (before, rest) = split(untitled, "{").ok_or("it is a description, with no answers between { and }")?;
    let (answers, after) = split(rest, "}").ok_or("the { that opens its answers has no closing }")?;
    if split(before, "}").or(split(rest, "{")).or(split(after, "}")).is_some() {
        return Err("it has more than one pair of braces; write \\{ and \\} for those that are part of the text".into());
    }
    let (markup, before) = Markup::Unstated.declared(before);
    let question = match after.trim() {
        tail if tail.is_empty() || tail.starts_with("//") => markup.plain(before),
        tail if markup.plain(tail).is_empty() => markup.plain(&format!("{before}{tail}")),
        _ => markup.plain(&format!("{before}_____{after}")),
    };
    let answers = split(answers, "####").map_or(answers, |(answers, _)| answers).trim();
    if answers.is_empty() {
        return Err("it is an essay question, which has no right answer".into());
    }
    if let Some(numbers) = answers.strip_prefix('#') {
        return numerical(question, numbers.trim());
    }
    if let Some(truth) = truth(without_feedback(answers)) {
        return Entry::true_or_false(question, truth);
    }
    let is_choice = split(answers, "~").is_some();
    if !is_choice && answers.starts_with('=') && answers.contains("->") {
        return Err("it is a matching question, which cannot be played".into());
    }
    let (right, wrong): (Vec<_>, Vec<_>) = weighted(answers, is_choice)?.into_iter().partition(|a| a.weight > 0.0);
    let texts = |answers: Vec<WeightedAnswer>| answers.iter().map(|answer| markup.plain(answer.source)).collect();
    if right.is_empty() {
        Err("no answer is marked as right; put = before the right one".into())
    } else if is_choice {
        Entry::choice(question, texts(right), texts(wrong))
    } else {
        Entry::typed(question, texts(right))
    }
}

fn truth(word: &str) -> Option<bool> {
    match word.trim().to_ascii_uppercase().as_str() {
        "T" | "TRUE" => Some(true),
        "F" | "FALSE" => Some(false),
        _ => None,
    }
}

fn numerical(question: String, source: &str) -> Reading {
    let answers = weighted(source, false)?;
    let best = answers.iter().map(|answer| answer.weight).fold(0.0, f64::max);
    let mut ranges = answers.iter().filter(|answer| best > 0.0 && answer.weight == best).map(|a| range(a.source));
    let (value, tolerance) = ranges.next().ok_or("no number is marked as right")??;
    for other in ranges {
        let (other_value, other_tolerance) = other?;
        if (other_value - value).abs() + other_tolerance > tolerance {
            return Err("it has several right numbers, and only one with a tolerance can be played".into());
        }
    }
    Entry::number(question, value, tolerance)
}

/// The middle and the tolerance of `5`, `5:1` or `4..6`.
fn range(source: &str) -> Result<(f64, f64), String> {
    if let Some((low, high)) = source.split_once("..") {
        let low = text::number(low)? / 2.0;
        let high = text::number(high)? / 2.0;
        // Subtraction leaves noise in proportion to the ends, so they say which digits are real.
        let decimals = (12.0 - low.abs().max(high.abs()).log10()).clamp(0.0, 300.0) as usize;
        let exact = |value: f64| format!("{value:.decimals$}").parse().unwrap_or(value);
        return Ok((exact(low + high), exact(high - low)));
    }
    let (value, tolerance) = source.split_once(':').unwrap_or((source, "0"));
    Ok((text::number(value)?, text::number(tolerance)?))
}

struct WeightedAnswer<'a> {
    source: &'a str,
    /// In percent.
    weight: f64,
}

fn weighted(source: &str, is_choice: bool) -> Result<Vec<WeightedAnswer<'_>>, String> {
    let mut starts = marks(source, is_choice)?;
    if starts.first() != Some(&0) {
        if is_choice {
            return Err("its first answer starts with neither = nor ~".into());
        }
        starts.insert(0, 0);
    }
    let ends = starts.iter().copied().skip(1).chain([source.len()]);
    let answers = starts.iter().zip(ends).map(|(&start, end)| {
        let marked = &source[start..end];
        let answer = without_feedback(marked.strip_prefix(['=', '~']).unwrap_or(marked)).trim();
        let stated = answer.strip_prefix('%').and_then(|rest| rest.split_once('%'));
        match stated.and_then(|(weight, source)| Some((weight.replace(',', ".").parse().ok()?, source))) {
            Some((weight, source)) => WeightedAnswer { source, weight },
            None => WeightedAnswer { source: answer, weight: if marked.starts_with('~') { 0.0 } else { 100.0 } },
        }
    });
    Ok(answers.collect())
}

/// Where each answer starts. An unescaped `=` inside `2 + 2 = 4` must not make 4 a right answer.
fn marks(source: &str, is_choice: bool) -> Result<Vec<usize>, String> {
    let mut marks: Vec<usize> = unescaped(source).filter(|&at| source[at..].starts_with(['=', '~'])).collect();
    let is_equals = |at: usize| source[at..].starts_with('=');
    let starts_line = |at: usize| at == 0 || source[..at].ends_with('\n');
    let one_a_line = is_choice
        && marks.iter().all(|&at| starts_line(at) || is_equals(at))
        && marks.iter().any(|&at| starts_line(at) && (is_equals(at) || source[at..].starts_with("~%")))
        && marks.iter().filter(|&&at| starts_line(at)).count() > 1;
    if one_a_line {
        marks.retain(|&at| starts_line(at));
    }
    let space_before = |at: usize| source[..at].ends_with(char::is_whitespace);
    let space_after = |at: usize| source[at + 1..].starts_with(char::is_whitespace);
    let out_of_style = |at: usize| {
        !starts_line(at) && ((space_after(at) && !space_after(marks[0])) || (is_choice && !space_before(at)))
    };
    let equals = || marks.iter().copied().filter(|&at| is_equals(at));
    if equals().count() > 1 && equals().any(out_of_style) {
        return Err("an = could start a right answer or be part of the text; write \\= where it is text".into());
    }
    Ok(marks)
}

fn without_feedback(answer: &str) -> &str {
    // The # of an entity such as &#233; starts no feedback.
    let starts_feedback = |&at: &usize| answer[at..].starts_with('#') && !answer[..at].ends_with('&');
    &answer[..unescaped(answer).find(starts_feedback).unwrap_or(answer.len())]
}

/// The offsets of the punctuation that no backslash escapes.
fn unescaped(source: &str) -> impl Iterator<Item = usize> {
    let mut escaped = false;
    source.bytes().enumerate().filter_map(move |(at, byte)| {
        let counts = !escaped && byte.is_ascii_punctuation();
        escaped = !escaped && byte == b'\\';
        counts.then_some(at)
    })
}

fn split<'a>(source: &'a str, mark: &str) -> Option<(&'a str, &'a str)> {
    let at = unescaped(source).find(|&at| source[at..].starts_with(mark))?;
    Some((&source[..at], &source[at + mark.len()..]))
}

#[derive(Clone, Copy)]
enum Markup {
    Html,
    Plain,
    Unstated,
}

impl Markup {
    /// The markup that `source` declares, or else this one, and the text after the declaration.
    fn declared(self, source: &str) -> (Self, &str) {
        match source.trim_start().split_once(']') {
            Some(("[html", rest)) => (Self::Html, rest),
            Some(("[plain", rest)) => (Self::Plain, rest),
            Some(("[moodle" | "[markdown", rest)) => (Self::Unstated, rest),
            _ => (self, source),
        }
    }

    fn plain(self, source: &str) -> String {
        let (markup, source) = self.declared(source);
        let mut literal = String::with_capacity(source.len());
        let mut characters = source.chars().peekable();
        while let Some(c) = characters.next() {
            let escaped = characters.next_if(|next| c == '\\' && "~=#{}:\\n".contains(*next));
            match escaped {
                Some('n') => literal.push('\n'),
                Some(sign) => literal.push(sign),
                None => literal.push(c),
            }
        }
        match markup {
            Self::Html => text::from_html(&literal),
            Self::Plain => text::tidy(&literal),
            Self::Unstated => text::plain(&literal),
        }
    }
}
