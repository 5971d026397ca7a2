//! The JSON of the Open Trivia Database.

use crate::{reads, refuses};

#[test]
fn each_encoding_of_the_database_is_read() {
    for item in [
        r#""type":"multiple","question":"Is &lt;b&gt; bold?","correct_answer":"s&iacute;","incorrect_answers":[0]"#,
        r#""type":"multiple","question":"Is%20%3Cb%3E%20bold%3F","correct_answer":"s%C3%AD","incorrect_answers":["0"]"#,
        r#""type":"bXVsdGlwbGU=","question":"SXMgPGI+IGJvbGQ/","correct_answer":"c8Ot","incorrect_answers":["MA=="]"#,
    ] {
        reads("q.json", format!("[{{{item}}}]"), &["Is <b> bold? =sí ~0"], &[]);
    }
}

#[test]
fn a_bad_entry_is_skipped_with_its_line_and_number() {
    let json = r#"{"results": [
        {"question": null, "correct_answer": "a", "incorrect_answers": ["b"]},
        {"question": "Ice is cold.", "type": "boolean", "correct_answer": true},
        {"question": "Alone?", "type": "multiple", "correct_answer": "a"},
        7
    ]}"#;
    let skipped = [(2, "\"question\" is missing (entry 1)"), (4, "incorrect_answers"), (5, "entry 4")];
    reads("q.json", json, &["Ice is cold. =true ~false"], &skipped);
}

#[test]
fn other_json_is_refused() {
    refuses("q.json", "{\"results\": [\n{},\n]}", "line 3: this is not valid JSON");
    refuses("q.json", r#"{"name": "x"}"#, "needs a list \"results\"");
    refuses("q.json", r#"{"response_code": 1, "results": []}"#, "no questions");
}
