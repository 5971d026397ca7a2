// The script makes this level's questions. To practise other tables, change this line.
let tables = [2, 3, 4, 5, 6, 7, 8, 9];

// The wrong options are neighbours in the same table, and the right one may be any of the four.
fn question(table, times) {
    let first = max(1, times - (table + times) % 4);
    let options = [0, 1, 2, 3].map(|step| table * (first + step));
    let product = table * times;
    #{ text: `${table} × ${times} = ?`, right: [product], wrong: options.filter(|option| option != product) }
}

let bank = [];
for table in tables {
    for times in 2..=10 { bank.push(question(table, times)); }
}

// A question can also be made on the spot. With no wrong options, the answer is typed.
square("brain", #{
    color: "#d9529b",
    icon: "🧠",
    help: #{
        en: "A hard one for {points} points",
        es: "Una difícil por {points} puntos",
        tr: "{points} puanlık zor soru",
        "zh-Hant": "難題，答對得 {points} 分",
    },
    params: #{ points: 5 },
    land: |turn| {
        let table = turn.random(11, 12);
        let times = turn.random(3, 9);
        turn.ask(#{ text: `${table} × ${times} = ?`, right: [table * times] });
    },
    right: |turn| turn.score(turn.params.points),
});

square("trophy", #{
    color: "#f5b921",
    icon: "🏆",
    help: #{
        en: "{points} points, and the end",
        es: "{points} puntos y fin",
        tr: "{points} puan ve oyun biter",
        "zh-Hant": "得 {points} 分，遊戲結束",
    },
    params: #{ points: 3 },
    land: |turn| {
        turn.score(turn.params.points);
        turn.end_game();
    },
});

level(#{
    title: #{ en: "Times Tables", es: "Las tablas de multiplicar", tr: "Çarpım Tablosu", "zh-Hant": "九九乘法" },
    help: #{
        en: "Multiply your way to the trophy. The most points win.",
        es: "Multiplica hasta llegar al trofeo. Gana quien tenga más puntos.",
        tr: "Çarpa çarpa kupaya ulaş. En çok puanı toplayan kazanır.",
        "zh-Hant": "一路算乘法走向獎盃，分數最高的人獲勝。",
    },
    order: 5,
    next: "castle",
    length: 36,
    goal: "trophy",
    winner: "points",
    ground: "#cfd8f5",
    scenery: ["✏️", "📐", "📚", "🧮", "⭐"],
    questions: bank,
    squares: #{
        blue: [2, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31, 33, 35],
        quiz: [6, 16, 28],
        brain: [12, 24, 34],
        clover: [10, 20],
    },
});

test("a question offers its product among four options", |game| {
    game.expect(question(7, 8), #{ text: "7 × 8 = ?", right: [56], wrong: [35, 42, 49] });
    game.expect(question(9, 2), #{ text: "9 × 2 = ?", right: [18], wrong: [9, 27, 36] });
});

test("a hard question is worth five points", |game| {
    game.start("times-tables");
    game.play("place 1 11; roll 1; judge right");
    game.expect(game.state.players[0].points, 5);
});
