//! Runs a round's pilots on a thread of their own, so that no frame waits for a plan or a bot.
//!
//! When pilots steer every snake, the thread plays ahead on a copy of the game, which a seed makes
//! identical. With a human in the game it is sent each position as it arises.

use std::sync::Mutex;
use std::sync::mpsc::{self, Receiver, Sender, TryRecvError};
use std::thread;

use crate::snake::{Driver, Game, Heading, PilotError, PilotOptions, PilotSpec, Player, Thinking};

/// Bounds the memory of explanations made ahead of time, each of which may list the whole board.
const MOST_CELLS_AHEAD: u64 = 1 << 20;

/// The pilots' part in one move.
#[derive(Default)]
pub(super) struct Advice {
    pub headings: [Option<Heading>; 2],
    pub thinking: Vec<(Player, Thinking)>,
}

struct Order {
    /// Replaces the thread's copy.
    game: Option<Game>,
    /// Advise on every move before this one.
    until: u64,
    explain: bool,
}

/// Dropping it ends the thread, and any bot, as soon as the move in hand is chosen or timed out.
pub(super) struct Crew {
    orders: Sender<Order>,
    advice: Mutex<Receiver<Result<Advice, PilotError>>>,
    ordered: u64,
    plays_ahead: bool,
}

impl Crew {
    /// Nothing if every snake has a human.
    pub fn hire(drivers: &[Driver], options: PilotOptions, game: &Game) -> Option<Self> {
        let specs: Vec<_> = (Player::ALL.into_iter().zip(drivers))
            .filter_map(|(player, driver)| match driver {
                Driver::Pilot(spec) => Some((player, spec.clone())),
                Driver::Human => None,
            })
            .collect();
        if specs.is_empty() {
            return None;
        }
        let plays_ahead = specs.len() == drivers.len();
        let ((orders, inbox), (outbox, advice)) = (mpsc::channel(), mpsc::channel());
        let (steps, game) = (game.steps(), game.clone());
        thread::spawn(move || {
            if let Err(fault) = work(&specs, options, game, plays_ahead, &inbox, &outbox) {
                // Nobody is listening if the round has gone.
                let _ = outbox.send(Err(fault));
            }
        });
        Some(Self { orders, advice: Mutex::new(advice), ordered: steps, plays_ahead })
    }

    /// Asks for the next move of `game`, and up to `ahead` more. A finished game is news to pass on.
    pub fn order(&mut self, game: &Game, ahead: u64, explain: bool) {
        let affordable =
            if explain { MOST_CELLS_AHEAD / game.setup().size.area() as u64 } else { u64::MAX };
        let until = game.steps() + 1 + if self.plays_ahead { ahead.min(affordable) } else { 0 };
        if until > self.ordered {
            self.ordered = until;
            // A thread that has ended has already said why.
            let _ = self.orders.send(Order {
                game: (!self.plays_ahead).then(|| game.clone()),
                until,
                explain,
            });
        }
    }

    /// The advice for the next move of a game that has one, if it is ready.
    pub fn collect(&mut self) -> Option<Result<Advice, PilotError>> {
        match self.advice.get_mut().ok()?.try_recv() {
            Ok(advice) => Some(advice),
            Err(TryRecvError::Empty) => None,
            Err(TryRecvError::Disconnected) => Some(Err(PilotError::new("the pilot panicked"))),
        }
    }
}

fn work(
    specs: &[(Player, PilotSpec)],
    options: PilotOptions,
    mut game: Game,
    plays_ahead: bool,
    orders: &Receiver<Order>,
    outbox: &Sender<Result<Advice, PilotError>>,
) -> Result<(), PilotError> {
    let pilots = specs.iter().map(|(player, spec)| Ok((*player, spec.build(&options)?)));
    let mut pilots = pilots.collect::<Result<Vec<_>, PilotError>>()?;
    for order in orders {
        game = order.game.unwrap_or(game);
        while game.steps() < order.until && game.outcome().is_none() {
            let mut advice = Advice::default();
            for (player, pilot) in &mut pilots {
                advice.headings[player.index()] = Some(pilot.steer(game.board(), *player)?);
                advice.thinking.extend(
                    order.explain.then(|| (*player, pilot.thinking(game.board(), *player))),
                );
            }
            let headings = advice.headings.map(|heading| heading.unwrap_or(Heading::Up));
            if outbox.send(Ok(advice)).is_err() {
                return Ok(());
            }
            if !plays_ahead {
                break;
            }
            game.step_piloted(&headings);
        }
        if let Some(outcome) = game.outcome() {
            pilots.iter_mut().for_each(|(player, pilot)| pilot.finish(outcome.is_win_for(*player)));
            break;
        }
    }
    Ok(())
}
