fn word(picture, en, es, tr, zh) {
    #{ text: picture, right: [#{ en: en, es: es, tr: tr, "zh-Hant": zh }] }
}

level(#{
    title: #{ en: "Words", es: "Palabras", tr: "Sözcükler", "zh-Hant": "認字" },
    help: #{
        en: "Match each picture with its word",
        es: "Une cada dibujo con su palabra",
        tr: "Her resmi sözcüğüyle eşleştir",
        "zh-Hant": "把圖案和它的名字配成一對",
    },
    order: 4,
    next: "sums",
    pairs: 6,
    columns: 4,
    reveal_ms: 1200,
    questions: [
        word("🐶", "dog", "perro", "köpek", "小狗"),
        word("🐱", "cat", "gato", "kedi", "小貓"),
        word("🐟", "fish", "pez", "balık", "魚"),
        word("🐴", "horse", "caballo", "at", "馬"),
        word("🍎", "apple", "manzana", "elma", "蘋果"),
        word("🧀", "cheese", "queso", "peynir", "起司"),
        word("🌙", "moon", "luna", "ay", "月亮"),
        word("⭐", "star", "estrella", "yıldız", "星星"),
        word("🌳", "tree", "árbol", "ağaç", "樹"),
        word("🌷", "flower", "flor", "çiçek", "花"),
        word("🏠", "house", "casa", "ev", "房子"),
        word("🚂", "train", "tren", "tren", "火車"),
        word("⛵", "boat", "barco", "tekne", "帆船"),
        word("🔑", "key", "llave", "anahtar", "鑰匙"),
        word("📖", "book", "libro", "kitap", "書"),
        word("🎈", "balloon", "globo", "balon", "氣球"),
    ],
});
