level(#{
    title: #{ en: "Waves", es: "Oleadas", tr: "Dalgalar", "zh-Hant": "一波又一波" },
    help: #{
        en: "Clear the field and the prizes come back, with quicker enemies",
        es: "Vacía el campo y los premios vuelven, con enemigos más rápidos",
        tr: "Alanı boşaltınca ödüller geri gelir, düşmanlar hızlanır",
        "zh-Hant": "收集完後獎品會再出現，敵人也會更快",
    },
    order: 5,
    items: #{ prize: 10, obstacle: 20, enemy: 10 },
    rules: ["waves"],
});
