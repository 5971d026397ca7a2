rule("leak", #{
    icon: "💦",
    help: #{
        en: "Jug {jug} is cracked: it loses {litres} L after every step",
        es: "La jarra {jug} está agrietada: pierde {litres} L tras cada paso",
        tr: "{jug}. sürahi çatlak: her adımdan sonra {litres} L kaybeder",
        "zh-Hant": "{jug} 號壺有裂縫：每走一步漏掉 {litres} 公升",
    },
    params: #{ jug: 1, litres: 1 },
    step: |turn| {
        let jug = turn.params.jug;
        let contents = turn.contents;
        if jug < 1 || jug > contents.len() {
            throw `there is no jug ${jug}: give this rule a jug from 1 to ${contents.len()}`;
        }
        let lost = min(contents[jug - 1], turn.params.litres);
        if lost > 0 {
            contents[jug - 1] -= lost;
            turn.change("contents", contents);
            turn.say(#{
                en: `Jug ${jug} leaks ${lost} L`,
                es: `La jarra ${jug} pierde ${lost} L`,
                tr: `${jug}. sürahi ${lost} L sızdırdı`,
                "zh-Hant": `${jug} 號壺漏了 ${lost} 公升`,
            });
        }
    },
});

test("the jug loses a litre at every step, until it is dry", |game| {
    game.start(#{ jugs: [3, 5], goal: #{ any: 4 }, rules: ["leak"] });
    game.play("fill 1");
    game.expect(game.state.contents, [2, 0]);
    game.play("fill 2; empty 2; fill 2");
    game.expect(game.state.contents, [0, 5]);
});

test("water that leaks away does not meet the goal", |game| {
    game.start(#{ jugs: [3, 5], goal: #{ any: 3 }, rules: ["leak"] });
    game.play("fill 1");
    game.expect(game.status, "playing");
});
