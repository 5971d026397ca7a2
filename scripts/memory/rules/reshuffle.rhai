rule("reshuffle", #{
    icon: "🌪️",
    help: #{
        en: "Too many misses in a row shuffle the cards",
        es: "Demasiados fallos seguidos barajan las cartas",
        tr: "Art arda çok ıska kartları karıştırır",
        "zh-Hant": "連續翻錯太多次就會洗牌",
    },
    params: #{ misses: 3 },
    show: #{ misses: "🌪️" },
    pair: |turn| turn.set_shared("misses", 0),
    miss: |turn| {
        let misses = turn.get_shared("misses") + 1;
        turn.set_shared("misses", misses);
        if misses >= turn.params.misses {
            turn.set_shared("misses", 0);
            turn.shuffle();
            turn.say(#{
                en: "The cards are shuffled!",
                es: "¡Se barajan las cartas!",
                tr: "Kartlar karıştı!",
                "zh-Hant": "洗牌了！",
            });
        }
    },
});

test("the third miss in a row moves the cards that lie face down", |game| {
    let cards = [1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6];
    game.start(#{ cards: cards, rules: ["reshuffle"] });
    game.play("flip 1; flip 3; flip 1; flip 2; flip 3; flip 5; flip 3; flip 5");
    game.expect(game.state.cards, cards);
    game.play("flip 3; flip 5");
    game.expect(game.state.cards == cards, false);
    game.expect(game.state.matched, [1, 2]);
});
