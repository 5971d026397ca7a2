// A level uses this rule by listing it: rules: ["__NAME__"]
// `ludoteca api __ID__` lists all that a handler can read and do.
rule("__NAME__", #{
    icon: "🎯",
    help: "Extra points for picking just one",
    params: #{ points: 2 },
    pick: |turn| {
        if turn.picked == 1 {
            turn.score(turn.params.points);
        }
    },
});

// `ludoteca check __ID__` runs this.
test("a single apple scores extra", |game| {
    game.start(#{ apples: 10, most: 3, prize: 0, rules: ["__NAME__"] });
    game.play("pick 1; pick 2");
    game.expect(game.state.points, [3, 2]);
});
