//! The one table of keys. The window, its buttons and Help, and the terminal all read it.
//!
//! A key or a button gives a [`Command`], and each front end turns that into its own actions.

mod key;
mod lab;
mod river;
mod shared;
mod snake;

pub use key::{Key, NamedKey};
pub use lab::LabCommand;
pub use river::RiverCommand;
pub use shared::SharedCommand;
pub use snake::SnakeCommand;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Shared(SharedCommand),
    River(RiverCommand),
    Snake(SnakeCommand),
    Lab(LabCommand),
}

/// When a line of the table applies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Context {
    Window,
    Terminal,
    River,
    /// The first snake takes keys.
    FirstSnake,
    /// The second snake takes keys.
    SecondSnake,
    /// And in the window, the arrows too.
    ArrowsForSecondSnake,
    /// A live round has ended.
    SnakeOver,
    SnakeWithNoPanel,
    /// A game of Snake is on show, live or replayed.
    SnakeGame,
    /// A live game is in the window.
    LiveSnake,
    /// And it has made a move.
    SnakeMoved,
    Replay,
    Lab,
}

pub struct Binding {
    pub command: Command,
    /// The first is the one that buttons show.
    pub keys: &'static [Key],
    /// Whether holding a key gives the command again and again.
    pub repeats: bool,
}

/// Bindings that Help explains together.
pub struct Line {
    pub context: Context,
    /// The message that says what they do.
    pub meaning: &'static str,
    pub bindings: &'static [Binding],
}

const fn once(command: Command, keys: &'static [Key]) -> Binding {
    Binding { command, keys, repeats: false }
}

const fn repeating(command: Command, keys: &'static [Key]) -> Binding {
    Binding { command, keys, repeats: true }
}

impl Line {
    /// Each binding's first key, and then any further key that all of them have.
    pub fn label(&self) -> String {
        let shown = self.bindings.iter().map(|binding| binding.keys.len()).min().unwrap_or(0);
        let keys = |index: usize| -> Vec<String> {
            self.bindings.iter().map(|binding| binding.keys[index].to_string()).collect()
        };
        (0..shown).map(|index| keys(index).join("  ")).collect::<Vec<_>>().join("   ")
    }
}

/// The whole table.
pub fn lines() -> impl Iterator<Item = &'static Line> {
    [river::LINES, snake::LINES, lab::LINES, shared::LINES].into_iter().flatten()
}

/// The bindings that apply in a context.
pub fn bindings_in(context: Context) -> impl Iterator<Item = &'static Binding> {
    lines().filter(move |line| line.context == context).flat_map(|line| line.bindings)
}

impl Command {
    /// The key to show beside it, if it has any.
    pub fn key(self) -> Option<Key> {
        let mut bindings = lines().flat_map(|line| line.bindings);
        bindings.find(|binding| binding.command == self).map(|binding| binding.keys[0])
    }
}
