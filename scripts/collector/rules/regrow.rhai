rule("regrow", #{
    icon: "🌱",
    help: #{
        en: "A prize comes back somewhere else",
        es: "Cada premio reaparece en otro sitio",
        tr: "Ödül başka bir yerde geri gelir",
        "zh-Hant": "獎品會在別處再出現",
    },
    // A level's rules hear `touch` before the item does, so the field is never empty.
    touch: |turn| {
        if turn.item.collect {
            turn.scatter(turn.item.rule, 1);
        }
    },
});

test("a prize comes back at once on another cell", |game| {
    game.start(#{ map: ["@*."], legend: #{ "*": "prize" }, rules: ["regrow"] });
    game.play("right");
    game.expect([game.state.points, game.state.items.len(), game.state.items[0].x], [10, 1, 2]);
    game.expect(game.status, "playing");
});
