title = __TITLE__
help = 用按鈕或數字鍵輪流摘蘋果。每顆蘋果得 1 分，最後一顆金蘋果另有獎勵。分數最高的人獲勝。
turns = 回合
status = { $name }，你要摘幾顆？樹上還有 { $left } 顆
picked = { $name } 摘了 { $count } 顆蘋果
not-a-move = 這不是有效的走法。請輸入「pick」和一個數字，例如「pick 2」。
wrong-count = 最少摘 1 顆，最多摘 { $most } 顆。
