square("rocket", #{
    color: "#168f9c",
    icon: "🚀",
    help: #{
        en: "Fly {steps} squares on",
        es: "Avanza {steps} casillas",
        tr: "{steps} kare ileri uç",
        "zh-Hant": "向前飛 {steps} 格",
    },
    params: #{ steps: 3 },
    land: |turn| turn.forward(turn.params.steps),
});

test("each rocket can have its own reach", |game| {
    game.start(#{ length: 20, squares: #{ rocket: [2, #{ at: 3, steps: 10 }] } });
    game.play("roll 2; roll 3");
    game.expect(game.state.players.map(|player| player.position), [5, 13]);
});
