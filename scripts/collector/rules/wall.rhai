// A solid item with no icon is drawn as a block that joins its neighbours.
item("wall", #{
    color: "#4f9a55",
    help: #{
        en: "Blocks the way",
        es: "Cierra el paso",
        tr: "Yolu kapatır",
        "zh-Hant": "擋住去路",
    },
    solid: true,
});

test("a wall stops the player and turns an enemy", |game| {
    game.start(#{ map: ["@.#.e"], legend: #{ "#": "wall", e: "enemy" } });
    game.play("right*20");
    game.expect([game.state.x, game.state.lives], [1, 3]);
});
