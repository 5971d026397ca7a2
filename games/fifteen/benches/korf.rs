//! Solves Korf's 100 deals, table building included: `cargo bench -p ludoteca-fifteen --bench korf`.

use std::time::Instant;

use ludoteca_fifteen::{Position, solve};
use ludoteca_sdk::Budget;

const DEALS: &str = include_str!("../../../tests/fixtures/korf100.tsv");

fn main() {
    let began = Instant::now();
    let mut deals = 0;
    let mut steps = 0;
    let mut nodes = 0;
    for row in DEALS.lines().skip(1) {
        let [number, id, shortest] = row.split('\t').collect::<Vec<_>>()[..] else { panic!("bad row: {row}") };
        let position: Position = id.parse().expect("the fixture holds deal IDs");
        let (route, generated) = solve(&position, &mut Budget::new(false, &mut || false));
        assert!(route.optimal && route.tiles.len().to_string() == shortest, "deal {number} was not solved optimally");
        if deals == 0 {
            println!("first deal, with the tables: {:.2?}", began.elapsed());
        }
        deals += 1;
        steps += route.tiles.len();
        nodes += generated;
    }
    println!("{deals} deals, all optimal, {steps} steps: {:.2?}", began.elapsed());
    println!("generated nodes a deal: {}", nodes / deals);
}
