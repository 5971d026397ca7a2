// El juego de la oca as it is played in Spain: one die, and a rhyme for each lucky square.

// `put` sets nothing off, so the goose or bridge at the far end does not send the piece on again.
fn hop(turn, to, rhyme) {
    turn.say(rhyme);
    if to == turn.length {
        turn.jump(to);
    } else {
        turn.put(to);
        turn.again();
    }
}

square("oca", #{
    color: "#38925a",
    icon: "../pictures/goose.svg",
    help: #{
        en: "To the next goose; roll again",
        es: "De oca a oca, y tiras",
        tr: "Sonraki kaza uç, yine at",
        "zh-Hant": "飛到下一隻鵝，再擲",
    },
    land: |turn| {
        // The geese stand four and five squares apart by turns.
        let gap = if turn.position % 9 == 0 { 5 } else { 4 };
        hop(turn, turn.position + gap, #{
            en: "From goose to goose, and the die is loose!",
            es: "¡De oca a oca y tiro porque me toca!",
            tr: "Kazdan kaza uçarım, zarı yine atarım!",
            "zh-Hant": "鵝飛到鵝，再擲一次樂呵呵！",
        });
    },
});

square("bridge", #{
    color: "#2f6fde",
    icon: "🌉",
    help: #{
        en: "To the other bridge; roll again",
        es: "De puente a puente, y tiras",
        tr: "Öbür köprüye geç, yine at",
        "zh-Hant": "到另一座橋，再擲",
    },
    params: #{ to: 0 },
    land: |turn| hop(turn, turn.params.to, #{
        en: "From bridge to bridge I go, carried by the flow!",
        es: "¡De puente a puente y tiro porque me lleva la corriente!",
        tr: "Köprüden köprüye, akıntı götürür öteye!",
        "zh-Hant": "從橋到橋，順著水漂！",
    }),
});

square("dice", #{
    color: "#168f9c",
    icon: "🎲",
    help: #{
        en: "To the other dice; roll again",
        es: "De dado a dado, y tiras",
        tr: "Öbür zara geç, yine at",
        "zh-Hant": "到另一顆骰子，再擲",
    },
    params: #{ twin: 0 },
    land: |turn| hop(turn, turn.params.twin, #{
        en: "From dice to dice, and I roll twice!",
        es: "¡De dado a dado y tiro porque me ha tocado!",
        tr: "Zardan zara, yine bende sıra!",
        "zh-Hant": "骰子到骰子，再擲一次！",
    }),
});

let inn = #{
    en: "Inn: miss a turn",
    es: "Posada: pierde un turno",
    tr: "Han: bir tur bekle",
    "zh-Hant": "旅店：暫停一回合",
};
let prison = #{
    en: "Prison: miss 2 turns",
    es: "Cárcel: pierde 2 turnos",
    tr: "Hapis: 2 tur bekle",
    "zh-Hant": "監獄：暫停兩回合",
};
let maze = #{
    en: "Maze: back to 30",
    es: "Del laberinto al 30",
    tr: "Labirent: 30'a dön",
    "zh-Hant": "迷宮：退回 30",
};
let skull = #{ en: "Back to square 1", es: "Calavera: vuelve al 1", tr: "1. kareye dön", "zh-Hant": "回到第 1 格" };

level(#{
    title: #{ en: "La Oca", es: "El juego de la oca", tr: "İspanyol Kaz Oyunu", "zh-Hant": "西班牙賽鵝圖" },
    help: #{
        en: "The Spanish goose game: hop from goose to goose, and land exactly on 63.",
        es: "Salta de oca en oca y llega al 63 con la tirada justa.",
        tr: "Kazdan kaza atla ve tam 63'te dur.",
        "zh-Hant": "從一隻鵝跳到下一隻鵝，剛好停在第 63 格。",
    },
    order: 4,
    next: "times-tables",
    length: 63,
    layout: "spiral",
    overshoot: "bounce",
    goal: "finish",
    ground: "#f4b99a",
    scenery: ["🌻", "🍊", "🌿", "🌼"],
    squares: #{
        oca: [5, 9, 14, 18, 23, 27, 32, 36, 41, 45, 50, 54, 59],
        bridge: [#{ at: 6, to: 12 }, #{ at: 12, to: 6 }],
        dice: [#{ at: 26, twin: 53 }, #{ at: 53, twin: 26 }],
        well: [31],
        nap: [
            #{ at: 19, icon: "🏠", color: "#dd6b20", help: inn },
            #{ at: 56, turns: 2, icon: "🔒", help: prison },
        ],
        portal: [
            #{ at: 42, to: 30, help: maze },
            #{ at: 58, to: 1, icon: "💀", color: "#40291a", help: skull },
        ],
    },
});

test("from goose to goose, and the same player rolls", |game| {
    game.start("oca");
    game.play("roll 5; roll 5; roll 2");
    game.expect(game.state.players.map(|player| player.position), [20, 0]);
});

test("the bridges lead to each other", |game| {
    game.start("oca");
    game.play("roll 6; roll 1; place 2 10; roll 2");
    game.expect(game.state.players.map(|player| player.position), [13, 6]);
});

test("the last goose flies to the finish", |game| {
    game.start("oca");
    game.play("place 1 57; roll 2");
    game.expect(game.status, "won");
});
