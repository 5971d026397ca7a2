// A deck of cards: none comes twice until all have come. A level can bring its own `cards`, each
// with a `text` and any of `points`, `steps` (below zero to go back), `skip` and `again`.
fn draw(turn) {
    let cards = turn.params.cards;
    let pile = turn.get_shared("chance_pile", []).filter(|index| index < cards.len());
    if pile.is_empty() {
        for index in 0..cards.len() { pile.push(index); }
    }
    let index = pile.remove(turn.random(0, pile.len() - 1));
    turn.set_shared("chance_pile", pile);
    cards[index]
}

let cards = [
    #{ steps: 3, text: #{
        en: "A fair wind! Go on 3",
        es: "¡Viento a favor! Avanza 3",
        tr: "Rüzgâr arkanda! 3 kare ilerle",
        "zh-Hant": "順風！前進 3 格",
    } },
    #{ steps: 5, text: #{
        en: "A unicorn gives you a ride. Go on 5",
        es: "Un unicornio te lleva. Avanza 5",
        tr: "Tek boynuzlu at seni taşıyor. 5 kare ilerle",
        "zh-Hant": "獨角獸載你一程，前進 5 格",
    } },
    #{ steps: -2, text: #{
        en: "You dropped your hat. Go back 2",
        es: "Se te cayó el sombrero. Retrocede 2",
        tr: "Şapkanı düşürdün. 2 kare geri git",
        "zh-Hant": "帽子掉了，後退 2 格",
    } },
    #{ points: 3, text: #{
        en: "You find a purse of gold",
        es: "Encuentras una bolsa de oro",
        tr: "Bir kese altın buldun",
        "zh-Hant": "你撿到一袋金幣",
    } },
    #{ points: 2, text: #{
        en: "You help a lost frog home",
        es: "Ayudas a una rana a volver a casa",
        tr: "Kaybolan kurbağayı evine götürdün",
        "zh-Hant": "你送迷路的青蛙回家",
    } },
    #{ points: -1, text: #{
        en: "There is a hole in your pocket",
        es: "Tienes un agujero en el bolsillo",
        tr: "Cebin delinmiş",
        "zh-Hant": "你的口袋破了一個洞",
    } },
    #{ skip: 1, text: #{
        en: "You stop for a picnic. Miss a turn",
        es: "Paras a merendar. Pierdes un turno",
        tr: "Piknik molası. Bir tur bekle",
        "zh-Hant": "停下來野餐，暫停一回合",
    } },
    #{ again: true, text: #{
        en: "A shooting star! Roll again",
        es: "¡Una estrella fugaz! Tira otra vez",
        tr: "Bir yıldız kaydı! Bir daha at",
        "zh-Hant": "看到流星！再擲一次",
    } },
];

square("chance", #{
    color: "#8456c9",
    icon: "🔮",
    help: #{ en: "Draw a card", es: "Roba una carta", tr: "Bir kart çek", "zh-Hant": "抽一張機會卡" },
    params: #{ cards: cards },
    land: |turn| {
        let card = draw(turn);
        turn.sound("flip");
        turn.say(card.text);
        if "points" in card { turn.score(card.points); }
        if "skip" in card { turn.skip(card.skip); }
        if "again" in card && card.again { turn.again(); }
        if "steps" in card {
            if card.steps < 0 { turn.back(-card.steps) } else { turn.forward(card.steps) }
        }
    },
});

test("every card comes once before the deck is shuffled again", |game| {
    let cards = [1, 10, 100].map(|points| #{ text: "A gift", points: points });
    let squares = [1, 2, 3, 4, 5, 6].map(|at| #{ at: at, cards: cards });
    game.start(#{ length: 20, squares: #{ chance: squares } }, #{ players: 1 });
    game.play("roll 1; roll 1; roll 1");
    game.expect(game.state.players[0].points, 111);
    game.play("roll 1; roll 1; roll 1");
    game.expect(game.state.players[0].points, 222);
});

test("a card can send the piece back", |game| {
    game.start(#{ length: 20, squares: #{ chance: [#{ at: 5, cards: [#{ text: "Oops", steps: -2 }] }] } });
    game.play("roll 5");
    game.expect(game.state.players[0].position, 3);
});
