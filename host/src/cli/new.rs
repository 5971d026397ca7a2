//! Working files to start from. Nothing is ever overwritten.

use std::{
    io::ErrorKind,
    path::{Path, PathBuf},
};

use serde::Serialize;

use super::{
    Failure, Outcome,
    args::New,
    output::{Output, warn},
    scaffold,
};
use ludoteca_engine::{content::Content, problem::Problem};

#[derive(Serialize)]
struct Created {
    path: String,
    /// What to do with it.
    next: String,
}

pub fn new(content: &Content, what: &New, output: Output) -> Outcome {
    let (path, next) = match what {
        New::Rule { game, name } => (
            script(content, game, name, "rules")?,
            format!("Its first lines say how to use it. Test it with: ludoteca check {game}"),
        ),
        New::Level { game, name } => (
            script(content, game, name, "levels")?,
            format!("Play it with: ludoteca play {game} --level {}", shlex::try_quote(name).unwrap_or_default()),
        ),
        New::Plugin { dir } => {
            let id = scaffold::plugin(dir, &content.plugins)?;
            (dir.clone(), format!("In that folder, run: cargo build && ludoteca play {id} --plugins target/debug"))
        }
    };
    output.show(&Created { path: path.display().to_string(), next }, |created| {
        format!("{}\n{}", created.path, created.next)
    });
    Ok(())
}

pub(super) fn create(path: &Path, text: &[u8]) -> Result<(), Problem> {
    crate::desktop::files().create(path, text).map_err(|error| match error.kind() {
        ErrorKind::AlreadyExists => {
            Problem::in_file(path.display(), 1, "it exists already, and was left as it is: choose another name")
        }
        _ => Problem::unwritable(path, &error),
    })
}

fn script(content: &Content, game: &str, name: &str, folder: &str) -> Outcome<PathBuf> {
    // The name goes into a file name, a string and a comment, and must be plain in all three.
    let is_plain = name.starts_with(char::is_alphanumeric)
        && name.len() <= 100
        && name.trim() == name
        && name.chars().all(|c| c.is_alphanumeric() || "-_ ".contains(c));
    if !is_plain {
        return Err(Failure::Usage(format!("{name:?} cannot be a name: use letters, digits, spaces, `-` and `_`")));
    }
    let library = content.library(game, None)?;
    let description = &library.plugin.description;
    let (template, existing) = match folder {
        "rules" => (
            &description.rule_template,
            library
                .rule(name)
                .and_then(Result::ok)
                .and_then(|rule| rule.place().source.on_disk.clone().or_else(|| Some("<bundled>".into()))),
        ),
        _ => (
            &description.level_template,
            library.level_files().get(name).map(|file| file.disk_path().unwrap_or(Path::new("<bundled>")).to_owned()),
        ),
    };
    if template.is_empty() {
        return Err(Problem::new(format!(
            "the plugin of {game} has no template for {folder}: start from `ludoteca api {game}`"
        ))
        .into());
    }
    let root = content.folders.own_scripts();
    let path = root.join(game).join(folder).join(format!("{name}.rhai"));
    if let Some(other) = existing.as_ref().filter(|other| other.starts_with(&root)) {
        return Err(Problem::in_file(
            other.display(),
            1,
            format!("`{name}` exists already, and was left as it is: choose another name"),
        )
        .into());
    }
    create(&path, template.replace("__NAME__", name).as_bytes())?;
    if let Some(other) = existing {
        let other = other.display();
        warn(&Problem::new(format!(
            "the new `{name}` takes the place of the one in {other}; delete it to get that back"
        )));
    }
    Ok(path)
}
