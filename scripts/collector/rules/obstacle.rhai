item("obstacle", #{
    icon: "🔥",
    help: #{
        en: "Costs a life",
        es: "Te quita una vida",
        tr: "Bir can götürür",
        "zh-Hant": "碰到會少一條命",
    },
    harmful: true,
    touch: |turn| turn.hurt(),
});

test("an obstacle costs a life and sends the player back, until none is left", |game| {
    game.start(#{ map: ["@.o"], legend: #{ o: "obstacle" } });
    game.play("right*2");
    game.expect([game.state.lives, game.state.x], [2, 0]);
    game.play("right*4");
    game.expect(game.status, "lost");
});
