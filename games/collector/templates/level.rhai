// Play it with: ludoteca play collector --level __NAME__
level(#{
    title: "__NAME__",
    help: "Collect every prize",

    // The player moves one cell a tick, so a small field wants slow ticks.
    tick_ms: 120,

    // `@` is the start, and a space or `.` is empty.
    map: [
        "....................",
        ".*...##########...*.",
        ".....#...*....#.....",
        "..@..#........#.....",
        ".....####..####.....",
        ".*.......e........*.",
        "....................",
    ],
    legend: #{ "#": "wall", "*": "prize", e: #{ rule: "enemy", speed: 0.4 } },

    // These are scattered anew in each game.
    items: #{ obstacle: 3, shield: 1 },
});

test("the player starts on the @", |game| {
    game.start("__NAME__");
    game.expect([game.state.x, game.state.y], [2, 3]);
});
