//! `pathplay snake watch`: the clock, the pause and the lines around the board.

mod keys;
mod round;
mod screen;
mod view;

use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::Receiver;
use std::time::{Duration, Instant};

use anyhow::Result;
use keys::Action;
use round::Round;
pub use screen::Screen;

use super::interrupt::STOP;
use super::{BoardArgs, LiveArgs, PilotArgs, report};
use crate::snake::Player;

const EXAMPLES: &str = "\
Keys: WASD or arrows steer, and IJKL the second snake. Space pauses, N makes one move,
+ and - change the speed, R restarts, Esc or Q quits.

Examples:
  pathplay snake watch
  pathplay snake watch --rival five-step
  pathplay snake watch --size 30 --pilot ace --interval 5";

const DEFAULT_INTERVAL_MS: u32 = 200;
const DEFAULT_FPS: u32 = 60;

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(in crate::cli) struct Args {
    /// Save the last game played, for `snake replay`
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    #[command(flatten)]
    live: LiveArgs,
    #[command(flatten)]
    board: BoardArgs,
    #[command(flatten)]
    pilots: PilotArgs,
}

pub(super) fn run(args: &Args) -> Result<()> {
    anyhow::ensure!(
        io::stdout().is_terminal(),
        "`snake watch` needs a terminal; `snake run` plays without one"
    );
    let mut watch = Watch {
        args,
        round: Round::new(args)?,
        interval: Duration::from_millis(args.live.interval.unwrap_or(DEFAULT_INTERVAL_MS).into()),
        next_move: Instant::now(),
        is_paused: false,
        is_stale: true,
    };
    let (screen, actions) = (Screen::open()?, keys::listen());
    let played = watch.play(screen, &actions);
    watch.round.write_logs()?;
    // Quitting kills the bots, and a move that fails for that reason is nobody's fault.
    if !actions.try_iter().any(|action| action == Action::Quit) {
        played?;
    }
    report::print(watch.round.game(), false)
}

struct Watch<'a> {
    args: &'a Args,
    round: Round<'a>,
    interval: Duration,
    next_move: Instant,
    is_paused: bool,
    /// Whether anything has happened since the last frame.
    is_stale: bool,
}

impl Watch<'_> {
    fn play(&mut self, mut screen: Screen, actions: &Receiver<Action>) -> Result<()> {
        let frame = Duration::from_secs(1) / self.args.live.fps.unwrap_or(DEFAULT_FPS);
        let mut next_frame = Instant::now();
        while !STOP.load(Relaxed) {
            let now = Instant::now();
            if now >= next_frame {
                if std::mem::take(&mut self.is_stale) {
                    screen.show(self.lines()?)?;
                }
                next_frame = Instant::now() + frame;
            }
            if !self.is_running() {
                self.next_move = now;
            } else if now >= self.next_move {
                // A slow pilot or terminal slows the game; the lost moves are not made up in a rush.
                self.next_move = (self.next_move + self.interval).max(now + self.interval / 2);
                self.step()?;
            }
            let wake = if self.is_running() { next_frame.min(self.next_move) } else { next_frame };
            if let Ok(action) = actions.recv_timeout(wake.saturating_duration_since(Instant::now()))
            {
                self.is_stale = true;
                match action {
                    Action::Quit => break,
                    Action::Redraw => screen.forget(),
                    _ => self.act(action)?,
                }
            }
        }
        Ok(())
    }

    fn act(&mut self, action: Action) -> Result<()> {
        match action {
            Action::Turn(player, heading) if !self.is_paused => {
                let has_move = self.round.turn(player, heading);
                if has_move && self.args.live.no_auto_move {
                    self.step()?;
                }
            }
            Action::Pause => self.is_paused = !self.is_paused,
            Action::Step if !self.is_running() => self.step()?,
            Action::Faster => self.set_interval(self.interval.as_millis() / 2),
            Action::Slower => self.set_interval((self.interval.as_millis() * 2).clamp(1, 60_000)),
            Action::Restart => {
                self.round.write_logs()?;
                (self.round, self.is_paused) = (Round::new(self.args)?, false);
            }
            _ => {}
        }
        Ok(())
    }

    fn set_interval(&mut self, milliseconds: u128) {
        self.interval = Duration::from_millis(milliseconds as u64);
        self.next_move = self.next_move.min(Instant::now() + self.interval);
    }

    fn step(&mut self) -> Result<()> {
        self.is_stale = true;
        self.round.step()
    }

    /// Whether the clock is moving the snakes.
    fn is_running(&self) -> bool {
        let is_over = self.round.game().outcome().is_some();
        !(self.args.live.no_auto_move || self.is_paused || is_over || self.round.is_waiting())
    }

    fn lines(&self) -> io::Result<Vec<String>> {
        let (columns, rows) = crossterm::terminal::size()?;
        let game = self.round.game();
        let state = match game.outcome() {
            Some(_) => format!("{}; R plays again", report::verdict(game.outcome()).to_uppercase()),
            None if self.is_paused => "paused".into(),
            None if self.round.is_waiting() => "press a direction to start".into(),
            None if self.args.live.no_auto_move => "one move a key".into(),
            None if self.interval.is_zero() => "full speed".into(),
            None => format!("{} ms a move", self.interval.as_millis()),
        };
        let steering = [(Player::One, "WASD @  "), (Player::Two, "IJKL &  ")];
        let mut keys: String =
            steering.iter().filter(|seat| self.round.is_human(seat.0)).map(|seat| seat.1).collect();
        keys += "Space pause  N step  +/- speed  R restart  Esc quit";

        let mut lines = vec![format!("{}  move {}  {state}", report::lengths(game), game.steps())];
        lines.extend(view::draw(game, columns.into(), rows.saturating_sub(2).into()));
        lines.push(keys);
        Ok(lines)
    }
}
