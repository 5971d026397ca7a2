//! The screen in words, from which the page makes its elements.

use ludoteca_ui::app::{App, WidgetKind};
use serde::Serialize;

const MOST_LOG_LINES: usize = 30;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Description {
    controls: Vec<Control>,
    /// The words that are on no control.
    words: Vec<String>,
    /// What to announce when it changes.
    status: Vec<String>,
    board: Vec<String>,
    /// The end of the game's log, and how many lines came before it.
    log: Vec<String>,
    log_start: usize,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Control {
    /// Its place among the app's widgets.
    widget: usize,
    name: String,
    label: String,
    #[serde(flatten)]
    role: Role,
    /// The part that is in sight, in pixels: left, top, width and height.
    area: [f32; 4],
    has_focus: bool,
}

#[derive(Serialize)]
#[serde(tag = "role", rename_all = "camelCase", rename_all_fields = "camelCase")]
enum Role {
    Button,
    Switch { is_on: bool },
    Slider { value: i32, least: i32, most: i32 },
    Field { text: String, most_characters: usize },
}

pub fn describe(app: &mut App) -> Description {
    let mut controls = Vec::new();
    for (index, widget) in app.widgets().into_iter().enumerate().filter(|(_, widget)| widget.is_active) {
        let role = match widget.kind {
            WidgetKind::Button => Role::Button,
            WidgetKind::Switch { is_on } => Role::Switch { is_on },
            WidgetKind::Slider { value, least, most } => Role::Slider { value, least, most },
            WidgetKind::Field { text, most_characters } => Role::Field { text, most_characters },
        };
        let seen = widget.area.within(widget.clip);
        let area = [seen.low.x, seen.low.y, seen.size.x, seen.size.y].map(f32::round);
        controls.push(Control {
            widget: index,
            name: widget.name,
            label: widget.spoken,
            role,
            area,
            has_focus: widget.has_focus,
        });
    }
    let (mut status, board) = app.game_in_words();
    status.extend(app.toasts());
    let mut description = Description { controls, words: app.words(), status, board, log: Vec::new(), log_start: 0 };
    if let Some(session) = app.session() {
        description.log_start = session.log().len().saturating_sub(MOST_LOG_LINES);
        let lines = &session.log()[description.log_start..];
        description.log = lines.iter().map(|line| session.table.library.translator.text(line)).collect();
    }
    description
}
