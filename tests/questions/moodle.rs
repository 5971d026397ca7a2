//! GIFT and Aiken, as Moodle defines them and as people type them.

use crate::{reads, refuses};

#[test]
fn gift_has_every_form_that_moodle_documents() {
    for (source, entry) in [
        ("::Sum:: 1+1=2 {T}", "1+1=2 =true ~false"),
        ("Snow is hot.{\nFALSE#No.#Yes.\n####It is ice.}", "Snow is hot. =false ~true"),
        ("Sky?\n{ =blue # good ~red # no ~green }", "Sky? =blue ~red ~green"),
        ("Sky?{~red~green=blue}", "Sky? =blue ~red ~green"),
        ("Two and {=two =2} make four.", "Two and _____ make four. =two =2"),
        ("A young cat? {kitten}", "A young cat? =kitten"),
        ("Pet?{=cat#Good =%50%kitten =%0%*#No}", "Pet? =cat =kitten"),
        ("Even?{~%33.33333%2 ~%66.66667%4 ~%-100%5}", "Even? =2 =4 ~5"),
        ("Half?{=50% ~25%}", "Half? =50% ~25%"),
        ("Year?{#1969}", "Year? =1969 ±0"),
        ("Pi?{#3.141..3.142}", "Pi? =3.1415 ±0.0005"),
        ("Cold?{#-5..-1#Yes}", "Cold? =-3 ±2"),
        ("Year?{#\n=%50%1969:2#Near\n=1969:0#Yes\n~#No\n}", "Year? =1969 ±0"),
        ("Pi?{#3,14:0,01}", "Pi? =3.14 ±0.01"),
        (r"Sign\: \{\#\}?{=\= ~\~ ~a\\b ~c\nd}", r"Sign: {#}? == ~~ ~a\b ~c d"),
        ("[plain]<b>&amp;</b>?{=[html]<b>a</b> ~<i>b</i>}", "<b>&amp;</b>? =a ~<i>b</i>"),
        ("[html]<p>10<sup>2</sup>, H<sub>2</sub>O, caf&#233;?{=caf&#233;}</p>", "10², H₂O, café? =café"),
        ("Sky?{\n// not this one\n=blue\n~red\n}", "Sky? =blue ~red"),
    ] {
        reads("q.gift", source, &[entry], &[]);
    }
}

#[test]
fn gift_forgives_blank_lines_in_the_wrong_places() {
    let source = "$CATEGORY: a\nOne?\n\n{\n=a\n\n~b\n}\nTwo {=x} on\ntwo lines.\n::t::\nThree?{t} // easy\nFour?{F}";
    reads(
        "q.txt",
        source,
        &["One? =a ~b", "Two _____ on two lines. =x", "Three? =true ~false", "Four? =false ~true"],
        &[],
    );
}

#[test]
fn an_equals_sign_in_gift_text_never_makes_a_right_answer() {
    reads("q.gift", "True?{\n=2 + 2 = 4\n~2+2=5 # no, 2+3=5\n}", &["True? =2 + 2 = 4 ~2+2=5"], &[]);
    refuses("q.gift", "True?{=2 + 2 = 4 ~five}", "write \\=");
    refuses("q.gift", "True?{=four ~x=5}", "write \\=");
}

#[test]
fn a_bad_gift_entry_is_skipped_and_the_next_one_plays() {
    for (source, cause) in [
        ("Just a remark.\n", "description"),
        ("Open? {=a ~b", "no closing }"),
        ("Two {=a} gaps {=b}.", "more than one pair"),
        ("None? {~a ~b}", "no answer is marked"),
        ("Same? {=a ~a}", "both a right and a wrong"),
        ("{=a ~b}", "question is blank"),
        ("Count? {#many}", "\"many\" is not a number"),
        ("Count? {#1,000}", "thousands or decimals"),
        ("Count? {#5..1}", "backwards"),
        ("Root? {#=2 =-2}", "several right numbers"),
        ("[html]What is <img src\\=\"a.png\">?{=a}", "picture"),
    ] {
        reads("q.gift", format!("// first\n{source}\nNext? {{=yes}}"), &["Next? =yes"], &[(2, cause)]);
    }
}

#[test]
fn aiken_is_read_as_people_type_it() {
    for (source, entry) in [
        ("Sky?\nA. red\nB. blue\nANSWER: B", "Sky? =blue ~red"),
        ("My quiz\n\nSky?\n\n a) red\n\n b) blue\n\nAnswer : b)", "Sky? =blue ~red"),
        ("天空？\n(A)紅\n(B)藍\n答案：Ｂ", "天空？ =藍 ~紅"),
        ("Even?\nA) 2\nB) 3\nC) 4\nRESPUESTA: A, C", "Even? =2 =4 ~3"),
        ("Sky?\nA) red\nB) blue\nANSWER: B) blue", "Sky? =blue ~red"),
        (
            "A. Lincoln was\na what?\nA) a king of\nFrance\nB) a president\nANSWER: B",
            "A. Lincoln was a what? =a president ~a king of France",
        ),
        (
            "True?\nI. Ice is cold\nII. Fire is cold\nA) I\nB) II\nANSWER: A",
            "True? I. Ice is cold II. Fire is cold =I ~II",
        ),
        ("Is {1} a set?\nA) True\nB) False\nANSWER: A", "Is {1} a set? =true ~false"),
    ] {
        reads("q.txt", source, &[entry], &[]);
    }
}

#[test]
fn a_bad_aiken_entry_is_skipped_and_the_next_one_plays() {
    for (source, cause) in [
        ("Q?\nA) a\nB) b", "no ANSWER line"),
        ("Q?", "no options"),
        ("Q?\nANSWER: A", "no options"),
        ("Q?\nA) a\nB) b\nANSWER: C", "not one of the options A to B"),
        ("Q?\nA) a\nB) b\nANSWER: Both", "not one of the options"),
        ("Q?\nA) a\nB) b\nANSWER:", "blank"),
        ("Q?\nA) a\nB) b\nB) c\nANSWER: B", "repeat"),
    ] {
        reads("q.txt", format!("{source}\nNext?\nA) x\nB) y\nANSWER: A"), &["Next? =x ~y"], &[(1, cause)]);
    }
}
