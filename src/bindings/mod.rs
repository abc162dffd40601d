//! The one table of keys, gamepad buttons and gestures. The window, its buttons and Help,
//! and the terminal all read it.
//!
//! A key or a button gives a [`Command`], and each front end turns that into its own actions.

mod key;
mod lab;
mod pad;
mod river;
mod shared;
mod snake;

pub use key::{Device, Gesture, Key, NamedKey};
pub use lab::LabCommand;
pub use pad::PadButton;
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
    /// A panel is open, or a button has the focus.
    Buttons,
    Terminal,
    River,
    /// The puzzle has priests or devils.
    PriestsAndDevils,
    /// The puzzle has an island.
    Island,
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
    /// The first on each device is the one that buttons show.
    pub keys: &'static [Key],
    /// Whether holding a key gives the command again and again.
    pub repeats: bool,
}

/// A binding that Help explains, or several that differ only in direction.
pub struct Line {
    pub context: Context,
    /// The message that says what they do.
    pub meaning: &'static str,
    pub bindings: &'static [Binding],
}

const fn line(context: Context, meaning: &'static str, bindings: &'static [Binding]) -> Line {
    Line { context, meaning, bindings }
}

const fn once(command: Command, keys: &'static [Key]) -> Binding {
    Binding { command, keys, repeats: false }
}

const fn repeating(command: Command, keys: &'static [Key]) -> Binding {
    Binding { command, keys, repeats: true }
}

impl Binding {
    fn keys_on(&self, device: Device) -> impl Iterator<Item = Key> {
        self.keys.iter().copied().filter(move |key| key.device() == device)
    }
}

impl Line {
    /// Each binding's first key on a device, and then any further key that all of them have.
    pub fn label(&self, device: Device) -> Option<String> {
        let counts = self.bindings.iter().map(|binding| binding.keys_on(device).count());
        let shown = counts.clone().min()?.max(1);
        let keys = |index: usize| -> Vec<String> {
            let keys = self.bindings.iter().map(|binding| binding.keys_on(device).nth(index));
            keys.map(|key| key.map_or("–".to_owned(), |key| key.to_string())).collect()
        };
        let label = Vec::from_iter((0..shown).map(|index| keys(index).join("  "))).join("   ");
        (counts.max()? > 0).then_some(label)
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

/// The binding of a gamepad's button or a gesture, in the first of `contexts` that has one.
pub fn find(key: Key, contexts: &[Context]) -> Option<&'static Binding> {
    let mut bindings = contexts.iter().flat_map(|&context| bindings_in(context));
    bindings.find(|binding| binding.keys.contains(&key))
}

impl Command {
    /// The key to show beside it, if it has any on that device.
    pub fn key(self, device: Device) -> Option<Key> {
        let bindings = lines().flat_map(|line| line.bindings);
        bindings.filter(|binding| binding.command == self).find_map(|it| it.keys_on(device).next())
    }
}
