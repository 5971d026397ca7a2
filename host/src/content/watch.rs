//! Says "look again" when something under the watched paths has changed and then gone quiet.

use std::{
    path::{Path, PathBuf},
    sync::mpsc::{self, Receiver, RecvTimeoutError, Sender},
    time::{Duration, Instant},
};

use notify::{Config, Event, EventKindMask, RecommendedWatcher, RecursiveMode, Watcher as _};

/// Editors save in several steps.
const QUIET: Duration = Duration::from_millis(20);
/// A folder that is never quiet is still looked at.
const LONGEST_WAIT: Duration = Duration::from_millis(500);

/// A file or folder, which need not exist yet.
#[derive(Clone, Debug, PartialEq)]
pub struct Watched {
    path: PathBuf,
    deep: bool,
}

impl Watched {
    pub fn new(path: &Path, deep: bool) -> Self {
        // Events come with real paths, so follow links as far as the path exists.
        let absolute = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
        let real = absolute
            .ancestors()
            .find_map(|part| Some(part.canonicalize().ok()?.join(absolute.strip_prefix(part).ok()?)));
        Self { path: real.unwrap_or(absolute).components().collect(), deep }
    }

    pub(super) fn covers(&self, other: &Self) -> bool {
        self.path == other.path
            || if self.deep {
                other.path.starts_with(&self.path)
            } else {
                other.path.parent() == Some(&self.path) && !other.path.is_dir()
            }
    }

    fn is_touched_by(&self, path: &Path) -> bool {
        path.starts_with(&self.path) || self.path.starts_with(path)
    }
}

enum Message {
    Watch(Vec<Watched>),
    Event(notify::Result<Event>),
    Stop,
}

pub struct Watcher {
    messages: Sender<Message>,
}

impl Watcher {
    /// `changed` is called from another thread.
    pub fn new(changed: impl Fn() + Send + 'static) -> Result<Self, String> {
        let (messages, inbox) = mpsc::channel();
        let events = messages.clone();
        // Without the mask, reading a file would raise an event, and each reload set off the next.
        let config = Config::default().with_event_kinds(EventKindMask::CORE);
        let watcher = RecommendedWatcher::new(move |event| drop(events.send(Message::Event(event))), config);
        let watcher =
            watcher.map_err(|error| format!("saved files cannot be watched, so they will not reload: {error}"))?;
        std::thread::spawn(move || Lookout { watcher, targets: Vec::new(), watches: Vec::new() }.run(&inbox, &changed));
        Ok(Self { messages })
    }

    /// Replaces what is watched. `changed` follows, to cover the time in between.
    pub fn watch(&self, targets: Vec<Watched>) {
        drop(self.messages.send(Message::Watch(targets)));
    }
}

impl Drop for Watcher {
    fn drop(&mut self) {
        drop(self.messages.send(Message::Stop));
    }
}

struct Lookout {
    watcher: RecommendedWatcher,
    targets: Vec<Watched>,
    watches: Vec<PathBuf>,
}

impl Lookout {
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
                Ok(Message::Watch(targets)) if targets == self.targets => continue,
                Ok(Message::Watch(targets)) => self.targets = targets,
                Ok(Message::Event(Ok(event))) if !self.concerns_us(&event) => continue,
                Ok(Message::Event(_)) => {}
                Ok(Message::Stop) | Err(RecvTimeoutError::Disconnected) => return,
                Err(RecvTimeoutError::Timeout) => {
                    burst = None;
                    self.renew();
                    changed();
                    continue;
                }
            }
            burst = Some((burst.map_or_else(Instant::now, |(first, _)| first), Instant::now()));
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
            drop(self.watcher.unwatch(&path));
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
            if !inside_another
                && !self.watches.iter().any(|watched| watched == path)
                && self.watcher.watch(path, mode).is_ok()
            {
                self.watches.push(path.to_owned());
            }
        }
    }
}
