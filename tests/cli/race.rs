use crate::support::Sandbox;

#[test]
fn red_then_blue() {
    let game = Sandbox::new().json("run race --players Ana,Luis --moves 'roll 5; judge right'");
    assert_eq!(
        game["state"]["players"][0],
        serde_json::json!({ "name": "Ana", "position": 3, "points": 2, "vars": {} })
    );
}
