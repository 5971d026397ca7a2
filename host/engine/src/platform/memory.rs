//! A platform that keeps its files in memory and runs its jobs when told to, for tests.

use std::{
    collections::{BTreeMap, BTreeSet, VecDeque},
    io::{self, ErrorKind},
    path::{Component, Path, PathBuf},
    sync::{
        Arc, Mutex, MutexGuard, PoisonError,
        atomic::{AtomicBool, AtomicU64, Ordering},
    },
    time::Duration,
};

use cosmic_text::fontdb::Database;

use super::{FileKind, Files, LoadedPlugin, Lock, Metadata, Platform, Tree, Wake, Watched, Watcher};
use crate::{
    jobs::{Job, Reporter},
    problem::Problem,
};

pub struct InMemory {
    /// Lends what cannot be made up: the plugins, the bundled scripts, the fonts and the clock.
    lender: Arc<dyn Platform>,
    disk: Mutex<Disk>,
    jobs: Mutex<VecDeque<(Job, Reporter)>>,
    draws: AtomicU64,
}

#[derive(Default)]
struct Disk {
    /// Each with the number of the write that made it.
    files: BTreeMap<PathBuf, (Vec<u8>, u64)>,
    writes: u64,
    /// How many more writes and removals succeed, if not all.
    writes_left: Option<u64>,
    watchers: Vec<(Arc<AtomicBool>, Wake)>,
    edited: Vec<PathBuf>,
}

impl Disk {
    /// With no `bytes`, the file is removed.
    fn write(&mut self, path: PathBuf, bytes: Option<Vec<u8>>) -> io::Result<()> {
        if let Some(left) = &mut self.writes_left {
            *left = left.checked_sub(1).ok_or(ErrorKind::StorageFull)?;
        }
        self.writes += 1;
        match bytes {
            Some(bytes) => self.files.insert(path, (bytes, self.writes)),
            None => self.files.remove(&path),
        };
        for (stale, wake) in &self.watchers {
            stale.store(true, Ordering::Release);
            wake();
        }
        Ok(())
    }

    fn under<'a>(&'a self, folder: &'a Path) -> impl Iterator<Item = &'a Path> {
        self.files.keys().filter_map(move |path| path.strip_prefix(folder).ok())
    }
}

impl InMemory {
    pub fn new(lender: Arc<dyn Platform>) -> Self {
        Self { lender, disk: Mutex::default(), jobs: Mutex::default(), draws: AtomicU64::new(0) }
    }

    /// Runs the jobs that are waiting, one after another, and says whether there were any.
    pub fn run_jobs(&self) -> bool {
        let jobs = std::mem::take(&mut *self.jobs.lock().unwrap_or_else(PoisonError::into_inner));
        let any = !jobs.is_empty();
        for (job, reporter) in jobs {
            job.run(reporter);
        }
        any
    }

    /// Lets so many more writes through and fails the rest, as a full disk or a kill would. `None` ends that.
    pub fn fail_writes_after(&self, writes: Option<u64>) {
        self.disk().writes_left = writes;
    }

    /// The files that were handed to the user's editor.
    pub fn edited(&self) -> Vec<PathBuf> {
        self.disk().edited.clone()
    }

    fn disk(&self) -> MutexGuard<'_, Disk> {
        self.disk.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Files for InMemory {
    fn metadata(&self, path: &Path) -> io::Result<Metadata> {
        let path = self.absolute(path);
        let disk = self.disk();
        if let Some((bytes, write)) = disk.files.get(&path) {
            let modified = Duration::from_secs(*write);
            return Ok(Metadata { kind: FileKind::File, bytes: bytes.len() as u64, modified });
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
        self.disk().write(self.absolute(path), Some(bytes.to_vec()))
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
        self.disk().write(self.absolute(path), None)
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

/// Any write makes it stale, whatever it watches.
struct WriteWatcher {
    stale: Arc<AtomicBool>,
}

impl Watcher for WriteWatcher {
    fn watch(&self, _: Vec<Watched>) {}

    fn take_stale(&self) -> bool {
        self.stale.swap(false, Ordering::Acquire)
    }

    fn take_problems(&self) -> Vec<Problem> {
        Vec::new()
    }
}

impl Platform for InMemory {
    fn files(&self) -> &dyn Files {
        self
    }

    fn watcher(&self, wake: Wake) -> Result<Box<dyn Watcher>, String> {
        let stale = Arc::new(AtomicBool::new(false));
        self.disk().watchers.push((stale.clone(), wake));
        Ok(Box::new(WriteWatcher { stale }))
    }

    fn open_in_editor(&self, path: &Path) -> bool {
        self.disk().edited.push(path.to_owned());
        true
    }

    fn now(&self) -> Duration {
        self.lender.now()
    }

    /// The same numbers in every run.
    fn entropy(&self) -> u64 {
        let draw = self.draws.fetch_add(1, Ordering::Relaxed);
        xxhash_rust::xxh3::xxh3_64(&draw.to_le_bytes())
    }

    fn memory_in_use(&self) -> Option<usize> {
        self.lender.memory_in_use()
    }

    fn languages(&self) -> Vec<String> {
        Vec::new()
    }

    fn add_fonts(&self, database: &mut Database) {
        self.lender.add_fonts(database);
    }

    fn bundled_scripts(&self) -> Tree {
        self.lender.bundled_scripts()
    }

    fn bundled_plugins(&self) -> Vec<(String, LoadedPlugin)> {
        self.lender.bundled_plugins()
    }

    fn plugin_extension(&self) -> &'static str {
        self.lender.plugin_extension()
    }

    fn load_plugin(&self, bytes: &[u8]) -> LoadedPlugin {
        self.lender.load_plugin(bytes)
    }

    fn start_job(&self, job: Job, reporter: Reporter) {
        self.jobs.lock().unwrap_or_else(PoisonError::into_inner).push_back((job, reporter));
    }

    fn cores(&self) -> usize {
        1
    }

    fn in_parallel(&self, _: usize, work: &(dyn Fn() + Sync)) {
        work();
    }
}
