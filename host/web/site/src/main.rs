//! `cargo web`: builds the site into `target/web`, and serves it.

mod cargo;
mod folders;
mod games;
mod page;
mod program;
mod serve;
mod tools;

use std::{fs, path::PathBuf, process::ExitCode};

use anyhow::Result;
use clap::{Args, Parser};

use crate::folders::Folders;

/// Ludoteca for the browser.
#[derive(Parser)]
#[command(bin_name = "cargo web")]
enum Action {
    /// Writes the site to target/web
    Build(Contents),
    /// Builds the site, and serves it on 127.0.0.1
    Serve {
        #[command(flatten)]
        contents: Contents,
        /// 0 takes any free port
        #[arg(long, default_value_t = 8080)]
        port: u16,
    },
}

#[derive(Args)]
struct Contents {
    /// The crate of one more game; may repeat
    #[arg(long = "plugin", value_name = "CRATE_DIR")]
    plugins: Vec<PathBuf>,
}

fn build(folders: &Folders, contents: &Contents) -> Result<()> {
    tools::check()?;
    fs::create_dir_all(&folders.generated)?;
    let workspace = cargo::metadata(&folders.root)?;
    games::build(folders, &workspace, &contents.plugins)?;
    program::build(folders)?;
    page::build(folders, &workspace)
}

fn run(action: Action) -> Result<()> {
    let folders = Folders::of_this_checkout();
    match action {
        Action::Build(contents) => build(&folders, &contents),
        Action::Serve { contents, port } => {
            build(&folders, &contents)?;
            serve::serve(&folders.site, port)
        }
    }
}

fn main() -> ExitCode {
    match run(Action::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}
