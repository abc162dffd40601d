//! The figures in the top bar.

use bevy::prelude::*;

use super::ending::is_assisted;
use super::trays::PAUSE;
use crate::bindings::{Command, SnakeCommand};
use crate::game::art::palette;
use crate::game::snake::action::{START_CARD, is_choosing};
use crate::game::snake::model::{
    Mode, Model, has_human, is_alone, is_play, live, options, shown_game,
};
use crate::game::snake::names::{
    driver_name, identity, level_title, size_name, snake_name, speed_name,
};
use crate::game::snake::options::USUAL_INTERVAL_MS;
use crate::game::snake::results::{BestScores, Category, NewBest};
use crate::game::snake::view::colours;
use crate::game::snake::way::Course;
use crate::game::ui::theme::Style;
use crate::game::ui::*;
use crate::game::words::Phrase;
use crate::game::{Phase, Scene};
use crate::snake::{Level, Pace, Player, Size, Snake, Tally};

/// The shapes of the patterns on the snakes' backs.
const PATTERNS: [&str; 4] = ["▲", "●", "■", "◆"];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, colour_patterns.in_set(Phase::Show).run_if(in_state(Scene::Snake)));
}

#[derive(Component)]
struct PatternOf(Player);

fn snake(world: &World, player: Player) -> Option<&Snake> {
    shown_game(world).board().snakes().get(player.index())
}

/// Whether the bar can take one more card without needing another row.
fn has_spare_room(world: &World) -> bool {
    *world.resource::<Shape>() == Shape::Wide && snake(world, Player::Four).is_none()
}

pub(super) fn contents() -> impl Bundle {
    let is_immersed = |world: &World| world.resource::<Immersed>().0;
    let menu = (
        small_command_button(say!("menu"), Command::Snake(SnakeCommand::ToggleStartCard)),
        lit_while_open(START_CARD),
        shown_if(move |world| !is_immersed(world)),
    );
    let pause = (small_command_button(say!("pause"), PAUSE), shown_if(is_immersed));
    let has_unusual_size =
        |world: &World| has_spare_room(world) && shown_game(world).setup().size != Size::DEFAULT;
    let title = (
        stat_card(),
        shown_if(move |world| is_alone(world) || has_unusual_size(world)),
        children![word(Style::Strong, title)],
    );
    Children::spawn((
        Spawn((cluster(), children![menu, pause])),
        Spawn(title),
        Spawn(unusual_speed()),
        Spawn(solo()),
        Spawn(record()),
        each(Player::ALL.map(contestant)),
    ))
}

fn title(world: &World) -> Phrase {
    let arena = shown_game(world).board().arena();
    let size = size_name(arena.size());
    match &options(world).run.course {
        // A recording from a file may be of any course.
        _ if arena != live(world).game().board().arena() => say!("replay-title", size = size),
        Course::Level(level) => level_title(level),
        Course::Daily(daily) => say!("daily-title", date = daily.to_string()),
        Course::Map(_) => say!("your-map"),
        Course::Open if !is_alone(world) => size,
        Course::Open if shown_game(world).board().rules().is_battlesnake() => {
            say!("rules-battlesnake")
        }
        Course::Open if arena.size() == Size::DEFAULT => say!("way-classic"),
        Course::Open => say!("classic-title", size = size),
    }
}

fn unusual_speed() -> impl Bundle {
    let is_shown = |world: &World| {
        let options = options(world);
        has_human(world)
            && !options.run.course.is_fixed()
            && options.interval_ms.get() != USUAL_INTERVAL_MS
            && has_spare_room(world)
    };
    let speed = |world: &World| speed_name(options(world));
    (stat_card(), shown_if(is_shown), children![stat(say!("snake-speed"), speed)])
}

/// Apples toward a quota, or else what wins without one.
fn progress(world: &World, player: Player) -> Phrase {
    let Some(snake) = snake(world, player) else { return Phrase::Nothing };
    match shown_game(world).board().rules().quota {
        Some(quota) => format!("{} / {quota}", snake.eaten()).into(),
        None if is_alone(world) => snake.score().into(),
        None => snake.length().into(),
    }
}

/// On a level, the most moves that keep the stars on show.
fn moves_for_stars(world: &World) -> Phrase {
    let game = shown_game(world);
    let is_open =
        has_human(world) && game.outcome().is_none() && !live(world).round().is_assisted();
    let level = options(world).run.course.level().filter(|_| is_open);
    let limits = level.into_iter().flat_map(|level| [level.par, level.two_star_moves()]);
    let limit = limits.filter(|&limit| game.steps() <= limit).min();
    limit.map(|limit| say!("stars-within", moves = limit)).unwrap_or_default()
}

fn solo() -> impl Bundle {
    let has_quota = |world: &World| shown_game(world).board().rules().quota.is_some();
    fn category(world: &World) -> Category<'_> {
        Category::of(live(world), options(world))
    }
    let best = |world: &World| world.resource::<BestScores>().of(&category(world).name()).into();
    let best_name = |world: &World| match category(world) {
        category if category.pace == Pace::Steps => say!("best-by-steps"),
        category if category.has_choices() => say!("best-with-choices"),
        _ => say!("best"),
    };
    let has_best =
        move |world: &World| has_human(world) && !has_quota(world) && !is_assisted(world);
    let forfeit =
        move |world: &World| if has_quota(world) { say!("no-stars") } else { say!("no-best") };
    let first = |world: &World| progress(world, Player::One);
    let stars_left = |world: &World| {
        let level = options(world).run.course.level();
        let level = level.filter(|_| has_human(world));
        let game = live(world).game();
        let left = |level: &Level| {
            if live(world).round().is_assisted() || game.has_crashed(Player::One) {
                0
            } else {
                level.stars(game.steps())
            }
        };
        level.map(|level| stars(left(level), Level::MOST_STARS)).unwrap_or_default()
    };
    (
        stat_card(),
        shown_if(is_alone),
        children![
            (stat(say!("score"), first), shown_if(move |world| !has_quota(world))),
            (stat(say!("apples"), first), shown_if(has_quota)),
            (stat(best_name, best), shown_if(has_best)),
            (
                stat(say!("watched-pilot"), |world: &World| driver_name(world, Player::One)),
                shown_if(|world| is_play(world) && !live(world).has_human())
            ),
            health(Player::One),
            (
                stat(say!("moves"), |world: &World| shown_game(world).steps().into()),
                shown_if(move |world| {
                    has_quota(world) || !live(world).has_human() || !options(world).auto_move
                })
            ),
            (
                row(4.0),
                shown_if(move |world| stars_left(world) != Phrase::Nothing),
                children![word(Style::Strong, stars_left), word(Style::Note, moves_for_stars)]
            ),
            (word(Style::Note, forfeit), shown_if(is_assisted)),
        ],
    )
}

fn record() -> impl Bundle {
    let is_broken = |world: &World| {
        let record = world.resource::<NewBest>().0;
        is_play(world) && live(world).outcome().is_none() && record.is_some_and(|it| it.before > 0)
    };
    (golden_stat_card(), shown_if(is_broken), children![word(Style::Title, say!("new-best"))])
}

fn health(player: Player) -> impl Bundle {
    let health = move |world: &World| snake(world, player).map_or(0, Snake::health);
    (
        stat(say!("health"), move |world: &World| u32::from(health(world)).into()),
        shown_if(|world| shown_game(world).board().rules().is_battlesnake()),
    )
}

fn contestant(player: Player) -> impl Bundle {
    let rounds = move |world: &World| {
        let tally = live(world).tally().filter(|_| is_play(world));
        let pips = |tally: Tally| {
            let won = tally.wins(player) as usize;
            "●".repeat(won) + &"○".repeat(Tally::WINS_NEEDED as usize - won)
        };
        tally.map(pips).map(Phrase::from).unwrap_or_default()
    };
    let name = move |world: &World| {
        let snake = snake_name(world, player);
        if !is_play(world) || identity(world, player).is_some() {
            return snake;
        }
        say!("snake-and-driver", snake = snake, driver = driver_name(world, player))
    };
    let is_roomy = move |world: &World| {
        rounds(world) != Phrase::Nothing && *world.resource::<Shape>() == Shape::Wide
    };
    let is_out = move |world: &World| shown_game(world).has_crashed(player);
    let pattern =
        (word(Style::Title, Phrase::verbatim(PATTERNS[player.index()])), PatternOf(player));
    let lines = children![
        (row(6.0), children![word(Style::Tag, name), health(player)]),
        (
            row(6.0),
            children![
                word(Style::Strong, move |world: &World| progress(world, player)),
                (
                    word(Style::Note, say!("apples-unit")),
                    shown_if(move |world| is_roomy(world) && !is_out(world))
                ),
                (word(Style::Strong, say!("snake-out")), shown_if(is_out)),
            ]
        ),
    ];
    let tally = (
        Node {
            align_items: AlignItems::Center,
            padding: UiRect::axes(px(4), px(1)),
            margin: UiRect::right(px(-6)),
            border_radius: BorderRadius::all(px(6)),
            ..column_node(0.0)
        },
        BackgroundColor(palette::BUTTON),
        shown_if(move |world| rounds(world) != Phrase::Nothing),
        children![word(Style::Tag, rounds), (word(Style::Note, say!("wins")), shown_if(is_roomy))],
    );
    (
        stat_card(),
        shown_if(move |world| {
            // Another row of cards would move the start card from under the pointer.
            let is_preview = is_choosing(world.resource())
                && shown_game(world).steps() == 0
                && !live(world).is_in_progress();
            !is_alone(world) && !is_preview && snake(world, player).is_some()
        }),
        children![(row(6.0), children![pattern, (column(0.0), lines), tally])],
    )
}

fn colour_patterns(
    mut patterns: Query<(&PatternOf, &mut TextColor)>,
    live: Res<Model>,
    mode: Res<Mode>,
) {
    for (pattern, mut colour) in &mut patterns {
        let (head, tail) = colours(&live, &mode, pattern.0);
        colour.set_if_neq(TextColor(head.mix(&tail, 0.25)));
    }
}
