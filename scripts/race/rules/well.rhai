// Holds a piece for as long as it is alone here. `company` counts the others on the square.
fn everybody_is_held(turn) {
    if turn.others.some(|other| other.square != "well") { return false; }
    let wells = turn.players.map(|player| player.position);
    wells.sort();
    wells.dedup();
    wells.len() == turn.players.len()
}

square("well", #{
    color: "#5b6b7a",
    icon: "🕳️",
    help: #{
        en: "Wait until somebody comes",
        es: "Espera a que llegue alguien",
        tr: "Biri gelene kadar bekle",
        "zh-Hant": "等別人來救你",
    },
    land: |turn| {
        if turn.company == 0 && everybody_is_held(turn) {
            turn.say(#{
                en: "Everybody is stuck!",
                es: "¡Nadie puede salir!",
                tr: "Herkes mahsur kaldı!",
                "zh-Hant": "大家都被困住了！",
            });
            turn.tie();
        }
    },
    turn_start: |turn| {
        if turn.company == 0 {
            turn.say(#{
                en: `${turn.name} is waiting for help`,
                es: `${turn.name} espera ayuda`,
                tr: `${turn.name} yardım bekliyor`,
                "zh-Hant": `${turn.name} 正在等人來救`,
            });
            turn.end_turn();
        }
    },
});

test("the second to fall in frees the first", |game| {
    game.start(#{ length: 20, squares: #{ well: [3] } });
    game.play("roll 3; roll 1; roll 2; roll 4; roll 4");
    game.expect(game.state.players.map(|player| player.position), [11, 3]);
});

test("with everybody held, it is a draw", |game| {
    game.start(#{ length: 20, squares: #{ well: [3, 5] } });
    game.play("roll 3; roll 5");
    game.expect(game.status, "draw");
});
