//! The cards on the table, and what turning one does.

use ludoteca_sdk::{Context, Outcome, Refusal, Rng, Text};
use serde::{Deserialize, Serialize};

use crate::{
    level::Board,
    vocabulary::{FLIP, MISS, PAIR},
};

const TURN_MS: u32 = 240;
const MATCHED_MS: u32 = 200;
const GATHER_MS: u32 = 450;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Card {
    /// Index into [`Memory::faces`].
    pub pair: u8,
    /// Whether it is the second of its pair, which bears a question's answer.
    pub answer: bool,
    /// Whether the players have seen it where it now lies.
    pub seen: bool,
    /// The seat that won it.
    pub owner: Option<u8>,
}

/// The cards of the latest try.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Turned {
    Nothing,
    One(usize),
    /// The try is over, so they lie face down again unless they matched.
    Two(usize, usize),
}

/// What a beat shows. Between moves it is always `Rest`.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Moment {
    #[default]
    Rest,
    BothUp,
    #[serde(rename = "cheer")]
    Matched,
    Gathered,
    AllUp,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Task {
    Shuffle,
    Peek { ms: u32 },
}

#[derive(Serialize, Deserialize)]
pub struct Memory {
    pub cards: Vec<Card>,
    /// For each pair, its face in the level's deck.
    pub faces: Vec<u32>,
    pub turned: Turned,
    pub moment: Moment,
}

impl Memory {
    pub fn deal(board: &Board, rng: &mut Rng) -> Self {
        let card = |pair, answer| Card { pair, answer, seen: false, owner: None };
        let cards = if let Some(fixed) = &board.fixed {
            fixed.iter().enumerate().map(|(at, pair)| card(*pair, fixed[..at].contains(pair))).collect()
        } else {
            let mut cards: Vec<_> = (0..2 * board.pairs).map(|at| card((at / 2) as u8, at % 2 == 1)).collect();
            rng.shuffle(&mut cards);
            cards
        };
        let faces = board.deck.draw(board.pairs, rng);
        Self { cards, faces, turned: Turned::Nothing, moment: Moment::Rest }
    }

    /// The card that waits for its partner.
    pub fn open(&self) -> Option<usize> {
        if let Turned::One(at) = self.turned { Some(at) } else { None }
    }

    pub fn is_in_try(&self, at: usize) -> bool {
        match self.turned {
            Turned::Nothing => false,
            Turned::One(first) => at == first,
            Turned::Two(first, second) => at == first || at == second,
        }
    }

    /// Whether the card is up, leaving aside a peek.
    pub fn is_up(&self, at: usize) -> bool {
        let try_is_showing = self.open().is_some() || self.moment == Moment::BothUp;
        self.cards[at].owner.is_some() || (try_is_showing && self.is_in_try(at))
    }

    pub fn pairs_left(&self) -> usize {
        self.cards.iter().filter(|card| card.owner.is_none()).count() / 2
    }

    pub fn pairs_of(&self, seat: usize) -> usize {
        self.cards.iter().filter(|card| card.owner == Some(seat as u8)).count() / 2
    }

    pub fn flip(&mut self, at: usize, cx: &mut Context<Self>) -> Result<(), Refusal> {
        let count = self.cards.len();
        let refuse = |why| Err(Refusal::new(Text::message(why).with("card", at + 1).with("cards", count)));
        match self.cards.get(at) {
            None => return refuse("no-such-card"),
            Some(card) if card.owner.is_some() => return refuse("already-matched"),
            Some(_) if self.open() == Some(at) => return refuse("already-up"),
            Some(_) => self.cards[at].seen = true,
        }
        let first = self.open();
        if let Some(first) = first {
            self.turned = Turned::Two(first, at);
            self.moment = Moment::BothUp;
            cx.count_turn();
        } else {
            self.turned = Turned::One(at);
        }
        cx.sound("flip");
        cx.beat(self, TURN_MS);
        let goes_on = cx.emit(self, FLIP, None, at as u32)?;
        match first {
            Some(first) if goes_on && self.cards[first].pair == self.cards[at].pair => self.take_pair(first, at, cx),
            Some(_) if goes_on => self.turn_back(at, cx),
            _ => {
                self.moment = Moment::Rest;
                Ok(())
            }
        }
    }

    fn take_pair(&mut self, first: usize, second: usize, cx: &mut Context<Self>) -> Result<(), Refusal> {
        let seat = cx.seat();
        self.cards[first].owner = Some(seat as u8);
        self.cards[second].owner = Some(seat as u8);
        cx.score(seat, 1);
        cx.sound("right");
        cx.say(|cx| Text::message("found-a-pair").with("name", cx.name(seat)).with("players", cx.players()));
        self.moment = Moment::Matched;
        cx.beat(self, MATCHED_MS);
        self.moment = Moment::Rest;
        let goes_on = cx.emit(self, PAIR, None, second as u32)?;
        if goes_on && self.pairs_left() == 0 {
            let outcome = cx.by_points();
            cx.say(|cx| match outcome {
                Outcome::Won { seat } => {
                    Text::message("winner").with("players", cx.players()).with("name", cx.name(seat))
                }
                _ => Text::message("shared-win"),
            });
            cx.end(outcome);
        }
        Ok(())
    }

    /// The pause is only a beat, so a click during it simply begins the next try.
    fn turn_back(&mut self, second: usize, cx: &mut Context<Self>) -> Result<(), Refusal> {
        cx.beat(self, cx.board().reveal_ms);
        self.moment = Moment::Rest;
        cx.beat(self, TURN_MS);
        let goes_on = cx.emit(self, MISS, None, second as u32)?;
        if goes_on {
            cx.next_seat();
        }
        Ok(())
    }

    pub fn shuffle(&mut self, cx: &mut Context<Self>) {
        let down: Vec<_> = (0..self.cards.len()).filter(|at| !self.is_up(*at)).collect();
        let mut cards: Vec<_> = down.iter().map(|at| Card { seen: false, ..self.cards[*at] }).collect();
        cx.rng().shuffle(&mut cards);
        for (at, card) in down.into_iter().zip(cards) {
            self.cards[at] = card;
        }
        // In the middle of a try the two cards stay up, so there is no pile to show.
        if self.moment == Moment::Rest {
            self.turned = self.open().map_or(Turned::Nothing, Turned::One);
            cx.sound("slide");
            self.hold_moment(Moment::Gathered, 100, GATHER_MS, cx);
        }
    }

    pub fn peek(&mut self, ms: u32, cx: &mut Context<Self>) {
        for card in &mut self.cards {
            card.seen = true;
        }
        cx.sound("magic");
        self.hold_moment(Moment::AllUp, ms, TURN_MS, cx);
    }

    /// Goes to a moment, holds it, and comes back.
    fn hold_moment(&mut self, moment: Moment, hold_ms: u32, travel_ms: u32, cx: &mut Context<Self>) {
        let before = std::mem::replace(&mut self.moment, moment);
        cx.beat(self, travel_ms);
        cx.beat(self, hold_ms);
        self.moment = before;
        cx.beat(self, travel_ms);
    }

    /// A save may have been edited, or damaged.
    fn is_valid(&self, players: usize) -> bool {
        let cards_of = |pair: usize| self.cards.iter().filter(|card| usize::from(card.pair) == pair).count();
        let twice_each = (0..self.faces.len()).all(|pair| cards_of(pair) == 2);
        let owners_play = self.cards.iter().filter_map(|card| card.owner).all(|seat| usize::from(seat) < players);
        let last_turned = match self.turned {
            Turned::Nothing => 0,
            Turned::One(at) => at,
            Turned::Two(first, second) => first.max(second),
        };
        self.cards.len() == 2 * self.faces.len() && last_turned < self.cards.len() && owners_play && twice_each
    }

    pub fn follow_edit(&mut self, cx: &mut Context<Self>) -> Result<(), Refusal> {
        if !self.is_valid(cx.players()) {
            return Err(Refusal::new(Text::message("state-is-damaged")));
        }
        let board = cx.board();
        let untouched = cx.turns() == 0 && self.open().is_none();
        let dealt = self.cards.iter().map(|card| &card.pair);
        let same_size = self.faces.len() == board.pairs;
        let same_deal = same_size && board.fixed.as_ref().is_none_or(|fixed| dealt.eq(fixed));
        if untouched && !same_deal {
            *self = Self::deal(board, cx.rng());
        } else if same_size {
            board.deck.repair(&mut self.faces);
        } else {
            let why = Text::message("needs-a-new-deal").with("dealt", self.faces.len()).with("pairs", board.pairs);
            return Err(Refusal::new(why).at("pairs"));
        }
        Ok(())
    }
}
