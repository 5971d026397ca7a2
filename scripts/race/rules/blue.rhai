square("blue", #{
    color: "#2f6fde",
    icon: "❓",
    help: #{
        en: "Answer a question for {points} points",
        es: "Responde y gana {points} puntos",
        tr: "Soruyu bil, {points} puan kazan",
        "zh-Hant": "答對問題得 {points} 分",
    },
    params: #{ points: 2 },
    land: |turn| turn.ask(),
    right: |turn| turn.score(turn.params.points),
});

test("only a right answer earns points", |game| {
    game.start(#{ length: 20, squares: #{ blue: [#{ at: 3, points: 2 }] } });
    game.play("roll 3; judge right; roll 3; judge wrong");
    game.expect(game.state.players.map(|player| player.points), [2, 0]);
});
