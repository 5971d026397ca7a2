//! Messages that pass by themselves.

use std::time::Duration;

use ludoteca_engine::problem::Problem;
use ludoteca_sdk::{
    Text,
    scene::{Align, palette},
};

use crate::toolkit::{Element, column, row, spacer, text};

const MOST_TOASTS: usize = 3;
const MOST_WARNINGS_KEPT: usize = 100;

/// Takes the lines that are meant for standard error.
pub type Report = Box<dyn Fn(&str) + Send>;

struct Toast {
    text: String,
    /// Set once it has been shown.
    until: Option<Duration>,
}

pub struct Notices {
    /// How many pictures are ready, and of how many, while they load.
    pub loading: Option<(usize, usize)>,
    toasts: Vec<Toast>,
    /// So that a warning which holds, such as a full disk, is given once.
    warned: Vec<String>,
    /// The problems that stood in the last frame.
    standing: Vec<String>,
    report: Report,
}

impl Notices {
    pub fn new(report: Report) -> Self {
        Self { loading: None, toasts: Vec::new(), warned: Vec::new(), standing: Vec::new(), report }
    }

    pub fn report(&self, line: &str) {
        (self.report)(line);
    }

    /// Reports each problem once for as long as it stands, and says whether any is new.
    pub fn report_new(&mut self, problems: &[Problem]) -> bool {
        let before = std::mem::take(&mut self.standing);
        let mut is_any_new = false;
        for problem in problems {
            if !before.contains(&problem.to_string()) {
                self.report(&problem.render(false));
                is_any_new = true;
            }
            self.standing.push(problem.to_string());
        }
        is_any_new
    }

    pub fn toast(&mut self, text: &str) {
        let text = quoted(text);
        self.toasts.retain(|other| other.text != text);
        self.toasts.push(Toast { text, until: None });
        if self.toasts.len() > MOST_TOASTS {
            self.toasts.remove(0);
        }
    }

    pub fn toasts(&self) -> impl Iterator<Item = &str> {
        self.toasts.iter().map(|toast| toast.text.as_str())
    }

    /// For what the player has just asked for, and cannot have.
    pub fn refuse(&mut self, problem: &Problem) {
        self.toast(&format!("⚠️ {problem}"));
    }

    pub fn warn(&mut self, problem: &Problem) {
        if self.warned.contains(&problem.to_string()) {
            return;
        }
        self.report(&problem.render(true));
        self.refuse(problem);
        self.warned.push(problem.to_string());
        if self.warned.len() > MOST_WARNINGS_KEPT {
            self.warned.remove(0);
        }
    }

    /// Drops the toasts that are over, and says when the next one is.
    pub fn expire(&mut self, now: Duration) -> Option<Duration> {
        for toast in &mut self.toasts {
            let characters = toast.text.chars().count().min(200) as u64;
            toast.until.get_or_insert(now + Duration::from_millis(2000 + 45 * characters));
        }
        self.toasts.retain(|toast| toast.until > Some(now));
        self.toasts.iter().filter_map(|toast| toast.until).min().map(|until| until - now)
    }

    pub fn view<'a>(&self) -> Element<'a, ()> {
        let mut lines: Vec<Text> = Vec::new();
        if let Some((done, total)) = self.loading {
            lines.push(Text::message("loading-pictures").with("done", done).with("total", total));
        }
        lines.extend(self.toasts.iter().map(|toast| toast.text.as_str().into()));
        let mut stack = column(6.0).padding(12.0, 66.0);
        for line in lines {
            let words = text(line, 16.0).ink(palette::WHITE).align(Align::Center).lines(5);
            let toast = row(0.0).padding(16.0, 8.0).fill(palette::INK.faded(0.94), 16.0).shadow(4.0).with(words);
            stack.push(row(0.0).with(spacer()).with(toast).with(spacer()));
        }
        stack
    }
}

/// A message's `names` in quotation marks, which read better than backticks outside a terminal.
pub fn quoted(message: &str) -> String {
    let parts: Vec<_> = message.split('`').collect();
    if parts.len().is_multiple_of(2) {
        return message.to_owned();
    }
    let mut quoted = String::new();
    for (index, part) in parts.into_iter().enumerate() {
        if index % 2 == 1 {
            quoted += &format!("“{part}”");
        } else {
            quoted += part;
        }
    }
    quoted
}
