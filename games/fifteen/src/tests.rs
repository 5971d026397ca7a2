use std::collections::HashMap;

use ludoteca_sdk::{
    Outcome, Rng, Solution, conformance,
    host::protocol::{Blame, Refused},
    scene::Key,
    serde_json::{Value, json},
    testing::Sitting,
};
use proptest::{prelude::*, test_runner::RngSeed};

use crate::{Position, game::Fifteen, grid::Grid, moves::Slide};

const WON: Option<Outcome> = Some(Outcome::Won { seat: 0 });

fn open(level: Value) -> Result<Sitting<Fifteen>, Refused> {
    Sitting::start(&level, 1, 1)
}

fn begin(level: Value) -> Sitting<Fifteen> {
    open(level).unwrap()
}

fn message(refused: &Refused) -> &str {
    refused.text.in_language("en")
}

#[test]
fn it_conforms() {
    let picture = json!({ "width": 3, "height": 5, "picture": "🦊" });
    for level in [json!({}), json!({ "width": 2, "height": 2 }), json!({ "width": 10, "height": 2 }), picture] {
        conformance::check::<Fifteen>(&level);
    }
}

#[test]
fn a_far_tile_slides_those_between_and_each_is_a_step() {
    let mut game = begin(json!({ "id": "3x3:1,2,3,4,5,6,7,0,8" }));
    game.play("slide 2").unwrap();
    assert_eq!((&game.report()["id"], &game.report()["steps"]), (&json!("3x3:1,0,3,4,2,6,7,5,8"), &json!(2)));
    assert_eq!(game.step.status.deal_id.as_deref(), Some("3x3:1,2,3,4,5,6,7,0,8"));
    assert_eq!(game.step.status.outcome, None);
    game.play("slide 5; slide 8").unwrap();
    assert_eq!(game.step.status.outcome, WON);
}

#[test]
fn tiles_never_move_diagonally_or_round_the_edge() {
    let mut game = begin(json!({ "id": "3x3:1,2,3,4,5,6,0,7,8" }));
    for (play, why) in [
        ("slide 6", "not-in-line"),
        ("slide 5", "not-in-line"),
        ("slide 0", "no-such-tile"),
        ("slide 9", "no-such-tile"),
        ("slide", "not-a-move"),
    ] {
        assert_eq!(message(&game.play(play).unwrap_err()), why, "{play}");
    }
}

#[test]
fn an_arrow_slides_a_tile_its_own_way() {
    let game = begin(json!({ "id": "3x3:1,2,3,4,5,6,7,0,8" }));
    let keys: Vec<_> =
        game.view(&game.step.state).keys.into_iter().map(|binding| (binding.key, binding.play)).collect();
    assert_eq!(keys, [(Key::Down, "slide 5".into()), (Key::Left, "slide 8".into()), (Key::Right, "slide 7".into())]);
}

#[test]
fn ten_thousand_deals_are_solvable_and_not_solved() {
    for seed in 0..10_000 {
        let mut position = Position::deal(Grid { width: 4, height: 4 }, &mut Rng::new(seed));
        assert!(!position.is_solved());
        for tile in crate::solver::method::finish(position.clone()) {
            position.step(tile);
        }
        assert!(position.is_solved(), "seed {seed}");
    }
}

#[test]
fn deals_are_uniform() {
    for (width, positions) in [(2, 11), (3, 359)] {
        let mut counts = HashMap::<_, f64>::new();
        for seed in 0..positions * 200 {
            *counts.entry(Position::deal(Grid { width, height: 2 }, &mut Rng::new(seed))).or_default() += 1.0;
        }
        assert_eq!(counts.len() as u64, positions);
        let chi_squared: f64 = counts.values().map(|count| (count - 200.0).powi(2) / 200.0).sum();
        let freedom = positions as f64 - 1.0;
        assert!(chi_squared < freedom + 4.0 * (2.0 * freedom).sqrt(), "chi squared is {chi_squared}");
    }
}

#[test]
fn a_seed_keeps_its_deal() {
    assert_eq!(begin(json!({})).report()["id"], "4x4:5,15,13,9,1,6,14,8,0,11,7,10,2,4,12,3");
}

#[test]
fn an_unsolvable_id_is_refused_as_unwinnable() {
    for id in ["4x4:1,2,3,4,5,6,7,8,9,10,11,12,13,15,14,0", "3x3:2,1,3,4,5,6,7,8,0", "2x3:1,2,3,0,4,5"] {
        let refused = open(json!({ "id": id })).err().unwrap();
        assert_eq!((message(&refused), refused.blame), ("id-unsolvable", Blame::Unwinnable));
        assert_eq!(refused.field, ["id"]);
    }
}

#[test]
fn a_malformed_id_is_refused_with_its_cause() {
    let cases = [
        ("", "id-form"),
        ("4x4#12345", "id-form"),
        ("1x4:1,2,3,0", "id-size"),
        ("11x11:0", "id-size"),
        ("2x2:1,2,0", "id-count"),
        ("2x2:1,2,3,0,", "id-count"),
        ("2x2:1,2,4,0", "id-tile"),
        ("2x2:1,-2,3,0", "id-tile"),
        ("2x2:1,1,3,0", "id-twice"),
    ];
    for (id, why) in cases {
        let refused = open(json!({ "id": id })).err().unwrap();
        assert_eq!((message(&refused), refused.blame), (why, Blame::Input), "{id}");
    }
}

#[test]
fn an_id_wins_over_the_size_and_may_be_typed_loosely() {
    let game = begin(json!({ "width": 5, "height": 5, "id": " 2: 1, 2, 0, 3 " }));
    assert_eq!(game.report()["id"], "2x2:1,2,0,3");
}

#[test]
fn a_solved_id_is_won_at_once_with_a_warning() {
    let game = begin(json!({ "id": "2x2:1,2,3,0" }));
    assert_eq!((game.step.status.outcome, game.step.warnings.len()), (WON, 1));
    assert_eq!(game.solve(), Solution::Found { moves: Vec::new(), optimal: true });
}

#[test]
fn the_bot_wins_from_a_saved_state_alone() {
    for (width, height) in [(2, 2), (4, 4), (3, 7), (10, 10)] {
        let mut game = begin(json!({ "width": width, "height": height }));
        while game.step.status.turns < 3000 && game.play_bot(0.5).is_ok() {}
        assert_eq!(game.step.status.outcome, WON);
    }
}

#[test]
fn an_edit_never_throws_away_steps() {
    let mut game = begin(json!({}));
    game.edit(&json!({ "width": 3 })).unwrap();
    assert_eq!(game.report()["width"], 3);
    game.play_bot(0.5).unwrap();
    let moved = game.report();
    assert_eq!(message(&game.edit(&json!({})).unwrap_err()), "other-deal");
    game.edit(&json!({ "width": 3, "picture": "🦊" })).unwrap();
    assert_eq!(game.report(), moved);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 2000, rng_seed: RngSeed::Fixed(15), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_text_is_refused_or_is_a_move_that_prints_back(text in "\\PC{0,20}|(slide|SLIDE)? {0,2}[-+]?[0-9]{0,4}( [0-9])?") {
        if let Ok(slide) = text.parse::<Slide>() {
            prop_assert_eq!(slide.to_string().parse(), Ok(slide));
        }
    }

    #[test]
    fn an_id_prints_back(width in 2..=10u8, height in 2..=10u8, seed: u64) {
        let deal = Position::deal(Grid { width, height }, &mut Rng::new(seed));
        prop_assert_eq!(deal.to_string().parse(), Ok(deal));
    }

    #[test]
    fn a_damaged_id_is_refused_or_still_holds_each_tile_once(
        seed: u64, at in 0..22usize, cut in 0..3usize, patch in "[0-9x:, -]{0,3}|\\PC{0,3}|9{25}",
    ) {
        let mut id = Position::deal(Grid { width: 3, height: 3 }, &mut Rng::new(seed)).to_string();
        id.replace_range(at..(at + cut).min(id.len()), &patch);
        if let Ok(position) = id.parse::<Position>() {
            let mut tiles = position.tiles().to_vec();
            tiles.sort_unstable();
            prop_assert!(tiles.into_iter().eq(0..position.grid().cells()));
        }
    }

    #[test]
    fn swapping_two_tiles_makes_a_deal_unsolvable(width in 2..=10u8, height in 2..=10u8, seed: u64) {
        let deal = Position::deal(Grid { width, height }, &mut Rng::new(seed));
        let swap = |tile: u8| if matches!(tile, 1 | 2) { 3 - tile } else { tile };
        let swapped: Vec<_> = deal.tiles().iter().map(|&tile| swap(tile).to_string()).collect();
        let id = format!("{width}x{height}:{}", swapped.join(","));
        prop_assert!(!id.parse::<Position>().unwrap().is_solvable());
    }
}
