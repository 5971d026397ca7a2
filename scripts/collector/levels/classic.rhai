level(#{
    title: #{ en: "Classic", es: "Clásico", tr: "Klasik", "zh-Hant": "經典" },
    help: #{
        en: "Collect the ten prizes, with three lives",
        es: "Recoge los diez premios con tres vidas",
        tr: "Üç canla on ödülü topla",
        "zh-Hant": "用三條命收集十個獎品",
    },
    order: 1,
    next: "faster",
    items: #{ prize: 10, obstacle: 20, enemy: 10 },
});
