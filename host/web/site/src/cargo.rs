//! Runs Cargo for the browser's target.

use std::{
    env,
    path::{Path, PathBuf},
    process::{Command, Stdio},
};

use anyhow::{Context, Result, ensure};
use cargo_metadata::{Message, Metadata, MetadataCommand};

pub const TARGET: &str = "wasm32-unknown-unknown";

pub struct Module {
    /// The library's name, such as `ludoteca_race`.
    pub name: String,
    pub file: PathBuf,
}

pub fn metadata(workspace: &Path) -> Result<Metadata> {
    // Without the filter, Cargo would download the crates of every system.
    let options = ["--filter-platform", "host-tuple"].map(String::from);
    Ok(MetadataCommand::new().current_dir(workspace).other_options(options).exec()?)
}

/// Gives the modules of the crates that are on this disk, and leaves out those of their dependencies.
pub fn build(folder: &Path, target_dir: &Path, arguments: &[&str]) -> Result<Vec<Module>> {
    let output = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()))
        .current_dir(folder)
        .args(["build", "--message-format", "json-render-diagnostics", "--target", TARGET, "--target-dir"])
        .arg(target_dir)
        .args(arguments)
        .stderr(Stdio::inherit())
        .output()
        .context("Cargo did not start")?;
    ensure!(output.status.success(), "{} did not build for the browser", folder.display());

    let mut modules = Vec::new();
    for message in Message::parse_stream(output.stdout.as_slice()) {
        let Message::CompilerArtifact(artifact) = message? else { continue };
        let is_local = artifact.package_id.repr.starts_with("path+");
        let file = artifact.filenames.into_iter().find(|file| file.extension() == Some("wasm"));
        if is_local && let Some(file) = file {
            modules.push(Module { name: artifact.target.name, file: file.into() });
        }
    }
    Ok(modules)
}
