// Keeps a race close: whoever is far behind everybody throws two dice.
rule("catch_up", #{
    color: "#168f9c",
    icon: "🐇",
    help: #{
        en: "Far behind? Two dice",
        es: "¿Muy atrás? Dos dados",
        tr: "Çok mu geridesin? İki zar",
        "zh-Hant": "落後太多就擲兩顆骰子",
    },
    params: #{ gap: 10 },
    turn_start: |turn| {
        let out_of_reach = turn.position + turn.params.gap;
        if !turn.others.is_empty() && turn.others.all(|other| other.position >= out_of_reach) {
            turn.say(#{
                en: `Two dice to help ${turn.name} catch up`,
                es: `Dos dados para que ${turn.name} remonte`,
                tr: `${turn.name} yetişmek için iki zar atıyor`,
                "zh-Hant": `${turn.name} 可以擲兩顆骰子追上去`,
            });
            turn.change("dice", [6, 6]);
        }
    },
});

test("only the straggler gets a second die", |game| {
    game.start(#{ length: 40, rules: [#{ name: "catch_up", gap: 5 }] });
    game.play("roll 5; roll 3 4; roll 1");
    game.expect(game.state.players.map(|player| player.position), [6, 7]);
});
