//! Walking, jumping and landing.

use ludoteca_sdk::{MAX_PLAYERS, Pending, Refusal, Text};

use crate::{
    Cx, Race,
    board::{Board, Overshoot},
    vocabulary::{LAND, PASS, Task},
};

const MAX_LANDINGS: u8 = 100;
const HOP_MS: u32 = 190;
const LEAP_MS: u32 = 650;

/// The next square of a walk and the direction from there, unless the walk has met an end.
fn next_step(board: &Board, from: u16, backward: bool) -> Option<(u16, bool)> {
    match board.overshoot {
        _ if backward => from.checked_sub(1).map(|square| (square, true)),
        _ if from < board.length => Some((from + 1, false)),
        Overshoot::Bounce => Some((board.length - 1, true)),
        Overshoot::Wrap => Some((1, false)),
        Overshoot::Stop | Overshoot::Stay => None,
    }
}

/// A new movement replaces the roll's and ends a walk. If the piece `leaves` its square, that
/// square hears no more of what was under way, and nobody hears the rest of a `land`.
#[inline(always)]
fn interrupt(leaves: bool, cx: &mut Cx) {
    cx.drop_queued(|pending| match pending {
        Pending::Task(task) => matches!(task, Task::MoveByRoll | Task::Walk { .. }),
        Pending::Delivery { event, placed } => leaves && (placed || event == LAND),
        Pending::Common => false,
    });
}

impl Race {
    #[inline]
    fn set_position(&mut self, square: u16, cx: &Cx) {
        self.positions[cx.seat() % MAX_PLAYERS] = square;
    }

    #[inline(always)]
    pub fn travel(&mut self, steps: u16, backward: bool, cx: &mut Cx) -> Result<(), Refusal> {
        let (board, from) = (cx.board(), self.position(cx));
        let room = if backward { from } else { board.length.saturating_sub(from) };
        let stays = steps > room && !backward && board.overshoot == Overshoot::Stay;
        interrupt(!stays, cx);
        self.turn.backward = backward;
        if stays {
            cx.say(|cx| Text::message("overshoots").with("name", cx.name(cx.seat())).with("needed", room));
            cx.beat(self, 600);
            return Ok(());
        }
        if steps > room || cx.is_watched() || cx.is_observed(PASS) {
            return self.walk(steps, cx);
        }
        let to = if backward { from - steps } else { from + steps };
        self.set_position(to, cx);
        self.land(cx)
    }

    #[inline(never)]
    pub fn walk(&mut self, mut left: u16, cx: &mut Cx) -> Result<(), Refusal> {
        let board = cx.board();
        let hop_ms = (2400 / u32::from(left.max(1))).clamp(20, HOP_MS);
        while left > 0
            && let Some((square, backward)) = next_step(board, self.position(cx), self.turn.backward)
        {
            self.set_position(square, cx);
            self.turn.backward = backward;
            left -= 1;
            cx.beat(self, hop_ms);
            cx.sound("step");
            if left > 0 && cx.is_observed(PASS) && next_step(board, square, backward).is_some() {
                cx.queue_task(Task::Walk { left });
                self.raise(PASS, cx);
                return Ok(());
            }
        }
        self.land(cx)
    }

    #[inline]
    pub fn jump(&mut self, to: u16, cx: &mut Cx) -> Result<(), Refusal> {
        self.put(cx.seat(), to, cx);
        self.land(cx)
    }

    #[inline]
    pub fn put(&mut self, seat: usize, to: u16, cx: &mut Cx) {
        if seat == cx.seat() {
            interrupt(true, cx);
            self.turn.backward = false;
        }
        // The board may have shrunk since this was queued.
        let to = to.min(cx.board().length);
        let from = std::mem::replace(&mut self.positions[seat], to);
        cx.sound(if to < from { "down" } else { "up" });
        cx.beat(self, LEAP_MS);
    }

    pub fn place(&mut self, seat: u16, square: u16, cx: &mut Cx) -> Result<(), Refusal> {
        if !(1..=cx.players()).contains(&seat.into()) || square > cx.board().length {
            let why = Text::message("no-such-place").with("players", cx.players()).with("length", cx.board().length);
            return Err(Refusal::new(why));
        }
        let seat = usize::from(seat - 1);
        self.positions[seat] = square;
        if seat == cx.seat() && self.turn.thrown.is_empty() {
            self.turn.began = square;
        }
        cx.mark_rigged();
        Ok(())
    }

    #[inline(always)]
    fn land(&mut self, cx: &mut Cx) -> Result<(), Refusal> {
        let square = self.position(cx);
        self.turn.landings = self.turn.landings.wrapping_add(1);
        if self.turn.landings > MAX_LANDINGS - self.recent_landings.len() as u8 {
            self.check_for_loop(square, cx)?;
        }
        cx.visit(square.into());
        cx.say(|cx| {
            let name = cx.name(cx.seat());
            // Spanish says "El jugador Ana", but not "El jugador Jugador 1".
            let numbered = u8::from(name.ends_with(&format!(" {}", cx.seat() + 1)));
            Text::message("reached").with("name", name).with("numbered", numbered).with("square", square)
        });
        cx.beat(self, 300);
        self.raise(LAND, cx);
        Ok(())
    }

    #[cold]
    fn check_for_loop(&mut self, square: u16, cx: &Cx) -> Result<(), Refusal> {
        let landings = &mut self.recent_landings;
        landings.rotate_left(1);
        let last = landings.len() - 1;
        landings[last] = square;
        if self.turn.landings <= MAX_LANDINGS {
            return Ok(());
        }
        let describe = |square: &u16| match cx.board().rule_on(*square) {
            Some(observer) => format!("{} {square}", cx.rule(observer).name),
            None => format!("square {square}"),
        };
        let start = landings[..last].iter().rposition(|earlier| *earlier == square).unwrap_or(0);
        let path = landings[start..].iter().map(describe).collect::<Vec<_>>().join(" → ");
        Err(Refusal::new(format!(
            "the piece landed more than {MAX_LANDINGS} times in one turn, in a loop: {path}. Move one of these squares, or use `put`, which sets nothing off"
        )))
    }
}
