level(#{
    title: #{
        en: "Forty Steps",
        es: "Cuarenta pasos",
        tr: "Kırk Adım",
        "zh-Hant": "四十步",
    },
    help: #{
        en: "Think ahead: no deal needs more than 31 steps",
        es: "Piensa antes de mover: ningún reparto necesita más de 31 pasos",
        tr: "İleriyi düşün: hiçbir diziliş 31 adımdan fazlasını gerektirmez",
        "zh-Hant": "先想再走：任何盤面都能在 31 步內排好",
    },
    order: 4,
    next: "classic",
    width: 3,
    height: 3,
    rules: [#{ name: "step-limit", steps: 40 }],
});
