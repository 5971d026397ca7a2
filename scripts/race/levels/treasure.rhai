level(#{
    title: #{ en: "Treasure Race", es: "La carrera del tesoro", tr: "Hazine Yarışı", "zh-Hant": "尋寶賽跑" },
    help: #{
        en: "Be the first to reach the treasure, and earn points on the way.",
        es: "Llega antes que nadie al tesoro y gana puntos por el camino.",
        tr: "Hazineye ilk sen ulaş, yolda da puan topla.",
        "zh-Hant": "第一個找到寶藏，沿途還能得分。",
    },
    order: 1,
    next: "chutes",
    length: 43,
    squares: #{
        red: [5, 12, 19, 27, 34, 41],
        blue: [3, 9, 16, 23, 30, 37],
    },
    questions: questions("../questions/general.gift"),
});
