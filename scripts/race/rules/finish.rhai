// A plain goal, for a race with no treasure:  goal: "finish"
square("finish", #{
    color: "#f5b921",
    icon: "🏆",
    help: #{ en: "The finish", es: "La meta", tr: "Bitiş", "zh-Hant": "終點" },
    land: |turn| turn.end_game(),
});

test("reaching the finish ends the game", |game| {
    game.start(#{ length: 5, goal: "finish" });
    game.play("roll 5");
    game.expect(game.status, "won");
});
