// A rule for the whole game. A level turns it on with:  rules: ["six_again"]
rule("six_again", #{
    color: "#38925a",
    icon: "🎲",
    help: #{
        en: "A {roll} rolls again",
        es: "Con un {roll}, repites",
        tr: "{roll} atan bir daha atar",
        "zh-Hant": "擲出 {roll} 可再擲一次",
    },
    params: #{ roll: 6 },
    roll: |turn| if turn.roll == turn.params.roll { turn.again() },
});

test("only a six earns another turn", |game| {
    game.start(#{ length: 20, rules: ["six_again"] });
    game.play("roll 6; roll 5; roll 1");
    game.expect(game.state.players.map(|player| player.position), [11, 1]);
});
