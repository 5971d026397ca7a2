//! Passing messages.

use std::time::Duration;

use ludoteca_sdk::scene::{Node, palette};

use super::{canvas::Canvas, widgets::message};
use crate::{assets, problem::Problem};

const MOST_TOASTS: usize = 3;

/// Where the window's news goes besides the screen.
pub type Reporter = Box<dyn Fn(&str) + Send>;

pub struct Notices {
    /// How many pictures are ready, and of how many, while they load.
    pub loading: Option<(usize, usize)>,
    /// Each with the time at which it goes, once it has been shown.
    toasts: Vec<(String, Option<Duration>)>,
    /// So that a warning which holds, such as a full disk, is given once.
    warned: Vec<Problem>,
    /// The problems that stood in the last frame.
    standing: Vec<String>,
    report: Reporter,
}

impl Notices {
    pub fn new(report: Reporter) -> Self {
        Self { loading: None, toasts: Vec::new(), warned: Vec::new(), standing: Vec::new(), report }
    }

    pub fn report(&self, line: &str) {
        (self.report)(line);
    }

    /// Reports each problem once for as long as it stands, and says whether any is new.
    pub fn report_new<'a>(&mut self, problems: impl Iterator<Item = &'a Problem>) -> bool {
        let (before, mut any) = (std::mem::take(&mut self.standing), false);
        for problem in problems {
            if !before.contains(&problem.to_string()) {
                self.report(&problem.render(false));
                any = true;
            }
            self.standing.push(problem.to_string());
        }
        any
    }

    pub fn toast(&mut self, text: String) {
        let text = quoted(&text);
        self.toasts.retain(|(other, _)| *other != text);
        self.toasts.push((text, None));
        self.toasts.drain(..self.toasts.len().saturating_sub(MOST_TOASTS));
    }

    /// For what the player has just asked for, and cannot have.
    pub fn refuse(&mut self, problem: &Problem) {
        self.toast(format!("⚠️ {problem}"));
    }

    pub fn warn(&mut self, problem: &Problem) {
        if self.warned.iter().all(|seen| seen.to_string() != problem.to_string()) {
            self.report(&problem.render(true));
            self.refuse(problem);
            self.warned.push(problem.clone());
            self.warned.drain(..self.warned.len().saturating_sub(100));
        }
    }

    /// Drops the toasts that are over, and says when the next one is.
    pub fn expire(&mut self, now: Duration) -> Option<Duration> {
        let reading = |text: &str| Duration::from_millis(2000 + 45 * text.chars().count().min(200) as u64);
        self.toasts.retain_mut(|(text, until)| *until.get_or_insert_with(|| now + reading(text)) > now);
        self.toasts.iter().filter_map(|(_, until)| Some((*until)? - now)).min()
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let loading = self.loading.map(|(done, total)| {
            canvas.translator.text(&message("loading-pictures").with("done", done).with("total", total))
        });
        let mut top = 68.0;
        for text in loading.iter().chain(self.toasts.iter().map(|(text, _)| text)) {
            let width = (assets::line_width(text, 16.0, false) + 40.0).min(canvas.size.x - 120.0);
            let height = assets::wrapped_height(text, 16.0, false, width - 32.0).min(90.0) + 18.0;
            let words = Node::text(text.as_str(), 16.0, width - 32.0, height - 14.0).ink(palette::WHITE);
            canvas.add(
                &Node::rect(width, height, 16.0, palette::INK.faded(0.94))
                    .shadow(4.0)
                    .with(words)
                    .at(canvas.size.x / 2.0, top + height / 2.0),
            );
            top += height + 6.0;
        }
    }
}

/// A message's `names` in quotation marks, which read better than backticks outside a terminal.
pub fn quoted(message: &str) -> String {
    let parts: Vec<_> = message.split('`').collect();
    if parts.len().is_multiple_of(2) {
        return message.to_owned();
    }
    parts
        .iter()
        .enumerate()
        .map(|(index, part)| if index % 2 == 1 { format!("“{part}”") } else { (*part).to_owned() })
        .collect()
}
