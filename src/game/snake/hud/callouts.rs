//! Words that stand over the board for a moment: the first hint, the countdown, and who
//! is which snake. They take no room from the stage, so the camera keeps still as play begins.

use bevy::prelude::*;

use super::missed_ending::missed_ending;
use super::trays;
use crate::game::board::{centre_of, heading_on_board};
use crate::game::camera::Yaw;
use crate::game::snake::action::is_choosing;
use crate::game::snake::model::{Model, has_human, is_play, live, options};
use crate::game::snake::names::driver_name;
use crate::game::snake::results::has_learned;
use crate::game::snake::way::Course;
use crate::game::sound::Sound;
use crate::game::ui::theme::Style;
use crate::game::ui::*;
use crate::game::words::Phrase;
use crate::game::{Phase, Scene};
use crate::snake::{Bonus, Heading, Player, Status, Tally};

/// How far above a head its name stands.
const TAG_RISE: f32 = 48.0;
/// How far a head and its eyes reach on screen, in cells.
const HEAD_REACH: f32 = 0.9;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (spawn_callouts, pin_tags, tick).in_set(Phase::Show).run_if(in_state(Scene::Snake)),
    );
}

#[derive(Component)]
struct TagOf(Player);

fn is_about_to_begin(world: &World) -> bool {
    is_play(world)
        && has_room(world)
        && !is_choosing(world.resource())
        && matches!(live(world).status(), Status::Waiting | Status::Countdown(_))
}

fn headline(world: &World) -> Phrase {
    match live(world).status() {
        Status::Countdown(_) if live(world).tally().is_some() => Phrase::Nothing,
        Status::Countdown(_) => say!("skip-countdown"),
        _ if live(world).game().steps() > 0 => say!("snake-ready-again"),
        _ if live(world).is_human(Player::Two) && live(world).is_human(Player::One) => {
            let snakes = live(world).game().board().snakes();
            if snakes.iter().any(|snake| snake.heading().is_none()) {
                say!("friends-choose")
            } else {
                say!("friends-ready")
            }
        }
        _ if !options(world).auto_move => say!("snake-ready-by-steps"),
        _ => say!("snake-ready"),
    }
}

/// What the player has yet to learn about this game.
fn hint(world: &World) -> Phrase {
    let (live, course) = (live(world), &options(world).run.course);
    let (board, layout) = (live.game().board(), live.game().board().arena().layout());
    let quota = board.rules().quota.map_or(0, u32::from);
    let feature = match (layout.wrap, layout.portals.is_empty()) {
        (true, false) => say!("hint-wrap-and-portals"),
        (true, true) => say!("hint-wrap"),
        (false, false) => say!("hint-portals"),
        (false, true) => Phrase::Nothing,
    };
    let feature = match board.rules().bonus {
        true => say!("hint-bonus", points = Bonus::POINTS, more = feature),
        false => feature,
    };
    match (live.tally(), course.level()) {
        _ if live.waits_after_backward_key() => say!("hint-backwards"),
        _ if live.game().steps() > 0 => Phrase::Nothing,
        _ if let Some(ending) = missed_ending(world) => ending,
        (Some(tally), _) if tally != Tally::default() => Phrase::Nothing,
        (Some(_), _) => {
            let more = if board.snakes().len() > 2 { say!("hint-crowd") } else { Phrase::Nothing };
            say!("hint-match", apples = quota, rounds = Tally::WINS_NEEDED, more = more)
        }
        (_, Some(level)) => say!("hint-level", apples = quota, moves = level.par, more = feature),
        _ if board.snakes().len() > 1 => say!("duel-goal"),
        _ if course.is_fixed() => say!("hint-daily", more = feature),
        _ if matches!(course, Course::Map(_)) => say!("hint-map", more = feature),
        _ if !has_learned(world) && feature == Phrase::Nothing => say!("hint-steer"),
        _ => feature,
    }
}

fn spawn_callouts(mut commands: Commands, stage: Single<Entity, Added<Stage>>) {
    let layer = |align_items| {
        let whole = Node {
            position_type: PositionType::Absolute,
            width: percent(100),
            height: percent(100),
            justify_content: JustifyContent::Center,
            align_items,
            ..default()
        };
        (whole, Pickable::IGNORE, ChildOf(*stage))
    };
    let sheet = || {
        let layout = Node {
            max_width: percent(100),
            padding: UiRect::axes(px(18), px(6)),
            align_items: AlignItems::Center,
            ..column_node(0.0)
        };
        (card(layout), Pickable::IGNORE)
    };
    let centred = || {
        (
            TextLayout { justify: Justify::Center, ..default() },
            Node { max_width: px(760), ..default() },
        )
    };
    let has_words =
        |world: &World| is_about_to_begin(world) && (headline(world), hint(world)) != default();
    let words =
        children![(text(Style::Strong, headline), centred()), (text(Style::Note, hint), centred())];
    // It stands where the buttons would, clear of the board's last row.
    let lowered = UiTransform::from_translation(Val2::px(0.0, trays::HEIGHT + 10.0));
    commands.spawn((
        layer(AlignItems::End),
        shown_if(has_words),
        children![(sheet(), lowered, words)],
    ));

    let count = |world: &World| match live(world).status() {
        Status::Countdown(seconds) if is_about_to_begin(world) => seconds.into(),
        _ => Phrase::Nothing,
    };
    commands.spawn((layer(AlignItems::Center), children![word(Style::Huge, count)]));

    for player in Player::ALL {
        let is_wanted = move |world: &World| {
            let snakes = live(world).game().board().snakes();
            let is_paused = has_human(world)
                && live(world).status() == Status::Paused
                && world.resource::<OpenPanel>().0.is_none();
            (is_about_to_begin(world) || is_paused)
                && snakes.len() > 1
                && snakes.get(player.index()).is_some_and(|snake| !snake.is_out())
        };
        commands.spawn((
            TagOf(player),
            pinned_card(row_node(0.0), TAG_RISE),
            shown_if(is_wanted),
            DespawnOnExit(Scene::Snake),
            children![word(Style::Strong, move |world: &World| driver_name(world, player))],
        ));
    }
}

fn pin_tags(mut tags: Query<(&TagOf, &mut Pinned)>, live: Res<Model>, yaw: Res<Yaw>) {
    let board = live.game().board();
    for (tag, mut pinned) in &mut tags {
        if let Some(snake) = board.snakes().get(tag.0.index()) {
            pinned.point = centre_of(board.size(), snake.head());
            pinned.clearance = HEAD_REACH;
            pinned.is_below = snake.heading() == Some(heading_on_board(Heading::Down, yaw.0));
        }
    }
}

fn tick(live: Res<Model>, mut sounds: MessageWriter<Sound>, mut last: Local<Option<u32>>) {
    let now = match live.status() {
        Status::Countdown(seconds) => Some(seconds),
        _ => None,
    };
    if std::mem::replace(&mut *last, now) != now && now.is_some() {
        sounds.write(Sound::Tick);
    }
}
