// The rule that asks is the one that hears `right` or `wrong`.
square("quiz", #{
    color: "#8456c9",
    icon: "🦉",
    help: #{
        en: "Right: on {steps}. Wrong: back {steps}",
        es: "Acierto: +{steps} casillas. Fallo: −{steps}",
        tr: "Doğru: {steps} ileri. Yanlış: {steps} geri",
        "zh-Hant": "答對進 {steps} 格，答錯退 {steps} 格",
    },
    params: #{ steps: 2 },
    land: |turn| turn.ask(),
    right: |turn| turn.forward(turn.params.steps),
    wrong: |turn| turn.back(turn.params.steps),
});

test("the answer decides which way the piece goes", |game| {
    game.start(#{ length: 20, squares: #{ quiz: [4] } });
    game.play("roll 4; judge right; roll 4; judge wrong");
    game.expect(game.state.players.map(|player| player.position), [6, 2]);
});
