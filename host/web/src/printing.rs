//! A level as a PDF, in a worker.

use ludoteca_engine::{assets::Translator, play::Session, problem::Problem};
use ludoteca_ui::print::{self, Format, Paper, Sheet};
use wasm_bindgen::prelude::*;

use crate::worker;

/// If it wanted fonts or emoji on the way, it is to be asked again once they are there.
#[wasm_bindgen]
pub fn print_pdf(seating: &str, archive: Vec<u8>, on_letter_paper: bool) -> Result<Vec<u8>, JsError> {
    let paper = if on_letter_paper { Paper::Letter } else { Paper::A4 };
    render(seating, archive, paper).map_err(|problem| JsError::new(&problem.message))
}

fn render(seating: &str, archive: Vec<u8>, paper: Paper) -> Result<Vec<u8>, Problem> {
    let seating = serde_json::from_str(seating).map_err(|error| Problem::new(error.to_string()))?;
    let (content, table, setup) = worker::open(&seating, archive)?;
    let sheet = Sheet::of(&Session::start(table.clone(), setup)?, Format::Pdf, paper)?;
    if !sheet.can_be_drawn() {
        return Err(Problem::new(Translator::new(content.language, &[]).message("letters-missing")));
    }
    let translate = |text: &_| table.library.translator.text(text);
    print::render(&sheet, Format::Pdf, paper, &translate, &content.pictures()).map_err(Problem::new)
}
