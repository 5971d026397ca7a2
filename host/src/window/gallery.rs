//! Picture files, decoded one at a time in the background and kept no larger than they are shown.

use std::{
    collections::{HashMap, VecDeque},
    sync::{Arc, Mutex, MutexGuard, PoisonError, mpsc},
};

use image::DynamicImage;
use ludoteca_sdk::scene::Picture;

use crate::{
    assets::{PictureSource, Raster, decode_picture, file_name},
    screens::{Input, Wake},
};

const SIDES: [u32; 4] = [320, 640, 1280, 2048];
const BUDGET: usize = 64 << 20;
/// More than this would push each other out of the budget.
const MAX_PRELOADED: usize = BUDGET / (SIDES[0] * SIDES[0] * 4) as usize;

struct Job {
    picture: Picture,
    side: u32,
    source: PictureSource,
}

#[derive(Default)]
pub enum Photo {
    #[default]
    Coming,
    Ready(DynamicImage),
    Broken,
}

#[derive(Default)]
struct Entry {
    photo: Photo,
    asked_side: u32,
    last_frame: u64,
}

pub struct Gallery {
    entries: HashMap<Picture, Entry>,
    queue: Arc<Mutex<VecDeque<Job>>>,
    /// Rung once for each job in the queue.
    bell: mpsc::Sender<()>,
    finished: mpsc::Receiver<(Picture, Result<Raster, String>)>,
    wake: Wake,
    frame: u64,
    done: usize,
    total: usize,
    reported: (usize, usize),
}

fn lock(queue: &Mutex<VecDeque<Job>>) -> MutexGuard<'_, VecDeque<Job>> {
    queue.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Gallery {
    pub fn new(wake: Wake) -> Self {
        let queue = Arc::new(Mutex::new(VecDeque::<Job>::new()));
        let ((bell, rings), (results, finished)) = (mpsc::channel(), mpsc::channel());
        let (jobs, wake_window) = (queue.clone(), wake.clone());
        std::thread::spawn(move || {
            for Job { picture, side, source } in rings.iter().filter_map(|()| lock(&jobs).pop_front()) {
                // A decoder's bug must cost one picture, and not every later one.
                let decoded = crate::panics::contain(|| decode_picture(&picture, &source, side));
                results.send((picture, decoded.unwrap_or_else(|_| Err("the picture is damaged".to_owned())))).ok();
                wake_window();
            }
        });
        let entries = HashMap::new();
        Self { entries, queue, bell, finished, wake, frame: 0, done: 0, total: 0, reported: (0, 0) }
    }

    pub fn preload<'a>(&mut self, pictures: impl Iterator<Item = &'a Picture>, source: &PictureSource) {
        for picture in pictures.take(MAX_PRELOADED) {
            self.ask(picture, SIDES[0], source);
        }
    }

    /// The best that there is so far. If it is smaller than `side`, a larger one will follow.
    pub fn get(&mut self, picture: &Picture, side: f32, source: &PictureSource) -> &Photo {
        let side = SIDES.into_iter().find(|&enough| enough as f32 >= side).unwrap_or(SIDES[SIDES.len() - 1]);
        self.ask(picture, side, source);
        let photo = &self.entries[picture].photo;
        if matches!(photo, Photo::Coming) {
            // What is on show goes before what is only preloaded.
            let mut queue = lock(&self.queue);
            if let Some(job) = queue.iter().position(|job| job.picture == *picture).and_then(|at| queue.remove(at)) {
                queue.push_front(job);
            }
        }
        photo
    }

    fn ask(&mut self, picture: &Picture, side: u32, source: &PictureSource) {
        let entry = self.entries.entry(picture.clone()).or_default();
        entry.last_frame = self.frame;
        if side <= entry.asked_side || matches!(entry.photo, Photo::Broken) {
            return;
        }
        self.total += usize::from(entry.asked_side == 0);
        entry.asked_side = side;
        let mut queue = lock(&self.queue);
        queue.retain(|job| job.picture != *picture);
        queue.push_back(Job { picture: picture.clone(), side, source: source.clone() });
        self.bell.send(()).ok();
        (self.wake)();
    }

    /// Takes in what has been decoded since the last frame, and tells of progress and failures.
    pub fn news(&mut self) -> Vec<Input> {
        let mut news = Vec::new();
        while let Ok((picture, decoded)) = self.finished.try_recv() {
            let Some(entry) = self.entries.get_mut(&picture) else { continue };
            self.done += usize::from(matches!(entry.photo, Photo::Coming));
            entry.photo = match decoded {
                Ok(raster) => Photo::Ready(raster.into()),
                Err(reason) => {
                    news.push(Input::Trouble(format!("{}: {reason}", file_name(&picture)).into()));
                    Photo::Broken
                }
            };
            self.keep_to_budget();
        }
        if self.reported != (self.done, self.total) {
            news.push(Input::Loading { done: self.done, total: self.total });
            if self.done == self.total {
                (self.done, self.total) = (0, 0);
            }
            self.reported = (self.done, self.total);
        }
        self.frame += 1;
        news
    }

    fn keep_to_budget(&mut self) {
        let bytes = |entry: &Entry| if let Photo::Ready(image) = &entry.photo { image.as_bytes().len() } else { 0 };
        while self.entries.values().map(bytes).sum::<usize>() > BUDGET {
            let unseen = self.entries.iter().filter(|(_, entry)| bytes(entry) > 0 && entry.last_frame < self.frame);
            let Some((oldest, _)) = unseen.min_by_key(|(_, entry)| entry.last_frame) else { return };
            self.entries.remove(&oldest.clone());
        }
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;
    use crate::assets::PictureFile;

    #[test]
    fn progress_reaches_its_total_and_a_broken_picture_is_named() {
        let (woken, wakes) = mpsc::channel();
        let mut gallery = Gallery::new(Arc::new(move || woken.send(()).unwrap_or(())));
        let source: PictureSource = Arc::new(|picture| {
            let svg = br#"<svg xmlns="http://www.w3.org/2000/svg" width="20" height="10"/>"#;
            Some(PictureFile::Memory(if picture.0.contains("good") { svg[..].into() } else { b"junk"[..].into() }))
        });
        let (good, bad) = (Picture::from("/a/good.svg?1"), Picture::from("/a/bad.png?2"));
        gallery.preload([&good, &bad, &good].into_iter(), &source);
        let mut news = Vec::new();
        while news.last() != Some(&Input::Loading { done: 2, total: 2 }) {
            wakes.recv_timeout(Duration::from_secs(60)).unwrap();
            news.extend(gallery.news());
        }
        let named =
            |input: &Input| matches!(input, Input::Trouble(text) if text.in_language("en").starts_with("bad.png: "));
        assert_eq!(news.iter().filter(|input| named(input)).count(), 1);
        assert!(
            matches!(gallery.get(&good, 99.0, &source), Photo::Ready(it) if (it.width(), it.height()) == (320, 160))
        );
        assert!(matches!(gallery.get(&bad, 2000.0, &source), Photo::Broken));
        assert_eq!(gallery.news(), []);
    }
}
