title = __TITLE__
help = Take turns to pick apples, with the buttons or the number keys. Each apple is a point, and the last one, the golden one, brings a prize. The most points win.
turns = Turns
status = { $name }, how many? Apples left: { $left }
picked = { $name } picks { $count ->
        [one] 1 apple
       *[other] { $count } apples
    }
not-a-move = That is not a move. Write "pick" and a number, such as "pick 2".
wrong-count = Pick at least 1 and at most { $most }.
