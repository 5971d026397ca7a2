level(#{
    title: #{
        en: "1. First Pour",
        es: "1. El primer trasvase",
        tr: "1. İlk Döküş",
        "zh-Hant": "1. 第一次倒水",
    },
    help: #{
        en: "What is left when the big jug fills the small one?",
        es: "¿Qué queda cuando la jarra grande llena la pequeña?",
        tr: "Büyük sürahi küçüğü doldurunca geriye ne kalır?",
        "zh-Hant": "大壺把小壺倒滿後，還剩多少？",
    },
    order: 11,
    next: "ladder-2",
    jugs: [5, 2],
    goal: #{ any: 3 },
});
