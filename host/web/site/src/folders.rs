//! Where the build reads and writes.

use std::path::{Path, PathBuf};

pub struct Folders {
    pub root: PathBuf,
    /// The browser's own Cargo workspace.
    pub web: PathBuf,
    pub page: PathBuf,
    /// What Rust hands over to the page's bundler.
    pub generated: PathBuf,
    pub target: PathBuf,
    pub site: PathBuf,
}

impl Folders {
    pub fn of_this_checkout() -> Self {
        let this_crate = Path::new(env!("CARGO_MANIFEST_DIR"));
        let root = this_crate.ancestors().nth(3).expect("this crate is in host/web/site");
        Self {
            root: root.to_owned(),
            web: root.join("host/web"),
            page: root.join("host/web/page"),
            generated: root.join("host/web/page/generated"),
            target: root.join("target/web-build"),
            site: root.join("target/web"),
        }
    }
}
