title = 收集家
help = 用方向鍵或 W、A、S、D 移動，也可以用手指或滑鼠按住想去的地方。收集所有的獎品，並躲開障礙物和敵人。
turns = 拍數

lives = 生命
points = 分數
score = 生命：{ $lives }   分數：{ $points }
how-to-start = 按方向鍵，或用手指、滑鼠按住想去的地方
left-to-collect = 還有 { $count } 個要收集
keep-going = 繼續加油！
well-done = 你贏了！
final-score = 遊戲結束，得到 { $points } 分
cleared = 全部收集完了！
lost-a-life = { $lives ->
    [0] 哎呀！這是最後一條命
   *[other] 哎呀！還剩 { $lives } 條命
}

not-a-move = 「{ $text }」不是可用的動作：請寫 tick、up、down、left 或 right，也可以像「left*3」這樣重複
bad-repeat = 無法執行「{ $text }」：「*」後面請寫 1 到 { $most } 的整數
