//! `saves`.

use serde::Serialize;

use super::{
    Outcome,
    output::{Output, warn},
};
use ludoteca_engine::{assets::Translator, content::Content, store::Shelf};

#[derive(Serialize)]
struct Listing {
    saves: Vec<ListedSave>,
}

#[derive(Serialize)]
struct ListedSave {
    game: String,
    level: String,
    title: String,
    file: String,
    turns: u32,
    replaced: bool,
}

pub fn saves(content: &Content, output: Output) -> Outcome {
    let mut shelf = Shelf::open(content.folders.platform.clone(), content.folders.data.clone());
    for problem in shelf.take_problems() {
        warn(&problem);
    }
    let translator = Translator::new(content.language, &[]);
    let mut saves = Vec::new();
    for shelved in shelf.unfinished() {
        saves.push(ListedSave {
            game: shelved.game,
            level: shelved.level,
            title: translator.text(&shelved.title),
            file: content.platform().files().absolute(&shelved.file).display().to_string(),
            turns: shelved.turns,
            replaced: shelved.replaced,
        });
    }
    output.show(&Listing { saves }, describe);
    Ok(())
}

fn describe(listing: &Listing) -> String {
    if listing.saves.is_empty() {
        return "There is no unfinished game.".to_owned();
    }
    let mut text = String::new();
    for ListedSave { game, title, file, turns, replaced, .. } in &listing.saves {
        let plural = if *turns == 1 { "" } else { "s" };
        let remark = if *replaced { ", replaced" } else { "" };
        text += &format!("{game}: {title}, {turns} turn{plural}{remark}\n  {file}\n");
    }
    text + "\nGo on with one: ludoteca play --resume FILE"
}
