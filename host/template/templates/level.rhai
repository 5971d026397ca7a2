// Play it with: ludoteca play __ID__ --level __NAME__
level(#{
    title: "__NAME__",
    apples: 21,
    most: 4,
    prize: 10,
    // rules: ["regrow"],
});

// `ludoteca check __ID__` runs this.
test("a new game is not yet won", |game| {
    game.start("__NAME__");
    game.expect(game.status, "playing");
});
