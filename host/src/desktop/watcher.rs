//! Says "look again" when something under the watched paths has changed and then gone quiet.

use std::{
    path::{Path, PathBuf},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
        mpsc::{self, Receiver, RecvTimeoutError, Sender},
    },
    time::{Duration, Instant},
};

use notify::{Config, ErrorKind, Event, EventKindMask, RecommendedWatcher, RecursiveMode, Watcher as _};

use ludoteca_engine::{
    platform::{Wake, Watched, Watcher},
    problem::Problem,
};

/// Editors save in several steps.
const QUIET: Duration = Duration::from_millis(20);
/// A folder that is never quiet is still looked at.
const LONGEST_WAIT: Duration = Duration::from_millis(500);

/// What is watched, by its real path.
#[derive(PartialEq)]
struct Target {
    path: PathBuf,
    deep: bool,
}

impl Target {
    fn new(Watched { path, deep }: Watched) -> Self {
        // Events come with real paths, so follow links as far as the path exists.
        let absolute = std::path::absolute(&path).unwrap_or(path);
        let real = absolute
            .ancestors()
            .find_map(|part| Some(part.canonicalize().ok()?.join(absolute.strip_prefix(part).ok()?)));
        Self { path: real.unwrap_or(absolute).components().collect(), deep }
    }

    fn covers(&self, other: &Self) -> bool {
        if self.deep {
            return other.path.starts_with(&self.path);
        }
        let is_file_within = other.path.parent() == Some(&self.path) && !other.path.is_dir();
        self.path == other.path || is_file_within
    }

    fn is_touched_by(&self, path: &Path) -> bool {
        path.starts_with(&self.path) || self.path.starts_with(path)
    }
}

/// Leaves out what an earlier one covers.
fn targets(watched: Vec<Watched>) -> Vec<Target> {
    let mut targets: Vec<Target> = Vec::new();
    for target in watched.into_iter().map(Target::new) {
        if target.deep || !targets.iter().any(|earlier| earlier.covers(&target)) {
            targets.push(target);
        }
    }
    targets
}

enum Message {
    SetTargets(Vec<Watched>),
    Event(Event),
    Stop,
}

pub struct DiskWatcher {
    messages: Sender<Message>,
    stale: Arc<AtomicBool>,
    problems: Receiver<Problem>,
}

impl DiskWatcher {
    /// `wake` is called from another thread whenever it is time to look again.
    pub fn new(wake: Wake) -> Result<Self, String> {
        let stale = Arc::new(AtomicBool::new(false));
        let flag = stale.clone();
        let changed = move || {
            flag.store(true, Ordering::Release);
            wake();
        };
        let (messages, inbox) = mpsc::channel();
        let events = messages.clone();
        // Without the mask, reading a file would raise an event, and each reload set off the next.
        let config = Config::default().with_event_kinds(EventKindMask::CORE);
        // A link can lead anywhere. What is read through one is watched by its real path.
        let config = config.with_follow_symlinks(false);
        // Making a watch reports errors here too, so to look again after one would never end.
        let forward = move |event: notify::Result<Event>| {
            if let Ok(event) = event {
                events.send(Message::Event(event)).ok();
            }
        };
        let watcher = RecommendedWatcher::new(forward, config);
        let watcher =
            watcher.map_err(|error| format!("saved files cannot be watched, so they will not reload: {error}"))?;
        let (problem_sender, problems) = mpsc::channel();
        std::thread::spawn(move || {
            WatchThread { watcher, problem_sender, targets: Vec::new(), watches: Vec::new() }.run(&inbox, &changed)
        });
        Ok(Self { messages, stale, problems })
    }
}

impl Watcher for DiskWatcher {
    fn take_stale(&self) -> bool {
        self.stale.swap(false, Ordering::Acquire)
    }

    fn take_problems(&self) -> Vec<Problem> {
        self.problems.try_iter().collect()
    }

    fn watch(&self, targets: Vec<Watched>) {
        self.messages.send(Message::SetTargets(targets)).ok();
    }
}

impl Drop for DiskWatcher {
    fn drop(&mut self) {
        self.messages.send(Message::Stop).ok();
    }
}

struct WatchThread {
    watcher: RecommendedWatcher,
    problem_sender: Sender<Problem>,
    targets: Vec<Target>,
    watches: Vec<PathBuf>,
}

impl WatchThread {
    fn run(mut self, inbox: &Receiver<Message>, changed: &dyn Fn()) {
        // When the burst of events began, and its last one.
        let mut burst: Option<(Instant, Instant)> = None;
        loop {
            let due = burst.map(|(first, last)| (last + QUIET).min(first + LONGEST_WAIT));
            let message = match due {
                Some(due) if due <= Instant::now() => Err(RecvTimeoutError::Timeout),
                Some(due) => inbox.recv_timeout(due - Instant::now()),
                None => inbox.recv().map_err(RecvTimeoutError::from),
            };
            match message {
                Ok(Message::SetTargets(watched)) => {
                    let wanted = targets(watched);
                    if wanted == self.targets {
                        continue;
                    }
                    self.targets = wanted;
                }
                Ok(Message::Event(event)) if !self.concerns_us(&event) => continue,
                Ok(Message::Event(_)) => {}
                Ok(Message::Stop) | Err(RecvTimeoutError::Disconnected) => return,
                Err(RecvTimeoutError::Timeout) => {
                    burst = None;
                    self.renew();
                    changed();
                    continue;
                }
            }
            let now = Instant::now();
            let first = burst.map_or(now, |(first, _)| first);
            burst = Some((first, now));
        }
    }

    fn concerns_us(&self, event: &Event) -> bool {
        event.need_rescan()
            || event.paths.iter().any(|path| self.targets.iter().any(|target| target.is_touched_by(path)))
    }

    /// A watch ends when its folder is replaced, so each target's parent is watched too, and all
    /// are made afresh before every look.
    fn renew(&mut self) {
        for path in self.watches.drain(..) {
            self.watcher.unwatch(&path).ok();
        }
        let folders = self
            .targets
            .iter()
            .filter(|target| target.path.is_dir())
            .map(|target| (target.path.as_path(), target.deep));
        let parents = self
            .targets
            .iter()
            .filter_map(|target| target.path.ancestors().skip(1).find(|folder| folder.is_dir()))
            .map(|folder| (folder, false));
        for (path, deep) in folders.chain(parents) {
            let mode = if deep { RecursiveMode::Recursive } else { RecursiveMode::NonRecursive };
            let inside_another =
                self.targets.iter().any(|target| target.deep && path != target.path && path.starts_with(&target.path));
            if inside_another || self.watches.iter().any(|watched| watched == path) {
                continue;
            }
            // Even one that fails may have taken in some folders.
            self.watches.push(path.to_owned());
            if let Err(notify::Error { kind: ErrorKind::MaxFilesWatch, .. }) = self.watcher.watch(path, mode) {
                let why =
                    "saves here will not reload, because the system watches no more folders: close some other programs";
                self.problem_sender.send(Problem::in_file(path.display(), 1, why)).ok();
            }
        }
    }
}
