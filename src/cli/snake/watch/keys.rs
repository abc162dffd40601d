//! The keyboard, read on its own thread so that quitting never waits for a bot.

use std::sync::mpsc::{self, Receiver};
use std::thread;

use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyModifiers};

use crate::cli::snake::interrupt::interrupt;
use crate::snake::{Heading, Player, stop_bots};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Action {
    Turn(Player, Heading),
    Pause,
    Step,
    Faster,
    Slower,
    Restart,
    Redraw,
    Quit,
}

/// The user's actions, of which the last is always [`Action::Quit`].
pub(super) fn listen() -> Receiver<Action> {
    let (sender, actions) = mpsc::channel();
    thread::spawn(move || {
        loop {
            let action = match event::read() {
                Ok(Event::Key(key)) if !key.is_release() => action(key),
                Ok(Event::Resize(..)) => Some(Action::Redraw),
                Ok(_) => None,
                Err(_) => Some(Action::Quit),
            };
            let Some(action) = action else { continue };
            if sender.send(action).is_err() || action == Action::Quit {
                break stop_bots();
            }
        }
    });
    actions
}

fn action(key: KeyEvent) -> Option<Action> {
    use Heading::{Down, Left, Right, Up};
    use KeyCode::Char;
    use Player::{One, Two};
    let code = key.code.as_char().map_or(key.code, |letter| Char(letter.to_ascii_lowercase()));
    Some(match code {
        // In raw mode Ctrl-C is a key, not a signal.
        Char('c') if key.modifiers.contains(KeyModifiers::CONTROL) => {
            interrupt();
            Action::Quit
        }
        Char('w') | KeyCode::Up => Action::Turn(One, Up),
        Char('a') | KeyCode::Left => Action::Turn(One, Left),
        Char('s') | KeyCode::Down => Action::Turn(One, Down),
        Char('d') | KeyCode::Right => Action::Turn(One, Right),
        Char('i') => Action::Turn(Two, Up),
        Char('j') => Action::Turn(Two, Left),
        Char('k') => Action::Turn(Two, Down),
        Char('l') => Action::Turn(Two, Right),
        Char(' ') => Action::Pause,
        Char('n') => Action::Step,
        Char('+' | '=') => Action::Faster,
        Char('-') => Action::Slower,
        Char('r') => Action::Restart,
        Char('q') | KeyCode::Esc => Action::Quit,
        _ => return None,
    })
}
