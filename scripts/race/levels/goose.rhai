// The old Game of the Goose, with two dice. The rules in this file belong to this level alone.

square("goose", #{
    color: "#38925a",
    icon: "../pictures/goose.svg",
    help: #{
        en: "Move as far again",
        es: "Repite el movimiento",
        tr: "Bir o kadar daha git",
        "zh-Hant": "再走同樣的步數",
    },
    land: |turn| if turn.backward { turn.back(turn.roll) } else { turn.forward(turn.roll) },
});

square("inn", #{
    color: "#dd6b20",
    icon: "🏠",
    help: #{
        en: "Inn: miss a turn",
        es: "Posada: pierde un turno",
        tr: "Han: bir tur bekle",
        "zh-Hant": "旅店：暫停一回合",
    },
    // A piece that finds the inn taken is sent back by `blocking`, and misses nothing.
    land: |turn| if turn.company == 0 { turn.skip(1) },
});

// Without this, a nine from the start would fly from goose to goose all the way to 63.
rule("opening", #{
    color: "#168f9c",
    icon: "🎲",
    help: #{
        en: "From the start: 3+6 to 26, 4+5 to 53",
        es: "De salida: 3+6 al 26, 4+5 al 53",
        tr: "Başlangıçta: 3+6 ile 26, 4+5 ile 53",
        "zh-Hant": "起點擲 3+6 到 26，4+5 到 53",
    },
    roll: |turn| {
        if turn.position == 0 && turn.roll == 9 {
            turn.say(#{
                en: "A flying start!",
                es: "¡Salida volando!",
                tr: "Uçarak başladın!",
                "zh-Hant": "一飛沖天！",
            });
            turn.jump(if 4 in turn.dice { 53 } else { 26 });
        }
    },
});

rule("blocking", #{
    color: "#d6453d",
    icon: "⛔",
    help: #{
        en: "Square taken? Go back",
        es: "¿Casilla ocupada? Vuelve",
        tr: "Kare doluysa geri dön",
        "zh-Hant": "格子有人就退回原位",
    },
    settle: |turn| {
        if turn.company > 0 && turn.square != "well" {
            turn.say(#{
                en: "That square is taken",
                es: "Esa casilla está ocupada",
                tr: "O kare dolu",
                "zh-Hant": "那一格已經有人了",
            });
            turn.put(turn.began);
        }
    },
});

let bridge = #{
    en: "Bridge: on to 12",
    es: "Puente: avanza al 12",
    tr: "Köprü: 12'ye geç",
    "zh-Hant": "橋：前進到 12",
};
let maze = #{
    en: "Maze: back to 30",
    es: "Laberinto: vuelve al 30",
    tr: "Labirent: 30'a dön",
    "zh-Hant": "迷宮：退回 30",
};
let death = #{ en: "Start again", es: "Vuelve a empezar", tr: "Baştan başla", "zh-Hant": "回到起點" };

level(#{
    title: #{ en: "Game of the Goose", es: "La oca clásica", tr: "Kaz Oyunu", "zh-Hant": "賽鵝圖" },
    help: #{
        en: "Ride the geese and land exactly on 63. Too high a roll bounces you back.",
        es: "Aprovecha las ocas y cae justo en el 63. Si te pasas, rebotas.",
        tr: "Kazlarla uç ve tam 63'te dur. Fazla atarsan geri sekersin.",
        "zh-Hant": "乘著鵝前進，剛好停在第 63 格。點數太多就要往回走。",
    },
    order: 3,
    next: "oca",
    length: 63,
    layout: "spiral",
    dice: [6, 6],
    overshoot: "bounce",
    goal: "finish",
    ground: "#b5dfd6",
    scenery: ["🌾", "🦆", "🌿", "🐸"],
    rules: ["opening", "blocking"],
    squares: #{
        goose: [5, 9, 14, 18, 23, 27, 32, 36, 41, 45, 50, 54, 59],
        inn: [19],
        well: [31, #{ at: 52, icon: "🔒" }],
        portal: [
            #{ at: 6, to: 12, icon: "🌉", color: "#2f6fde", help: bridge },
            #{ at: 42, to: 30, help: maze },
            #{ at: 58, to: 0, icon: "💀", color: "#40291a", help: death },
        ],
    },
});

test("geese carry a piece on, and a nine from the start has its own square", |game| {
    game.start("goose", #{ players: 3 });
    game.play("roll 2 3; roll 5 4; roll 3 6");
    game.expect(game.state.players.map(|player| player.position), [10, 53, 26]);
});

test("a taken square undoes the whole turn", |game| {
    game.start("goose");
    game.play("roll 4 6; roll 2 3");
    game.expect(game.state.players.map(|player| player.position), [10, 0]);
});

test("one in the well and the other in prison is a draw", |game| {
    game.start("goose");
    game.play("place 1 28; place 2 49; roll 1 2; roll 1 2");
    game.expect(game.status, "draw");
});
