item("key", #{
    icon: "🔑",
    color: "#ffd95e",
    help: #{
        en: "Opens one door",
        es: "Abre una puerta",
        tr: "Bir kapı açar",
        "zh-Hant": "可以打開一扇門",
    },
    show: #{ keys: "🔑" },
    touch: |turn| {
        turn.set("keys", turn.get("keys") + 1);
        turn.sound("up");
        turn.item.remove();
    },
});

test("keys add up", |game| {
    game.start(#{ map: ["@kk"], legend: #{ k: "key" } });
    game.play("right*2");
    game.expect(game.state.vars.keys, 2);
});
