level(#{
    title: #{ en: "The golden apple", es: "La manzana dorada", tr: "Altın elma", "zh-Hant": "金蘋果" },
    help: #{
        en: "The last apple is worth 10 points more",
        es: "La última manzana vale 10 puntos más",
        tr: "Son elma 10 puan daha değerli",
        "zh-Hant": "最後一顆蘋果多得 10 分",
    },
    apples: 15,
    most: 3,
    prize: 10,
    rules: ["regrow"],
});

test("the last apple brings the prize", |game| {
    game.start(#{ apples: 3, most: 2, prize: 10 });
    game.play("pick 2; pick 1");
    game.expect(game.state.points, [2, 11]);
    game.expect(game.status, "won");
});
