//! Applies actions to the round, and makes the moves that are due.

use std::time::{Duration, Instant};

use bevy::prelude::*;

use super::{Mode, Round, SnakeOptions};
use crate::game::sound::Sound;
use crate::game::ui::Notices;
use crate::game::words::Phrase;
use crate::game::{Phase, Scene};
use crate::snake::{Heading, Player};

/// Writing a large board after every move is slow, and must not hold up the frame.
const WRITING_TIME_A_FRAME: Duration = Duration::from_millis(8);
/// Faster than this, meals would be a buzz.
const FASTEST_AUDIBLE: Duration = Duration::from_millis(15);
/// Explanations are made even while hidden, to be there when asked for, unless they would list
/// more cells than this in a second.
const IDLE_CELLS_A_SECOND: f32 = 2e6;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Action>()
        .init_resource::<Round>()
        .add_systems(
            Update,
            (controller, make_moves).chain().in_set(Phase::Control).run_if(in_state(Scene::Snake)),
        )
        .add_systems(OnExit(Scene::Snake), |mut round: ResMut<Round>| suspend(&mut round))
        .add_systems(
            Last,
            finish_on_exit.after(bevy::window::ExitSystems).run_if(on_message::<AppExit>),
        );
}

#[derive(Message, Clone, Copy, Debug)]
pub enum Action {
    Turn(Player, Heading),
    /// The clock says that this many moves are due.
    Advance(u32),
    /// Pauses, and makes one move.
    Step,
    TogglePause,
    Restart,
    /// The window has lost the keyboard, so no human can steer.
    LostFocus,
}

/// Pauses a round that is under way.
fn suspend(round: &mut Round) {
    round.paused |= round.can_move();
    round.due = 0;
}

fn controller(
    mut actions: MessageReader<Action>,
    mut round: ResMut<Round>,
    mut notices: ResMut<Notices>,
    options: Res<SnakeOptions>,
    mode: Res<Mode>,
) {
    let setup = round.game().setup();
    let mut restart = |round: &mut Round| {
        finish_movements(round, &mut notices);
        *round = Round::new(&options);
    };
    if options.setup(setup.seed) != setup {
        restart(&mut round);
    } else if options.is_changed() {
        round.seat(&options);
    }
    if !matches!(*mode, Mode::Play) {
        actions.clear();
        suspend(&mut round);
    }
    for &action in actions.read() {
        match action {
            Action::Restart => restart(&mut round),
            Action::Turn(player, heading) => round.turn(player, heading, options.auto_move),
            Action::Advance(moves) if !round.paused => round.due = moves.max(round.due),
            Action::Step => (round.paused, round.due) = (options.auto_move && round.can_move(), 1),
            Action::TogglePause if round.paused => round.paused = false,
            Action::TogglePause => suspend(&mut round),
            Action::LostFocus if round.controls.has_human() && options.auto_move => {
                suspend(&mut round)
            }
            Action::Advance(_) | Action::LostFocus => {}
        }
    }
}

fn make_moves(
    mut round: ResMut<Round>,
    mut options: ResMut<SnakeOptions>,
    mut notices: ResMut<Notices>,
    mut sounds: MessageWriter<Sound>,
    time: Res<Time>,
) {
    let interval = options.interval(round.controls.has_human());
    let cells_a_second = round.game().setup().size.area() as f32 / interval.as_secs_f32();
    let is_watched =
        options.show_thinking || round.paused || !options.auto_move || round.controls.has_human();
    let explain = is_watched || cells_a_second < IDLE_CELLS_A_SECOND;
    let began = Instant::now();
    // The few moves that were chosen in haste are played out when the haste ends, so that the
    // game comes to rest on one that can be explained.
    while round.hear_pilots()
        && round.can_move()
        && (round.due > 0 || explain && round.is_next_unexplained())
    {
        round.due = round.due.saturating_sub(1);
        round.step();
        if round.game().just_ate() && (interval >= FASTEST_AUDIBLE || round.paused) {
            sounds.write(Sound::Eat);
        }
        if let Some(path) = options.movements_path() {
            if let Err(cause) = round.write_movement(path.clone()) {
                options.run.write_movements = false;
                notices.post(not_written(&path, cause));
            }
            if began.elapsed() > WRITING_TIME_A_FRAME {
                break;
            }
        }
    }
    if !round.can_move() {
        round.due = 0;
    }
    if round.game().outcome().is_some() || !options.run.write_movements {
        finish_movements(&mut round, &mut notices);
    }

    let ahead = 8 + (3 * time.delta()).div_duration_f32(interval) as u64;
    round.brief_pilots(ahead, explain);
}

pub(super) fn not_written(path: &std::path::Path, cause: impl ToString) -> Phrase {
    say!("notice-not-written", file = Phrase::verbatim(path.display()), cause = cause.to_string())
}

fn finish_movements(round: &mut Round, notices: &mut Notices) {
    if let Some((path, file)) = round.take_movements()
        && let Err(cause) = file.finish()
    {
        notices.post(not_written(&path, cause));
    }
}

fn finish_on_exit(mut round: ResMut<Round>, mut notices: ResMut<Notices>) {
    finish_movements(&mut round, &mut notices);
}
