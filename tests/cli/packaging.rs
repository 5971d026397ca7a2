//! The files of the Debian package agree with the program.

use std::fs;

use crate::support::{Sandbox, repository};

#[test]
fn the_packaged_man_page_is_up_to_date() {
    let packaged = fs::read_to_string(repository("host/packaging/ludoteca.1")).unwrap();
    assert!(packaged == Sandbox::new().run("manual").stdout, "run: cargo run -- manual > host/packaging/ludoteca.1");
}
