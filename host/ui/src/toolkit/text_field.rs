//! A line of text that can be edited, on cosmic-text's editor.

use std::sync::{
    Arc, Mutex, MutexGuard, PoisonError,
    atomic::{AtomicU64, Ordering},
};

use cosmic_text::{Action, Buffer, Cursor, Edit, Editor, Metrics, Motion, Selection, Shaping, Wrap};
use glam::Vec2;
use ludoteca_engine::assets::{self, Emoji};
use ludoteca_sdk::{
    Text,
    scene::{Align, Color, Node, Shape, Stroke, palette},
};
use unicode_segmentation::UnicodeSegmentation;

use super::{Area, Canvas, Element, Target, WidgetId, WidgetKind, drawn, measure::LINE_HEIGHT, target::Role};
use crate::front_end::{Key, Modifiers};

const FONT: f32 = 20.0;
const HEIGHT: f32 = 48.0;
const PADDING: Vec2 = Vec2::new(12.0, 8.0);
const CARET_WIDTH: f32 = 2.0;
const COUNTER_WIDTH: f32 = 50.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FieldId(u64);

/// A field's text, cursor and selection. The screen keeps it, and the toolkit edits it.
#[derive(Clone)]
pub struct FieldState {
    id: FieldId,
    line: Arc<Mutex<Line>>,
}

struct Line {
    editor: Editor<'static>,
    most_characters: usize,
    /// How far the text is moved to the left, to keep the cursor in sight.
    shift: f32,
}

/// A field as it was placed.
#[derive(Clone)]
pub struct Field<M> {
    pub state: FieldState,
    pub on_change: Option<M>,
    /// Whether typing goes to it while nothing has the focus.
    pub takes_typing: bool,
}

impl FieldState {
    pub fn new(text: &str, most_characters: usize) -> Self {
        static MADE: AtomicU64 = AtomicU64::new(0);
        let mut buffer = Buffer::new_empty(Metrics::relative(FONT, LINE_HEIGHT));
        buffer.set_wrap(Wrap::None);
        buffer.set_text("", &assets::text_attributes(false), Shaping::Advanced, Some(cosmic_text::Align::Left));
        let line = Line { editor: Editor::new(buffer), most_characters, shift: 0.0 };
        let state = Self { id: FieldId(MADE.fetch_add(1, Ordering::Relaxed)), line: Arc::new(Mutex::new(line)) };
        state.insert(text);
        state
    }

    pub fn text(&self) -> String {
        self.line().text()
    }

    pub fn clear(&self) {
        let mut line = self.line();
        line.select_all();
        line.editor.delete_selection();
    }

    /// In place of the selection, and as far as the limit allows.
    pub fn insert(&self, text: &str) {
        let mut line = self.line();
        line.editor.delete_selection();
        let room = line.most_characters.saturating_sub(line.text().chars().count());
        let on_one_line = text.chars().map(|c| if c.is_whitespace() { ' ' } else { c });
        let fitting: String = on_one_line.filter(|c| !c.is_control()).take(room).collect();
        // Has the system's fonts loaded, if these characters need them.
        assets::can_draw(&fitting);
        line.editor.insert_string(&fitting, None);
    }

    fn line(&self) -> MutexGuard<'_, Line> {
        self.line.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn kind(&self) -> WidgetKind {
        let line = self.line();
        WidgetKind::Field { text: line.text(), most_characters: line.most_characters }
    }

    pub(super) fn selected(&self) -> Option<String> {
        self.line().editor.copy_selection().filter(|text| !text.is_empty())
    }

    /// Says whether the key is one that edits.
    pub(super) fn press(&self, key: Key, modifiers: Modifiers) -> bool {
        let mut line = self.line();
        match (key, modifiers.command) {
            (Key::Left, false) => line.go(Motion::Left, modifiers.shift),
            (Key::Right, false) => line.go(Motion::Right, modifiers.shift),
            (Key::Left, true) => line.go(Motion::LeftWord, modifiers.shift),
            (Key::Right, true) => line.go(Motion::RightWord, modifiers.shift),
            (Key::Home, _) => line.go(Motion::BufferStart, modifiers.shift),
            (Key::End, _) => line.go(Motion::BufferEnd, modifiers.shift),
            (Key::Backspace, false) => line.delete(Motion::Previous),
            (Key::Delete, false) => line.delete(Motion::Next),
            (Key::Backspace, true) => line.delete(Motion::PreviousWord),
            (Key::Delete, true) => line.delete(Motion::NextWord),
            (Key::Letter('a'), true) => line.select_all(),
            // Their characters follow.
            (Key::Letter(_) | Key::Space, false) => {}
            _ => return false,
        }
        true
    }

    /// The pointer has gone down at `x`, or is dragged to there, in a field that fills `area`.
    pub(super) fn point(&self, action: fn(i32) -> Action, x: f32, area: Area) {
        let mut line = self.line();
        let within = x - area.low.x - PADDING.x + line.shift;
        line.act(action(within.round() as i32));
    }
}

impl Line {
    fn text(&self) -> String {
        self.editor.with_buffer(|buffer| buffer.lines.iter().map(|line| line.text()).collect())
    }

    fn shape(&mut self) {
        assets::with_font_system(|fonts| self.editor.shape_as_needed(fonts, false));
    }

    fn act(&mut self, action: Action) {
        self.shape();
        assets::with_font_system(|fonts| self.editor.action(fonts, action));
    }

    fn selection(&self) -> Option<(Cursor, Cursor)> {
        self.editor.selection_bounds().filter(|(start, end)| start.index != end.index)
    }

    fn go(&mut self, motion: Motion, selecting: bool) {
        let selection = self.selection();
        if !selecting {
            self.editor.set_selection(Selection::None);
        } else if selection.is_none() {
            self.editor.set_selection(Selection::Normal(self.editor.cursor()));
        }
        match (selection, motion) {
            (Some((start, _)), Motion::Left) if !selecting => self.editor.set_cursor(start),
            (Some((_, end)), Motion::Right) if !selecting => self.editor.set_cursor(end),
            _ => self.act(Action::Motion(motion)),
        }
    }

    /// The selection, or else as far as `motion` goes.
    fn delete(&mut self, motion: Motion) {
        if self.selection().is_none() {
            self.go(motion, true);
        }
        self.editor.delete_selection();
    }

    fn select_all(&mut self) {
        self.go(Motion::BufferStart, false);
        self.go(Motion::BufferEnd, true);
    }

    /// The stretches that these bytes of the text take, each as its left end and its width.
    fn stretches(&self, from: usize, to: usize) -> Vec<(f32, f32)> {
        self.editor.with_buffer(|buffer| {
            let run = buffer.layout_runs().next();
            run.map(|run| run.highlight(Cursor::new(0, from), Cursor::new(0, to)).collect()).unwrap_or_default()
        })
    }

    /// Scrolls so that the cursor is within `width`, and gives its place.
    fn follow_cursor(&mut self, width: f32) -> f32 {
        let cursor = self.editor.cursor_position().map_or(0.0, |(x, _)| x as f32);
        let length = self.editor.with_buffer(|buffer| buffer.layout_runs().next().map_or(0.0, |run| run.line_w));
        self.shift = self.shift.max(cursor - width).min(cursor).min(length - width).max(0.0);
        cursor - self.shift
    }
}

/// `on_change` is sent after each edit. A field that `takes_typing` needs no click first.
pub fn text_field<'a, M: Clone + PartialEq + 'a>(
    state: &FieldState,
    placeholder: impl Into<Text>,
    on_change: Option<M>,
    takes_typing: bool,
) -> Element<'a, M> {
    let field = Field { state: state.clone(), on_change, takes_typing };
    let placeholder = placeholder.into();
    drawn(move |canvas, area| canvas.field(field, placeholder, area)).height(HEIGHT).min_width(2.0 * HEIGHT)
}

fn words(text: impl Into<Text>, font_size: f32, color: Color, align: Align) -> Shape {
    Shape::Text { text: text.into(), font_size, color, bold: false, align }
}

impl<M: Clone + PartialEq> Canvas<'_, M> {
    fn field(&mut self, field: Field<M>, placeholder: Text, area: Area) {
        let id = WidgetId::Field(field.state.id);
        let is_active = self.focus.focused().map_or(field.takes_typing, |focused| *focused == id);
        let border = Stroke { width: 2.0, color: if is_active { palette::BLUE } else { palette::SAND } };
        self.shape(Shape::Rect { radius: 10.0, fill: palette::WHITE.into(), border, shadow: 0.0 }, area);
        let spoken = self.translator.text(&placeholder);
        let mut inner = area.inset(PADDING);
        let mut line = field.state.line();
        let count = line.text().chars().count();
        if count == 0 {
            self.shape(words(placeholder, FONT, palette::SOFT_INK.faded(0.7), Align::Left), inner);
        } else if count >= line.most_characters {
            // Says why nothing more can be typed.
            self.shape(words(format!("{count}/{count}"), 12.0, palette::RED, Align::Right), inner);
            inner.size.x -= COUNTER_WIDTH;
        }
        self.clipped(inner.inset(Vec2::new(-CARET_WIDTH, 0.0)), |canvas| canvas.line(&mut line, inner, is_active));
        drop(line);
        self.add_target(Target { role: Role::Field(field), spoken, ..Target::over(id, area, 10.0) });
    }

    fn line(&mut self, line: &mut Line, area: Area, is_active: bool) {
        line.shape();
        let cursor = line.follow_cursor(area.size.x);
        let shift = if is_active { line.shift } else { 0.0 };
        let stretch = |(left, width): (f32, f32)| Area {
            low: area.low + Vec2::new(left - shift, 0.0),
            size: Vec2::new(width, area.size.y),
        };
        if is_active && let Some((start, end)) = line.selection() {
            for selected in line.stretches(start.index, end.index) {
                self.rect(stretch(selected), 3.0, palette::BLUE.faded(0.28));
            }
        }
        // The editor knows no emoji, so the words between them are put where it has them.
        let text = line.text();
        let graphemes: Vec<_> = text.grapheme_indices(true).collect();
        let is_word = |(_, grapheme): &(usize, &str)| Emoji::new(grapheme).is_none();
        for run in graphemes.chunk_by(|one, next| is_word(one) && is_word(next)) {
            let part: String = run.iter().map(|(_, grapheme)| *grapheme).collect();
            let stretches = line.stretches(run[0].0, run[0].0 + part.len());
            let left = stretches.iter().map(|(left, _)| *left).fold(f32::MAX, f32::min);
            let width: f32 = stretches.iter().map(|(_, width)| width).sum();
            if is_word(&run[0]) {
                self.shape(words(part, FONT, palette::INK, Align::Left), stretch((left, width + FONT)));
            } else {
                let side = width.min(FONT);
                self.node(&Node::picture(part.as_str(), side, side), stretch((left, width)).centre());
            }
        }
        if is_active {
            self.rect(stretch((cursor + shift - CARET_WIDTH / 2.0, CARET_WIDTH)), 1.0, palette::BLUE);
        }
    }
}
