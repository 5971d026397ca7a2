// Reads show the moment the handler starts, so the two `put`s cannot get in each other's way.
square("swap", #{
    color: "#d9529b",
    icon: "🔄",
    help: #{ en: "Swap places", es: "Cambia de sitio", tr: "Yer değiştir", "zh-Hant": "交換位置" },
    land: |turn| {
        if turn.others.is_empty() { return; }
        let options = turn.others.map(|other| `${other.name} (${other.position})`);
        options.push(#{ en: "Nobody", es: "Con nadie", tr: "Hiç kimseyle", "zh-Hant": "不交換" });
        turn.choose(#{
            en: "Swap places with whom?",
            es: "¿Con quién cambias de sitio?",
            tr: "Kiminle yer değiştireceksin?",
            "zh-Hant": "要和誰交換位置？",
        }, options);
    },
    chosen: |turn| {
        if turn.choice > turn.others.len() { return; }
        let other = turn.others[turn.choice - 1];
        other.put(turn.position);
        turn.put(other.position);
    },
});

test("two pieces change places", |game| {
    game.start(#{ length: 20, squares: #{ swap: [2] } }, #{ players: 3 });
    game.play("roll 5; roll 6; roll 2; pick 2");
    game.expect(game.state.players.map(|player| player.position), [5, 2, 6]);
});

test("the last option leaves everybody in place", |game| {
    game.start(#{ length: 20, squares: #{ swap: [2] } });
    game.play("roll 2; pick 2");
    game.expect(game.state.players.map(|player| player.position), [2, 0]);
});
