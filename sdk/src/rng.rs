use rand::{Rng as _, SeedableRng, rngs::Xoshiro256PlusPlus};
use serde::{Deserialize, Serialize};

/// A seeded stream of random numbers. Ranges and shuffles are defined here rather than
/// by `rand`, so that a seed deals the same game in every release.
///
/// ```
/// use ludoteca_sdk::Rng;
/// assert_eq!(Rng::new(7).below(6), Rng::new(7).below(6));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Rng(Xoshiro256PlusPlus);

/// Each use of chance has a stream of its own, so that a new rule never changes the dice.
#[derive(Clone, Copy)]
pub(crate) enum Stream {
    Game = 1,
    Questions,
    Scripts,
    Bots,
}

impl Stream {
    pub(crate) fn key(self, seed: u64) -> u64 {
        scramble(seed ^ (self as u64).wrapping_mul(0xd6e8_feb8_6659_fd93))
    }

    #[inline]
    pub(crate) fn of(self, seed: u64) -> Rng {
        Rng::new(self.key(seed))
    }
}

/// The SplitMix64 finaliser: near inputs give unrelated outputs.
#[inline]
pub(crate) fn scramble(mut bits: u64) -> u64 {
    bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ (bits >> 31)
}

impl Rng {
    /// The stream of this seed.
    #[inline]
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// A number from 0 up to `bound`, which is left out. 0 if `bound` is 0.
    #[inline]
    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.0.next_u64()) * bound as u128) >> 64) as usize
    }

    /// A number from `low` to `high`, both included. `low` if `high` is below it.
    #[inline]
    pub fn between(&mut self, low: i64, high: i64) -> i64 {
        let span = u128::from(high.max(low).abs_diff(low)) + 1;
        low.wrapping_add(((u128::from(self.0.next_u64()) * span) >> 64) as i64)
    }

    /// True with this probability.
    #[inline]
    pub fn chance(&mut self, probability: f64) -> bool {
        ((self.0.next_u64() >> 11) as f64) < probability * (1u64 << 53) as f64
    }

    /// One of `items`, if there is any.
    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.below(items.len()))
    }

    /// Puts `items` in a uniformly random order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}
