title = Collector
help = Run with the arrow keys or W, A, S and D, or hold a finger or the mouse where you want to go. Collect every prize, and keep away from obstacles and enemies.
turns = Ticks

lives = Lives
points = Points
score = Lives: { $lives }   Points: { $points }
how-to-start = Use the arrows, or hold a finger or the mouse
left-to-collect = { $count } left to collect
keep-going = Keep going!
well-done = You won!
final-score = Game over, with { $points ->
    [one] 1 point
   *[other] { $points } points
}
cleared = You collected everything!
lost-a-life = { $lives ->
    [0] Ouch! That was the last life
    [one] Ouch! One life left
   *[other] Ouch! { $lives } lives left
}

not-a-move = "{ $text }" is not a move: write tick, up, down, left or right, or repeat one as in "left*3"
bad-repeat = "{ $text }" cannot be played: after "*" write a whole number from 1 to { $most }
