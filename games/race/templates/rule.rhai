// A square. To put it on a board, add it to a level's squares:  "__NAME__": [4, 11]
// Every event and verb is listed by:  ludoteca api race
square("__NAME__", #{
    color: "mediumseagreen",
    icon: "🚀",
    help: "Go forward {steps}",     // shown in the legend
    params: #{ steps: 3 },          // a level can change it:  #{ at: 11, steps: 5 }

    // What happens when a piece lands here.
    land: |turn| turn.forward(turn.params.steps),
});

// Run it with:  ludoteca check race
test("it sends the piece three squares on", |game| {
    game.start(#{ length: 20, squares: #{ "__NAME__": [4] } });
    game.play("roll 4");
    game.expect(game.state.players[0].position, 7);
});
