//! One game in the terminal, and whoever steers its snakes.

use anyhow::Result;

use super::Args;
use crate::cli::snake::logs::Logs;
use crate::snake::{Driver, Game, Heading, Pilot, Player, TurnQueue};

enum Seat {
    Human(TurnQueue),
    Pilot(Box<dyn Pilot>),
}

pub(super) struct Round<'a> {
    args: &'a Args,
    game: Game,
    seats: Vec<Seat>,
    /// `None` once written.
    logs: Option<Logs<'a>>,
}

impl<'a> Round<'a> {
    pub(super) fn new(args: &'a Args) -> Result<Self> {
        let live = &args.live;
        let game = Game::new(args.board.setup(live.rival.is_some()));
        let logs = Logs::open(args.record.as_deref(), live.movements.as_deref(), &game)?;
        let seat = |driver: &Driver| match driver {
            Driver::Human => Ok(Seat::Human(TurnQueue::default())),
            Driver::Pilot(spec) => spec.build(&args.pilots.options()).map(Seat::Pilot),
        };
        let drivers =
            [live.pilot.as_ref().unwrap_or(&Driver::Human)].into_iter().chain(&live.rival);
        let seats = drivers.map(seat).collect::<Result<_, _>>()?;
        Ok(Round { args, game, seats, logs: Some(logs) })
    }

    pub(super) fn game(&self) -> &Game {
        &self.game
    }

    pub(super) fn is_human(&self, player: Player) -> bool {
        matches!(self.seats.get(player.index()), Some(Seat::Human(_)))
    }

    fn has_human(&self) -> bool {
        Player::ALL.into_iter().any(|player| self.is_human(player))
    }

    /// Whether the game has yet to get its first key, or a snake of one cell has no way to go.
    pub(super) fn is_waiting(&self) -> bool {
        let seats = self.seats.iter().zip(self.game.board().snakes());
        let mut humans = seats.filter_map(|(seat, snake)| match seat {
            Seat::Human(turns) => Some((!turns.is_empty(), snake.heading().is_some())),
            Seat::Pilot(_) => None,
        });
        let is_ready = humans.clone().any(|(pressed, _)| pressed)
            && humans.all(|(pressed, faces)| pressed || faces);
        self.game.steps() == 0 && self.has_human() && !is_ready
    }

    /// Queues a human's key, and says whether that snake now has a move to make.
    pub(super) fn turn(&mut self, player: Player, heading: Heading) -> bool {
        let waits = self.args.live.no_auto_move || self.is_waiting();
        let Some(Seat::Human(turns)) = self.seats.get_mut(player.index()) else { return false };
        let snake = self.game.board().snake(player);
        if waits {
            turns.push_step(heading, snake);
        } else {
            turns.push(heading, snake);
        }
        !turns.is_empty()
    }

    /// Makes one move, unless the game is waiting or over.
    pub(super) fn step(&mut self) -> Result<()> {
        if self.is_waiting() || self.game.outcome().is_some() {
            return Ok(());
        }
        let (board, mut headings) = (self.game.board(), [Heading::Right; 2]);
        for (seat, player) in self.seats.iter_mut().zip(Player::ALL) {
            headings[player.index()] = match seat {
                Seat::Human(turns) => {
                    let heading = turns.take().or(board.snake(player).heading());
                    heading.expect("the game waits until each snake has a heading")
                }
                Seat::Pilot(pilot) => pilot.steer(board, player)?,
            };
        }
        self.game.step(&headings);
        if self.game.is_stalled() && !self.has_human() {
            self.game.declare_stalled();
        }
        if let Some(logs) = &mut self.logs {
            // Files that have missed a move must not be completed.
            logs.note(&headings, &self.game).inspect_err(|_| self.logs = None)?;
        }
        let Some(outcome) = self.game.outcome() else { return Ok(()) };
        for (seat, player) in self.seats.iter_mut().zip(Player::ALL) {
            if let Seat::Pilot(pilot) = seat {
                pilot.finish(outcome.is_win_for(player));
            }
        }
        self.write_logs()
    }

    /// Writes the game's files, once. A game with no moves does not replace an earlier one's.
    pub(super) fn write_logs(&mut self) -> Result<()> {
        self.logs.take().filter(|_| self.game.steps() > 0).map_or(Ok(()), Logs::finish)
    }
}
