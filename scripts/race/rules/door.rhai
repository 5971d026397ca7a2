// A door stops pieces that walk past as well as those that land, so two events share one function.
// A player with no key can still get through by answering, and so is never stuck.
fn knock(turn) {
    if turn.backward { return; }
    if turn.get("keys") > 0 {
        turn.set("keys", turn.get("keys") - 1);
        turn.say(#{
            en: `${turn.name} unlocks the door`,
            es: `${turn.name} abre la puerta con una llave`,
            tr: `${turn.name} kapıyı anahtarla açtı`,
            "zh-Hant": `${turn.name} 用鑰匙打開了門`,
        });
    } else {
        turn.say(#{
            en: "No key! The guard has a question",
            es: "¡Sin llave! El guardia tiene una pregunta",
            tr: "Anahtar yok! Bekçinin bir sorusu var",
            "zh-Hant": "沒有鑰匙！守衛要問一個問題",
        });
        turn.ask();
    }
}

square("door", #{
    color: "#7d6248",
    icon: "🚪",
    help: #{
        en: "Use a key, or answer",
        es: "Usa una llave o responde",
        tr: "Anahtar kullan ya da soruyu bil",
        "zh-Hant": "用鑰匙或答題才能通過",
    },
    show: #{ keys: "🔑" },
    pass: |turn| knock(turn),
    land: |turn| knock(turn),
    wrong: |turn| turn.put(turn.position - 1),
});

test("a key opens the door once", |game| {
    game.start(#{ length: 20, squares: #{ key: [1], door: [3] } }, #{ players: 1 });
    game.play("roll 1; roll 5");
    game.expect(game.state.players[0].position, 6);
    game.expect(game.state.players[0].vars.keys, 0);
});

test("without a key, only a right answer lets the walk go on", |game| {
    game.start(#{ length: 20, squares: #{ door: [3] } });
    game.play("roll 5; judge right; roll 5; judge wrong");
    game.expect(game.state.players.map(|player| player.position), [5, 2]);
});
