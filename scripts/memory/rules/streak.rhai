rule("streak", #{
    icon: "🔥",
    help: #{
        en: "Pairs in a row earn extra points",
        es: "Las parejas seguidas dan puntos extra",
        tr: "Art arda çiftler ek puan kazandırır",
        "zh-Hant": "連續配對可以加分",
    },
    // The second pair in a row earns this much extra, the third twice as much, and so on.
    params: #{ points: 1 },
    show: #{ streak: "🔥" },
    pair: |turn| {
        let bonus = turn.get("streak") * turn.params.points;
        turn.set("streak", turn.get("streak") + 1);
        if bonus != 0 {
            turn.score(bonus);
            turn.say(#{
                en: `On a streak! +${bonus}`,
                es: `¡En racha! +${bonus}`,
                tr: `Seri yakaladın! +${bonus}`,
                "zh-Hant": `連續配對！+${bonus}`,
            });
        }
    },
    miss: |turn| turn.set("streak", 0),
});

test("three pairs in a row earn 1, 2 and 3 points", |game| {
    game.start(#{ cards: [1, 1, 2, 2, 3, 3], rules: ["streak"] });
    game.play("flip 1; flip 2; flip 3; flip 4; flip 5; flip 6");
    game.expect(game.state.players[0].points, 6);
});

test("a miss ends the streak", |game| {
    game.start(#{ cards: [1, 1, 2, 2, 3, 3], rules: ["streak"] });
    game.play("flip 1; flip 2; flip 3; flip 5; flip 3; flip 4");
    game.expect(game.state.players[0].points, 2);
});
