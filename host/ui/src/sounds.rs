//! Every sound, made from a few voices: a wooden bar, a bell, a sliding tone and a hiss.

use std::f32::consts::TAU;

/// Samples a second.
pub const RATE: f32 = 44_100.0;

/// Each overtone's multiple of the pitch, and its loudness.
type Timbre = &'static [(f32, f32)];
const WOOD: Timbre = &[(1.0, 1.0), (4.0, 0.25), (9.2, 0.05)];
const BELL: Timbre = &[(1.0, 1.0), (2.0, 0.35), (3.0, 0.12), (4.2, 0.06)];
const SOFT: Timbre = &[(1.0, 1.0), (2.0, 0.15)];
const REED: Timbre = &[(1.0, 1.0), (2.0, 0.3), (3.0, 0.35), (5.0, 0.1)];

/// The samples of one of `SOUNDS`; none for another name.
pub fn synthesise(name: &str) -> Vec<f32> {
    let mut track = Track::default();
    // Pitches are MIDI note numbers: 60 is middle C.
    match name {
        "click" => track.note(0.0, 0.06, 81.0, WOOD, 0.18),
        "step" => track.glide(0.0, 0.11, [69.0, 72.0], WOOD, 0.26),
        "dice" => {
            for (at, pitch) in [(0.0, 84.0), (0.06, 79.0), (0.13, 86.0), (0.21, 81.0), (0.31, 83.0), (0.43, 78.0)] {
                track.note(at, 0.05, pitch, WOOD, 0.24 - at * 0.2);
                track.hiss(at, 0.02, [3200.0, 2400.0], 0.12);
            }
        }
        "slide" => {
            track.hiss(0.0, 0.11, [500.0, 1100.0], 0.16);
            track.note(0.09, 0.07, 62.0, WOOD, 0.22);
        }
        "flip" => {
            track.hiss(0.0, 0.09, [1200.0, 3600.0], 0.14);
            track.note(0.07, 0.04, 76.0, WOOD, 0.1);
        }
        "pour" => {
            track.hiss(0.0, 0.55, [700.0, 1500.0], 0.06);
            track.bubbles(0.06, &[62.0, 67.0, 64.0, 70.0, 67.0, 73.0, 71.0, 76.0]);
        }
        "splash" => {
            track.hiss(0.0, 0.3, [2600.0, 600.0], 0.2);
            track.bubbles(0.07, &[60.0, 76.0, 69.0, 81.0]);
        }
        "coin" => track.tune(0.07, 0.3, &[83.0, 88.0], BELL, 0.16),
        "right" => track.tune(0.09, 0.42, &[72.0, 76.0, 79.0], BELL, 0.18),
        "wrong" => track.tune(0.16, 0.32, &[62.0, 58.0], WOOD, 0.28),
        "up" => track.tune(0.06, 0.2, &[67.0, 72.0, 76.0, 79.0], WOOD, 0.2),
        "down" => track.glide(0.0, 0.45, [74.0, 55.0], SOFT, 0.26),
        "hurt" => {
            track.glide(0.0, 0.26, [57.0, 43.0], REED, 0.24);
            track.hiss(0.0, 0.08, [900.0, 300.0], 0.15);
        }
        "magic" => track.tune(0.05, 0.45, &[79.0, 81.0, 84.0, 88.0, 91.0, 93.0, 96.0], BELL, 0.1),
        "win" => {
            track.tune(0.11, 0.3, &[67.0, 72.0, 76.0, 79.0, 76.0], WOOD, 0.22);
            track.note(0.55, 0.9, 60.0, SOFT, 0.12);
            for pitch in [76.0, 79.0, 84.0] {
                track.note(0.55, 0.9, pitch, BELL, 0.1);
            }
        }
        "lose" => track.tune(0.2, 0.55, &[67.0, 64.0, 62.0, 60.0], SOFT, 0.22),
        _ => {}
    }
    track.0
}

/// Times are in seconds.
#[derive(Default)]
struct Track(Vec<f32>);

impl Track {
    /// Adds a voice, which is told how far through it is, from 0 to 1.
    fn add(&mut self, start: f32, length: f32, mut voice: impl FnMut(f32) -> f32) {
        let first = (start * RATE) as usize;
        let count = (length * RATE) as usize;
        self.0.resize(self.0.len().max(first + count), 0.0);
        for (index, sample) in self.0[first..first + count].iter_mut().enumerate() {
            let share = index as f32 / count as f32;
            // A sudden start or end would click.
            *sample += voice(share) * (index as f32 / (0.003 * RATE)).min(1.0) * (1.0 - share);
        }
    }

    fn glide(&mut self, start: f32, length: f32, [from, to]: [f32; 2], timbre: Timbre, volume: f32) {
        let mut phase = 0.0;
        self.add(start, length, |share| {
            phase += TAU * 440.0 * ((from + (to - from) * share - 69.0) / 12.0).exp2() / RATE;
            // High overtones die first, as on anything that is struck.
            let overtone = |&(multiple, loudness): &(f32, f32)| {
                (phase * multiple).sin() * loudness * (-share * (1.0 + 1.5 * multiple)).exp()
            };
            timbre.iter().map(overtone).sum::<f32>() * volume
        });
    }

    fn note(&mut self, start: f32, length: f32, pitch: f32, timbre: Timbre, volume: f32) {
        self.glide(start, length, [pitch; 2], timbre, volume);
    }

    fn tune(&mut self, gap: f32, length: f32, pitches: &[f32], timbre: Timbre, volume: f32) {
        for (index, &pitch) in pitches.iter().enumerate() {
            self.note(index as f32 * gap, length, pitch, timbre, volume);
        }
    }

    fn bubbles(&mut self, gap: f32, pitches: &[f32]) {
        for (index, &pitch) in pitches.iter().enumerate() {
            self.glide(index as f32 * gap, 0.09, [pitch, pitch + 9.0], SOFT, 0.17);
        }
    }

    /// Noise through a band-pass filter that sweeps between two frequencies.
    fn hiss(&mut self, start: f32, length: f32, [from, to]: [f32; 2], volume: f32) {
        let mut noise: u32 = 1;
        let mut low = 0.0;
        let mut band = 0.0;
        self.add(start, length, |share| {
            noise = noise.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            let tuning = TAU * (from + (to - from) * share) / RATE;
            low += tuning * band;
            band += tuning * (noise as i32 as f32 / i32::MAX as f32 - low - 0.7 * band);
            band * volume * 2.5 * (share * 5.0).min(1.0)
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_sound_is_short_audible_gentle_and_free_of_clicks() {
        for name in ludoteca_sdk::scene::SOUNDS {
            let samples = synthesise(name);
            let peak = samples.iter().fold(0.0, |peak: f32, sample| peak.max(sample.abs()));
            assert!((0.1..0.6).contains(&peak), "{name} peaks at {peak}");
            assert!(samples.len() as f32 <= 1.5 * RATE, "{name} is long");
            assert!(samples[0].abs().max(samples[samples.len() - 1].abs()) < 0.002, "{name} clicks");
        }
    }
}
