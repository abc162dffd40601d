//! The keyboard, read on its own thread.

use std::sync::mpsc::{self, Receiver};
use std::thread;

use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyModifiers};

use crate::bindings::{Command, Context, Key, NamedKey, SharedCommand, bindings_in};
use crate::cli::snake::interrupt::interrupt;

const ALWAYS: [Context; 2] = [Context::SnakeGame, Context::Terminal];
pub(super) const QUIT: Command = Command::Shared(SharedCommand::Quit);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Input {
    Command(Command),
    Resized,
}

/// The user's input in those contexts and the usual ones, of which the last is always [`QUIT`].
pub(super) fn listen(contexts: &'static [Context]) -> Receiver<Input> {
    let (sender, inputs) = mpsc::channel();
    thread::spawn(move || {
        loop {
            let input = match event::read() {
                Ok(Event::Key(key)) if !key.is_release() => {
                    command(key, contexts).map(Input::Command)
                }
                Ok(Event::Resize(..)) => Some(Input::Resized),
                Ok(_) => None,
                Err(_) => Some(Input::Command(QUIT)),
            };
            let Some(input) = input else { continue };
            if sender.send(input).is_err() || input == Input::Command(QUIT) {
                break;
            }
        }
    });
    inputs
}

fn command(event: KeyEvent, contexts: &[Context]) -> Option<Command> {
    // In raw mode Ctrl-C is a key, not a signal.
    if event.code == KeyCode::Char('c') && event.modifiers.contains(KeyModifiers::CONTROL) {
        interrupt();
        return Some(QUIT);
    }
    if !(event.modifiers - KeyModifiers::SHIFT).is_empty() {
        return None;
    }
    let pressed = match event.code {
        KeyCode::Up => Key::Named(NamedKey::Up),
        KeyCode::Down => Key::Named(NamedKey::Down),
        KeyCode::Left => Key::Named(NamedKey::Left),
        KeyCode::Right => Key::Named(NamedKey::Right),
        KeyCode::Home => Key::Named(NamedKey::Home),
        KeyCode::End => Key::Named(NamedKey::End),
        KeyCode::Esc => Key::Named(NamedKey::Escape),
        KeyCode::Char(' ') => Key::Named(NamedKey::Space),
        KeyCode::Char(letter) => Key::Typed(letter.to_ascii_lowercase()),
        _ => return None,
    };
    // A terminal says what a key typed, and never where it is.
    let is_pressed = |&key: &Key| match key {
        Key::Position(letter) => Key::Typed(letter) == pressed,
        _ => key == pressed,
    };
    let mut bindings = contexts.iter().copied().chain(ALWAYS).flat_map(bindings_in);
    bindings.find(|binding| binding.keys.iter().any(is_pressed)).map(|binding| binding.command)
}
