//! The readers of question banks, on sample files.

use std::{fs, path::Path};

use ludoteca::questions::read;
use serde_json::{Value, json};

fn fixture(name: &str) -> Vec<u8> {
    fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("../tests/fixtures/questions").join(name)).unwrap()
}

#[test]
fn every_sample_reads_as_expected() {
    let expected: serde_json::Map<String, Value> = serde_json::from_slice(&fixture("expected.json")).unwrap();
    for (name, expected) in expected {
        match read(&name, &fixture(&name)) {
            Ok(bank) => {
                assert_eq!(json!(bank.questions), expected["questions"], "{name}");
                let lines =
                    |skipped: &Value| skipped.as_array().unwrap().iter().map(|s| s["line"].clone()).collect::<Vec<_>>();
                assert_eq!(lines(&json!(bank.skipped)), lines(&expected["skipped"]), "{name}");
            }
            Err(error) => assert!(expected["error"].is_string(), "{name}: {error}"),
        }
    }
}
