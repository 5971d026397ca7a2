// Variables belong to the player, not to the rule: `door` and `shop` use the same "keys".
square("key", #{
    color: "#168f9c",
    icon: "🔑",
    help: #{ en: "Take a key", es: "Toma una llave", tr: "Bir anahtar al", "zh-Hant": "拿一把鑰匙" },
    show: #{ keys: "🔑" },
    land: |turn| {
        turn.set("keys", turn.get("keys") + 1);
        turn.sound("magic");
        turn.say(#{
            en: `${turn.name} finds a key`,
            es: `${turn.name} encuentra una llave`,
            tr: `${turn.name} bir anahtar buldu`,
            "zh-Hant": `${turn.name} 找到一把鑰匙`,
        });
    },
});

test("keys add up", |game| {
    game.start(#{ length: 20, squares: #{ key: [2, 4] } }, #{ players: 1 });
    game.play("roll 2; roll 2");
    game.expect(game.state.players[0].vars.keys, 2);
});
