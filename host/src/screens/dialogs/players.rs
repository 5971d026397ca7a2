use ludoteca_sdk::scene::{Node, kit, palette};

use crate::{
    play::{PIECES, Seat},
    screens::{
        App,
        canvas::Canvas,
        command::{Command, SeatChange},
        icons::Icon,
        widgets::{self, Card, PLAIN, button, message, offering, round_button},
    },
};

const WIDTH: f32 = 520.0;

impl App {
    pub(super) fn players_card(&self, canvas: &Canvas, game: &str, renaming: Option<usize>) -> Card {
        let mut card = Card::titled(message("who-is-playing"), WIDTH);
        let Ok(description) = self.content.plugins.find(game).map(|plugin| &plugin.description) else { return card };
        let seats = self.profile.setup_for(description).seats;
        for (index, seat) in seats.iter().enumerate() {
            let change = |change| Command::Seat(index, change);
            let piece = offering(kit::token(&seat.piece.as_str().into(), index, 46.0), change(SeatChange::NextPiece))
                .labelled(message("change-piece"));
            let name = widgets::text_field(
                seat.name.as_deref().unwrap_or_default(),
                seat.name(index, canvas.translator),
                262.0,
                44.0,
                renaming == Some(index),
            );
            let kind = button(
                if seat.bot {
                    format!("🤖 {}", canvas.words("bot"))
                } else {
                    format!("🙂 {}", canvas.words("person"))
                },
                142.0,
                PLAIN,
                change(SeatChange::Bot),
            );
            let remove = if seats.len() > description.min_players {
                round_button(Icon::Cross, "remove-player", change(SeatChange::Remove))
            } else {
                Node::group(40.0, 40.0)
            };
            card.add(widgets::row(vec![piece, offering(name, change(SeatChange::Rename)), kind, remove], 10.0), 7.0);
        }
        let add = (seats.len() < description.max_players)
            .then(|| button(message("add-player"), 250.0, PLAIN, Command::AddSeat));
        card.add(Node::group(0.0, 6.0), 0.0);
        card.add(
            widgets::row(
                add.into_iter().chain([button(message("done"), 250.0, palette::GREEN, Command::Close)]).collect(),
                10.0,
            ),
            0.0,
        );
        card
    }

    /// Edits who plays the game whose levels are on show.
    pub(in crate::screens) fn edit_seats(&mut self, edit: impl FnOnce(&mut Vec<Seat>)) {
        let Some(plugin) = self.launcher.game.as_ref().and_then(|game| self.content.plugins.find(game).ok()) else {
            return;
        };
        let mut setup = self.profile.setup_for(&plugin.description);
        edit(&mut setup.seats);
        if setup.check_seats(&plugin.description).is_ok() {
            self.profile.change_settings(|settings| drop(settings.seats.insert(setup.game, setup.seats)));
        }
    }

    pub(in crate::screens) fn change_seat(&mut self, index: usize, change: SeatChange) {
        if let Some(super::Dialog::Players { renaming, .. }) = &mut self.dialog {
            *renaming = (change == SeatChange::Rename).then_some(index);
        }
        self.edit_seats(|seats| match change {
            _ if index >= seats.len() => {}
            SeatChange::Rename => {}
            SeatChange::NextPiece => seats[index].piece = free_piece(seats, &seats[index].piece),
            SeatChange::Bot => seats[index].bot ^= true,
            SeatChange::Remove => drop(seats.remove(index)),
        });
    }

    pub(in crate::screens) fn add_seat(&mut self) {
        self.edit_seats(|seats| seats.push(Seat { piece: free_piece(seats, ""), ..Seat::numbered(seats.len()) }));
    }
}

/// The first piece past `after` that nobody has.
fn free_piece(seats: &[Seat], after: &str) -> String {
    let start = PIECES.iter().position(|piece| *piece == after).unwrap_or(0);
    PIECES
        .iter()
        .cycle()
        .skip(start)
        .take(PIECES.len())
        .find(|piece| seats.iter().all(|seat| seat.piece != **piece))
        .map_or(after, |piece| piece)
        .to_owned()
}
