// A race. Play it, and keep saving this file while you do:  ludoteca play race --level __NAME__
// Every field is listed by:  ludoteca api race
level(#{
    title: "__NAME__",
    length: 30,                     // the last square, which holds the treasure
    layout: "trail",                // or "grid", or "spiral"
    squares: #{                     // each rule and where it stands;  ludoteca list  shows them all
        red: [7, 15, 26],
        blue: [4, 11, #{ at: 20, points: 5 }],
    },
});

// Run it with:  ludoteca check race
test("a two reaches square 2", |game| {
    game.start("__NAME__");
    game.play("roll 2");
    game.expect(game.state.players[0].position, 2);
});
