// Acts on another player: the one with the most points.
square("fox", #{
    color: "#dd6b20",
    icon: "🦊",
    help: #{
        en: "Take {points} points from the richest",
        es: "Quita {points} puntos a quien más tenga",
        tr: "En zenginden {points} puan al",
        "zh-Hant": "從最高分者拿走 {points} 分",
    },
    params: #{ points: 2 },
    land: |turn| {
        let victims = turn.others.filter(|other| other.points > 0);
        if victims.is_empty() { return; }
        victims.sort(|a, b| b.points - a.points);
        let loot = min(turn.params.points, victims[0].points);
        victims[0].score(-loot);
        turn.score(loot);
    },
});

test("the fox takes no more than there is", |game| {
    game.start(#{ length: 20, squares: #{ coin: [#{ at: 1, points: 1 }], fox: [2] } }, #{ players: 3 });
    game.play("roll 2; roll 1; roll 2");
    game.expect(game.state.players.map(|player| player.points), [0, 0, 1]);
});
