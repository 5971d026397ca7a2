
## Play

true = Verdadero
false = Falso
player-name = Jugador { $seat }
bot-name = Robot { $seat }
you-won = ¡Ganaste!
wins = ¡Gana { $name }!
game-over = Fin de la partida
draw = Empate
time-is-up = Se acabó el tiempo
game-is-over = La partida ha terminado
bot-is-stuck = El robot no tiene ninguna jugada
old-level-stays = Esta partida sigue con el nivel como era. Con «Nueva partida» se juega el nivel actual.
rules-spoil-solution = Las reglas de este nivel estropean la solución calculada, así que no hay pista ni par
hint-best = Pista: { $move }. El camino más corto: faltan { $steps }
hint-good = Pista: { $move }. Un buen camino, quizá no el más corto: faltan { $steps }

## Balance

place = lugar
finding-solo = El robot gana el { $share } % de sus partidas
finding-fair = Es justo: las victorias de los puestos difieren en { $points ->
    [one] 1 punto
   *[other] { $points } puntos
} como mucho
finding-first = El puesto 1 gana el { $share } %: empezar vale { $points ->
    [one] 1 punto
   *[other] { $points } puntos
}
finding-seat = El puesto { $seat } gana el { $share } %, { $points ->
    [one] 1 punto
   *[other] { $points } puntos
} más que el { $worst }
finding-draws = El { $share } % de las partidas acaba en empate
finding-unfinished = { $count } de { $games } partidas no terminaron
finding-unvisited = Nunca se cae en: { $place } { $list }
finding-idle = { $count ->
    [one] La regla { $list } nunca actúa
   *[other] Estas reglas nunca actúan: { $list }
}
finding-long = 1 partida de cada 20 dura más de { $turns } turnos
