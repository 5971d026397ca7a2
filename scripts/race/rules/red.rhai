square("red", #{
    color: "#d6453d",
    icon: "🐌",
    help: #{ en: "Go back {steps} squares", es: "Retrocede {steps} casillas", tr: "{steps} kare geri git", "zh-Hant": "後退 {steps} 格" },
    params: #{ steps: 2 },
    land: |turn| turn.back(turn.params.steps),
});

test("red sends the piece back", |game| {
    game.start(#{ length: 20, squares: #{ red: [#{ at: 5, steps: 2 }] } });
    game.play("roll 5");
    game.expect(game.state.players[0].position, 3);
});
