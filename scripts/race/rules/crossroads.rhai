// A choice: `choose` asks, and `chosen` finds the pick in `turn.choice`, counted from 1.
square("crossroads", #{
    color: "#dd6b20",
    icon: "🧭",
    help: #{
        en: "Points or a short cut",
        es: "Puntos o un atajo",
        tr: "Puan ya da kestirme",
        "zh-Hant": "得分或抄捷徑",
    },
    params: #{ points: 3, steps: 4 },
    land: |turn| {
        let points = turn.params.points;
        let steps = turn.params.steps;
        turn.choose(#{
            en: "Which will you take?",
            es: "¿Qué prefieres?",
            tr: "Hangisini seçersin?",
            "zh-Hant": "你要選哪一個？",
        }, [
            #{
                en: `${points} points`,
                es: `${points} puntos`,
                tr: `${points} puan`,
                "zh-Hant": `得 ${points} 分`,
            },
            #{
                en: `${steps} squares on`,
                es: `Avanzar ${steps} casillas`,
                tr: `${steps} kare ileri`,
                "zh-Hant": `前進 ${steps} 格`,
            },
        ]);
    },
    chosen: |turn| {
        if turn.choice == 1 { turn.score(turn.params.points) } else { turn.forward(turn.params.steps) }
    },
});

test("a player gets one or the other", |game| {
    game.start(#{ length: 20, squares: #{ crossroads: [2] } });
    game.play("roll 2; pick 1; roll 2; pick 2");
    game.expect(game.state.players.map(|player| player.points), [3, 0]);
    game.expect(game.state.players.map(|player| player.position), [2, 6]);
});
