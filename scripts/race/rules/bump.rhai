// `settle` comes once the piece has come to rest, after every ladder and rocket on its way.
rule("bump", #{
    color: "#d6453d",
    icon: "💥",
    help: #{
        en: "Land on a piece: it goes back {steps}",
        es: "Si caes sobre otra ficha, retrocede {steps}",
        tr: "Üstüne geldiğin taş {steps} kare geri gider",
        "zh-Hant": "撞到別人，對方退 {steps} 格",
    },
    params: #{ steps: 3 },
    settle: |turn| {
        if turn.company == 0 || turn.position == 0 || turn.position == turn.began { return; }
        for other in turn.others.filter(|other| other.position == turn.position) {
            turn.say(#{
                en: `${turn.name} bumps into ${other.name}`,
                es: `${turn.name} choca con ${other.name}`,
                tr: `${turn.name} ile ${other.name} çarpıştı`,
                "zh-Hant": `${turn.name} 撞到了 ${other.name}`,
            });
            other.put(max(0, other.position - turn.params.steps));
        }
    },
});

test("the piece that was there first gives way", |game| {
    game.start(#{ length: 20, rules: ["bump"] });
    game.play("roll 5; roll 5");
    game.expect(game.state.players.map(|player| player.position), [2, 5]);
});
