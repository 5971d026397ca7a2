item("chaser", #{
    icon: "👻",
    color: "#553788",
    help: #{
        en: "Follows you, and costs a life",
        es: "Te persigue y te quita una vida",
        tr: "Peşine düşer, bir can götürür",
        "zh-Hant": "會追著你跑，碰到會少一條命",
    },
    speed: 0.2,
    harmful: true,
    tick: |turn| {
        let across = turn.x - turn.item.x;
        let down = turn.y - turn.item.y;
        if across.abs() > down.abs() {
            turn.item.head(if across > 0 { "right" } else { "left" });
        } else {
            turn.item.head(if down > 0 { "down" } else { "up" });
        }
    },
    touch: |turn| {
        turn.hurt();
        // Otherwise it would wait on the start and take the next life too.
        turn.item.relocate();
    },
});

test("a chaser finds a player who stands still", |game| {
    game.start(#{ map: ["@...", "....", "...c"], legend: #{ c: "chaser" } });
    game.play("tick*20");
    game.expect(game.state.lives, 3);
    game.play("tick*5");
    game.expect(game.state.lives, 2);
});
