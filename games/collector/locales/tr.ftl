title = Toplayıcı
help = Ok tuşlarıyla ya da W, A, S ve D ile koş. Parmağını veya fareyi gitmek istediğin yerde basılı da tutabilirsin. Bütün ödülleri topla, engellerden ve düşmanlardan uzak dur.
turns = Tik

lives = Can
points = Puan
score = Can: { $lives }   Puan: { $points }
how-to-start = Okları kullan ya da parmağını veya fareyi basılı tut
left-to-collect = Toplanacak { $count } tane kaldı
keep-going = Devam et!
well-done = Kazandın!
final-score = Oyun { $points } puanla bitti
cleared = Hepsini topladın!
lost-a-life = { $lives ->
    [0] Ah! Bu son canındı
   *[other] Ah! { $lives } canın kaldı
}

not-a-move = "{ $text }" bir hamle değil: tick, up, down, left ya da right yaz veya "left*3" gibi yinele
bad-repeat = "{ $text }" oynanamaz: "*" işaretinden sonra 1 ile { $most } arasında bir tam sayı yaz
