//! The frame loop: raw input goes to a [`Stage`], and its drawings and sounds come out.

mod atlas;
mod gallery;
mod input;
mod mesh;
mod painter;
mod platform;
mod screen;
mod shapes;
#[cfg(feature = "sound")]
mod sound;
mod strokes;

use std::time::{Duration, Instant};

use glam::Vec2;
use macroquad::miniquad::{self, CursorIcon, conf::Icon};

pub use self::platform::check_display;
use self::{
    input::Listener,
    painter::Painter,
    platform::{Alarm, Desktop, Woken},
    screen::Screen,
};
use crate::{
    assets::render_svg,
    screens::{Effect, Input, Stage, Wake},
};

const FRAME: Duration = Duration::from_millis(16);

pub struct Options {
    pub size: [u32; 2],
    pub full_screen: bool,
}

/// Shows the stage until it quits or the window is closed. Call [`check_display`] first.
pub fn run(make: impl FnOnce(Wake) -> Box<dyn Stage> + 'static, options: Options) {
    let [width, height] = options.size.map(|side| side.clamp(1, 16384) as i32);
    let config = macroquad::conf::Conf {
        miniquad_conf: miniquad::conf::Conf {
            window_title: "Ludoteca".to_owned(),
            window_width: width,
            window_height: height,
            high_dpi: true,
            fullscreen: options.full_screen,
            icon: icon(),
            platform: miniquad::conf::Platform { linux_wm_class: "ludoteca", ..Default::default() },
            ..Default::default()
        },
        draw_call_vertex_capacity: mesh::MAX_VERTICES + 1,
        draw_call_index_capacity: mesh::MAX_INDICES + 1,
        ..Default::default()
    };
    let alarm = Alarm::new();
    let stage = make(alarm.wake());
    macroquad::Window::from_config(config, async move {
        let window = Window {
            stage,
            painter: Painter::new(alarm.wake()),
            screen: Screen::new(),
            listener: Listener::new(),
            desktop: Desktop::new(alarm),
            #[cfg(feature = "sound")]
            speaker: sound::Speaker::default(),
            full_screen: options.full_screen,
            opened: Instant::now(),
            closing: false,
        };
        window.run().await;
    });
}

fn icon() -> Option<Icon> {
    fn pixels<const BYTES: usize>(side: u32) -> Option<[u8; BYTES]> {
        render_svg(include_bytes!("icon.svg"), side).ok()?.into_raw().try_into().ok()
    }
    Some(Icon { small: pixels(16)?, medium: pixels(32)?, big: pixels(64)? })
}

struct Window {
    stage: Box<dyn Stage>,
    painter: Painter,
    screen: Screen,
    listener: Listener,
    desktop: Desktop,
    #[cfg(feature = "sound")]
    speaker: sound::Speaker,
    full_screen: bool,
    opened: Instant,
    closing: bool,
}

impl Window {
    async fn run(mut self) {
        macroquad::input::prevent_quit();
        let mut painted_size = Vec2::ZERO;
        let mut due = None;
        let mut earliest = Instant::now();
        loop {
            let size = Vec2::from(miniquad::window::screen_size());
            let inputs = self.listener.take(&mut self.desktop);
            self.closing |= macroquad::input::is_quit_requested();
            let changed = self.closing || size != painted_size || !inputs.is_empty();
            // macroquad reads events only between frames, so when some arrive the last frame is shown again.
            if changed || self.desktop.rest(due) == Woken::ForFrame {
                self.send(inputs);
                if !self.closing {
                    std::thread::sleep(earliest.saturating_duration_since(Instant::now()));
                    earliest = Instant::now() + FRAME;
                    due = self.frame(size);
                    painted_size = size;
                }
            }
            if self.closing {
                return self.send([Input::Closing]);
            }
            self.screen.show(self.painter.mesh(), size);
            macroquad::window::next_frame().await;
        }
    }

    fn send(&mut self, inputs: impl IntoIterator<Item = Input>) {
        for input in inputs {
            self.stage.input(input, self.opened.elapsed());
        }
    }

    /// Prepares a frame, and says when the next is due.
    fn frame(&mut self, size: Vec2) -> Option<Instant> {
        let news = self.painter.news();
        self.send(news);
        let began = Instant::now();
        let frame = self.stage.frame(size, began - self.opened);
        let mut due = frame.next.and_then(|next| began.checked_add(next));
        self.painter.paint(&frame.drawing, size, &frame.language, &self.stage.pictures());
        self.screen.upload(self.painter.atlas());
        for effect in frame.effects {
            match effect {
                #[cfg(feature = "sound")]
                Effect::Sound(name) => self.speaker.play(name),
                #[cfg(not(feature = "sound"))]
                Effect::Sound(_) => {}
                Effect::Copy(text) => miniquad::window::clipboard_set(&text),
                Effect::Paste => {
                    let text = self.desktop.paste();
                    self.send([Input::Pasted(text)]);
                    due = Some(began);
                }
                Effect::FullScreen(wanted) => {
                    if std::mem::replace(&mut self.full_screen, wanted) != wanted {
                        miniquad::window::set_fullscreen(wanted);
                    }
                }
                Effect::Hand(hand) => {
                    miniquad::window::set_mouse_cursor(if hand { CursorIcon::Pointer } else { CursorIcon::Default });
                }
                Effect::Preload(pictures) => self.painter.preload(&pictures, &self.stage.pictures()),
                Effect::Quit => self.closing = true,
            }
        }
        due
    }
}
