//! Decides when a move is made, and by whom.

use std::ops::ControlFlow;
use std::time::Duration;

use super::clock::Clock;
use super::controls::Controls;
use super::options::{Explanations, LiveOptions};
use super::round::{Mover, Pace, Round};
use super::worker::PilotWorker;
use crate::snake::{Game, Heading, Identity, Outcome, PilotError, Player, Thinking};

/// Hidden explanations are not made if they would list more cells than this in a second.
const HIDDEN_CELLS_A_SECOND: f32 = 2e6;
/// The least and the most moves that pilots choose before they are due.
const MOVES_AHEAD: (f32, f32) = (8.0, 65_536.0);
/// A held key must not run up a debt of moves that a slow pilot goes on paying.
const MOST_STEPS_DUE: u32 = 8;

/// What a player can ask of a live game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LiveAction {
    /// Steers a human's snake, which also ends a pause. Without auto move it makes a move.
    Turn(Player, Heading),
    /// Pauses, and makes one move.
    Step,
    /// Pauses, or goes on.
    TogglePause,
    /// Pauses a round that is under way.
    Pause,
    /// The player's attention is elsewhere: pauses if a human's snake would run on.
    LookAway,
    /// Begins a new round.
    Restart,
}

/// Why the snakes are moving, or not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status<'a> {
    /// The round has ended.
    Over(Outcome),
    /// A pilot gave no move. Someone else may take its snake.
    Failed(&'a PilotError),
    /// A human has yet to press a direction.
    Waiting,
    /// Paused.
    Paused,
    /// Auto move is off, so each key makes a move.
    Stepping,
    /// The clock is making the moves.
    Running,
}

/// A round in play, with whoever steers it.
pub struct LiveGame {
    options: LiveOptions,
    round: Round,
    controls: Controls,
    worker: Option<PilotWorker>,
    clock: Clock,
    is_paused: bool,
    /// Moves that are due but not yet made, and what made them due.
    due: u32,
    due_by: Pace,
    last_tick: Duration,
    thinking_version: u64,
}

impl LiveGame {
    /// A first round.
    pub fn new(options: LiveOptions) -> Self {
        // Short enough to type again.
        let seed = options.seed.unwrap_or_else(|| rand::random::<u32>().into());
        let mut live = Self {
            round: Round::new(&options.variant(), seed),
            options,
            controls: Controls::default(),
            worker: None,
            clock: Clock::default(),
            is_paused: false,
            due: 0,
            due_by: Pace::Clock,
            last_tick: Duration::ZERO,
            thinking_version: 0,
        };
        live.seat_drivers();
        live
    }

    /// The choices in force.
    pub fn options(&self) -> &LiveOptions {
        &self.options
    }

    /// The present round.
    pub fn round(&self) -> &Round {
        &self.round
    }

    /// The present round's game.
    pub fn game(&self) -> &Game {
        self.round.game()
    }

    /// Whether that snake is steered by hand.
    pub fn is_human(&self, player: Player) -> bool {
        self.controls.is_human(player)
    }

    /// Whether any snake is steered by hand.
    pub fn has_human(&self) -> bool {
        self.controls.has_human()
    }

    /// Whether any snake has a pilot.
    pub fn has_pilot(&self) -> bool {
        self.worker.is_some()
    }

    /// The name and colour that a Battlesnake server has asked for, once it has answered.
    pub fn identity(&self, player: Player) -> Option<&Identity> {
        self.worker.as_ref()?.identities[player.index()].as_ref()
    }

    /// The last time in this round that a server gave no move, and got the rules' default.
    pub fn warning(&self) -> Option<&PilotError> {
        self.worker.as_ref()?.warning.as_ref()
    }

    /// The time between moves now, with any speeding up.
    pub fn interval(&self) -> Duration {
        self.options.rules.interval(self.options.interval, self.game().eaten())
    }

    /// Why the pilots chose the next move, or else the one before.
    pub fn thinking(&self) -> &[(Player, Thinking)] {
        self.worker.as_ref().map_or(&[], |worker| &worker.thinking)
    }

    /// A number that changes whenever [`Self::thinking`] does.
    pub fn thinking_version(&self) -> u64 {
        self.thinking_version
    }

    /// Why the snakes are moving, or not.
    pub fn status(&self) -> Status<'_> {
        if let Some(outcome) = self.game().outcome() {
            Status::Over(outcome)
        } else if let Some(fault) = self.worker.as_ref().and_then(|worker| worker.fault.as_ref()) {
            Status::Failed(fault)
        } else if self.controls.is_waiting(self.game().board()) {
            Status::Waiting
        } else if self.is_paused {
            Status::Paused
        } else if self.options.auto_move {
            Status::Running
        } else {
            Status::Stepping
        }
    }

    /// Whether a move could be made now.
    pub fn can_move(&self) -> bool {
        matches!(self.status(), Status::Paused | Status::Stepping | Status::Running)
    }

    /// How long until a move is due, if one is coming. Zero while it waits for a pilot.
    pub fn time_to_next_move(&self) -> Option<Duration> {
        if self.due > 0 {
            return Some(Duration::ZERO);
        }
        (self.status() == Status::Running).then(|| self.clock.time_to_next_move())
    }

    /// Follows new choices. A new arena, rule, seed or number of snakes ends the round, which is returned.
    pub fn configure(&mut self, options: LiveOptions) -> Option<Round> {
        let old = std::mem::replace(&mut self.options, options);
        let has_new_seed = self.options.seed.is_some_and(|seed| seed != self.game().setup().seed);
        if has_new_seed || self.options.variant() != old.variant() {
            return Some(self.restart());
        }
        if !self.options.has_same_drivers(&old) {
            self.seat_drivers();
        }
        self.clock.set_interval(self.interval());
        None
    }

    /// Does what a player asks. A restart returns the round that it ended.
    pub fn apply(&mut self, action: LiveAction) -> Option<Round> {
        match action {
            LiveAction::Restart => return Some(self.restart()),
            LiveAction::Turn(player, heading) => self.turn(player, heading),
            LiveAction::Step => {
                if self.status() == Status::Running {
                    self.pause();
                }
                self.add_step();
            }
            LiveAction::TogglePause if self.is_paused => self.is_paused = false,
            LiveAction::TogglePause | LiveAction::Pause => self.pause(),
            LiveAction::LookAway if self.has_human() && self.options.auto_move => self.pause(),
            LiveAction::LookAway => {}
        }
        None
    }

    /// Lets time pass, which may make moves due. Give it before the actions that came at its end,
    /// so that time spent stopped is not counted toward a move.
    pub fn pass_time(&mut self, time: Duration) {
        self.last_tick = time;
        if self.status() != Status::Running {
            return self.clock.reset();
        }
        let moves =
            if self.has_human() { self.clock.tick_steered(time) } else { self.clock.tick(time) };
        self.due = self.due.max(moves);
    }

    /// Makes the moves that are due and chosen, showing `observe` the game after each. It never
    /// waits: a move that a pilot is still choosing, or that `observe` breaks before, stays due.
    pub fn make_due_moves(&mut self, mut observe: impl FnMut(&Game) -> ControlFlow<()>) {
        let explain = self.wants_explanations();
        // The few moves that were chosen in haste are played out when the haste ends, so that the
        // game comes to rest on one that can be explained.
        while self.is_next_move_chosen()
            && self.can_move()
            && (self.due > 0 || explain && self.is_next_move_unexplained())
        {
            self.make_move();
            if observe(self.round.game()).is_break() {
                break;
            }
        }
        if !self.can_move() {
            self.due = 0;
        }
        if let Some(worker) = &mut self.worker {
            let three_ticks = (3 * self.last_tick).div_duration_f32(self.options.interval);
            let ahead = (MOVES_AHEAD.0 + three_ticks).min(MOVES_AHEAD.1);
            worker.request(self.round.game(), ahead as u64, explain);
        }
    }

    fn restart(&mut self) -> Round {
        let thinking_version = self.thinking_version + 1;
        let fresh = Self { thinking_version, ..Self::new(self.options.clone()) };
        std::mem::replace(self, fresh).round
    }

    fn seat_drivers(&mut self) {
        let had_human = self.has_human();
        self.controls = Controls::new(&self.options.drivers);
        // Asking the AI to play is asking it to go on; changing pilots in a pause is not.
        if self.has_human() != had_human {
            self.is_paused = false;
        }
        self.round.hand_over();
        self.worker = PilotWorker::spawn(&self.options, self.round.game());
        self.clock.set_interval(self.interval());
        self.due = 0;
    }

    fn pause(&mut self) {
        self.is_paused |= self.can_move();
        self.due = 0;
        self.due_by = Pace::Clock;
    }

    fn add_step(&mut self) {
        if self.can_move() {
            self.due = (self.due + 1).min(MOST_STEPS_DUE);
            self.due_by = Pace::Steps;
        }
    }

    fn turn(&mut self, player: Player, heading: Heading) {
        let was_waiting = self.status() == Status::Waiting;
        let is_stopped = self.status() != Status::Running;
        let is_taken = self.controls.turn(player, heading, self.round.game().board(), is_stopped);
        if is_taken {
            self.is_paused = false;
        }
        if !self.options.auto_move && (is_taken || !self.has_human()) {
            self.add_step();
        } else if was_waiting && self.can_move() {
            self.due = 1;
        }
    }

    fn wants_explanations(&self) -> bool {
        let cells_a_second =
            self.options.arena.size().area() as f32 / self.options.interval.as_secs_f32();
        let is_unhurried = self.status() != Status::Running
            || self.has_human()
            || cells_a_second < HIDDEN_CELLS_A_SECOND;
        match self.options.explanations {
            Explanations::Never => false,
            Explanations::Hidden => is_unhurried,
            Explanations::Shown => true,
        }
    }

    fn is_next_move_chosen(&mut self) -> bool {
        let Some(worker) = &mut self.worker else { return true };
        if self.round.game().outcome().is_none() && worker.receive() {
            self.thinking_version += 1;
        }
        worker.next.is_some()
    }

    fn is_next_move_unexplained(&self) -> bool {
        self.has_pilot() && !self.has_human() && self.thinking().is_empty()
    }

    fn make_move(&mut self) {
        let piloted = self.worker.as_mut().and_then(|worker| worker.next.take());
        let headings = self.controls.take_move(self.round.game().board(), piloted);
        let is_steered = self.controls.is_steered(self.game().board());
        let mover = if is_steered { Mover::Human(self.due_by) } else { Mover::Pilots };
        self.round.step(headings, mover);
        if self.options.rules.speed_up && self.game().just_ate() {
            self.clock.set_interval(self.interval());
        }
        self.due = self.due.saturating_sub(1);
        if self.due == 0 {
            self.due_by = Pace::Clock;
        }
    }
}
