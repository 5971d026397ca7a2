rule("regrow", #{
    icon: "🌱",
    help: #{
        en: "After a big handful, an apple may grow back",
        es: "Tras un buen puñado, puede volver a crecer una manzana",
        tr: "Çok toplayınca bir elma yeniden büyüyebilir",
        "zh-Hant": "一次摘很多，蘋果可能會再長出一顆",
    },
    params: #{ handful: 3, percent: 50 },
    pick: |turn| {
        if turn.picked >= turn.params.handful && turn.left > 0 && turn.random(1, 100) <= turn.params.percent {
            turn.say(#{
                en: "An apple grows back",
                es: "Vuelve a crecer una manzana",
                tr: "Bir elma yeniden büyüdü",
                "zh-Hant": "又長出一顆蘋果",
            });
            turn.grow(1);
        }
    },
});

test("only a big handful grows an apple", |game| {
    game.start(#{ apples: 10, most: 3, prize: 0, rules: [#{ name: "regrow", percent: 100 }] });
    game.play("pick 2; pick 3");
    game.expect(game.state.left, 6);
});
