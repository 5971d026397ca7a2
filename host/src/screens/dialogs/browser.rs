//! Picking a question bank or a folder of pictures.

use std::path::{Path, PathBuf};

use ludoteca_sdk::scene::{Node, palette};

use crate::{
    assets, questions,
    screens::{
        command::Command,
        icons::Icon,
        widgets::{self, Card, button, left_text, message, offering, round_button},
    },
};

const WIDTH: f32 = 660.0;
const ROWS: usize = 7;

pub struct Browser {
    folder: PathBuf,
    /// Each with whether it is a folder.
    entries: Vec<(bool, PathBuf)>,
    pictures: usize,
    pub leaf: usize,
}

fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}

impl Browser {
    pub fn new(folder: PathBuf, banks: bool, pictures: bool) -> Self {
        let paths: Vec<_> = std::fs::read_dir(&folder)
            .into_iter()
            .flatten()
            .flatten()
            .map(|entry| entry.path())
            .filter(|path| !name_of(path).starts_with('.'))
            .collect();
        let pictures = paths.iter().filter(|path| pictures && assets::is_picture_file(&name_of(path))).count();
        let mut entries: Vec<_> = paths
            .into_iter()
            .map(|path| (path.is_dir(), path))
            .filter(|(is_folder, path)| *is_folder || (banks && questions::is_bank(&name_of(path))))
            .collect();
        entries.sort_by_cached_key(|(is_folder, path)| (*is_folder, name_of(path).to_lowercase()));
        Self { folder, entries, pictures, leaf: 0 }
    }

    pub fn card(&self) -> Card {
        let mut card = Card::titled(message("own-files"), WIDTH);
        let up = self.folder.parent().map_or_else(
            || Node::group(40.0, 40.0),
            |parent| round_button(Icon::Left, "folder-up", Command::Browse(parent.to_owned())).key("up"),
        );
        card.add(
            widgets::row(vec![up, left_text(self.folder.display().to_string(), 16.0, WIDTH - 50.0, 40.0).bold()], 10.0),
            8.0,
        );
        let (shown, pager) = widgets::leaves(self.entries.len(), 2 * ROWS, self.leaf);
        let entry = |index: usize| match self.entries[shown.clone()].get(index) {
            Some((is_folder, path)) => {
                let (icon, command) = if *is_folder {
                    ("📁", Command::Browse(path.clone()))
                } else {
                    ("📝", Command::UseFile(path.clone()))
                };
                offering(
                    Node::rect(WIDTH / 2.0 - 4.0, 38.0, 10.0, palette::CREAM.faded(0.7)).with(left_text(
                        format!("{icon} {}", name_of(path)),
                        16.0,
                        WIDTH / 2.0 - 24.0,
                        34.0,
                    )),
                    command,
                )
            }
            None => Node::group(WIDTH / 2.0 - 4.0, 38.0),
        };
        if self.entries.is_empty() {
            card.add(Node::text(message("folder-empty"), 18.0, WIDTH, 90.0).ink(palette::SOFT_INK), 0.0);
        }
        (0..self.entries.len().min(ROWS))
            .for_each(|row| card.add(widgets::row(vec![entry(row), entry(row + ROWS)], 8.0), 5.0));
        let pictures = (self.pictures > 0).then(|| {
            button(
                message("use-pictures").with("count", self.pictures),
                380.0,
                palette::GREEN,
                Command::UseFile(self.folder.clone()),
            )
        });
        card.add(widgets::row(pictures.into_iter().chain(pager).chain([Node::group(0.0, 46.0)]).collect(), 20.0), 4.0);
        card.add(Node::text(message("drop-help"), 14.0, WIDTH, 22.0).ink(palette::SOFT_INK), 0.0);
        card
    }
}
