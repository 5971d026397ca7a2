//! `pack`.

use serde::Serialize;

use super::{Failure, Outcome, args::Pack, output::Output};
use ludoteca_engine::{content::Content, pack, problem::Problem};

#[derive(Serialize)]
struct Packed<'a> {
    path: String,
    game: &'a str,
    level: &'a str,
    files: Vec<&'a str>,
    bytes: usize,
}

pub fn pack(content: &Content, options: &Pack, output: Output) -> Outcome {
    let path = options.output.display().to_string();
    if !pack::is_pack_file(&path) {
        return Err(Failure::Usage(format!("{path} must end in .{}", pack::EXTENSION)));
    }
    let table = options.game.start(content)?.table;
    let pack = table.pack()?;
    let unwritten = |why| Problem::in_file(&path, 1, format!("this file was not written: {why}"));
    let archive = pack.to_archive().map_err(unwritten)?;
    let written = content.platform().files().replace(&options.output, &archive);
    written.map_err(|error| Problem::unwritable(&options.output, &error))?;
    let files = pack.paths().collect();
    let packed = Packed { path, game: pack.game(), level: &table.level.name, files, bytes: archive.len() };
    output.show(&packed, |packed| format!("{}\n  {}", packed.path, packed.files.join("\n  ")));
    Ok(())
}
