//! The receiving side of XDND. miniquad's own takes neither folders nor the URIs that file managers send.

use std::{ffi::OsString, os::unix::ffi::OsStringExt, path::PathBuf};

use super::xlib::{Connection, Id};

pub struct Drops {
    connection: Connection,
    position: Id,
    drop: Id,
    selection: Id,
    /// The window that the last drop came from.
    source: Id,
}

impl Drops {
    /// The messages that must be kept from miniquad.
    pub fn subjects(connection: Connection) -> [Id; 4] {
        [c"XdndEnter", c"XdndPosition", c"XdndDrop", c"XdndSelection"].map(|name| connection.atom(name))
    }

    pub fn new(connection: Connection) -> Self {
        let [_, position, drop, selection] = Self::subjects(connection);
        Self { connection, position, drop, selection, source: 0 }
    }

    /// Answers the program that is dragging, and gives the files that have arrived.
    pub fn take(&mut self) -> Vec<PathBuf> {
        let x = self.connection;
        let mut paths = Vec::new();
        for message in x.take_messages() {
            let window = message.window;
            let copy = x.atom(c"XdndActionCopy");
            let [source, _, time, ..] = message.data.map(|word| word as u32 as Id);
            if message.subject == self.position {
                x.send_message(source, x.atom(c"XdndStatus"), [window, 1, 0, 0, copy]);
            } else if message.subject == self.drop {
                self.source = source;
                x.request_selection(window, self.selection, x.atom(c"text/uri-list"), time);
            } else if message.subject == self.selection {
                paths.extend(files_in(&x.take_property(window, self.selection)));
                x.send_message(self.source, x.atom(c"XdndFinished"), [window, 1, copy, 0, 0]);
            }
        }
        paths
    }
}

fn files_in(uri_list: &[u8]) -> impl Iterator<Item = PathBuf> {
    uri_list.split(|byte| b"\r\n\0".contains(byte)).filter_map(|uri| {
        let place = uri.strip_prefix(b"file:")?;
        let place = place.strip_prefix(b"//").unwrap_or(place);
        let path = &place[place.iter().position(|&byte| byte == b'/')?..];
        Some(OsString::from_vec(percent_encoding::percent_decode(path).collect()).into())
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_files_are_taken_with_their_names_decoded() {
        let list =
            b"# note\r\nfile:///a/Mis%20fotos/ni%C3%B1o.png\r\nhttps://example.org/x\r\nfile://desk/b\r\nfile:/c\0";
        assert_eq!(files_in(list).collect::<Vec<_>>(), ["/a/Mis fotos/niño.png", "/b", "/c"].map(PathBuf::from));
    }
}
