item("enemy", #{
    icon: "👾",
    help: #{
        en: "Patrols, and costs a life",
        es: "Patrulla y te quita una vida",
        tr: "Devriye gezer, bir can götürür",
        "zh-Hant": "來回巡邏，碰到會少一條命",
    },
    speed: 0.5,
    harmful: true,
    touch: |turn| turn.hurt(),
});

test("an enemy moves half a cell a tick and turns at the edge", |game| {
    game.start(#{ map: ["e...", "@..."], legend: #{ e: "enemy" } });
    game.play("tick*6");
    game.expect(game.state.items[0].x, 3);
    game.play("tick*4");
    game.expect(game.state.items[0].x, 1);
});

test("an enemy that crosses the start takes one life", |game| {
    game.start(#{ map: ["e..@.........."], legend: #{ e: "enemy" } });
    game.play("tick*20");
    game.expect(game.state.lives, 2);
});
