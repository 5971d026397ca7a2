square("nap", #{
    color: "#7d6248",
    icon: "💤",
    help: #{
        en: "Turns to miss: {turns}",
        es: "Turnos sin jugar: {turns}",
        tr: "{turns} tur bekle",
        "zh-Hant": "暫停 {turns} 回合",
    },
    params: #{ turns: 1 },
    land: |turn| turn.skip(turn.params.turns),
});

test("the other player rolls twice while the first sleeps", |game| {
    game.start(#{ length: 20, squares: #{ nap: [3] } });
    game.play("roll 3; roll 1; roll 1; roll 2");
    game.expect(game.state.players.map(|player| player.position), [5, 2]);
});
