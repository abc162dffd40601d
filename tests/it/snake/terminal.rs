//! The commands in a real pseudo-terminal, judged by what is on its screen.

use std::io::{Read, Write};
use std::num::NonZeroU16;
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use tempfile::{TempDir, tempdir};

use super::bots::{scripted, wait_for_bot_and_child, wait_for_pulse_to_stop};
use super::*;

struct Terminal {
    folder: TempDir,
    master: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    child: Box<dyn Child + Send + Sync>,
    parser: Arc<Mutex<vt100::Parser>>,
    reader: Option<JoinHandle<()>>,
}

impl Terminal {
    fn snake(arguments: &str) -> Terminal {
        let mut command = CommandBuilder::new(PATHPLAY);
        command.arg("snake");
        command.args(shlex::split(arguments).unwrap());
        Terminal::start(command)
    }

    fn with_bot(arguments: &str, answers: &str) -> Terminal {
        let pilot = scripted(answers);
        Terminal::snake(&format!("{arguments} --pilot {}", shlex::try_quote(&pilot).unwrap()))
    }

    fn start(mut command: CommandBuilder) -> Terminal {
        let (folder, size) =
            (tempdir().unwrap(), PtySize { rows: 24, cols: 80, ..PtySize::default() });
        command.cwd(folder.path());
        command.env("TERM", "xterm-256color");
        command.env_remove("NO_COLOR");
        let pty = native_pty_system().openpty(size).unwrap();
        let child = pty.slave.spawn_command(command).unwrap();
        let [rows, columns] = [size.rows, size.cols].map(|side| NonZeroU16::new(side).unwrap());
        let parser = Arc::new(Mutex::new(vt100::Parser::new(rows, columns, 0)));
        let (mut output, shared) = (pty.master.try_clone_reader().unwrap(), parser.clone());
        let reader = thread::spawn(move || {
            let mut bytes = [0; 4096];
            while let Ok(count @ 1..) = output.read(&mut bytes) {
                shared.lock().unwrap().process(&bytes[..count]);
            }
        });
        let keyboard = pty.master.take_writer().unwrap();
        Terminal { folder, master: pty.master, keyboard, child, parser, reader: Some(reader) }
    }

    fn screen(&self) -> vt100::Screen {
        self.parser.lock().unwrap().screen().clone()
    }

    fn press(&mut self, keys: &str) {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
    }

    #[track_caller]
    fn see(&self, text: &str) {
        wait_until(&format!("the screen shows {text:?}"), || {
            self.screen().contents().contains(text)
        });
    }

    /// Waits for `symbol` on a cell of a board drawn at full size, and gives its colour.
    #[track_caller]
    fn see_at(&self, symbol: &str, x: u16, y: u16) -> vt100::Color {
        let cell = || self.screen().cell(y + 2, 2 * x + 2).unwrap().clone();
        wait_until(&format!("{symbol} is at ({x}, {y})"), || cell().contents() == symbol);
        cell().fgcolor()
    }

    /// Waits for the end, checks that the terminal is as it was found, and gives the exit status.
    fn end(&mut self) -> u32 {
        wait_until("the program ends", || self.child.try_wait().unwrap().is_some());
        #[cfg(unix)]
        {
            let modes = format!("{:?}", self.master.get_termios().unwrap().local_flags);
            assert!(modes.contains("ICANON") && modes.contains("ISIG"), "still raw: {modes}");
        }
        self.reader.take().unwrap().join().unwrap();
        assert!(!self.screen().alternate_screen() && !self.screen().hide_cursor());
        self.child.wait().unwrap().exit_code()
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if self.child.try_wait().unwrap().is_none() {
            self.child.kill().unwrap();
        }
    }
}

#[test]
fn two_humans_step_by_keys_and_the_game_is_recorded() {
    let mut terminal =
        Terminal::snake("watch --seed 1 --start corner --rival human --no-auto-move --record g");
    terminal.see("press a direction");
    assert!(terminal.screen().alternate_screen());
    let colours = [terminal.see_at("@", 2, 0), terminal.see_at("&", 2, 1)];
    assert!(colours[0] != colours[1] && !colours.contains(&vt100::Color::Default));
    // The first key would reverse the snake, so it is no move.
    terminal.press("aDk\x1b[B");
    terminal.see_at("@", 4, 1);
    terminal.see_at("&", 3, 3);
    terminal.press("\x1b");
    assert_eq!(terminal.end(), 0);
    terminal.see("unfinished at move 3");
    assert_eq!(json(&mut snake(&terminal.folder, "replay g"))["steps"], 3);
}

#[test]
fn a_human_snake_waits_then_runs_by_the_clock_and_restarts() {
    let mut terminal = Terminal::snake("watch --size 6 --seed 1 --interval 5");
    terminal.see("move 0  press a direction");
    terminal.press("d");
    terminal.see("move 4  CRASHED");
    terminal.see_at("X", 5, 0);
    terminal.press("r");
    terminal.see("move 0  press a direction");
    terminal.press("q");
    assert_eq!(terminal.end(), 0);
}

#[test]
fn a_pilot_can_be_paused_stepped_and_sped_up_to_the_same_result_as_run() {
    let options = "--size 30 --seed 1 --pilot cycle";
    let mut terminal = Terminal::snake(&format!("watch {options} --interval 60000"));
    terminal.see("move 0  60000 ms a move");
    terminal.see("▀");
    terminal.press(" nn");
    terminal.see("move 2  paused");
    terminal.press("++++++++++++++++ ");
    let steps = &json(&mut snake(".", &format!("run {options}")))["steps"];
    terminal.see(&format!("length 900  move {steps}  WON"));
    terminal.press("q");
    assert_eq!(terminal.end(), 0);
}

#[test]
fn quitting_or_ctrl_c_waits_for_no_bot_and_leaves_nothing_behind() {
    for (command, key, status) in [
        ("watch", "q", 0),
        ("watch", "\x03", 130),
        ("run --movements m", "\x03", 130),
        ("bench --games 1 --plot p", "\x03", 130),
    ] {
        let mut terminal = Terminal::with_bot(&format!("{command} --bot-timeout 600"), "hang");
        wait_for_bot_and_child(&terminal.folder);
        terminal.press(key);
        assert_eq!(terminal.end(), status, "{command}");
        wait_for_pulse_to_stop(&terminal.folder);
        assert_eq!(std::fs::read_dir(&terminal.folder).unwrap().count(), 2, "only the bot's files");
    }
}

#[test]
fn a_turn_ends_a_pause_as_it_does_in_the_window() {
    let mut terminal = Terminal::snake("watch --seed 1 --interval 60000");
    terminal.see("press a direction");
    terminal.press("d ");
    terminal.see("move 1  paused");
    terminal.press("s");
    terminal.see("move 1  60000 ms a move");
}

#[test]
fn a_bots_traceback_waits_for_the_restored_screen() {
    let mut terminal = Terminal::with_bot("watch --interval 0 --record g", "R raise");
    assert_eq!(terminal.end(), 2);
    terminal.see("ValueError: the planted error");
    terminal.see("repeat it: pathplay snake run");
    assert_eq!(json(&mut snake(&terminal.folder, "replay g"))["steps"], 1);
}

#[test]
fn a_failing_bot_is_reported_on_the_restored_screen() {
    let mut terminal = Terminal::with_bot("watch --interval 0", "R nonsense");
    assert_eq!(terminal.end(), 2);
    terminal.see("at move 2");
}

/// Nothing makes the real command panic, so this test runs itself in the terminal and panics there.
#[test]
fn a_panic_restores_the_terminal_before_its_message() {
    const INSIDE: &str = "PATHPLAY_TEST_PANIC";
    if std::env::var_os(INSIDE).is_some() {
        let _screen = pathplay::cli::Screen::open().unwrap();
        panic!("the planted panic");
    }
    let mut command = CommandBuilder::new(std::env::current_exe().unwrap());
    command.args(["--exact", thread::current().name().unwrap(), "--nocapture"]);
    command.env(INSIDE, "1");
    command.env("RUST_BACKTRACE", "0");
    let mut terminal = Terminal::start(command);
    assert_eq!(terminal.end(), 101);
    terminal.see("the planted panic");
}

#[test]
fn path_is_green_and_red_on_a_terminal() {
    let mut terminal = Terminal::snake("path --search bfs");
    assert_eq!(terminal.end(), 0);
    let colour = |row, column| terminal.screen().cell(row, column).unwrap().fgcolor();
    assert_eq!([colour(1, 1), colour(16, 20)], [vt100::Color::Idx(2), vt100::Color::Idx(9)]);
}

#[test]
fn a_recording_is_stepped_through_to_its_ending() {
    let file =
        concat!(env!("CARGO_MANIFEST_DIR"), "/tests/it/snake/fixtures/version-1-rivals.snake");
    let mut terminal = Terminal::snake(&format!(
        "watch --no-auto-move --replay {}",
        shlex::try_quote(file).unwrap()
    ));
    terminal.see("move 0 of 13  paused");
    terminal.press("\x1b[C\x1b[C\x1b[D");
    terminal.see("move 1 of 13");
    terminal.see_at("@", 3, 0);
    terminal.press("\x1b[F");
    terminal.see("move 13 of 13  SNAKE 2 WON");
    terminal.press("q");
    assert_eq!(terminal.end(), 0);
}
