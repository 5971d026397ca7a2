//! Picture files, decoded one at a time in the background and kept no larger than they are shown.

use std::{
    collections::{HashMap, VecDeque},
    sync::Arc,
};

use image::DynamicImage;
use ludoteca_engine::{
    assets::{PictureSource, file_name},
    jobs::{Answer, Job, Running},
    platform::{Platform, Wake},
};
use ludoteca_sdk::scene::Picture;

use crate::front_end::Input;

const SIDES: [u32; 4] = [320, 640, 1280, 2048];
const BUDGET: usize = 64 << 20;
/// More than this would push each other out of the budget.
const MAX_PRELOADED: usize = BUDGET / (SIDES[0] * SIDES[0] * 4) as usize;

struct DecodeRequest {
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
struct CachedPhoto {
    photo: Photo,
    asked_side: u32,
    last_frame: u64,
}

pub struct Photos {
    entries: HashMap<Picture, CachedPhoto>,
    queue: VecDeque<DecodeRequest>,
    /// The picture that `job` is decoding.
    decoding: Picture,
    job: Option<Running>,
    platform: Arc<dyn Platform>,
    wake: Wake,
    frame: u64,
    done: usize,
    total: usize,
    reported: (usize, usize),
}

impl Photos {
    pub fn new(platform: Arc<dyn Platform>, wake: Wake) -> Self {
        Self {
            entries: HashMap::new(),
            queue: VecDeque::new(),
            decoding: Picture::default(),
            job: None,
            platform,
            wake,
            frame: 0,
            done: 0,
            total: 0,
            reported: (0, 0),
        }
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
            let place = self.queue.iter().position(|request| request.picture == *picture);
            if let Some(request) = place.and_then(|place| self.queue.remove(place)) {
                self.queue.push_front(request);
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
        if entry.asked_side == 0 {
            self.total += 1;
        }
        entry.asked_side = side;
        self.queue.retain(|request| request.picture != *picture);
        self.queue.push_back(DecodeRequest { picture: picture.clone(), side, source: source.clone() });
        (self.wake)();
    }

    /// Takes in what has been decoded since the last frame, and tells of progress and failures.
    pub fn news(&mut self) -> Vec<Input> {
        let mut news = Vec::new();
        if let Some(answer) = Running::take_answer(&mut self.job) {
            news.extend(self.take_decoded(answer));
        }
        if self.job.is_none()
            && let Some(DecodeRequest { picture, side, source }) = self.queue.pop_front()
        {
            self.decoding = picture.clone();
            self.job = Some(Job::DecodePicture { picture, source, side }.start(&*self.platform, &self.wake));
        }
        if self.reported != (self.done, self.total) {
            news.push(Input::Loading { done: self.done, total: self.total });
            if self.done == self.total {
                self.done = 0;
                self.total = 0;
            }
            self.reported = (self.done, self.total);
        }
        self.frame += 1;
        news
    }

    /// Gives the news of a picture that turned out to be broken.
    fn take_decoded(&mut self, answer: Answer) -> Option<Input> {
        let entry = self.entries.get_mut(&self.decoding)?;
        if matches!(entry.photo, Photo::Coming) {
            self.done += 1;
        }
        let reason = match answer {
            Answer::Picture(Ok(raster)) => {
                entry.photo = Photo::Ready(raster.into());
                self.keep_to_budget();
                return None;
            }
            Answer::Picture(Err(reason)) => reason,
            other => other.into_problem().message,
        };
        entry.photo = Photo::Broken;
        Some(Input::Trouble(format!("{}: {reason}", file_name(&self.decoding)).into()))
    }

    fn keep_to_budget(&mut self) {
        let bytes =
            |entry: &CachedPhoto| if let Photo::Ready(image) = &entry.photo { image.as_bytes().len() } else { 0 };
        while self.entries.values().map(bytes).sum::<usize>() > BUDGET {
            let unseen = self.entries.iter().filter(|(_, entry)| bytes(entry) > 0 && entry.last_frame < self.frame);
            let Some((oldest, _)) = unseen.min_by_key(|(_, entry)| entry.last_frame) else { return };
            self.entries.remove(&oldest.clone());
        }
    }
}
