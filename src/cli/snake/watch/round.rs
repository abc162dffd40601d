//! One game in the terminal, and whoever steers its snakes.

use anyhow::Result;

use super::Args;
use crate::cli::snake::logs::Logs;
use crate::snake::{Controls, Driver, Game, Heading, Pilot, Player};

pub(super) struct Round<'a> {
    args: &'a Args,
    game: Game,
    controls: Controls,
    /// One for each snake; `None` for a human's.
    pilots: Vec<Option<Box<dyn Pilot>>>,
    /// `None` once written.
    logs: Option<Logs<'a>>,
}

impl<'a> Round<'a> {
    pub(super) fn new(args: &'a Args) -> Result<Self> {
        let live = &args.live;
        let game = Game::new(args.board.setup(live.rival.is_some()));
        let logs = Logs::open(args.record.as_deref(), live.movements.as_deref(), &game)?;
        let build = |driver: &Driver| match driver {
            Driver::Human => Ok(None),
            Driver::Pilot(spec) => spec.build(&args.pilots.options()).map(Some),
        };
        let drivers =
            [live.pilot.as_ref().unwrap_or(&Driver::Human)].into_iter().chain(&live.rival);
        let pilots: Vec<_> = drivers.map(build).collect::<Result<_, _>>()?;
        let humans = pilots.iter().zip(Player::ALL).filter(|(pilot, _)| pilot.is_none());
        let controls = Controls::new(humans.map(|(_, player)| player));
        Ok(Round { args, game, controls, pilots, logs: Some(logs) })
    }

    pub(super) fn game(&self) -> &Game {
        &self.game
    }

    pub(super) fn is_human(&self, player: Player) -> bool {
        self.controls.is_human(player)
    }

    pub(super) fn is_waiting(&self) -> bool {
        self.controls.is_waiting(self.game.board())
    }

    /// Queues a human's key, and says whether that snake now has a move to make.
    pub(super) fn turn(&mut self, player: Player, heading: Heading) -> bool {
        self.controls.turn(player, heading, self.game.board(), self.args.live.no_auto_move)
    }

    /// Makes one move, unless the game is waiting or over.
    pub(super) fn step(&mut self) -> Result<()> {
        if self.is_waiting() || self.game.outcome().is_some() {
            return Ok(());
        }
        let mut piloted = [None; 2];
        for (pilot, player) in self.pilots.iter_mut().zip(Player::ALL) {
            if let Some(pilot) = pilot {
                piloted[player.index()] = Some(pilot.steer(self.game.board(), player)?);
            }
        }
        let headings = self.controls.step(&mut self.game, piloted);
        if let Some(logs) = &mut self.logs {
            // Files that have missed a move must not be completed.
            logs.note(&headings, &self.game).inspect_err(|_| self.logs = None)?;
        }
        let Some(outcome) = self.game.outcome() else { return Ok(()) };
        for (pilot, player) in self.pilots.iter_mut().zip(Player::ALL) {
            if let Some(pilot) = pilot {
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
