//! One native library, loaded from a private copy and never unloaded.
#![allow(unsafe_code, reason = "this is the plugin boundary")]

use std::{
    collections::BTreeMap,
    error::Error,
    path::Path,
    sync::{Mutex, PoisonError},
};

use ludoteca_engine::{platform::EntryPoint, plugin::usable_reply};
use ludoteca_sdk::host::{
    Host,
    abi::{self, Entry},
    protocol::{Reply, Request},
};
use object::{Object, ObjectSegment};

use super::library_copies;

/// Code stays loaded, so the same bytes are never loaded twice.
static LOADED: Mutex<BTreeMap<u128, Entry>> = Mutex::new(BTreeMap::new());

pub struct NativeLibrary {
    entry: Entry,
    hash: u128,
}

impl NativeLibrary {
    pub fn load(bytes: &[u8]) -> Result<Self, String> {
        let hash = xxhash_rust::xxh3::xxh3_128(bytes);
        let mut loaded = LOADED.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(&entry) = loaded.get(&hash) {
            return Ok(Self { entry, hash });
        }
        check_whole(bytes)?;
        if cfg!(windows) && loaded.is_empty() {
            std::thread::Builder::new().spawn(library_copies::remove_old_copies).ok();
        }
        let entry = open_anywhere(bytes, hash)?;
        loaded.insert(hash, entry);
        Ok(Self { entry, hash })
    }
}

impl EntryPoint for NativeLibrary {
    fn build(&self) -> u128 {
        self.hash
    }

    fn send(&self, request: &Request, host: &dyn Host) -> Result<Reply, String> {
        // SAFETY: plugins are trusted to keep the contract of `Entry`, and are never unloaded.
        usable_reply(unsafe { abi::send(self.entry, request, host) })
    }
}

/// Mapping a half-written library would kill the process, and a stranger's would run its start-up code.
fn check_whole(bytes: &[u8]) -> Result<(), String> {
    if bytes.is_empty() {
        return Err("the file is empty".to_owned());
    }
    let unfit = |why: &dyn std::fmt::Display| format!("the file is truncated, or is not a library ({why})");
    let file = object::File::parse(bytes).map_err(|error| unfit(&error))?;
    if file.segments().any(|segment| segment.data().is_err()) {
        return Err(unfit(&"it ends too soon"));
    }
    if memchr::memmem::find(bytes, abi::SYMBOL.as_bytes()).is_none() {
        return Err(format!(
            "it is not a Ludoteca plugin, since it has no `{}`. A game's crate calls `ludoteca_sdk::export!`",
            abi::SYMBOL
        ));
    }
    Ok(())
}

/// Some systems let no code run from the temporary folder. The error is that of the first folder.
fn open_anywhere(bytes: &[u8], hash: u128) -> Result<Entry, String> {
    let [first, second] = library_copies::parents();
    open_copy(&first, bytes, hash).or_else(|why| open_copy(&second, bytes, hash).map_err(|_| why))
}

fn open_copy(parent: &Path, bytes: &[u8], hash: u128) -> Result<Entry, String> {
    let (_folder, path) = library_copies::write(parent, bytes, hash)
        .map_err(|error| format!("no private copy of it could be made in {}: {error}", parent.display()))?;
    let reason = |error: libloading::Error| {
        let cause = error.source().unwrap_or(&error);
        format!("the system cannot load it: {cause}")
    };
    // SAFETY: plugins are trusted code, and the symbol of this name has the type `Entry`. The
    // library is leaked, so the pointer stays valid.
    unsafe {
        let library = Box::leak(Box::new(libloading::Library::new(&path).map_err(reason)?));
        library.get::<Entry>(abi::SYMBOL).map(|entry| *entry).map_err(reason)
    }
}
