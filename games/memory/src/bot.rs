//! A player that looks only at cards that have been turned.

use std::f64::consts::LN_2;

use ludoteca_sdk::Rng;

use crate::{
    level::MAX_PAIRS,
    play::{Card, Memory},
};

/// With probability `skill` it remembers all that it has seen; otherwise it turns any card.
pub fn choose(game: &Memory, skill: f64, rng: &mut Rng) -> Option<usize> {
    let open = game.open();
    let down = || game.cards.iter().enumerate().filter(move |(at, card)| card.owner.is_none() && Some(*at) != open);
    let any = |rng: &mut Rng, wanted: fn(&Card) -> bool| {
        let mut cards = down().filter(move |(_, card)| wanted(card));
        cards.nth(rng.below(cards.clone().count())).map(|(at, _)| at)
    };
    if !rng.chance(skill) {
        return any(rng, |_| true);
    }
    let mut known = down().filter(|(_, card)| card.seen);
    let sure = match open {
        Some(first) => known.find(|(_, card)| card.pair == game.cards[first].pair),
        None => {
            let mut met = [false; MAX_PAIRS];
            known.find(|(_, card)| met.get_mut(usize::from(card.pair)).is_some_and(|met| std::mem::replace(met, true)))
        }
    };
    sure.map(|(at, _)| at).or_else(|| any(rng, |card| !card.seen))
}

/// The mean tries of perfect recall, rounded up. The formula is its limit for many pairs.
pub fn par(pairs: usize) -> u32 {
    let mean = (3.0 - 2.0 * LN_2) * pairs as f64 + 7.0 / 8.0 - 2.0 * LN_2;
    (mean.ceil() as u32).min((2 * pairs as u32).saturating_sub(1))
}
