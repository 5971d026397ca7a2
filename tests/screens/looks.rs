//! Every screen, in every language, in the smallest window: its words are whole, legible and apart.

use std::collections::BTreeSet;

use glam::Vec2;
use ludoteca::{
    assets::{LANGUAGES, Mark, Typeset, can_draw},
    play::Session,
    screens::{Key, Opening},
};
use ludoteca_sdk::scene::Shape;

use crate::{
    stage::{SIZE, Screen, content, start},
    support::Sandbox,
};

const LEGIBLE_PIXELS: f32 = 9.0;

/// A line of text as it was placed, in pixels.
struct Words {
    text: String,
    mark: usize,
    low: Vec2,
    high: Vec2,
}

fn hides(mark: &Mark, point: Vec2) -> bool {
    matches!(mark.shape, Shape::Rect { fill, .. } if f32::from(fill.top.channels()[3]) * mark.opacity > 70.0)
        && mark.transform.inverse().transform_point2(point).abs().cmple(mark.size / 2.0).all()
}

/// `has_pictures` excuses the small print in the launcher's pictures of boards.
fn faults(marks: &[Mark], has_pictures: bool) -> Vec<String> {
    let (mut faults, mut lines) = (Vec::new(), Vec::<Words>::new());
    for (index, mark) in marks.iter().enumerate() {
        let Shape::Text { text, font_size, bold, align, .. } = &mark.shape else { continue };
        let text = text.in_language("");
        let typeset = Typeset::new(text, *font_size, *bold, *align, mark.size);
        let is_cut = typeset.lines.last().is_none_or(|line| line.text.ends_with('…') && !text.ends_with('…'));
        let pixels = typeset.font_size * mark.resting_scale;
        if is_cut && !text.is_empty() {
            faults.push(format!("{text:?} is cut short"));
        } else if pixels < LEGIBLE_PIXELS && !text.is_empty() && !(has_pictures && mark.resting_scale < 0.7) {
            faults.push(format!("{text:?} is {pixels:.1} pixels high"));
        }
        for line in typeset.lines.iter().filter(|line| !line.glyphs.is_empty()) {
            let left = line.glyphs.iter().map(|glyph| glyph.at.x).fold(f32::MAX, f32::min);
            let right = left + line.glyphs.iter().map(|glyph| glyph.advance).sum::<f32>();
            let corners = [Vec2::new(left, line.baseline - typeset.font_size * 0.7), Vec2::new(right, line.baseline)];
            let [low, high] = corners.map(|corner| mark.transform.transform_point2(corner));
            lines.push(Words { text: line.text.clone(), mark: index, low, high });
        }
    }
    for (index, upper) in lines.iter().enumerate() {
        if upper.low.min_element() < 0.0 || upper.high.cmpgt(SIZE).any() {
            faults.push(format!("{:?} is outside the window", upper.text));
        }
        for lower in &lines[..index] {
            let (low, high) = (lower.low.max(upper.low), lower.high.min(upper.high));
            let is_hidden = || marks[lower.mark..upper.mark].iter().any(|mark| hides(mark, (low + high) / 2.0));
            if (high - low).min_element() > 0.5 && !is_hidden() {
                faults.push(format!("{:?} runs into {:?}", upper.text, lower.text));
            }
        }
    }
    faults
}

struct Tour {
    language: &'static str,
    faults: BTreeSet<String>,
}

impl Tour {
    fn look(&mut self, screen: &mut Screen, name: &str) {
        // The second wait lets the result come up, and its confetti fall.
        screen.wait(20_000);
        let marks = screen.wait(4000).drawing.marks;
        let found = faults(&marks, screen.app.session().is_none());
        self.faults.extend(found.into_iter().map(|fault| format!("{}, {name}: {fault}", self.language)));
    }

    /// Opens a dialog by clicks, looks at it, and closes it.
    fn visit(&mut self, screen: &mut Screen, name: &str, clicks: &[&str]) {
        clicks.iter().for_each(|key| screen.click(key));
        self.look(screen, &format!("{name}, {clicks:?}"));
        screen.press(Key::Escape);
    }

    fn launcher(&mut self) {
        let sandbox = Sandbox::new();
        let content = content(&sandbox, self.language);
        let mut screen = Screen::new(content.clone(), Opening::Launcher);
        let pictures_are_made = |screen: &mut Screen| screen.wait(0).next.is_none();
        screen.until(pictures_are_made);
        self.look(&mut screen, "the shelf");
        self.visit(&mut screen, "the shelf", &["Open(Menu)"]);
        for game in content.plugins.games.iter().map(|game| game.id()) {
            screen.click(&format!("ChooseGame({game:?})"));
            for _ in 0..2 {
                screen.until(pictures_are_made);
                self.look(&mut screen, game);
                screen.press(Key::PageDown);
            }
            screen.click("ChoosePlayers");
            while screen.offers("AddSeat") {
                screen.click("AddSeat");
            }
            self.visit(&mut screen, game, &[]);
            self.look(&mut screen, &format!("{game}, with a full table"));
            screen.press(Key::Escape);
        }
    }

    fn level(&mut self, game: &str, level: &str) {
        let (sandbox, name) = (Sandbox::new(), format!("{game} {level}"));
        let content = content(&sandbox, self.language);
        let mut session = start(&content, game, level);
        let mut screen = Screen::new(content.clone(), Opening::Game(Box::new(start(&content, game, level))));
        self.visit(&mut screen, &name, &["Open(Help)"]);
        if level == session.table.library.plugin.description.default_level {
            for page in ["Open(Scores)", "ShareDeal"] {
                self.visit(&mut screen, &name, &["Open(Menu)", page]);
            }
            self.visit(&mut screen, &name, &["Open(Menu)"]);
            screen.press(Key::Letter('p'));
            self.look(&mut screen, &format!("{name}, paused"));
            screen.press(Key::Letter('p'));
        }
        self.look(&mut screen, &name);
        for moves in [3, 4, 5, 20, 200] {
            while session.moves().len() < moves && !session.is_over() && session.play_bot().is_ok() {}
            let resumed = Session::resume(&session.table.library, session.record()).unwrap();
            screen = Screen::new(content.clone(), Opening::Game(Box::new(resumed)));
            self.look(&mut screen, &format!("{name}, after {moves} moves"));
        }
    }
}

#[test]
fn no_words_are_cut_tiny_or_overlapping_at_800_by_600() {
    let mut faults = BTreeSet::new();
    // Chinese needs a system font, which `.ci/run` installs.
    for language in LANGUAGES.iter().filter(|language| can_draw(language.name)) {
        let mut tour = Tour { language: language.tag, faults };
        tour.launcher();
        let content = content(&Sandbox::new(), language.tag);
        for plugin in &content.plugins.games {
            content.library_of(plugin, None).level_names().iter().for_each(|level| tour.level(plugin.id(), level));
        }
        faults = tour.faults;
    }
    assert!(faults.is_empty(), "{}", Vec::from_iter(faults).join("\n"));
}

#[test]
fn the_tour_sees_each_kind_of_fault() {
    let sandbox = Sandbox::new();
    sandbox
        .write("scripts/race/levels/mine.rhai", format!("level(#{{ length: 900, title: {:?} }});", "word ".repeat(99)));
    let mut marks = Screen::playing(&sandbox, "race", "mine").wait(0).drawing.marks;
    let mut copy = marks.iter().rfind(|mark| matches!(mark.shape, Shape::Text { .. })).unwrap().clone();
    marks.push(copy.clone());
    copy.transform.translation.y = SIZE.y;
    marks.push(copy);
    crate::support::assert_mentions(
        &faults(&marks, false).join("\n"),
        &["is cut short", "pixels high", "runs into", "outside the window"],
    );
}
