// Play it with: ludoteca play memory --level __NAME__
level(#{
    title: "__NAME__",
    help: "Find the six pairs",
    pairs: 6,
    columns: 4,

    // For your own photos: pictures: pictures("holiday"), a folder beside this file.
    // For questions and their answers: questions: questions("capitals.csv").
    pictures: ["🚀", "🚂", "🚲", "🚁", "⛵", "🚜", "🚒", "🚌"],

    // How long two cards that do not match stay up.
    reveal_ms: 800,
    rules: ["streak"],
});

test("twelve cards are dealt", |game| {
    game.start("__NAME__");
    game.expect(game.state.cards.len(), 12);
});
