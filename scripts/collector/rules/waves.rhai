rule("waves", #{
    icon: "🌊",
    help: #{
        en: "When none is left, all come back",
        es: "Cuando no queda ninguno, vuelven todos",
        tr: "Hepsi bitince yeniden gelirler",
        "zh-Hant": "收集完後會全部再出現",
    },
    // Each wave adds this much to the speed of all that moves, up to `top_speed`.
    params: #{ faster: 0.1, top_speed: 1.5 },
    show: #{ waves: "🌊" },
    cleared: |turn| {
        let waves = turn.get("waves") + 1;
        turn.set("waves", waves);
        turn.cancel();
        turn.refill();
        turn.sound("up");
        turn.say(#{
            en: `Wave ${waves + 1}!`,
            es: `¡Oleada ${waves + 1}!`,
            tr: `${waves + 1}. dalga!`,
            "zh-Hant": `第 ${waves + 1} 波！`,
        });
        for item in turn.items {
            if item.speed > 0.0 && item.speed < turn.params.top_speed {
                item.set_speed(item.speed + turn.params.faster);
            }
        }
    },
});

test("all the prizes come back when none is left", |game| {
    game.start(#{ map: ["@**"], legend: #{ "*": "prize" }, rules: ["waves"] });
    game.play("right");
    game.expect(game.state.items.len(), 1);
    game.play("right; tick*5");
    game.expect([game.state.points, game.state.items.len(), game.state.vars.waves], [20, 2, 1]);
    game.expect(game.status, "playing");
});
