//! `new plugin`. Building and playing what it writes is slow, and is left to `.ci/installed`.

use crate::support::{Sandbox, assert_mentions};

#[test]
fn the_folder_gives_the_game_a_safe_id_and_a_title() {
    for (folder, id, title) in [
        ("nim", "nim", "Nim"),
        ("deep/Mi año_2", "mi-ano-2", "Mi año 2"),
        ("Kırmızı {şah}", "kirmizi-sah", "Kırmızı şah"),
        ("蘋果", "my-game", "蘋果"),
        ("race", "my-race", "Race"),
        ("sdk", "my-sdk", "Sdk"),
        ("_", "my-game", "my-game"),
    ] {
        let sandbox = Sandbox::new();
        let created = sandbox.json(&format!("new plugin '{folder}'"));
        assert_mentions(created["next"].as_str().unwrap(), &[&format!("play {id} ")]);
        let read = |path: &str| sandbox.read(&format!("{folder}/{path}"));
        assert_mentions(&read("Cargo.toml"), &[&format!("name = \"ludoteca-{id}\"")]);
        assert_mentions(&read("locales/tr.ftl"), &[&format!("title = {title}\n")]);
        assert_mentions(&read(&format!("scripts/{id}/rules/regrow.rhai")), &["rule("]);
        assert!(!read("sdk/Cargo.toml").contains("workspace"));
    }
}

#[test]
fn nothing_is_written_if_anything_is_in_the_way() {
    for obstacle in ["game/src/lib.rs", "game/.gitignore", "game/sdk", "game"] {
        let sandbox = Sandbox::new();
        sandbox.write(obstacle, "mine");
        assert_mentions(&sandbox.error("new plugin game"), &["exists already"]);
        assert_eq!(sandbox.read(obstacle), "mine");
        assert!(!sandbox.path("game/Cargo.toml").exists(), "with {obstacle}");
    }
}
