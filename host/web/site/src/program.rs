//! Builds `ludoteca-web` twice, to play and to print, with the JavaScript that binds each.

use std::{
    fs,
    hash::{DefaultHasher, Hash, Hasher},
    path::Path,
};

use anyhow::{Context, Result};
use walkdir::WalkDir;
use wasm_bindgen_cli_support::Bindgen;

use crate::{cargo, folders::Folders, tools};

/// All that the program is made from, from the top of the checkout.
const SOURCES: [&str; 11] = [
    ".cargo",
    "Cargo.toml",
    "host/engine",
    "host/ui",
    "host/web/.cargo",
    "host/web/Cargo.lock",
    "host/web/Cargo.toml",
    "host/web/build.rs",
    "host/web/src",
    "scripts",
    "sdk",
];

pub fn build(folders: &Folders) -> Result<()> {
    build_variant(folders, "host", &[])?;
    build_variant(folders, "print", &["--features", "print"])
}

/// Cargo writes both variants to one file, so it would link each again after the other. A stamp spares that.
fn build_variant(folders: &Folders, name: &str, features: &[&str]) -> Result<()> {
    let stamp = folders.generated.join(format!("{name}.stamp"));
    let digest = digest_of_sources(&folders.root)?;
    if fs::read_to_string(&stamp).is_ok_and(|built_from| built_from == digest) {
        return Ok(());
    }
    let arguments = [&["--release", "--package", "ludoteca-web"], features].concat();
    let modules = cargo::build(&folders.web, &folders.target, &arguments)?;
    let module = modules.last().context("ludoteca-web gave no .wasm file")?;

    eprintln!("{:>12} {name}.wasm", "Binding");
    Bindgen::new()
        .input_path(&module.file)
        .out_name(name)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(&folders.generated)?;
    Ok(fs::write(stamp, digest)?)
}

fn digest_of_sources(root: &Path) -> Result<String> {
    let mut hasher = DefaultHasher::new();
    tools::output_of("rustc", &["--version"]).hash(&mut hasher);
    for source in SOURCES {
        for entry in WalkDir::new(root.join(source)).sort_by_file_name().into_iter().flatten() {
            if entry.file_type().is_file() {
                entry.path().hash(&mut hasher);
                fs::read(entry.path())?.hash(&mut hasher);
            }
        }
    }
    Ok(format!("{:016x}", hasher.finish()))
}
