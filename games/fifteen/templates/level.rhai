// A level of Fifteen. Play it with: ludoteca play fifteen --level __NAME__
level(#{
    title: "__NAME__",
    help: "Slide the tiles into order",
    // From 2 to 10 each.
    width: 4,
    height: 3,
    // The same deal every time, in place of a random one:
    // id: "3x3:1,2,3,4,5,6,0,7,8",
    // A picture to cut up: an emoji, or a file's path from this script.
    // picture: "🦊",
    // rules: [#{ name: "step-limit", steps: 100 }],
});

// `ludoteca check fifteen` runs this.
test("a new game is not yet won", |game| {
    game.start("__NAME__");
    game.expect(game.status, "playing");
});
