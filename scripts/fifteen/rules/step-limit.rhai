rule("step-limit", #{
    icon: "⏳",
    help: #{
        en: "Finish within {steps} steps",
        es: "Termina en {steps} pasos como mucho",
        tr: "En çok {steps} adımda bitir",
        "zh-Hant": "在 {steps} 步內完成",
    },
    params: #{ steps: 100 },
    show: #{ steps_left: "👣" },
    start: |turn| turn.set("steps_left", turn.params.steps),
    slide: |turn| {
        let left = turn.params.steps - turn.steps;
        turn.set("steps_left", max(left, 0));
        if left <= 0 && !turn.solved {
            turn.say(#{
                en: "No steps left",
                es: "No quedan pasos",
                tr: "Adım kalmadı",
                "zh-Hant": "步數用完了",
            });
            turn.lose();
        }
    },
});

test("the last step may still win", |game| {
    game.start(#{ id: "3x3:1,2,3,4,5,6,0,7,8", rules: [#{ name: "step-limit", steps: 2 }] });
    game.play("slide 8");
    game.expect(game.status, "won");
});

test("the limit stops a row of tiles halfway", |game| {
    game.start(#{ id: "3x3:1,2,3,4,5,6,0,7,8", rules: [#{ name: "step-limit", steps: 1 }] });
    game.play("slide 8");
    game.expect(game.status, "lost");
    game.expect(game.state.steps, 1);
});
