// Chutes and Ladders on its classic board.
fn links(pairs) {
    pairs.map(|pair| #{ at: pair[0], to: pair[1] })
}

level(#{
    title: #{
        en: "Chutes and Ladders",
        es: "Toboganes y escaleras",
        tr: "Kaydıraklar ve Merdivenler",
        "zh-Hant": "滑梯與梯子",
    },
    help: #{
        en: "Climb the ladders, mind the chutes, and reach 100 with an exact roll.",
        es: "Sube por las escaleras, evita los toboganes y llega al 100 con la tirada justa.",
        tr: "Merdivenlerden çık, kaydıraklara dikkat et ve tam sayıyı atarak 100'e ulaş.",
        "zh-Hant": "爬上梯子，小心滑梯，擲出剛好的點數抵達第 100 格。",
    },
    order: 2,
    next: "goose",
    length: 100,
    layout: "grid",
    columns: 10,
    overshoot: "stay",
    goal: "finish",
    ground: "#bfe3f2",
    scenery: ["🎈", "☁️", "🪁"],
    squares: #{
        ladder: links([[1, 38], [4, 14], [9, 31], [21, 42], [28, 84], [36, 44], [51, 67], [71, 91], [80, 100]]),
        chute: links([[16, 6], [47, 26], [49, 11], [56, 53], [62, 19], [64, 60], [87, 24], [93, 73], [95, 75], [98, 78]]),
    },
});

test("the shortest game takes seven turns", |game| {
    game.start("chutes", #{ players: 1 });
    game.play("roll 1; roll 6; roll 6; roll 1; roll 4; roll 6");
    game.expect(game.state.players[0].position, 97);
    game.play("roll 3");
    game.expect(game.status, "won");
});

test("a roll past 100 leaves the piece where it is", |game| {
    game.start("chutes", #{ players: 1 });
    game.play("place 1 97; roll 4");
    game.expect(game.state.players[0].position, 97);
});
