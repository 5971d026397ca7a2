//! A game's screen: the toolbar, the scene, and the log under it.

use std::time::Duration;

use glam::Vec2;
use ludoteca_sdk::{
    host::protocol::{Purpose, Viewing},
    scene::{Align, Gesture, Node, kit, palette},
};

use super::{Playing, closing, prompt, workshop};
use crate::{
    problem::Problem,
    screens::{
        canvas::{Area, Canvas, Staging, Widget},
        command::{Command, Page},
        icons::Icon,
        notices,
        widgets::{self, Card, button, left_text, message, offering},
    },
    store::{Score, Settings},
};

const TOOLBAR: f32 = 58.0;
const FOOTER: f32 = 46.0;
const TOOL: f32 = 57.0;

fn tool(icon: Icon, name: &str, keys: &str, command: Command, enabled: bool) -> Widget {
    let tool = Node::rect(TOOL - 1.0, 52.0, 10.0, palette::CLEAR)
        .with(icon.drawn(palette::WHITE).scaled(0.92).at(0.0, -8.0))
        .with(Node::text(message(name), 11.5, TOOL - 4.0, 17.0).bold().ink(palette::WHITE).at(0.0, 16.0));
    if enabled {
        offering(tool, command).labelled(message("tool-label").with("name", message(name)).with("keys", keys))
    } else {
        tool.faded(0.38)
    }
}

impl Playing {
    /// Where the scene goes, in a window of this size.
    pub fn area(&self, size: Vec2) -> Area {
        Area::between(
            Vec2::new(0.0, TOOLBAR + 3.0),
            Vec2::new(size.x - if self.workshop.open { workshop::WIDTH } else { 0.0 }, size.y - FOOTER - 3.0),
        )
    }

    pub fn look(&mut self, size: Vec2, now: Duration) {
        let purpose = if self.workshop.open { Purpose::Workshop } else { Purpose::Play };
        self.theatre.look(&self.session, Viewing { aspect: self.area(size).aspect().clamp(1.0, 2.4), purpose }, now);
    }

    pub fn problems(&self) -> Vec<&Problem> {
        let mut problems: Vec<&Problem> = Vec::new();
        for problem in self
            .script_problems
            .iter()
            .chain(self.failed.iter().map(|(_, problem)| problem))
            .chain(&self.theatre.problem)
            .chain(&self.workshop.study.problem)
        {
            if problems.iter().all(|seen| seen.to_string() != problem.to_string()) {
                problems.push(problem);
            }
        }
        problems
    }

    pub fn shows_result(&self) -> bool {
        self.ended.is_some() && !self.result_hidden
    }

    pub fn draw(&self, canvas: &mut Canvas, settings: &Settings, scores: &[Score], now: Duration) {
        let (area, translator) = (self.area(canvas.size), &self.session.table.library.translator);
        let may_move = self.is_persons_turn() || (self.workshop.open && self.replay.is_none());
        match self.theatre.scene() {
            _ if self.paused => self.draw_pause(canvas, area),
            Some(scene) => {
                let heat = self.workshop.heat();
                let staging = Staging {
                    from: self
                        .theatre
                        .transition(now)
                        .filter(|_| !settings.reduced_motion || self.description().real_time),
                    live: true,
                    heat: &heat,
                };
                canvas.add_scene(scene, area, translator, staging);
                if !may_move {
                    canvas.targets.iter_mut().for_each(|target| target.offers.clear());
                }
                scene.prompt.iter().for_each(|asked| {
                    prompt::draw(canvas, self, asked, area, settings.classroom, self.is_persons_turn())
                });
                self.ring_hint(canvas);
            }
            None => {}
        }
        if self.shows_result() && !self.paused {
            closing::draw(canvas, self, scores, area, self.confetti_left(now).filter(|_| !settings.reduced_motion));
        }
        self.draw_footer(canvas);
        self.draw_toolbar(canvas);
        if self.workshop.open {
            workshop::draw(
                canvas,
                self,
                Area {
                    centre: Vec2::new(canvas.size.x - workshop::WIDTH / 2.0, area.centre.y),
                    size: Vec2::new(workshop::WIDTH, area.size.y),
                },
            );
        }
        if !self.problems_dismissed {
            let footnote = if self.failed.is_some() {
                "move-taken-back"
            } else if std::sync::Arc::ptr_eq(&self.library, &self.session.table.library) {
                "game-goes-on"
            } else {
                "last-good-rules"
            };
            notices::problem_panel(canvas, area, &self.problems(), &canvas.words(footnote));
        }
    }

    fn ring_hint(&self, canvas: &mut Canvas) {
        let Some(hint) = self.hints.shown.clone().map(Command::Move) else { return };
        let offers = || {
            canvas.targets.iter().flat_map(|target| {
                target.offers.iter().filter(|offer| offer.play == hint).map(move |offer| (target, &offer.gesture))
            })
        };
        let (mut keys, click) = (Vec::new(), offers().find(|(_, gesture)| **gesture == Gesture::Click));
        if let Some((target, gesture)) = click.or_else(|| offers().next()) {
            keys.push(&target.key);
            if let Gesture::Drop { on } = gesture {
                keys.push(on);
            }
        }
        let ringed: Vec<_> = canvas.targets.iter().filter(|target| keys.contains(&&target.key)).cloned().collect();
        ringed.iter().for_each(|target| canvas.ring(target, palette::GOLD.darker(0.08)));
    }

    fn draw_pause(&self, canvas: &mut Canvas, area: Area) {
        let mut card = Card::titled(message("paused"), 340.0);
        card.add(Node::picture("😴", 84.0, 84.0), 18.0);
        card.add(button(message("resume"), 240.0, palette::GREEN, Command::Pause).key("resume"), 0.0);
        canvas.add_in(&card.sheet(area, None), true);
        canvas.default = Some(Command::Pause);
    }

    fn draw_toolbar(&self, canvas: &mut Canvas) {
        let (session, width) = (&self.session, canvas.size.x);
        let (translator, wood) = (&session.table.library.translator, palette::WOOD.darker(0.28));
        canvas.add(
            &Node::rect(width + 40.0, TOOLBAR + 20.0, 0.0, kit::glossy(wood))
                .shadow(3.0)
                .at(width / 2.0, TOOLBAR / 2.0 - 10.0),
        );
        let (own, turn_based) = (self.replay.is_none(), !self.description().real_time);
        let tools = [
            Some(tool(Icon::Plus, "new", "N", Command::NewGame, own)),
            Some(tool(Icon::Restart, "restart", "Ctrl+R", Command::Restart, own)),
            Some(tool(
                Icon::Undo,
                "undo",
                "U, Ctrl+Z",
                Command::Undo,
                own && (session.can_undo() || self.replaced.is_some()),
            )),
            turn_based.then(|| tool(Icon::Redo, "redo", "Ctrl+Y", Command::Redo, own && session.can_redo())),
            turn_based.then(|| tool(Icon::Bulb, "hint", "H", Command::Hint, self.is_persons_turn())),
            Some(tool(
                if self.paused { Icon::Play } else { Icon::Pause },
                if self.paused { "resume" } else { "pause" },
                "P",
                Command::Pause,
                !session.is_over(),
            )),
            Some(tool(Icon::Question, "help-short", "F2", Command::Open(Page::Help), true)),
            Some(tool(Icon::Menu, "menu", "Esc", Command::Open(Page::Menu), true)),
        ];
        let tools = widgets::row(tools.into_iter().flatten().collect(), 1.0);
        let room = width - tools.size[0] - TOOL - 26.0;
        canvas.add(&tool(Icon::Left, "back", "Ctrl+L", Command::Back, true).at(TOOL / 2.0 + 4.0, TOOLBAR / 2.0));
        canvas.add(&tools.clone().at(width - tools.size[0] / 2.0 - 6.0, TOOLBAR / 2.0));
        let time = match self.time_left() {
            Some(left) => format!("⏳ {}", widgets::clock(left + Duration::from_millis(999))),
            None if self.description().real_time || session.is_over() => format!("⏱️ {}", widgets::clock(session.time)),
            None => format!(
                "⏱️ {}",
                canvas.translator.text(&message("minutes").with("minutes", session.time.as_secs() / 60))
            ),
        };
        let turns = turn_based.then(|| format!("{} {}", translator.message("turns"), session.status().turns));
        let par = self
            .hints
            .par(session)
            .filter(|_| session.setup.seats.len() == 1)
            .map(|par| canvas.translator.text(&message("par").with("par", par)));
        let facts = turns
            .into_iter()
            .chain(par)
            .chain([if own { time } else { canvas.words("replay") }])
            .collect::<Vec<_>>()
            .join("  ·  ");
        canvas.add(
            &left_text(translator.text(&session.table.level.title), 20.0, room, 28.0)
                .bold()
                .ink(palette::WHITE)
                .at(TOOL + 14.0 + room / 2.0, 18.0),
        );
        canvas.add(&left_text(facts, 15.0, room, 22.0).ink(palette::CREAM).at(TOOL + 14.0 + room / 2.0, 42.0));
    }

    fn draw_footer(&self, canvas: &mut Canvas) {
        let (session, size) = (&self.session, canvas.size);
        let translator = &session.table.library.translator;
        canvas.add(
            &Node::rect(size.x + 40.0, FOOTER + 20.0, 0.0, palette::PAPER)
                .border(1.5, palette::SAND)
                .at(size.x / 2.0, size.y - FOOTER / 2.0 + 10.0),
        );
        let outlook = self.hints.outlook();
        let status = match (&outlook, session.verdict().filter(|_| self.ended.is_some())) {
            (_, Some(verdict)) => translator.text(&verdict),
            (Some(outlook), _) => canvas.translator.text(outlook),
            _ => self.theatre.scene().map(|scene| translator.text(&scene.status)).unwrap_or_default(),
        };
        let log = &session.log()[..session.log().len().saturating_sub(self.theatre.lines_to_come())];
        let right = size.x - if outlook.is_some() { 150.0 } else { 16.0 };
        let status_width = (crate::assets::line_width(&status, 18.0, true) + 8.0).min(if log.is_empty() {
            right - 16.0
        } else {
            right * 0.52
        });
        let (room, y) = (right - status_width - 32.0, size.y - FOOTER / 2.0);
        let words =
            Node::text(status, 18.0, status_width, FOOTER - 4.0).bold().ink(self.description().accent.darker(0.3));
        canvas.add(&if log.is_empty() {
            words.at((right + 16.0) / 2.0, y)
        } else {
            words.align(Align::Right).at(right - status_width / 2.0, y)
        });
        for (age, line) in log.iter().rev().take(2).enumerate() {
            let (font, height, rise, ink) =
                if age == 0 { (17.0, 24.0, -8.0, palette::INK) } else { (13.0, 18.0, 11.0, palette::SOFT_INK) };
            canvas.add(
                &left_text(translator.text(line).replace('\n', " "), font, room, height)
                    .ink(ink)
                    .at(16.0 + room / 2.0, y - if log.len() > 1 { rise } else { 0.0 }),
            );
        }
        if outlook.is_some() {
            canvas.add(
                &offering(
                    kit::button(
                        message(if self.hints.demonstrating { "stop" } else { "show-me" }),
                        124.0,
                        36.0,
                        palette::GOLD,
                    ),
                    Command::ShowMe,
                )
                .at(size.x - 74.0, y),
            );
        }
    }
}
