//! Opens scripts in the user's editor.

use std::{io, path::Path, process::Command};

pub fn open(path: &Path) -> io::Result<()> {
    // `EDITOR` is left out: it usually needs the terminal.
    let words = std::env::var("VISUAL").ok().and_then(|editor| shlex::split(&editor)).unwrap_or_default();
    let Some((editor, arguments)) = words.split_first() else { return open::that_detached(path) };
    let mut child = Command::new(editor).args(arguments).arg(path).spawn()?;
    std::thread::spawn(move || child.wait());
    Ok(())
}
