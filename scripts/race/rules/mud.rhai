// The square under a player hears `turn_start`, which is the moment to change the dice.
square("mud", #{
    color: "#b9814a",
    icon: "🐌",
    help: #{
        en: "Next roll: {faces} at most",
        es: "Próxima tirada: {faces} como mucho",
        tr: "Sonraki zar en çok {faces}",
        "zh-Hant": "下次最多擲出 {faces} 點",
    },
    params: #{ faces: 3 },
    turn_start: |turn| turn.change("dice", [turn.params.faces]),
});

test("the way out of the mud is slow", |game| {
    game.start(#{ length: 20, squares: #{ mud: [#{ at: 4, faces: 1 }] } });
    game.play("roll 4; roll 6; roll");
    game.expect(game.state.players[0].position, 5);
});
