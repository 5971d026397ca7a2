//! How to play, scores, missed questions, and the deal.

use ludoteca_sdk::{
    Rule,
    scene::{Node, palette},
};

use crate::{
    screens::{
        command::Command,
        game::{Playing, score_rows},
        widgets::{self, Card, PLAIN, button, left_text, message},
    },
    store::Score,
};

const WIDTH: f32 = 660.0;

pub fn help(playing: &Playing, leaf: usize) -> Card {
    let table = &playing.session.table;
    let translator = &table.library.translator;
    let mut card = Card::titled(message("how-to-play"), WIDTH);
    card.paragraph(&translator.text(&table.level.help), 19.0, 104.0, 8.0);
    card.paragraph(&translator.message("help"), 16.0, 110.0, 12.0);
    let mut rules: Vec<&Rule> = Vec::new();
    for rule in table.rules.iter().map(|bound| &bound.rule).filter(|rule| !rule.help.is_empty()) {
        if rules.iter().all(|seen| (&seen.name, &seen.help) != (&rule.name, &rule.help)) {
            rules.push(rule);
        }
    }
    let (shown, pager) = widgets::leaves(rules.len(), 10, leaf);
    let entry = |rule: &&Rule| {
        let color = rule.color.unwrap_or(playing.description().accent);
        let icon = Node::circle(40.0, color.lighter(0.7))
            .border(3.0, color)
            .with_all(rule.icon.as_ref().map(|icon| Node::picture(icon, 24.0, 24.0)));
        widgets::row(vec![icon, left_text(translator.text(&rule.help), 16.0, WIDTH / 2.0 - 56.0, 44.0)], 8.0)
    };
    for pair in rules[shown].chunks(2) {
        card.add(
            widgets::row(pair.iter().map(entry).chain([Node::group(WIDTH / 2.0 - 8.0, 0.0)]).take(2).collect(), 16.0),
            2.0,
        );
    }
    pager.into_iter().for_each(|pager| card.add(pager, 4.0));
    card.add(Node::text(message("keys-help"), 14.0, WIDTH, 44.0).ink(palette::SOFT_INK), 0.0);
    card
}

pub fn scores(playing: &Playing, scores: &[Score]) -> Card {
    let table = &playing.session.table;
    let mut card = Card::titled(table.library.translator.text(&table.level.title), 560.0);
    score_rows(
        &mut card,
        &table.library,
        &table.level.name,
        scores,
        playing.results.as_deref().unwrap_or_default(),
        10,
    );
    card.add(Node::text(message("marks-help"), 14.0, 560.0, 44.0).ink(palette::SOFT_INK), 0.0);
    card
}

pub fn review(playing: &Playing, leaf: usize) -> Card {
    let translator = &playing.session.table.library.translator;
    let missed = playing.theatre.scene().map_or(&[][..], |scene| &scene.review);
    let mut card = Card::titled(message("review"), WIDTH);
    let (shown, pager) = widgets::leaves(missed.len(), 5, leaf);
    for question in &missed[shown] {
        let row = Node::rect(WIDTH, 76.0, 12.0, palette::CREAM.faded(0.55))
            .with(left_text(translator.text(&question.text), 17.0, WIDTH - 28.0, 44.0).at(0.0, -13.0))
            .with(
                left_text(format!("✅ {}", translator.text(&question.answer())), 18.0, WIDTH - 28.0, 26.0)
                    .bold()
                    .ink(palette::GREEN.darker(0.25))
                    .at(0.0, 21.0),
            );
        card.add(row, 6.0);
    }
    pager.into_iter().for_each(|pager| card.add(pager, 0.0));
    card
}

impl Playing {
    /// What a friend needs to play the same deal.
    pub fn deal(&self) -> String {
        self.session.opening_deal().unwrap_or_else(|| self.session.setup.seed.to_string())
    }
}

pub fn deal(playing: &Playing, typed: &str) -> Card {
    let mut card = Card::titled(message("deal"), 560.0);
    card.add(left_text(message("deal-this"), 16.0, 560.0, 26.0).ink(palette::SOFT_INK), 2.0);
    card.add(
        widgets::row(
            vec![
                left_text(playing.deal(), 24.0, 410.0, 52.0).bold(),
                button(message("copy"), 140.0, PLAIN, Command::CopyDeal),
            ],
            10.0,
        ),
        18.0,
    );
    card.add(left_text(message("deal-other"), 16.0, 560.0, 26.0).ink(palette::SOFT_INK), 4.0);
    card.add(
        widgets::row(
            vec![
                widgets::text_field(typed, "", 410.0, 46.0, true),
                button(message("paste"), 140.0, PLAIN, Command::Paste),
            ],
            10.0,
        ),
        16.0,
    );
    card.add(button(message("deal-play"), 280.0, palette::GREEN, Command::SubmitText), 0.0);
    card
}
