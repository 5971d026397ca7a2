// A level uses this rule by listing it: rules: ["__NAME__"]
// `ludoteca api memory` lists all that a handler can read and do.
rule("__NAME__", #{
    icon: "🍀",
    help: "A pair on the very first try earns extra points",
    params: #{ points: 5 },

    // The other events are flip, miss and game_end.
    pair: |turn| {
        if turn.tries == 1 {
            turn.say("What luck!");
            turn.score(turn.params.points);
        }
    },
});

// `ludoteca check memory` runs this. `cards` fixes the deal.
test("a pair on the first try earns five extra points", |game| {
    game.start(#{ cards: [1, 1, 2, 2], rules: ["__NAME__"] });
    game.play("flip 1; flip 2");
    game.expect(game.state.players[0].points, 6);
});
