//! Builds every game under `games/` with a nested cargo, and embeds the libraries, `scripts/`, and
//! what `new plugin` writes.

use std::{
    env,
    fmt::Write as _,
    fs,
    hash::{DefaultHasher, Hash, Hasher},
    path::{Path, PathBuf},
    process::Command,
};

fn variable(name: &str) -> String {
    env::var(name).unwrap_or_else(|_| panic!("cargo sets {name}"))
}

fn entries(folder: &Path) -> Vec<PathBuf> {
    let listing = fs::read_dir(folder).unwrap_or_else(|error| panic!("{}: {error}", folder.display()));
    let mut paths: Vec<_> = listing
        .flatten()
        .filter(|entry| !entry.file_name().to_string_lossy().starts_with('.'))
        .map(|entry| entry.path())
        .collect();
    paths.sort();
    paths
}

fn files_under(folder: &Path) -> Vec<PathBuf> {
    entries(folder).into_iter().flat_map(|path| if path.is_dir() { files_under(&path) } else { vec![path] }).collect()
}

/// Cargo takes its own git checkouts to be unchanging, so `cargo install --git` with a shared target
/// folder would bundle the games of whichever revision was built there before.
fn forget_other_checkouts(root: &Path, target_dir: &Path) {
    let mut hasher = DefaultHasher::new();
    for file in ["sdk", "games"].iter().flat_map(|folder| files_under(&root.join(folder))) {
        fs::read(file).ok().hash(&mut hasher);
    }
    let (stamp, now) = (target_dir.join("built-from"), format!("{}\n{}", root.display(), hasher.finish()));
    if fs::read_to_string(&stamp).is_ok_and(|before| before.lines().zip(now.lines()).all(|(old, new)| old != new)) {
        fs::remove_dir_all(target_dir).expect("the target folder is writable");
    }
    fs::create_dir_all(target_dir).and_then(|()| fs::write(stamp, now)).expect("the target folder is writable");
}

/// Returns the folder that holds the libraries.
fn build_games(root: &Path, games: &[String], out: &Path) -> PathBuf {
    let (profile, folder) = if variable("PROFILE") == "release" { ("plugin", "plugin") } else { ("dev", "debug") };
    // Its own folders, or it would wait for the lock that this build holds. They are beside
    // `OUT_DIR` so that clippy, tests and builds share them.
    let target_dir =
        out.ancestors().find(|folder| folder.ends_with("build")).and_then(Path::parent).unwrap_or(out).join("games");
    forget_other_checkouts(root, &target_dir);
    let status = Command::new(variable("CARGO"))
        .current_dir(root)
        .args(["build", "--profile", profile, "--target", &variable("TARGET"), "--target-dir"])
        .arg(&target_dir)
        .args(games.iter().flat_map(|game| ["--package".to_owned(), format!("ludoteca-{game}")]))
        .env("CARGO_BUILD_BUILD_DIR", &target_dir)
        .env_remove("RUSTC_WORKSPACE_WRAPPER")
        .status()
        .expect("cargo runs");
    assert!(status.success(), "the bundled games did not build");
    target_dir.join(variable("TARGET")).join(folder)
}

fn main() {
    let root = PathBuf::from(variable("CARGO_MANIFEST_DIR")).join("..");
    let out = PathBuf::from(variable("OUT_DIR"));
    for input in ["games", "sdk", "scripts", "host/template", "Cargo.toml"] {
        println!("cargo::rerun-if-changed={}", root.join(input).display());
    }
    println!("cargo::rerun-if-env-changed=LUDOTECA_BUNDLE_NO_GAMES");

    let crates = entries(&root.join("games")).into_iter().filter(|folder| folder.join("Cargo.toml").exists());
    let mut games: Vec<_> = crates.filter_map(|folder| Some(folder.file_name()?.to_str()?.to_owned())).collect();
    // For type-checking another platform, which this machine cannot link for.
    if env::var_os("LUDOTECA_BUNDLE_NO_GAMES").is_some() {
        games.clear();
    }
    let libraries = if games.is_empty() { out.clone() } else { build_games(&root, &games, &out) };
    let library = |game: &String| match variable("CARGO_CFG_TARGET_OS").as_str() {
        "windows" => format!("ludoteca_{game}.dll"),
        "macos" => format!("libludoteca_{game}.dylib"),
        _ => format!("libludoteca_{game}.so"),
    };
    embed(&out.join("games.rs"), &libraries, games.iter().map(|game| libraries.join(library(game))));
    embed(&out.join("scripts.rs"), &root.join("scripts"), files_under(&root.join("scripts")));
    let sdk = root.join("sdk");
    embed(&out.join("sdk.rs"), &sdk, files_under(&sdk.join("src")).into_iter().chain([sdk.join("README.md")]));
    fs::write(out.join("sdk.toml"), standalone_manifest(&sdk, &root)).expect("OUT_DIR is writable");
    let template = root.join("host/template");
    embed(&out.join("template.rs"), &template, files_under(&template));
}

/// A member's `Cargo.toml` with the workspace's own line for each `key.workspace = true`, and no lints.
fn standalone_manifest(member: &Path, root: &Path) -> String {
    let [own, shared] =
        [member, root].map(|folder| fs::read_to_string(folder.join("Cargo.toml")).expect("a manifest is readable"));
    let lines = own.lines().take_while(|line| *line != "[lints]").map(|line| {
        let Some(key) = line.strip_suffix(".workspace = true") else { return line };
        shared.lines().find(|line| line.starts_with(&format!("{key} = "))).expect("the workspace has that key")
    });
    lines.collect::<Vec<_>>().join("\n")
}

/// Writes an array of each file's path under `base` and its bytes.
fn embed(list: &Path, base: &Path, files: impl IntoIterator<Item = PathBuf>) {
    let mut code = String::from("&[\n");
    for file in files {
        let name = file.strip_prefix(base).expect("under its base").to_string_lossy().replace('\\', "/");
        writeln!(code, "({name:?}, include_bytes!({:?})),", file.to_string_lossy()).expect("strings grow");
    }
    fs::write(list, code + "]").expect("OUT_DIR is writable");
}
