level(#{
    title: #{
        en: "Eight",
        es: "Ocho",
        tr: "Sekiz",
        "zh-Hant": "八數字推盤",
    },
    help: #{
        en: "A small board to learn on: 1 to 8",
        es: "Un tablero pequeño para aprender: del 1 al 8",
        tr: "Öğrenmek için küçük bir tahta: 1'den 8'e",
        "zh-Hant": "適合入門的小盤面：從 1 排到 8",
    },
    order: 2,
    next: "lighthouse",
    width: 3,
    height: 3,
});
