// Place it with the square that it leads to:  ladder: [#{ at: 4, to: 14 }]
square("ladder", #{
    color: "#38925a",
    icon: "🪜",
    help: #{ en: "Climb the ladder", es: "Sube la escalera", tr: "Merdivenden çık", "zh-Hant": "爬上梯子" },
    land: |turn| turn.jump(turn.params.to),
});

test("a ladder lifts the piece that lands on it, not one that walks past", |game| {
    game.start(#{ length: 20, squares: #{ ladder: [#{ at: 4, to: 14 }] } });
    game.play("roll 4; roll 5");
    game.expect(game.state.players.map(|player| player.position), [14, 5]);
});
