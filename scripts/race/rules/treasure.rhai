square("treasure", #{
    color: "#f5b921",
    icon: "💰",
    help: #{ en: "The treasure ends the race", es: "El tesoro termina la carrera", tr: "Hazine yarışı bitirir", "zh-Hant": "找到寶藏就結束" },
    land: |turn| turn.end_game(),
});

test("reaching or passing the treasure ends the game", |game| {
    game.start(#{ length: 4 });
    game.play("roll 6");
    game.expect(game.status, "won");
});
