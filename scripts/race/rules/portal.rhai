// A link in either direction. Give it another icon and it is a bridge, a tunnel or a maze.
square("portal", #{
    color: "#8456c9",
    icon: "🌀",
    help: #{ en: "Follow the arrow", es: "Sigue la flecha", tr: "Oku takip et", "zh-Hant": "跟著箭頭走" },
    land: |turn| turn.jump(turn.params.to),
});

test("the square at the far end acts too", |game| {
    game.start(#{ length: 20, squares: #{ portal: [#{ at: 2, to: 9 }, #{ at: 9, to: 15 }] } });
    game.play("roll 2");
    game.expect(game.state.players[0].position, 15);
});
