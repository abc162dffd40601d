//! Turns the time that passes into moves that are due.

use std::time::Duration;

/// After a stall, a game that nobody steers makes up no more than this much time.
const MOST_CATCH_UP: Duration = Duration::from_millis(120);

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Clock {
    interval: Duration,
    since_move: Duration,
}

impl Clock {
    /// Changes the pace, keeping the share of a move that has already passed.
    pub fn set_interval(&mut self, interval: Duration) {
        if interval != self.interval && !self.since_move.is_zero() {
            self.since_move = interval.mul_f64(self.since_move.div_duration_f64(self.interval));
        }
        self.interval = interval;
    }

    pub fn reset(&mut self) {
        self.since_move = Duration::ZERO;
    }

    pub fn time_to_next_move(&self) -> Duration {
        self.interval.saturating_sub(self.since_move)
    }

    /// The moves that fall due in `time`, for someone who only watches.
    pub fn tick(&mut self, time: Duration) -> u32 {
        if self.interval.is_zero() {
            return u32::MAX;
        }
        let (passed, interval) = ((self.since_move + time).as_nanos(), self.interval.as_nanos());
        self.since_move = Duration::from_nanos_u128(passed % interval);
        (passed / interval).min(MOST_CATCH_UP.as_nanos().div_ceil(interval)) as u32
    }

    /// As [`Self::tick`] for someone who steers: lost moves are never made up, and the move after
    /// a late one still leaves half the usual time to react.
    pub fn tick_steered(&mut self, time: Duration) -> u32 {
        let moves = self.tick(time).min(1);
        if moves > 0 {
            self.since_move = self.since_move.min(self.interval / 2);
        }
        moves
    }
}
