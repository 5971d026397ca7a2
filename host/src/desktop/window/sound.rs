//! Plays sounds on a thread of its own, which holds the device only while there is something to hear.

use std::{
    collections::HashMap,
    sync::{Arc, mpsc},
    time::{Duration, Instant},
};

use maudio::{
    audio::sample_rate::SampleRate,
    device::{
        Device,
        device_builder::{DeviceBuilder, DeviceBuilderOps},
    },
};

/// After this much silence the device is closed.
const LINGER: Duration = Duration::from_secs(3);
/// After a failure, how long until a device is looked for again.
const RETRY: Duration = Duration::from_secs(60);
const MAX_VOICES: usize = 6;

type Samples = Arc<[f32]>;

#[derive(Default)]
pub struct SoundPlayer(Option<mpsc::Sender<String>>);

impl SoundPlayer {
    pub fn play(&mut self, name: String) {
        let start = || {
            let (names, requests) = mpsc::channel();
            std::thread::spawn(move || serve(&requests));
            names
        };
        self.0.get_or_insert_with(start).send(name).ok();
    }
}

fn serve(requests: &mpsc::Receiver<String>) {
    #[cfg(target_os = "linux")]
    silence_driver_messages();
    let mut made: HashMap<String, Samples> = HashMap::new();
    while let Ok(first) = requests.recv() {
        let Some((_device, voices)) = open() else {
            let retry = Instant::now() + RETRY;
            while requests.recv_timeout(retry.saturating_duration_since(Instant::now())).is_ok() {}
            continue;
        };
        let mut next = Some(first);
        while let Some(name) = next {
            let samples = made.entry(name).or_insert_with_key(|name| ludoteca_ui::sounds::synthesise(name).into());
            voices.send(samples.clone()).ok();
            next = requests.recv_timeout(LINGER).ok();
        }
    }
}

fn open() -> Option<(Device<f32>, mpsc::Sender<Samples>)> {
    let (voices, arrivals) = mpsc::channel();
    let mut mixer = Mixer::default();
    let mut device = DeviceBuilder::playback()
        .f32()
        .playback_channels(1)
        .sample_rate(SampleRate::Sr44100)
        .with_callback(move |_, out| mixer.mix(arrivals.try_iter(), out))
        .ok()?;
    device.device_start().ok()?;
    Some((device, voices))
}

/// The sounds that are playing, and how far each has got.
#[derive(Default)]
struct Mixer(Vec<(Samples, usize)>);

impl Mixer {
    fn mix(&mut self, arrivals: impl Iterator<Item = Samples>, out: &mut [f32]) {
        for sound in arrivals {
            // Fast-forwarding asks for many steps at once, which would add up to a bang.
            let doubled = self.0.iter().any(|(other, played)| *played == 0 && Arc::ptr_eq(other, &sound));
            if !doubled && self.0.len() < MAX_VOICES {
                self.0.push((sound, 0));
            }
        }
        out.fill(0.0);
        self.0.retain_mut(|(sound, played)| {
            for (sum, sample) in out.iter_mut().zip(&sound[*played..]) {
                *sum += sample;
            }
            *played += out.len();
            *played < sound.len()
        });
        for sum in out {
            *sum = sum.tanh();
        }
    }
}

/// ALSA and JACK print dozens of lines when there is no device, unless they are given a handler.
#[cfg(target_os = "linux")]
#[allow(unsafe_code)]
fn silence_driver_messages() {
    extern "C" fn ignore() {}
    let setters = [
        ("libasound.so.2", "snd_lib_error_set_handler"),
        ("libjack.so.0", "jack_set_error_function"),
        ("libjack.so.0", "jack_set_info_function"),
    ];
    for (library, setter) in setters {
        // SAFETY: each setter takes one function pointer, and a C function may ignore its arguments.
        // The library stays loaded, so that it keeps the handler.
        unsafe {
            let Ok(library) = libloading::Library::new(library) else { continue };
            if let Ok(set) = library.get::<unsafe extern "C" fn(extern "C" fn())>(setter) {
                set(ignore);
            }
            std::mem::forget(library);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_burst_of_one_sound_plays_once_to_its_end() {
        let sound: Samples = [0.25; 6].into();
        let (mut mixer, mut out, level) = (Mixer::default(), [9.0; 4], 0.25f32.tanh());
        mixer.mix(std::iter::repeat_n(sound, 20), &mut out);
        assert_eq!(out, [level; 4]);
        mixer.mix(std::iter::empty(), &mut out);
        assert_eq!(out, [level, level, 0.0, 0.0]);
        assert!(mixer.0.is_empty());
    }
}
