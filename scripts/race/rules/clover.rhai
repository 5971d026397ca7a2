square("clover", #{
    color: "#38925a",
    icon: "🍀",
    help: #{ en: "Roll again", es: "Tira otra vez", tr: "Bir daha at", "zh-Hant": "再擲一次" },
    land: |turn| turn.again(),
});

test("the same player rolls again", |game| {
    game.start(#{ length: 20, squares: #{ clover: [3] } });
    game.play("roll 3; roll 2");
    game.expect(game.state.players.map(|player| player.position), [5, 0]);
});
