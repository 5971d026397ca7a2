item("door", #{
    icon: "🚪",
    help: #{
        en: "Needs a key",
        es: "Necesita una llave",
        tr: "Anahtar ister",
        "zh-Hant": "需要鑰匙",
    },
    solid: true,
    touch: |turn| {
        if turn.get("keys") > 0 {
            turn.set("keys", turn.get("keys") - 1);
            turn.sound("magic");
            turn.item.remove();
        } else {
            turn.sound("wrong");
            turn.say(#{
                en: "Locked! Find a key",
                es: "¡Cerrada! Busca una llave",
                tr: "Kilitli! Bir anahtar bul",
                "zh-Hant": "鎖住了！去找鑰匙",
            });
        }
    },
});

test("each door takes a key", |game| {
    game.start(#{ map: ["k@DD."], legend: #{ k: "key", D: "door" } });
    game.play("right*3");
    game.expect(game.state.x, 1);
    game.play("left; right*9");
    game.expect([game.state.x, game.state.vars.keys], [2, 0]);
});
