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
    let remembers = rng.chance(skill);
    // A bit for each pair of which one card is known; with a card up, only its pair is wanted.
    const { assert!(MAX_PAIRS <= 128) };
    let bit = |card: &Card| 1u128 << (card.pair & 127);
    let mut known_pairs = open.map_or(0, |at| bit(&game.cards[at]));
    let mut guesses = [0u8; 2 * MAX_PAIRS];
    let mut count = 0;
    // Without branches but the one that ends it, since a shuffled deck defeats their prediction.
    for (at, card) in game.cards.iter().enumerate().take(guesses.len()) {
        let down = card.owner.is_none() & (Some(at) != open);
        let known = down & card.seen & remembers;
        if known & (known_pairs & bit(card) != 0) {
            return Some(at);
        }
        known_pairs |= bit(card) * u128::from(known & open.is_none());
        guesses[count] = at as u8;
        count += usize::from(down & !known);
    }
    rng.pick(&guesses[..count]).map(|at| usize::from(*at))
}

/// The mean tries of perfect recall, rounded up. The formula is its limit for many pairs.
pub fn par(pairs: usize) -> u32 {
    let mean = (3.0 - 2.0 * LN_2) * pairs as f64 + 7.0 / 8.0 - 2.0 * LN_2;
    let worst = (2 * pairs as u32).saturating_sub(1);
    (mean.ceil() as u32).min(worst)
}
