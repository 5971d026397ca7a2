// Many sums have the same result, and a deal never holds two that do.
let sums = [];
for a in 1..=9 {
    for b in 1..=9 {
        sums.push(#{ text: `${a} + ${b}`, right: [a + b] });
    }
}

level(#{
    title: #{ en: "Sums", es: "Sumas", tr: "Toplama", "zh-Hant": "加法" },
    help: #{
        en: "Match each sum with its result",
        es: "Une cada suma con su resultado",
        tr: "Her toplamayı sonucuyla eşleştir",
        "zh-Hant": "把算式和答案配成一對",
    },
    order: 5,
    next: "clock",
    pairs: 8,
    columns: 4,
    reveal_ms: 1500,
    questions: sums,
});
