rule("water-budget", #{
    icon: "🌵",
    help: #{
        en: "Take more water than the tap has left, and you lose",
        es: "Si sacas más agua de la que queda en el grifo, pierdes",
        tr: "Muslukta kalandan fazla su alırsan kaybedersin",
        "zh-Hant": "取的水超過水龍頭剩下的量就輸了",
    },
    params: #{ litres: 20 },
    show: #{ water_left: "🚰" },
    start: |turn| turn.set("water_left", turn.params.litres),
    fill: |turn| {
        turn.set("water_used", turn.get("water_used") + turn.litres);
        let left = turn.params.litres - turn.get("water_used");
        turn.set("water_left", max(left, 0));
        if left < 0 {
            turn.say(#{
                en: "The tap has run dry",
                es: "El grifo se ha secado",
                tr: "Musluk kurudu",
                "zh-Hant": "水龍頭沒水了",
            });
            turn.lose();
        }
    },
});

test("the whole budget may be used, and no more", |game| {
    game.start(#{ jugs: [3, 5], goal: #{ any: 4 }, rules: [#{ name: "water-budget", litres: 8 }] });
    game.play("fill 1; pour 1 2; fill 2; fill 1");
    game.expect(game.status, "playing");
    game.play("empty 1; fill 1");
    game.expect(game.status, "lost");
});
