item("prize", #{
    icon: "💎",
    help: #{
        en: "Collect it for points",
        es: "Recógelo y suma puntos",
        tr: "Topla, puan kazan",
        "zh-Hant": "收集就能得分",
    },
    params: #{ points: 10 },
    collect: true,
    touch: |turn| {
        turn.score(turn.params.points);
        turn.sound("coin");
        turn.item.remove();
    },
});

test("a prize gives ten points and vanishes, and the last one wins", |game| {
    game.start(#{ map: ["@*.*"], legend: #{ "*": "prize" } });
    game.play("right");
    game.expect([game.state.points, game.state.items.len()], [10, 1]);
    game.expect(game.status, "playing");
    game.play("right*2");
    game.expect(game.status, "won");
});
