//! The table reader, through CSV.

use crate::{reads, refuses};

const SKY: &[&str] = &["Sky? =blue ~red"];

#[test]
fn the_usual_column_names_are_known_in_four_languages() {
    for table in [
        "QUESTION,Correct answer,Incorrect answer\nSky?,blue,red",
        "id,questionText,optionA,optionB,correctOption,explanation\n7,Sky?,red,blue,B,Air",
        "answer,choice_2,choice_1,prompt\n2,blue,red,Sky?",
        "Question no.,Question,Answer,Answer,Key\n1,Sky?,red,blue,blue",
        "question,options,answer\nSky?,red | blue,Blue",
        "Question,Options,,Answer\nSky?,red,blue,Option 2",
        "Write the question here,Option A,Option B,Correct answer 1-2,Author\nSky?,red,blue,2,Ana",
        "correctAnswer,wrongAnswer1,Question,Question author\nblue,red,Sky?,Ana",
        "Nº;Enunciado;Opción 1;Opción 2;Solución\n1;Sky?;red;blue;2.0",
        "Pregunta;Respuesta correcta;Respuesta incorrecta 1\nSky?;blue;red",
        "SORU;A ŞIKKI;B ŞIKKI;DOĞRU CEVAP\nSky?;red;blue;b)",
        "Soru metni\tCevap\tYanlış 1\nSky?\tblue\tred",
        "題號,題目,選項一,選項二,正確答案\n1,Sky?,red,blue,２",
        "問題,(A),(B),答案\nSky?,red,blue,B) blue",
    ] {
        reads("q.csv", table, SKY, &[]);
    }
}

#[test]
fn whatever_surrounds_the_table_is_passed_over() {
    for table in [
        "sep=;\nquestion;answer;wrong\nSky?;blue;red",
        "Year 5, term 2, week 3, Monday\nExported;today\n\n;question;answer;wrong\n;Sky?;blue;red\n;;;\n",
        "Question,Answers,\nQuestion,Right,Wrong\n(text),(text),(text)\nSky?,blue,red\nquestion,right,wrong",
        "question,answer,wrong,seconds\nSky?,blue,red,20\n,,,20",
    ] {
        reads("q.csv", table, SKY, &[]);
    }
}

#[test]
fn hand_typed_quotes_mean_what_they_seem_to() {
    let table = "question, answer\n\"Hola\" means?, \"hello, hi\"\n\"Open?, yes\nLast?, \"a \"\"b\"\"\"";
    reads("q.csv", table, &["\"Hola\" means? =hello, hi", "\"Open? =yes", "Last? =a \"b\""], &[]);
}

#[test]
fn html_is_removed_and_signs_are_kept() {
    let table = "question,answer,wrong\n<p>Is <b>a</b><br>&gt; b?</p>,a<b and c>d,R&D\nWhat does <b> do?,<br>,{x}";
    reads("q.csv", table, &["Is a > b? =a<b and c>d ~R&D", "What does <b> do? =<br> ~{x}"], &[]);
}

#[test]
fn a_row_can_be_of_any_kind() {
    let table = "question;type;answer;tolerance;wrong answers\nIce is hot.;;Falso\nSnow is cold.;T/F;V\nPi?;;3,14;0,01\n\
                 Legs?;Numerical;6\nSides?;;4\nSky?;;blue;;red, green\nLike it?;Poll;yes";
    let entries = [
        "Ice is hot. =false ~true",
        "Snow is cold. =true ~false",
        "Pi? =3.14 ±0.01",
        "Legs? =6 ±0",
        "Sides? =4",
        "Sky? =blue ~red ~green",
    ];
    reads("q.csv", table, &entries, &[(8, "poll")]);
}

#[test]
fn several_options_can_be_right() {
    for key in ["1,3", "1.3", "A; C", "a and c", "two, four"] {
        reads(
            "q.tsv",
            format!("question\tA\tB\tC\tcorrect\nEven?\ttwo\tthree\tfour\t{key}"),
            &["Even? =two =four ~three"],
            &[],
        );
    }
}

#[test]
fn the_other_rows_say_whether_a_number_is_a_position() {
    let table = |key_name: &str, rest: &str| format!("question,A,B,C,{key_name}\nWheels?,4,3,2,2\n{rest}");
    let (by_position, by_text) = ("Wheels? =3 ~4 ~2", "Wheels? =2 ~4 ~3");
    reads("q.csv", table("correct", "Sky?,red,blue,,2"), &[by_position, SKY[0]], &[]);
    reads("q.csv", table("correct", "Sky?,red,blue,,blue"), &[by_text, SKY[0]], &[]);
    reads(
        "q.csv",
        table("correct", "Sky?,red,blue,,2\nSky?,red,blue,,blue"),
        &[SKY[0]; 2],
        &[(2, "could be the position")],
    );
    refuses("q.csv", table("correct", ""), "name it \"correct number\" for positions or \"correct text\"");
    reads("q.csv", table("correct number", ""), &[by_position], &[]);
    reads("q.csv", table("correct text", ""), &[by_text], &[]);
}

#[test]
fn a_doubtful_row_is_skipped_with_its_line() {
    for (row, cause) in [
        ("Well, sky?,red,blue,,B", "more cells"),
        ("Sky?,red,blue,,C", "not one of the filled options A to C"),
        ("Sky?,red,blue,,green", "not one of the options"),
        ("Sky?,,,,B", "the row has none"),
        ("Sky?,red,,,A", "only one option"),
        (",red,blue,,B", "question is blank"),
        ("Sky?,red,#REF!,,B", "#REF!"),
    ] {
        let table = format!("question,A,B,C,correct\n\"Sky?\n\",red,blue,,B\n\n\n{row}\nSky?,red,blue,,B");
        reads("q.csv", table, &[SKY[0]; 2], &[(6, cause)]);
    }
    let slip = "question,A,B,correct\n2+3?,5,6,5\n3+3?,5,6,6\n1+1?,5,6,2";
    reads("q.csv", slip, &["2+3? =5 ~6", "3+3? =6 ~5"], &[(4, "not one of the options")]);
}

#[test]
fn without_a_header_the_cells_must_show_the_layout() {
    for table in ["Sky?,red,blue,B", "Colours\n1,Sky?,red,blue,2", "Sky?\tblue\tred\tblue", "Sky?|B|red|blue"] {
        reads("q.csv", table, SKY, &[]);
    }
    reads("q.csv", "Sky?,red,blue,B\nSea?,red,green,blue,C", &[SKY[0], "Sea? =blue ~red ~green"], &[]);
    reads("q.csv", "Half of 5?;2,5\nHalf of 3?;1,5", &["Half of 5? =2,5", "Half of 3? =1,5"], &[]);
    refuses("q.csv", "Sky?,blue,red,green\nGrass?,green,red,blue", "add a first row that names the columns");
    refuses("q.csv", "1+1?,2,4,5,3\n2+1?,3,4,5,1", "add a first row that names the columns");
}

#[test]
fn a_table_that_could_be_misread_is_refused_with_the_cure() {
    for (table, cure) in [
        ("answer,wrong\nblue,red", "name it \"question\""),
        ("question,colour\nSky?,blue", "name it \"answer\""),
        ("question,A,B\nSky?,red,blue", "name one \"correct answer\""),
        ("question,pregunta,answer\nSky?,¿Cielo?,blue", "rename all but one"),
        ("question,first,second,answer\nSky?,red,blue,B", "name those \"option 1\""),
        ("question,answer,option 1,option 2\nSky?,blue,red,green", "name them \"wrong 1\""),
        ("question,A,B,C,correct\nSky?,red,blue,pink,1\nGrass?,green,red,blue,0", "count them from 1"),
        ("question,option 0,option 1,correct\nSky?,red,blue,1", "from 1 or A"),
        ("question,answer\n", "no questions"),
    ] {
        refuses("q.csv", table, cure);
    }
}
