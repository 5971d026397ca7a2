fn count_try(turn) {
    let left = turn.params.tries - turn.tries;
    if turn.remaining == 0 || left > 3 {
        return;
    }
    if left > 0 {
        turn.say(#{
            en: `Tries left: ${left}`,
            es: `Intentos restantes: ${left}`,
            tr: `Kalan deneme: ${left}`,
            "zh-Hant": `還可以試 ${left} 次`,
        });
    } else {
        turn.say(#{ en: "No tries left", es: "No quedan intentos", tr: "Deneme kalmadı", "zh-Hant": "次數用完了" });
        turn.lose();
    }
}

rule("try_limit", #{
    icon: "⏳",
    help: #{
        en: "Finish before your tries run out",
        es: "Termina antes de quedarte sin intentos",
        tr: "Denemelerin bitmeden tamamla",
        "zh-Hant": "在次數用完之前完成",
    },
    params: #{ tries: 20 },
    pair: |turn| count_try(turn),
    miss: |turn| count_try(turn),
});

test("the game is lost when the tries run out", |game| {
    game.start(#{ cards: [1, 1, 2, 2], rules: [#{ name: "try_limit", tries: 2 }] });
    game.play("flip 1; flip 3");
    game.expect(game.status, "playing");
    game.play("flip 1; flip 2");
    game.expect(game.status, "lost");
});

test("the last pair on the last try wins", |game| {
    game.start(#{ cards: [1, 1, 2, 2], rules: [#{ name: "try_limit", tries: 2 }] });
    game.play("flip 1; flip 2; flip 3; flip 4");
    game.expect(game.status, "won");
});
