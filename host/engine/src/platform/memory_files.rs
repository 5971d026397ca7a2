//! Files that are kept in memory: for tests, and for the browser, which stores them behind its back.

use std::{
    collections::{BTreeMap, BTreeSet},
    io::{self, ErrorKind},
    path::{Component, Path, PathBuf},
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use super::{FileKind, Files, Lock, Metadata, Wake, Watched, Watcher};
use crate::problem::Problem;

pub struct MemoryFiles {
    /// Dates each write.
    clock: Box<dyn Fn() -> Duration + Send + Sync>,
    disk: Mutex<Disk>,
}

#[derive(Default)]
struct Disk {
    /// Each with when it was written.
    files: BTreeMap<PathBuf, (Vec<u8>, Duration)>,
    /// Written or removed, and not yet taken.
    changed: BTreeSet<PathBuf>,
    /// How many more writes and removals succeed, if not all.
    writes_left: Option<u64>,
    watchers: Vec<MemoryWatcher>,
}

impl Disk {
    fn under<'a>(&'a self, folder: &'a Path) -> impl Iterator<Item = &'a Path> {
        let from_there = self.files.range(folder.to_owned()..);
        from_there.map_while(move |(path, _)| path.strip_prefix(folder).ok())
    }
}

impl MemoryFiles {
    pub fn new(clock: impl Fn() -> Duration + Send + Sync + 'static) -> Self {
        Self { clock: Box::new(clock), disk: Mutex::default() }
    }

    /// Takes in a file that is kept elsewhere already. With no `content`, it has gone.
    pub fn mirror(&self, path: PathBuf, content: Option<(Vec<u8>, Duration)>) {
        let mut disk = self.disk();
        for watcher in &disk.watchers {
            watcher.notice(&path);
        }
        match content {
            Some(content) => disk.files.insert(path, content),
            None => disk.files.remove(&path),
        };
    }

    /// The paths that were written or removed since the last call.
    pub fn take_changed(&self) -> BTreeSet<PathBuf> {
        std::mem::take(&mut self.disk().changed)
    }

    /// Lets so many more writes through and fails the rest, as a full disk or a kill would. `None` ends that.
    pub fn fail_writes_after(&self, writes: Option<u64>) {
        self.disk().writes_left = writes;
    }

    pub fn watcher(&self, wake: Wake) -> Box<dyn Watcher> {
        let watcher = MemoryWatcher { watching: Arc::default(), wake };
        self.disk().watchers.push(watcher.clone());
        Box::new(watcher)
    }

    /// With no `bytes`, the file is removed.
    fn write(&self, path: PathBuf, bytes: Option<Vec<u8>>) -> io::Result<()> {
        if let Some(left) = &mut self.disk().writes_left {
            *left = left.checked_sub(1).ok_or(ErrorKind::StorageFull)?;
        }
        self.disk().changed.insert(path.clone());
        self.mirror(path, bytes.map(|bytes| (bytes, (self.clock)())));
        Ok(())
    }

    fn disk(&self) -> MutexGuard<'_, Disk> {
        self.disk.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Files for MemoryFiles {
    fn metadata(&self, path: &Path) -> io::Result<Metadata> {
        let path = self.absolute(path);
        let disk = self.disk();
        if let Some((bytes, modified)) = disk.files.get(&path) {
            return Ok(Metadata { kind: FileKind::File, bytes: bytes.len() as u64, modified: *modified });
        }
        match disk.under(&path).next() {
            Some(_) => Ok(Metadata { kind: FileKind::Folder, bytes: 0, modified: Duration::ZERO }),
            None => Err(ErrorKind::NotFound.into()),
        }
    }

    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        match self.disk().files.get(&self.absolute(path)) {
            Some((bytes, _)) => Ok(bytes.clone()),
            None => Err(ErrorKind::NotFound.into()),
        }
    }

    fn list(&self, folder: &Path) -> Vec<PathBuf> {
        let absolute = self.absolute(folder);
        let disk = self.disk();
        let names: BTreeSet<_> = disk.under(&absolute).filter_map(|rest| rest.iter().next()).collect();
        names.into_iter().map(|name| folder.join(name)).collect()
    }

    fn replace(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        self.write(self.absolute(path), Some(bytes.to_vec()))
    }

    fn create(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        if self.exists(path) {
            return Err(ErrorKind::AlreadyExists.into());
        }
        self.replace(path, bytes)
    }

    fn append(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        let mut whole = self.read(path).unwrap_or_default();
        whole.extend_from_slice(bytes);
        self.replace(path, &whole)
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        if !self.is_file(path) {
            return Err(ErrorKind::NotFound.into());
        }
        self.write(self.absolute(path), None)
    }

    /// Its users take turns by themselves.
    fn lock(&self, _: &Path) -> Option<Lock> {
        None
    }

    fn absolute(&self, path: &Path) -> PathBuf {
        let mut absolute = PathBuf::from("/");
        for component in path.components() {
            match component {
                Component::Normal(name) => absolute.push(name),
                Component::ParentDir => {
                    absolute.pop();
                }
                Component::Prefix(_) | Component::RootDir | Component::CurDir => {}
            }
        }
        absolute
    }

    fn real_path(&self, path: &Path) -> Option<PathBuf> {
        self.exists(path).then(|| self.absolute(path))
    }

    fn home(&self) -> PathBuf {
        PathBuf::from("/home")
    }

    fn roots(&self) -> Vec<PathBuf> {
        vec![PathBuf::from("/")]
    }

    fn usual_data_folder(&self) -> PathBuf {
        PathBuf::from("/data")
    }
}

#[derive(Clone)]
struct MemoryWatcher {
    watching: Arc<Mutex<Watching>>,
    wake: Wake,
}

#[derive(Default)]
struct Watching {
    targets: Vec<Watched>,
    is_stale: bool,
}

impl MemoryWatcher {
    fn watching(&self) -> MutexGuard<'_, Watching> {
        self.watching.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn notice(&self, path: &Path) {
        let mut watching = self.watching();
        if watching.targets.iter().any(|target| path.starts_with(Path::new("/").join(&target.path))) {
            watching.is_stale = true;
            (self.wake)();
        }
    }
}

impl Watcher for MemoryWatcher {
    fn watch(&self, targets: Vec<Watched>) {
        *self.watching() = Watching { targets, is_stale: true };
        (self.wake)();
    }

    fn take_stale(&self) -> bool {
        std::mem::take(&mut self.watching().is_stale)
    }

    fn take_problems(&self) -> Vec<Problem> {
        Vec::new()
    }
}
