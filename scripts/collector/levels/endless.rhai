level(#{
    title: #{ en: "Endless", es: "Sin fin", tr: "Sonsuz", "zh-Hant": "無盡" },
    help: #{
        en: "Every prize comes back somewhere else. How far can you get?",
        es: "Cada premio reaparece en otro sitio. ¿Hasta dónde llegarás?",
        tr: "Her ödül başka bir yerde geri gelir. Nereye kadar gidebilirsin?",
        "zh-Hant": "每個獎品都會在別處再出現。你能得幾分？",
    },
    order: 6,
    items: #{ prize: 10, obstacle: 20, enemy: 10 },
    rules: ["regrow"],
});
