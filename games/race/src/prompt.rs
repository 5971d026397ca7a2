//! Questions and choices, for which a turn waits.

use std::sync::Arc;

use ludoteca_sdk::{
    Deck, Question, Refusal, Text,
    scene::{Choice, Judging, Prompt, Verdict},
};
use serde::{Deserialize, Serialize};

use crate::{
    Cx, Move, Race,
    vocabulary::{CHOSEN, RIGHT, WRONG},
};

const MAX_MISSED: usize = 40;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Waiting {
    Roll,
    /// Bots never read a question, so in playouts none is drawn.
    Answer(Option<Box<Asked>>),
    Pick(Arc<Menu>),
}

#[derive(Serialize, Deserialize)]
pub struct Asked {
    question: Arc<Question>,
    shuffle: u64,
    /// Where in the bank it came from, and in which language, to translate it if that changes.
    drawn: Option<(Deck, String)>,
}

#[derive(Serialize, Deserialize)]
pub struct Menu {
    pub prompt: Text,
    pub options: Vec<Text>,
}

impl Waiting {
    pub fn name(&self) -> &'static str {
        match self {
            Self::Roll => "roll",
            Self::Answer(_) => "answer",
            Self::Pick(_) => "pick",
        }
    }

    /// Why some other move is out of place.
    #[cold]
    pub fn refusal(&self) -> Refusal {
        Refusal::new(Text::message(&format!("waiting-for-{}", self.name())))
    }
}

fn draw(deck: Deck, cx: &Cx) -> Option<Asked> {
    let bank = &cx.board().questions;
    let question = bank.get(deck.top(bank.len()))?.clone();
    Some(Asked { question, shuffle: deck.shuffle(), drawn: Some((deck, cx.language().to_owned())) })
}

fn numbered<'a>(options: impl IntoIterator<Item = &'a Text>) -> Vec<Choice<Move>> {
    let choice = |(text, number): (&Text, u16)| Choice { text: text.clone(), play: Move::Pick(number) };
    options.into_iter().zip(1..).map(choice).collect()
}

impl Race {
    #[inline]
    pub fn ask(&mut self, own: Option<Arc<Question>>, cx: &mut Cx) {
        let from_bank = own.is_none();
        let asked = match own {
            _ if !cx.is_watched() => None,
            Some(question) => {
                let shuffle = self.deck.shuffle() ^ u64::from(cx.turns());
                Some(Asked { question, shuffle, drawn: None })
            }
            None => draw(self.deck, cx),
        };
        if from_bank {
            self.deck.advance();
        }
        self.waiting = Waiting::Answer(asked.map(Box::new));
        cx.wait();
    }

    pub fn choose(&mut self, menu: Arc<Menu>, cx: &mut Cx) {
        self.waiting = Waiting::Pick(menu);
        cx.wait();
    }

    pub fn translate_open_question(&mut self, cx: &Cx) {
        if let Waiting::Answer(Some(asked)) = &mut self.waiting
            && let Some((deck, language)) = &asked.drawn
            && language != cx.language()
            && let Some(translated) = draw(*deck, cx)
        {
            **asked = translated;
        }
    }

    pub fn pick(&mut self, number: u16, cx: &mut Cx) -> Result<(), Refusal> {
        let index = usize::from(number).wrapping_sub(1);
        let no_such = |count: usize| Refusal::new(Text::message("no-such-option").with("count", count));
        match &self.waiting {
            Waiting::Pick(menu) => {
                let option = menu.options.get(index).ok_or_else(|| no_such(menu.options.len()))?;
                cx.say(|cx| Text::message("chose").with("name", cx.name(cx.seat())).with("option", option.clone()));
                self.turn.choice = number as u8;
                self.waiting = Waiting::Roll;
                cx.beat(self, 250);
                cx.resume(CHOSEN);
                Ok(())
            }
            Waiting::Answer(Some(asked)) if !asked.question.wrong.is_empty() => {
                let options = asked.question.options(asked.shuffle);
                let &(_, right) = options.get(index).ok_or_else(|| no_such(options.len()))?;
                self.turn.choice = number as u8;
                self.judge(right, cx)
            }
            other => Err(other.refusal()),
        }
    }

    pub fn answer(&mut self, text: &str, cx: &mut Cx) -> Result<(), Refusal> {
        match &self.waiting {
            Waiting::Answer(Some(asked)) => self.judge(asked.question.accepts(text), cx),
            other => Err(other.refusal()),
        }
    }

    #[inline(always)]
    pub fn judge(&mut self, right: bool, cx: &mut Cx) -> Result<(), Refusal> {
        match &self.waiting {
            Waiting::Answer(Some(asked)) => self.show_verdict(&asked.question.clone(), right, cx),
            Waiting::Answer(None) => self.waiting = Waiting::Roll,
            other => return Err(other.refusal()),
        }
        cx.resume(if right { RIGHT } else { WRONG });
        Ok(())
    }

    #[inline(never)]
    fn show_verdict(&mut self, question: &Question, right: bool, cx: &mut Cx) {
        let (outcome, reading_ms) = if right { ("right", 1300) } else { ("wrong", 2600) };
        if !right && self.visuals.missed.len() < MAX_MISSED && !self.visuals.missed.contains(question) {
            self.visuals.missed.push(question.clone());
        }
        cx.sound(outcome);
        cx.say(|cx| {
            Text::message(&format!("answered-{outcome}"))
                .with("name", cx.name(cx.seat()))
                .with("answer", question.answer())
        });
        self.visuals.verdict = Some(right);
        cx.beat(self, 150);
        cx.beat(self, reading_ms);
        self.visuals.verdict = None;
        self.waiting = Waiting::Roll;
        cx.beat(self, 200);
    }

    pub fn prompt(&self, cx: &Cx) -> Option<Prompt<Move>> {
        if cx.outcome().is_some() {
            return None;
        }
        let mut prompt = Prompt::default();
        match &self.waiting {
            Waiting::Roll | Waiting::Answer(None) => return None,
            Waiting::Pick(menu) => {
                prompt.text = menu.prompt.clone();
                prompt.choices = numbered(&menu.options);
            }
            Waiting::Answer(Some(asked)) => {
                let question = &asked.question;
                prompt.text = question.text.clone();
                let options = question.options(asked.shuffle);
                prompt.choices = numbered(options.into_iter().map(|(text, _)| text));
                if question.wrong.is_empty() {
                    prompt.typed = Some("answer".to_owned());
                }
                prompt.judging = Some(Judging {
                    answer: question.answer(),
                    right: Move::Judge { right: true },
                    wrong: Move::Judge { right: false },
                });
                prompt.verdict = self.visuals.verdict.map(|right| Verdict { right, answer: question.answer() });
            }
        }
        if let Some(rule) = cx.waiter().map(|observer| cx.rule(observer)) {
            prompt.icon = rule.icon.clone();
            prompt.color = rule.color;
        }
        Some(prompt)
    }
}
