//! Hands over to the page's bundler, which writes the site.

use std::{fs, path::Path, process::Command, time::SystemTime};

use anyhow::{Context, Result, ensure};
use cargo_metadata::Metadata;

use crate::{folders::Folders, tools::NPM};

pub fn build(folders: &Folders, workspace: &Metadata) -> Result<()> {
    note_emoji_folder(folders, workspace)?;
    let installed = modified(&folders.page.join("node_modules/.package-lock.json"));
    if installed < modified(&folders.page.join("package-lock.json")) {
        npm(&folders.page, &["ci", "--ignore-scripts", "--no-audit", "--no-fund"])?;
    }
    npm(&folders.page, &["run", "--silent", "bundle"])
}

/// The site takes its emoji from the crate that the desktop does.
fn note_emoji_folder(folders: &Folders, workspace: &Metadata) -> Result<()> {
    let twemoji = workspace.packages.iter().find(|package| package.name.as_str() == "twemoji-assets");
    let manifest = &twemoji.context("the workspace does not use twemoji-assets")?.manifest_path;
    let folder = manifest.with_file_name("assets").join("svg");
    Ok(fs::write(folders.generated.join("emoji-folder.txt"), folder.as_str())?)
}

fn modified(file: &Path) -> Option<SystemTime> {
    fs::metadata(file).ok()?.modified().ok()
}

fn npm(folder: &Path, arguments: &[&str]) -> Result<()> {
    let status = Command::new(NPM).current_dir(folder).args(arguments).status().context("npm did not start")?;
    ensure!(status.success(), "`npm {}` failed", arguments.join(" "));
    Ok(())
}
