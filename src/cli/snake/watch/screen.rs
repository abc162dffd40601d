//! The terminal, taken over and always given back.

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};

use crossterm::cursor::{Hide, MoveTo, Show};
use crossterm::style::{Print, ResetColor};
use crossterm::terminal::{
    self, Clear, ClearType, DisableLineWrap, EnableLineWrap, EnterAlternateScreen,
    LeaveAlternateScreen,
};
use crossterm::{execute, queue};

static IS_OPEN: AtomicBool = AtomicBool::new(false);

/// Holds the terminal in raw mode, on its alternate screen, until it is dropped or a thread panics.
pub struct Screen {
    /// The lines now showing.
    shown: Vec<String>,
}

impl Screen {
    pub fn open() -> io::Result<Screen> {
        // Unwinding would restore it only after the panic's message had gone to the wrong screen.
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            Screen::restore();
            report(panic);
        }));
        let screen = Screen { shown: Vec::new() };
        IS_OPEN.store(true, SeqCst);
        terminal::enable_raw_mode()?;
        execute!(io::stdout(), EnterAlternateScreen, Hide, DisableLineWrap)?;
        Ok(screen)
    }

    /// Shows these lines, sending only those that changed.
    pub fn show(&mut self, lines: Vec<String>) -> io::Result<()> {
        let mut bytes = Vec::new();
        if lines.len() != self.shown.len() {
            self.forget();
            queue!(bytes, Clear(ClearType::All))?;
        }
        for (row, line) in (0..).zip(&lines) {
            if self.shown.get(usize::from(row)) != Some(line) {
                let clear = Clear(ClearType::CurrentLine);
                queue!(bytes, MoveTo(0, row), clear, Print(line), ResetColor)?;
            }
        }
        self.shown = lines;
        io::stdout().write_all(&bytes)?;
        io::stdout().flush()
    }

    /// Makes the next [`Self::show`] draw everything.
    pub fn forget(&mut self) {
        self.shown.clear();
    }

    /// Gives the terminal back, if it is held.
    fn restore() {
        if IS_OPEN.swap(false, SeqCst) {
            // If these fail the terminal is gone, and there is nobody to tell.
            let _ = execute!(io::stdout(), ResetColor, EnableLineWrap, Show, LeaveAlternateScreen);
            let _ = terminal::disable_raw_mode();
        }
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        Screen::restore();
    }
}
