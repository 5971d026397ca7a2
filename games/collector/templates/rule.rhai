// A level scatters this item by listing it: items: #{ "__NAME__": 3 }
// `ludoteca api collector` lists all that a handler can read and do.
item("__NAME__", #{
    icon: "🍒",
    help: "Worth 25 points",
    params: #{ points: 25 },

    // Cells a tick. An item can also be `solid`, `harmful`, or one to `collect` before the level is won.
    speed: 0.25,

    // An item can hear `tick` too.
    touch: |turn| {
        turn.score(turn.params.points);
        turn.sound("coin");
        turn.item.remove();
    },
});

// `ludoteca check collector` runs this. `@` is the player.
test("it is worth 25 points", |game| {
    game.start(#{ map: ["@x."], legend: #{ x: "__NAME__" } });
    game.play("right");
    game.expect(game.state.points, 25);
});
