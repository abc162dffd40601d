//! The changes that keys and buttons make to the options.

use super::options::{Role, SnakeOptions};
use super::way::{Course, Way};
use crate::game::settings::Within;
use crate::game::ui::Nudge;
use crate::snake::{Driver, PilotSpec, Player, RuleSet, Size, Start};

const INTERVALS_MS: [u32; 13] = [2, 5, 10, 20, 40, 70, 100, 140, 200, 300, 500, 1000, 2000];
/// The apples on the board when there are several.
const SEVERAL_APPLES: u32 = 5;

#[derive(Clone, Debug)]
pub enum OptionChange {
    /// Also says whether the AI plays it.
    Way(Way, bool),
    Size(Size),
    Start(Start),
    Rules(RuleSet),
    Switch(Switch),
    IntervalMs(u32),
    Pilot(PilotSpec),
    Rival(Driver),
    /// That many pilots as rivals.
    Rivals(u32),
    AutoMove(bool),
    WriteMovements(bool),
    Effort(Nudge),
    Speed(Nudge),
    ToggleAi,
    ToggleTurbo,
    ToggleThinking,
}

/// What can be turned on and off in Classic.
#[derive(Clone, Copy, Debug)]
pub enum Switch {
    Wrap,
    SeveralApples,
    SpeedUp,
    Bonus,
}

impl Switch {
    pub fn is_on(self, options: &SnakeOptions) -> bool {
        match self {
            Self::Wrap => options.wrap,
            Self::SeveralApples => options.apples.get() > 1,
            Self::SpeedUp => options.speed_up,
            Self::Bonus => options.bonus,
        }
    }

    fn toggle(self, options: &mut SnakeOptions) {
        let is_on = !self.is_on(options);
        match self {
            Self::Wrap => options.wrap = is_on,
            Self::SeveralApples => {
                options.apples = Within::nearest(if is_on { SEVERAL_APPLES } else { 1 });
            }
            Self::SpeedUp => options.speed_up = is_on,
            Self::Bonus => options.bonus = is_on,
        }
    }
}

impl OptionChange {
    /// Playing and watching each have their own speed, and `has_human` says which is meant.
    pub(super) fn apply(self, options: &mut SnakeOptions, has_human: bool) {
        match self {
            Self::Way(way, is_watching) => {
                choose(options, way);
                options.run.role = if is_watching {
                    Role::Watching { has_stand_in: true }
                } else {
                    Role::Steering
                };
                options.run.turbo = false;
                options.show_thinking &= is_watching;
            }
            Self::Size(size) => options.size = size,
            Self::Start(start) => options.start = start,
            Self::Rules(set) => options.rules = set,
            Self::Switch(switch) => {
                switch.toggle(options);
                choose(options, Way::Alone(Course::Open));
            }
            Self::IntervalMs(interval) => options.interval_ms = Within::nearest(interval),
            Self::Pilot(spec) => options.pilot = spec,
            Self::Rival(driver) => options.hand_over(Player::Two, driver),
            Self::Rivals(count) => {
                choose(options, Way::Versus);
                options.rivals = Within::nearest(count);
                options.rival = options.ai_rival();
            }
            Self::AutoMove(is_on) => options.auto_move = is_on,
            Self::WriteMovements(is_on) => options.run.write_movements = is_on,
            Self::Effort(nudge) => {
                options.effort = Within::nearest(nudge.along(1..=5, options.effort.get()));
            }
            Self::Speed(nudge) => change_speed(options, nudge, has_human),
            Self::ToggleAi => {
                options.run.role = match options.run.role {
                    Role::Steering => Role::Lending,
                    Role::Watching { .. } | Role::Lending => Role::Steering,
                };
                options.run.turbo = false;
            }
            Self::ToggleTurbo => options.run.turbo.toggle(),
            Self::ToggleThinking => options.show_thinking.toggle(),
        }
    }
}

fn choose(options: &mut SnakeOptions, way: Way) {
    options.run.named_rivals.clear();
    options.run.linked_seed = None;
    options.second_snake = matches!(way, Way::Versus);
    options.run.course = match way {
        Way::Versus => Course::Open,
        Way::Alone(course) => course,
    };
    options.run.last_level = options.run.course.level().or(options.run.last_level);
}

fn change_speed(options: &mut SnakeOptions, nudge: Nudge, has_human: bool) {
    let interval = match has_human {
        true if options.run.course.is_fixed() => return,
        true => &mut options.interval_ms,
        false if std::mem::take(&mut options.run.turbo) => return,
        false => &mut options.watching_interval_ms,
    };
    *interval = Within::nearest(nudge.opposite().along(INTERVALS_MS, interval.get()));
}
