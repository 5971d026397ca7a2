
## Play

true = 對
false = 錯
player-name = 玩家 { $seat }
bot-name = 電腦 { $seat }
you-won = 你贏了！
wins = { $name } 獲勝！
game-over = 遊戲結束
draw = 平手
time-is-up = 時間到
game-is-over = 遊戲已經結束
bot-is-stuck = 電腦無步可走
old-level-stays = 這一局沿用修改前的關卡。按「新遊戲」就能玩現在的關卡。
rules-spoil-solution = 這一關的規則讓解法失效，所以沒有提示和標準步數
hint-best = 提示：{ $move }。最短解法，還有 { $steps } 步
hint-good = 提示：{ $move }。不錯的解法，未必最短，還有 { $steps } 步

## Balance

place = 位置
finding-solo = 電腦的勝率是 { $share }%
finding-fair = 很公平：各座位的勝率相差不到 { $points } 個百分點
finding-first = 座位 1 的勝率是 { $share }%：先手多 { $points } 個百分點
finding-seat = 座位 { $seat } 的勝率是 { $share }%，比座位 { $worst } 多 { $points } 個百分點
finding-draws = { $share }% 的對局是平手
finding-unfinished = { $games } 局裡有 { $count } 局沒有結束
finding-unvisited = 從來沒有停過的{ $place }：{ $list }
finding-idle = 從來沒有作用的規則：{ $list }
finding-long = 每 20 局有 1 局超過 { $turns } 回合
