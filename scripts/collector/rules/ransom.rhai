rule("ransom", #{
    icon: "💰",
    help: #{
        en: "Points can save your last life",
        es: "Los puntos salvan tu última vida",
        tr: "Puanlar son canını kurtarır",
        "zh-Hant": "可以用分數保住最後一條命",
    },
    params: #{ points: 100 },
    hurt: |turn| {
        let price = turn.params.points;
        if turn.lives == 1 && turn.points >= price {
            turn.cancel();
            turn.score(-price);
            turn.protect(2);
            turn.sound("down");
        }
    },
});

test("points pay for the last life while they last", |game| {
    game.start(#{
        lives: 1,
        map: ["@*o.o*"],
        legend: #{ "*": "prize", o: "obstacle" },
        rules: [#{ name: "ransom", points: 10 }],
    });
    game.play("right*2; tick*60");
    game.expect([game.state.lives, game.state.points, game.state.x], [1, 0, 2]);
    game.play("right*2");
    game.expect(game.status, "lost");
});
