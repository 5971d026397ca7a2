item("shield", #{
    icon: "🛡️",
    color: "white",
    help: #{
        en: "Keeps you safe for a while",
        es: "Te protege un rato",
        tr: "Seni bir süre korur",
        "zh-Hant": "暫時保護你",
    },
    params: #{ seconds: 5 },
    touch: |turn| {
        turn.protect(turn.params.seconds);
        turn.sound("magic");
        turn.item.remove();
    },
});

test("a shield lasts five seconds, which are 125 ticks", |game| {
    game.start(#{ map: ["@so"], legend: #{ s: "shield", o: "obstacle" } });
    game.play("right; tick*123; right");
    game.expect(game.state.lives, 3);
    game.play("left; right");
    game.expect(game.state.lives, 2);
});
