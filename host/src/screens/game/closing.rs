//! The end of a game: who won, everyone's points, stars, and the score table.

use std::time::Duration;

use ludoteca_sdk::{
    Outcome, Ranking, Rng,
    scene::{Align, Node, kit, palette},
};

use super::Playing;
use crate::{
    content::Library,
    play::stars,
    screens::{
        canvas::{Area, Canvas, Widget},
        command::{Command, Page},
        widgets::{self, Card, PLAIN, button, left_text, message},
    },
    store::{Score, Settings},
};

const CONFETTI: Duration = Duration::from_millis(3200);
const WIDTH: f32 = 520.0;

impl Playing {
    pub fn is_won(&self) -> bool {
        matches!(self.session.status().outcome, Some(Outcome::Won { .. }))
    }

    pub fn confetti_left(&self, settings: &Settings, now: Duration) -> Option<Duration> {
        (self.ended.filter(|_| self.is_won() && self.shows_result() && !settings.reduced_motion)? + CONFETTI)
            .checked_sub(now)
    }

    /// A line for the score table for each person, if the game gives them anything to show.
    pub fn scores(&mut self) -> Vec<Score> {
        self.hints.settle_par(&self.session);
        let (session, status) = (&self.session, self.session.status());
        let score = |seat: usize| {
            let won = status.outcome == Some(Outcome::Won { seat });
            Score {
                game: session.setup.game.clone(),
                level: session.table.level.name.clone(),
                name: session.table.players[seat].name.clone(),
                won,
                points: status.points[seat],
                turns: status.turns,
                time: Duration::from_millis(session.time.as_millis() as u64),
                stars: if won {
                    self.hints
                        .par(session)
                        .filter(|_| status.points.len() == 1)
                        .map_or(3, |par| stars(status.turns, par))
                } else {
                    0
                },
                marks: session.marks,
            }
        };
        let people = (0..session.setup.seats.len()).filter(|seat| !session.setup.seats[*seat].bot);
        people.map(score).filter(|score| score.won || self.description().ranking == Ranking::MostPoints).collect()
    }
}

/// The best `count` results of a level, with `fresh` ones lit. Marked ones come last, each with its reason.
pub fn score_rows(card: &mut Card, library: &Library, level: &str, scores: &[Score], fresh: &[Score], count: usize) {
    let (description, width) = (&library.plugin.description, card.width);
    let mut scores: Vec<_> =
        scores.iter().filter(|score| score.game == description.id && score.level == level).collect();
    scores.sort_by_key(|score| score.rank(description.ranking));
    let by_points = description.ranking == Ranking::MostPoints;
    let cell = |text: ludoteca_sdk::Text, size: f32, from_right: f32| {
        Node::text(text, size, 86.0, 24.0).align(Align::Right).at(width / 2.0 - from_right - 43.0, 0.0)
    };
    let heads = [
        cell(if by_points { message("points") } else { library.translator.message("turns").into() }, 14.0, 90.0),
        cell(message("time"), 14.0, 10.0),
    ];
    if scores.is_empty() {
        return card.add(Node::text(message("no-scores"), 18.0, width, 60.0).ink(palette::SOFT_INK), 0.0);
    }
    card.add(
        Node::group(width, 22.0)
            .with(left_text(message("best-results"), 14.0, width - 20.0, 22.0).ink(palette::SOFT_INK))
            .with_all(heads.map(|head| head.ink(palette::SOFT_INK))),
        2.0,
    );
    let own = scores.iter().position(|score| fresh.contains(score)).filter(|place| *place >= count);
    let first_marked =
        scores.iter().position(|score| !score.is_fair()).filter(|place| *place >= count && own.is_none() && count > 5);
    for place in (0..count.min(scores.len())).chain(own).chain(first_marked) {
        let score = scores[place];
        let marks = [
            (score.marks.hinted, "💡", "mark-hinted"),
            (score.marks.rigged, "🎲", "mark-rigged"),
            (score.marks.changed_rules, "🔧", "mark-changed"),
        ];
        let marks = marks.into_iter().filter(|(marked, ..)| *marked).enumerate().map(|(index, (_, icon, why))| {
            Node::picture(icon, 18.0, 18.0)
                .key(format!("{why} {place}"))
                .labelled(message(why))
                .at(width / 2.0 - 270.0 - 21.0 * index as f32, 0.0)
        });
        let rank = if score.is_fair() { format!("{}.", place + 1) } else { "–".to_owned() };
        let row = Node::rect(
            width,
            28.0,
            8.0,
            if fresh.contains(score) { palette::GOLD.lighter(0.6) } else { palette::CREAM.faded(0.55) },
        )
        .with(left_text(format!("{rank}  {}", score.name), 16.0, width - 340.0, 24.0).at(-160.0, 0.0))
        .with_all(marks)
        .with(widgets::stars(score.stars, 16.0).at(width / 2.0 - 215.0, 0.0))
        .with(cell(if by_points { score.points } else { score.turns.into() }.to_string().into(), 16.0, 90.0).bold())
        .with(cell(widgets::clock(score.time).into(), 16.0, 10.0));
        card.add(row, 3.0);
    }
}

fn add_standings(card: &mut Card, playing: &Playing) {
    let (session, status) = (&playing.session, playing.session.status());
    let winner = if let Some(Outcome::Won { seat }) = status.outcome { Some(seat) } else { None };
    let mut seats: Vec<_> = (0..status.points.len()).collect();
    seats.sort_by_key(|seat| (Some(*seat) != winner, std::cmp::Reverse(status.points[*seat])));
    let columns = if seats.len() > 4 { 2 } else { 1 };
    let width = (WIDTH + 8.0) / columns as f32 - 8.0;
    let standing = |seat: &usize| {
        let player = &session.table.players[*seat];
        let name = if Some(*seat) == winner { format!("{} 👑", player.name) } else { player.name.clone() };
        Node::rect(width, 46.0, 23.0, palette::SEATS[*seat].lighter(0.85))
            .with(kit::token(&player.piece, *seat, 38.0).at(23.0 - width / 2.0, 0.0))
            .with(left_text(name, 20.0, width - 140.0, 36.0).bold().at(-20.0, 0.0))
            .with(
                Node::text(format!("⭐ {}", status.points[*seat]), 20.0, 76.0, 36.0)
                    .bold()
                    .align(Align::Right)
                    .at(width / 2.0 - 52.0, 0.0),
            )
    };
    seats.chunks(columns).for_each(|seats| card.add(widgets::row(seats.iter().map(standing).collect(), 8.0), 6.0));
}

fn confetti(area: Area, elapsed: f32) -> Widget {
    let mut rng = Rng::new(43);
    let scrap = |index: usize| {
        let [x, delay, speed, sway, spin] = [(); 5].map(|()| rng.below(1000) as f32 / 1000.0);
        let fallen = (elapsed - delay * 0.9) * (0.48 + 0.35 * speed);
        Node::rect(8.0 + 7.0 * spin, 7.0, 2.0, palette::SEATS[index % palette::SEATS.len()])
            .at((x - 0.5) * area.size.x + (elapsed * 3.0 + sway * 9.0).sin() * 22.0, (fallen - 0.5) * area.size.y)
            .turned(elapsed * (spin - 0.5) * 14.0)
            .faded(if (0.0..1.0).contains(&fallen) { ((1.0 - fallen) * 8.0).min(1.0) } else { 0.0 })
    };
    Node::group(0.0, 0.0).at(area.centre.x, area.centre.y).with_all((0..130).map(scrap))
}

pub fn draw(canvas: &mut Canvas, playing: &Playing, scores: &[Score], area: Area, confetti_left: Option<Duration>) {
    let (session, library) = (&playing.session, &playing.session.table.library);
    let (status, fresh) = (session.status(), playing.results.as_deref().unwrap_or_default());
    let mut card = Card::new(WIDTH);
    let verdict = library.translator.text(&session.verdict().unwrap_or_default());
    card.add(
        Node::text(if playing.is_won() { format!("🏆 {verdict}") } else { verdict }, 38.0, WIDTH - 90.0, 54.0)
            .bold()
            .ink(playing.description().accent.darker(0.2)),
        8.0,
    );
    if status.points.len() > 1 {
        add_standings(&mut card, playing);
    } else {
        if let Some(score) = fresh.first().filter(|score| score.won) {
            card.add(widgets::stars(score.stars, 50.0), 8.0);
        }
        let turns = format!("{} {}", library.translator.message("turns"), status.turns);
        let mut facts = Vec::from_iter((!playing.description().real_time).then_some(turns));
        facts.extend(playing.hints.par(session).map(|par| canvas.translator.text(&message("par").with("par", par))));
        let is_scored = status.points[0] != 0 || playing.description().ranking == Ranking::MostPoints;
        facts.extend(is_scored.then(|| format!("{} {}", canvas.words("points"), status.points[0])));
        facts.push(format!("{} {}", canvas.words("time"), widgets::clock(session.time)));
        card.add(Node::text(facts.join("  ·  "), 19.0, WIDTH, 30.0), 6.0);
    }
    if !fresh.is_empty() && status.points.len() <= 2 {
        score_rows(&mut card, library, &session.table.level.name, scores, fresh, 3);
    }
    let next = session
        .table
        .level
        .next
        .clone()
        .filter(|next| playing.is_won() && playing.replay.is_none() && library.level_files().contains_key(next));
    let missed = playing.theatre.scene().is_some_and(|scene| !scene.review.is_empty());
    let mut actions =
        vec![if playing.replay.is_some() { ("back", Command::Back) } else { ("play-again", Command::NewGame) }];
    actions.splice(0..0, next.map(|level| ("next-level", Command::Play { level })));
    actions.push(if missed {
        ("review", Command::Open(Page::Review))
    } else {
        ("scores", Command::Open(Page::Scores))
    });
    let width = (WIDTH + 10.0) / actions.len() as f32 - 10.0;
    let buttons = actions.iter().enumerate().map(|(index, (text, command))| {
        button(message(text), width, if index == 0 { palette::GREEN } else { PLAIN }, command.clone()).key(*text)
    });
    card.add(Node::group(0.0, 6.0), 0.0);
    card.add(widgets::row(buttons.collect(), 10.0), 0.0);
    canvas.targets.clear();
    canvas.add(
        &Node::rect(area.size.x, area.size.y + 6.0, 0.0, palette::CREAM.faded(0.45)).at(area.centre.x, area.centre.y),
    );
    canvas.add_in(&card.sheet(area, Some(Command::HideResult)), true);
    canvas.default = Some(actions.swap_remove(0).1);
    confetti_left.into_iter().for_each(|left| canvas.add(&confetti(area, (CONFETTI - left).as_secs_f32())));
}
