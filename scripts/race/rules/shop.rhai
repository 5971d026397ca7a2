// Open to everybody who walks by with enough points. After the pick, the walk goes on.
fn offer(turn) {
    let price = turn.params.price;
    if turn.backward || turn.points < price { return; }
    turn.choose(#{
        en: `What will you buy for ${price} points?`,
        es: `¿Qué compras por ${price} puntos?`,
        tr: `${price} puana ne alırsın?`,
        "zh-Hant": `你要用 ${price} 分買什麼？`,
    }, [
        #{ en: "A key", es: "Una llave", tr: "Bir anahtar", "zh-Hant": "一把鑰匙" },
        #{ en: "Another turn", es: "Otro turno", tr: "Bir tur daha", "zh-Hant": "再玩一回合" },
        #{ en: "Nothing", es: "Nada", tr: "Hiçbir şey", "zh-Hant": "什麼都不買" },
    ]);
}

square("shop", #{
    color: "#2f6fde",
    icon: "🛒",
    help: #{
        en: "Shop with {price} points",
        es: "Compra con {price} puntos",
        tr: "{price} puanla alışveriş yap",
        "zh-Hant": "用 {price} 分買東西",
    },
    params: #{ price: 2 },
    show: #{ keys: "🔑" },
    pass: |turn| offer(turn),
    land: |turn| offer(turn),
    chosen: |turn| {
        if turn.choice == 3 { return; }
        turn.score(-turn.params.price);
        if turn.choice == 1 { turn.set("keys", turn.get("keys") + 1) } else { turn.again() }
    },
});

test("points buy a key on the way past", |game| {
    game.start(#{ length: 20, squares: #{ coin: [1], shop: [3] } }, #{ players: 1 });
    game.play("roll 1; roll 4; pick 1");
    let player = game.state.players[0];
    game.expect([player.position, player.points, player.vars.keys], [5, 0, 1]);
});

test("points buy another turn, and without points there is no offer", |game| {
    game.start(#{ length: 20, squares: #{ coin: [1], shop: [3] } });
    game.play("roll 1; roll 3; roll 2; pick 2; roll 6");
    game.expect(game.state.players.map(|player| player.position), [9, 3]);
});
