// Place it with the square that it leads to:  chute: [#{ at: 16, to: 6 }]
square("chute", #{
    color: "#d9529b",
    icon: "🛝",
    help: #{ en: "Slide down", es: "Baja por el tobogán", tr: "Kaydıraktan kay", "zh-Hant": "溜下滑梯" },
    land: |turn| turn.jump(turn.params.to),
});

test("a chute takes the piece down", |game| {
    game.start(#{ length: 20, squares: #{ chute: [#{ at: 6, to: 2 }] } });
    game.play("roll 6");
    game.expect(game.state.players[0].position, 2);
});
