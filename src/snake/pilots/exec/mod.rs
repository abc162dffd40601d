//! The referee's side of the bot protocol: a pilot that asks another program for its moves.

mod message;
mod process;
mod process_tree;
mod serve;

use std::collections::VecDeque;
use std::time::Duration;

use message::Message;
use process::Process;
pub use process_tree::{redirect_bot_errors, stop_bots, wait_for_bots};
pub use serve::{ServeError, serve};

use super::{Pilot, PilotError, Reason, Thinking};
use crate::snake::{Arena, Board, Cell, GameResult, Heading, Player, RuleSet, Size, Track};
use crate::text::quote;

pub(super) struct Bot {
    command: String,
    process: Process,
    /// The bot's last answer, from the move last given.
    moves: VecDeque<Heading>,
    /// What the bot believes once that move is made; `None` between games.
    belief: Option<Belief>,
    /// The ground that it has been told of in this game, unless that is the usual one.
    told: Option<(Arena, RuleSet)>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
struct Belief {
    size: Size,
    track: Track,
    length: usize,
    /// `None` when the bot has eaten and waits to hear of the next.
    food: Option<Cell>,
    /// The fruits beyond that one.
    other_fruits: usize,
}

impl Belief {
    fn of(board: &Board, me: Player) -> Belief {
        let snake = board.snake(me);
        Belief {
            size: board.size(),
            track: snake.track(),
            length: snake.length(),
            food: board.food(),
            other_fruits: board.fruits().count().saturating_sub(1),
        }
    }
}

impl Bot {
    pub(super) fn start(command: &str, timeout: Duration) -> Result<Bot, PilotError> {
        let process =
            Process::start(command, timeout).map_err(|problem| failure(command, 1, &problem))?;
        let command = command.to_owned();
        Ok(Bot { command, process, moves: VecDeque::new(), belief: None, told: None })
    }

    /// Tells the bot what it does not know, and takes its answer in place of any moves left over.
    fn ask(&mut self, board: &Board, me: Player) -> Result<(), String> {
        let truth = Belief::of(board, me);
        let (rules, snake) = (board.rules(), board.snake(me));
        let mut messages = self.tell_ground(board);
        // Beyond the simplest games, a bot is spared working out what its moves did.
        let is_simple = self.told.is_none()
            && rules.foods.get() == 1
            && !rules.bonus
            && truth.other_fruits == 0
            && board.snakes().len() <= 2;
        if !is_simple || self.belief != Some(truth) {
            if !is_simple || self.belief != Some(Belief { food: None, ..truth }) {
                messages.push(Message::Start(board.size(), snake.segments().collect()));
            }
            messages.extend(board.nearest_food(me).map(Message::Food));
        }
        if !is_simple {
            messages.push(Message::Foods(board.fruits().collect()));
        }
        let rivals = board.rivals(me).map(|(_, rival)| rival);
        messages.extend(rivals.clone().map(|rival| Message::Rival(rival.segments().collect())));
        if rules.is_battlesnake() {
            let snakes = [snake].into_iter().chain(rivals);
            messages.push(Message::Health(snakes.map(|snake| snake.health()).collect()));
        }
        messages.push(Message::Go);

        let request = messages.iter().map(|message| format!("{message}\n")).collect();
        let answer = self.process.ask(request)?;
        let letters = answer.chars().filter(|letter| !letter.is_whitespace());
        let moves = letters.map(Heading::from_letter).collect::<Option<VecDeque<_>>>();
        self.moves = moves.filter(|moves| !moves.is_empty()).ok_or_else(|| {
            format!("answered {}, which is not one or more of U, D, L, R", quote(answer.trim()))
        })?;
        Ok(())
    }

    /// The rules and the arena, if the bot does not have them right.
    fn tell_ground(&mut self, board: &Board) -> Vec<Message> {
        let (arena, rules) = (board.arena(), board.rules().set);
        let ground =
            (!arena.is_open() || rules != RuleSet::Classic).then(|| (arena.clone(), rules));
        if self.told == ground {
            return Vec::new();
        }
        (self.told, self.belief) = (ground, None);
        let layout = arena.layout();
        let mut messages = vec![Message::Rules(rules)];
        messages.extend(layout.wrap.then_some(Message::Wrap));
        messages.extend((!layout.walls.is_empty()).then(|| Message::Walls(layout.walls.clone())));
        messages.extend(layout.portals.iter().copied().map(Message::Portal));
        messages
    }
}

fn failure(command: &str, step: u64, problem: &str) -> PilotError {
    PilotError::new(format!("at move {step}, the bot `{command}` {problem}"))
}

impl Pilot for Bot {
    fn steer(&mut self, board: &Board, me: Player) -> Result<Heading, PilotError> {
        let truth = Belief::of(board, me);
        self.moves.pop_front();
        if (self.moves.is_empty() || self.belief != Some(truth))
            && let Err(problem) = self.ask(board, me)
        {
            // A late answer would be taken for the next one, so the bot cannot go on.
            self.process.kill();
            self.moves.clear();
            return Err(failure(&self.command, truth.track.moves() + 1, &problem));
        }
        let heading = self.moves[0];
        let eats = board.has_fruit(board.arena().ahead(board.snake(me).head(), heading));
        self.belief = Some(Belief {
            track: truth.track.then(heading),
            length: truth.length + usize::from(eats),
            food: truth.food.filter(|_| !eats),
            ..truth
        });
        Ok(heading)
    }

    fn thinking(&self, board: &Board, me: Player) -> Thinking {
        let (mut cell, mut plan) = (board.snake(me).head(), Vec::new());
        for &heading in self.moves.iter().take(board.size().area()) {
            match board.arena().neighbour(cell, heading) {
                Some(next) if !board.has_fruit(cell) => cell = next,
                _ => break,
            }
            plan.push(cell);
        }
        Thinking { plan, reason: Some(Reason::Planned), ..Thinking::default() }
    }

    fn finish(&mut self, result: GameResult) {
        self.told = None;
        if self.belief.take().is_some() {
            self.process.tell(format!("{}\n", Message::End(result)));
        }
    }
}
