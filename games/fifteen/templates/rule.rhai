// A rule for Fifteen. A level uses it by listing it: rules: ["__NAME__"]
// `ludoteca api fifteen` lists all that a handler can read and do.
rule("__NAME__", #{
    icon: "🎯",
    help: "Points for each tile that slides into its place",
    // A level can change these: rules: [#{ name: "__NAME__", points: 5 }]
    params: #{ points: 1 },
    // Runs after each step.
    slide: |turn| {
        if turn.home {
            turn.score(turn.params.points);
        }
    },
});

// `ludoteca check fifteen` runs this.
test("a tile that slides into its place scores", |game| {
    game.start(#{ id: "3x3:1,2,3,4,5,6,0,7,8", rules: ["__NAME__"] });
    game.play("slide 7");
    game.expect(game.state.points, 1);
});
