
## Play

true = True
false = False
player-name = Player { $seat }
bot-name = Bot { $seat }
you-won = You won!
wins = { $name } wins!
game-over = Game over
draw = It is a tie
time-is-up = Time is up
game-is-over = The game is over
bot-is-stuck = The bot has no move to make
old-level-stays = This game goes on under the level as it was. New Game plays the level as it is now.
rules-spoil-solution = This level's rules spoil the solver's solution, so there is no hint or par
hint-best = Hint: { $move }. The shortest way: { $steps } to go
hint-good = Hint: { $move }. A good way, maybe not the shortest: { $steps } to go

## Balance

place = place
finding-solo = The bot wins { $share }% of its games
finding-fair = It is fair: every seat's share of wins is within { $points ->
    [one] 1 point
   *[other] { $points } points
} of the others
finding-first = Seat 1 wins { $share }%: going first is worth { $points ->
    [one] 1 point
   *[other] { $points } points
}
finding-seat = Seat { $seat } wins { $share }%, { $points ->
    [one] 1 point
   *[other] { $points } points
} more than seat { $worst }
finding-draws = { $share }% of games end in a tie
finding-unfinished = { $count } of { $games } games did not end
finding-unvisited = { $count ->
    [one] The { $place } { $list } is never landed on
   *[other] Never landed on: { $place } { $list }
}
finding-idle = { $count ->
    [one] The rule { $list } never acts
   *[other] These rules never act: { $list }
}
finding-long = 1 game in 20 lasts over { $turns } turns
