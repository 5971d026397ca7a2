// A level of Water Jugs. Play it with: ludoteca play jugs --level __NAME__
level(#{
    title: "__NAME__",
    help: "Measure four litres",
    // Capacities in litres.
    jugs: [3, 5],
    // Or #{ any: 4 }, #{ sum: 4 }, or #{ all: [0, 4] }.
    goal: #{ jug: 2, amount: 4 },
    // start: [0, 5],
    // tap: false,
    // rules: [#{ name: "water-budget", litres: 10 }],
});

// `ludoteca check jugs` runs this, and tells you if the level cannot be won.
test("a new game is not yet won", |game| {
    game.start("__NAME__");
    game.expect(game.status, "playing");
});
