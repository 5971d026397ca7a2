level(#{
    title: #{ en: "Whirlwind", es: "Torbellino", tr: "Kasırga", "zh-Hant": "龍捲風" },
    help: #{
        en: "One look, 24 tries, and three misses in a row shuffle the cards",
        es: "Un vistazo, 24 intentos, y tres fallos seguidos barajan las cartas",
        tr: "Bir bakış, 24 deneme; art arda üç ıska kartları karıştırır",
        "zh-Hant": "先看一眼，共有 24 次機會，連錯三次就洗牌",
    },
    order: 7,
    pairs: 6,
    columns: 4,
    pictures: ["🍕", "🍔", "🍩", "🍦", "🎂", "🍭", "🥨", "🌮", "🍿", "🧁"],
    rules: ["glimpse", "reshuffle", #{ name: "try_limit", tries: 24 }],
});
