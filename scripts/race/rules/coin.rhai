square("coin", #{
    color: "#f5b921",
    icon: "🪙",
    help: #{
        en: "Win {points} points",
        es: "Gana {points} puntos",
        tr: "{points} puan kazan",
        "zh-Hant": "得到 {points} 分",
    },
    params: #{ points: 2 },
    land: |turn| turn.score(turn.params.points),
});

test("a coin is there for everybody", |game| {
    game.start(#{ length: 20, squares: #{ coin: [3] } });
    game.play("roll 3; roll 3");
    game.expect(game.state.players.map(|player| player.points), [2, 2]);
});
