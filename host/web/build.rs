//! Embeds `scripts/`, and gives the module the stack that scripts need.

use std::{env, fmt::Write, fs, path::PathBuf};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let scripts = PathBuf::from(env::var("CARGO_MANIFEST_DIR")?).join("../../scripts");
    println!("cargo::rerun-if-changed={}", scripts.display());
    if env::var("CARGO_CFG_TARGET_FAMILY")? == "wasm" {
        println!("cargo::rustc-link-arg=-zstack-size={}", 16 << 20);
    }
    let mut list = String::from("&[\n");
    for entry in walkdir::WalkDir::new(&scripts) {
        let file = entry?.into_path();
        let name = file.strip_prefix(&scripts)?.to_string_lossy().replace('\\', "/");
        if file.is_file() && !name.contains("/.") {
            writeln!(list, "({name:?}, include_bytes!({:?})),", file.to_string_lossy())?;
        }
    }
    Ok(fs::write(PathBuf::from(env::var("OUT_DIR")?).join("scripts.rs"), list + "]")?)
}
