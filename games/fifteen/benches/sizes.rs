//! Hints and full solves of random deals, size by size: `cargo bench -p ludoteca-fifteen --bench sizes`.

use std::time::{Duration, Instant};

use ludoteca_fifteen::{Grid, Position, solve};
use ludoteca_sdk::{Budget, Rng};

const DEALS: u64 = 20;
/// What the host gives a hint.
const HINT_TIME: Duration = Duration::from_millis(150);

fn main() {
    println!("{DEALS} deals each: mean steps, how many are optimal, and the longest time");
    for (width, height) in [(3, 3), (4, 4), (5, 3), (2, 8), (5, 5), (7, 7), (10, 10)] {
        let grid = Grid { width, height };
        // In this order, the first hints have no tables and the last have them.
        let [first, full, later] = [true, false, true].map(|hurried| measure(grid, hurried));
        println!("{width:2}x{height:<2}  first hint {first}   solve {full}   later hint {later}");
    }
}

fn measure(grid: Grid, hurried: bool) -> String {
    let mut steps = 0;
    let mut optimal = 0;
    let mut longest = Duration::ZERO;
    for seed in 0..DEALS {
        let position = Position::deal(grid, &mut Rng::new(seed));
        let began = Instant::now();
        let (route, _) = solve(&position, &mut Budget::new(hurried, &mut || hurried && began.elapsed() > HINT_TIME));
        longest = longest.max(began.elapsed());
        steps += route.tiles.len();
        optimal += u32::from(route.optimal);
    }
    format!("{:6.1} {optimal:2} {:5} ms", steps as f64 / DEALS as f64, longest.as_millis())
}
