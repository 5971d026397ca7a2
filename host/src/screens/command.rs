use std::path::PathBuf;

/// What a click or a key asks for.
#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    // Anywhere
    Back,
    Open(Page),
    Close,
    /// To this page of whatever is being leafed through.
    Leaf(usize),
    Language(&'static str),
    Toggle(Setting),
    /// A dropped or picked file, or a folder of pictures.
    UseFile(PathBuf),
    Browse(PathBuf),
    EditFile(PathBuf),
    DismissProblem,
    // In the launcher
    Continue,
    ChooseGame(String),
    Play {
        level: String,
    },
    ForgetFiles,
    ChoosePlayers,
    Seat(usize, SeatChange),
    AddSeat,
    // In a game
    Move(String),
    SubmitText,
    ShowAnswer,
    NewGame,
    Restart,
    Undo,
    Redo,
    Hint,
    ShowMe,
    Pause,
    HideResult,
    ShareDeal,
    CopyDeal,
    Paste,
    WatchReplay,
    Workshop,
    HeatMap,
    EditLevel,
}

impl Command {
    /// Of the node that offers it.
    pub fn key(&self) -> String {
        format!("{self:?}")
    }
}

/// A dialog with no state of its own.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Page {
    Menu,
    Help,
    Scores,
    Review,
}

impl Page {
    pub fn needs_game(self) -> bool {
        match self {
            Self::Menu => false,
            Self::Help | Self::Scores | Self::Review => true,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Setting {
    Sound,
    ReducedMotion,
    FullScreen,
    Classroom,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SeatChange {
    Rename,
    NextPiece,
    Bot,
    Remove,
}
