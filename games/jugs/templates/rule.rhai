// A rule for Water Jugs. A level uses it by listing it: rules: ["__NAME__"]
// `ludoteca api jugs` lists all that a handler can read and do.
rule("__NAME__", #{
    icon: "🌱",
    help: "Each litre down the drain costs points",
    // A level can change these: rules: [#{ name: "__NAME__", cost: 5 }]
    params: #{ cost: 1 },
    // The other events are start, fill, pour, step and game_end.
    empty: |turn| turn.score(-turn.litres * turn.params.cost),
});

// `ludoteca check jugs` runs this.
test("wasted water costs points", |game| {
    game.start(#{ jugs: [3, 5], goal: #{ any: 4 }, rules: ["__NAME__"] });
    game.play("fill 1; empty 1");
    game.expect(game.state.points, -3);
});
