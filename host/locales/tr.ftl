
## Play

true = Doğru
false = Yanlış
player-name = Oyuncu { $seat }
bot-name = Robot { $seat }
you-won = Kazandın!
wins = { $name } kazandı!
game-over = Oyun bitti
draw = Berabere
time-is-up = Süre doldu
game-is-over = Oyun sona erdi
bot-is-stuck = Robotun yapacak hamlesi yok
old-level-stays = Bu oyun bölümün eski hâliyle sürüyor. Yeni Oyun, bölümün şimdiki hâlini açar.
rules-spoil-solution = Bu bölümün kuralları bulunan çözümü bozuyor; bu yüzden ipucu ve hedef yok
hint-best = İpucu: { $move }. En kısa yol: { $steps } adım kaldı
hint-good = İpucu: { $move }. İyi bir yol, en kısası olmayabilir: { $steps } adım kaldı

## Balance

place = yer
finding-solo = Robot oyunlarının %{ $share } kadarını kazanıyor
finding-fair = Adil: sıraların kazanma payları arasında en çok { $points } puan var
finding-first = 1. sıra %{ $share } kazanıyor: ilk başlamak { $points } puan değerinde
finding-seat = { $seat }. sıra %{ $share } kazanıyor; { $worst }. sıradan { $points } puan fazla
finding-draws = Oyunların %{ $share } kadarı berabere bitiyor
finding-unfinished = { $games } oyundan { $count } tanesi bitmedi
finding-unvisited = Hiç uğranmayan { $place }: { $list }
finding-idle = Hiç çalışmayan kurallar: { $list }
finding-long = Her 20 oyundan biri { $turns } turdan uzun sürüyor
