title = __TITLE__
help = Düğmelerle ya da sayı tuşlarıyla sırayla elma toplayın. Her elma bir puandır; sonuncusu, altın elma, ödül getirir. En çok puanı alan kazanır.
turns = Tur
status = { $name }, kaç tane? Kalan: { $left }
picked = { $name } { $count } elma topladı
not-a-move = Bu bir hamle değil. "pick" ve bir sayı yaz, örneğin "pick 2".
wrong-count = En az 1, en çok { $most } elma topla.
