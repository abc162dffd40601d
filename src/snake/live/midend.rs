//! Decides when a move is made, and by whom.

use std::ops::ControlFlow;
use std::time::Duration;

use super::clock::Clock;
use super::controls::Controls;
use super::link::{PilotHost, pilots_on_a_thread};
use super::options::{Contest, Explanations, LiveOptions};
use super::round::{Mover, Pace, Round};
use super::runner::PlayedMove;
use super::seed::draw_seed;
use super::status::{LiveAction, Status};
use super::tally::{Tally, result_so_far};
use super::worker::PilotWorker;
use crate::snake::{Game, Heading, Identity, Outcome, PilotError, Player, Thinking};

/// Hidden explanations are not made if they would list more cells than this in a second.
const HIDDEN_CELLS_A_SECOND: f32 = 2e6;
/// The least and the most moves that pilots choose before they are due.
const MOVES_AHEAD: (f32, f32) = (8.0, 65_536.0);
/// A held key must not run up a debt of moves that a slow pilot goes on paying.
const MOST_STEPS_DUE: u32 = 8;
const COUNTDOWN: Duration = Duration::from_secs(3);

/// A round in play, with whoever steers it.
pub struct LiveGame {
    options: LiveOptions,
    round: Round,
    controls: Controls,
    host: PilotHost,
    worker: Option<PilotWorker>,
    clock: Clock,
    tally: Tally,
    /// The result of a round that stopped when its last human went out.
    early_outcome: Option<Outcome>,
    /// What is left of the countdown.
    countdown: Duration,
    /// The moves that had been made when the present drivers took their seats.
    seated_at: u64,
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
        Self::hosted(options, pilots_on_a_thread)
    }

    /// The same, with pilots that think wherever `host` starts them.
    pub fn hosted(options: LiveOptions, host: PilotHost) -> Self {
        let variant = options.variant();
        let seed = options.seed.unwrap_or_else(|| draw_seed(&variant));
        let mut live = Self {
            round: Round::new(&variant, seed),
            options,
            controls: Controls::default(),
            host,
            worker: None,
            clock: Clock::default(),
            tally: Tally::default(),
            early_outcome: None,
            countdown: Duration::ZERO,
            seated_at: 0,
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

    /// How the round ended, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.game().outcome().or(self.early_outcome)
    }

    /// The score of the match, if this is one.
    pub fn tally(&self) -> Option<Tally> {
        (self.options.contest == Contest::BestOfFive).then_some(self.tally)
    }

    /// Whether a round or a match has begun and is not yet decided.
    pub fn is_in_progress(&self) -> bool {
        let has_moved = self.game().steps() > 0;
        match self.tally() {
            Some(tally) => tally.champion().is_none() && (has_moved || tally != Tally::default()),
            None => has_moved && self.outcome().is_none(),
        }
    }

    /// The moves that the present drivers have made.
    pub fn moves_since_handover(&self) -> u64 {
        self.game().steps() - self.seated_at
    }

    /// The turn that a human has asked for and that the next move will make.
    pub fn next_turn(&self, player: Player) -> Option<Heading> {
        self.controls.next_turn(player)
    }

    /// Whether the game is still waiting because the last key pointed backwards.
    pub fn waits_after_backward_key(&self) -> bool {
        self.status() == Status::Waiting && self.controls.was_refused()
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
        if let Some(outcome) = self.outcome() {
            Status::Over(outcome)
        } else if let Some(fault) = self.worker.as_ref().and_then(|worker| worker.fault.as_ref()) {
            Status::Failed(fault)
        } else if self.controls.is_waiting(self.game().board()) {
            Status::Waiting
        } else if self.is_paused {
            Status::Paused
        } else if !self.options.auto_move {
            Status::Stepping
        } else if self.countdown.is_zero() {
            Status::Running
        } else {
            Status::Countdown(self.countdown.as_secs_f32().ceil() as u32)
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
        match self.status() {
            Status::Running => Some(self.clock.time_to_next_move()),
            Status::Countdown(_) => Some(self.countdown),
            _ => None,
        }
    }

    /// Follows new choices. A new arena, rule, seed or number of snakes ends the round, which is returned.
    pub fn configure(&mut self, options: LiveOptions) -> Option<Round> {
        let old = std::mem::replace(&mut self.options, options);
        let has_new_seed = self.options.seed.is_some_and(|seed| seed != self.game().setup().seed);
        let has_new_contest = self.options.contest != old.contest;
        if has_new_seed || has_new_contest || self.options.variant() != old.variant() {
            return Some(self.begin(self.options.clone()));
        }
        if !self.options.has_same_drivers(&old) {
            self.seat_drivers();
        }
        self.clock.set_interval(self.interval());
        None
    }

    /// Begins afresh with these choices, and returns the round that it ended.
    pub fn begin(&mut self, options: LiveOptions) -> Round {
        let thinking_version = self.thinking_version + 1;
        let fresh = Self { thinking_version, ..Self::hosted(options, self.host) };
        std::mem::replace(self, fresh).round
    }

    /// Does what a player asks. A restart returns the round that it ended.
    pub fn apply(&mut self, action: LiveAction) -> Option<Round> {
        match action {
            LiveAction::Restart => return Some(self.restart()),
            LiveAction::Turn(player, heading) => self.turn(player, heading),
            LiveAction::Step => {
                if self.status().is_under_way() {
                    self.pause();
                }
                self.add_step();
            }
            LiveAction::TogglePause if self.is_paused => self.resume(),
            LiveAction::TogglePause | LiveAction::Pause => self.pause(),
            LiveAction::CountDown if self.is_paused => {
                self.resume();
                self.countdown = COUNTDOWN;
            }
            LiveAction::LookAway if self.has_human() && self.options.auto_move => self.pause(),
            LiveAction::CountDown | LiveAction::LookAway => {}
        }
        None
    }

    /// Lets time pass, which may make moves due. Give it before the actions that came at its end,
    /// so that time spent stopped is not counted toward a move.
    pub fn pass_time(&mut self, time: Duration) {
        self.last_tick = time;
        if let Status::Countdown(_) = self.status() {
            self.countdown = self.countdown.saturating_sub(time);
            self.due = self.countdown.is_zero().into();
            return self.clock.reset();
        }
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
        let goes_on =
            self.outcome().is_some() && self.tally().is_some_and(|it| it.champion().is_none());
        let tally = self.tally;
        let round = self.begin(self.options.clone());
        if goes_on {
            self.tally = tally;
            self.controls = Controls::new(&self.options.drivers, false);
        }
        round
    }

    fn count_down(&mut self) {
        if self.tally().is_some() && self.has_human() {
            self.countdown = COUNTDOWN;
        }
    }

    fn resume(&mut self) {
        if std::mem::take(&mut self.is_paused) {
            self.count_down();
        }
    }

    fn seat_drivers(&mut self) {
        let had_human = self.has_human();
        self.seated_at = self.game().steps();
        let needs_key =
            self.tally().is_none() || self.seated_at == 0 && self.tally == Tally::default();
        self.controls = Controls::new(&self.options.drivers, needs_key);
        // Asking the AI to play is asking it to go on; changing pilots in a pause is not.
        if self.has_human() != had_human {
            self.is_paused = false;
            self.countdown = Duration::ZERO;
            self.count_down();
        }
        self.round.hand_over();
        self.worker = PilotWorker::spawn(self.host, &self.options, &self.round);
        self.clock.set_interval(self.interval());
        self.due = 0;
    }

    fn pause(&mut self) {
        self.is_paused |= self.can_move() || matches!(self.status(), Status::Countdown(_));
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
        let was_counting = matches!(self.status(), Status::Countdown(_));
        // Keys tried during a countdown are not a route.
        if was_counting {
            self.controls.forget_turns(player);
        }
        let is_taken = self.controls.turn(player, heading, self.round.game().board(), is_stopped);
        if is_taken {
            self.resume();
            if self.tally().is_none() {
                self.countdown = Duration::ZERO;
            }
        }
        if !self.options.auto_move && (is_taken || !self.has_human()) {
            self.add_step();
        } else if (was_waiting || was_counting) && self.can_move() {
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
        let human = Mover::Human(self.due_by, self.options.interval);
        self.round.step(headings, if is_steered { human } else { Mover::Pilots });
        if let Some(worker) = &mut self.worker {
            worker.note_move(PlayedMove { headings, is_steered });
        }
        if self.tally().is_some() {
            if is_steered && !self.controls.is_steered(self.game().board()) {
                self.early_outcome = Some(result_so_far(self.game()));
            }
            if let Some(outcome) = self.outcome() {
                self.tally.record(outcome);
            }
        }
        if self.options.rules.speed_up && self.game().just_ate() {
            self.clock.set_interval(self.interval());
        }
        self.due = self.due.saturating_sub(1);
        if self.due == 0 {
            self.due_by = Pace::Clock;
        }
    }
}
