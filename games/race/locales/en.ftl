title = Treasure Race
help = Take turns to throw the dice and walk that many squares. A square with a picture does something: click or tap it to see what. Space throws the dice, and the number keys answer.
turns = Turn
place = square
roll = Roll
next-throw = Set the next throw
status-roll = { $name }, roll the dice
status-answer = { $name }, answer the question
status-pick = { $name }, choose
standing = { $name }: square { $square }, { $points ->
    [one] 1 point
   *[other] { $points } points
}
square-label = Square { $square }: { $help }
rolled = { $name } rolled { $roll }
reached = { $name } has reached square { $square }
was-put = { $name } goes to square { $square }
overshoots = Too far! { $name } needs exactly { $needed }
gains = { $name } wins { $points ->
    [one] a point
   *[other] { $points } points
}
loses = { $name } gives up { $points ->
    [one] a point
   *[other] { $points } points
}
answered-right = { $name } is right: { $answer }
answered-wrong = Not quite, { $name }. The answer is { $answer }
chose = { $name } chose: { $option }
goes-again = { $name } goes again
misses-turn = { $name } misses a turn
nobody-can-move = Nobody has rolled for a hundred turns
board-shrank = The board is shorter now, so { $name } moves to square { $square }
no-such-move = That is not a move. The moves are: roll, roll 4, pick 2, answer TEXT, judge right, judge wrong
waiting-for-roll = Nothing has been asked. The move now is: roll
waiting-for-answer = A question is waiting. The move now is: answer TEXT, pick N for an option, judge right or judge wrong
waiting-for-pick = A choice is waiting. The move now is: pick N
no-such-option = Pick a number from 1 to { $count }
wrong-dice = These dice cannot show that. Give one number for each die, from 1 up; the highest throw is: { $highest }
no-such-face = No die has that face
no-such-place = Give a seat from 1 to { $players } and a square from 0 to { $length }
spoken-dice = Dice
spoken-rig = Next roll: { $number }
spoken-stepper = Choose the next roll
