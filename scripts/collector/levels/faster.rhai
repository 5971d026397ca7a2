level(#{
    title: #{ en: "Faster", es: "Más rápido", tr: "Daha hızlı", "zh-Hant": "加速" },
    help: #{
        en: "The enemies have picked up speed",
        es: "Los enemigos van más deprisa",
        tr: "Düşmanlar hızlandı",
        "zh-Hant": "敵人變快了",
    },
    order: 2,
    next: "haunted",
    items: #{ prize: 12, obstacle: 24, enemy: #{ count: 12, speed: 0.8 }, shield: 1 },
});
