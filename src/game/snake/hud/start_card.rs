//! The start card: every way to play, each one click from its first move.

use bevy::prelude::*;

use super::trays::PAUSE;
use crate::bindings::{Command, SnakeCommand};
use crate::game::art::palette;
use crate::game::snake::action::{Action, LEVELS};
use crate::game::snake::choices::{are_waiting, chosen};
use crate::game::snake::model::{live, next_level, options};
use crate::game::snake::names::{difficulties, level_title, size_name, speed_name, speeds};
use crate::game::snake::option_change::{OptionChange, Switch};
use crate::game::snake::options::MATCH_QUOTA;
use crate::game::snake::results::{BestScores, Category, LevelResults};
use crate::game::snake::way::{Course, Way};
use crate::game::ui::theme::Style;
use crate::game::ui::*;
use crate::game::words::Phrase;
use crate::snake::{Bonus, Driver, Level, RuleSet, Size, Status};

pub(super) fn contents() -> impl Bundle {
    let options_button =
        small_command_button(say!("options"), Command::Snake(SnakeCommand::ToggleOptions));
    let can_resume = |world: &World| match live(world).status() {
        Status::Waiting => live(world).is_in_progress(),
        status => status == Status::Paused,
    };
    let is_between_rounds =
        |world: &World| live(world).is_in_progress() && live(world).outcome().is_some();
    let last_row = children![
        options_button,
        (small_command_button(say!("resume"), PAUSE), shown_if(can_resume)),
        (
            small_command_button(say!("next-round"), Command::Snake(SnakeCommand::GoOn)),
            shown_if(is_between_rounds)
        ),
        (text(Style::Note, say!("choices-wait")), shown_if(are_waiting)),
    ];
    let last_row = (row(6.0), last_row);
    (column(6.0), children![classic(), levels(), versus(), daily(), last_row])
}

/// A way's name and one line, its Play and Watch buttons, and its own choices under them.
fn section(
    name: Phrase,
    line: fn(&World) -> Phrase,
    way: fn(&World) -> Way,
    choices: impl Bundle,
) -> impl Bundle {
    let begin = |tone, label, action: fn(Way) -> Action| {
        let size = Node { height: px(38), padding: UiRect::horizontal(px(13)), ..default() };
        (
            button_face(tone, size),
            on_press(move |world| {
                world.write_message(action(way(world)));
            }),
            children![word(Style::Strong, label)],
        )
    };
    let words = Node { flex_grow: 1.0, flex_basis: px(0), min_width: px(0), ..column_node(0.0) };
    let heading = children![
        (words, children![word(Style::Title, name), text(Style::Note, line)]),
        begin(Tone::Main, say!("play-game"), Action::Play),
        begin(Tone::Plain, say!("watch"), Action::Watch),
    ];
    (
        Node {
            padding: UiRect::axes(px(10), px(7)),
            border: UiRect::all(px(2)),
            border_radius: BorderRadius::all(px(10)),
            ..column_node(5.0)
        },
        BorderColor::all(palette::BUTTON),
        Children::spawn((Spawn((row(5.0), heading)), Spawn(choices))),
    )
}

fn chip(
    label: Phrase,
    change: OptionChange,
    is_chosen: impl Fn(&World) -> bool + Send + Sync + 'static,
) -> impl Bundle {
    (button(label), send(Action::Choose(change)), lit_if(is_chosen))
}

fn best(world: &World, course: &Course) -> usize {
    world.resource::<BestScores>().of(&Category::new(course, &chosen(world)).name())
}

/// It names what Options has changed, since each of those has its own best score.
fn classic_line(world: &World) -> Phrase {
    let (options, best) = (chosen(world), best(world, &Course::Open));
    let size = size_name(options.size);
    match options.rules {
        RuleSet::Battlesnake => say!("way-battlesnake-line"),
        _ if !options.auto_move => {
            say!("way-classic-altered", what = say!("size-by-steps", size = size), best = best)
        }
        _ if options.size != Size::DEFAULT => say!("way-classic-altered", what = size, best = best),
        RuleSet::Classic => say!("way-classic-line", best = best),
    }
}

fn classic() -> impl Bundle {
    let speeds = speeds().map(|(label, interval)| {
        let is_chosen = move |world: &World| chosen(world).interval_ms.get() == interval;
        chip(label, OptionChange::IntervalMs(interval), is_chosen)
    });
    let switches = [
        (say!("switch-wrap"), Switch::Wrap),
        (say!("switch-apples"), Switch::SeveralApples),
        (say!("switch-speed-up"), Switch::SpeedUp),
        (say!("switch-bonus"), Switch::Bonus),
    ];
    let switches = switches.map(|(label, switch)| {
        let is_on = move |world: &World| switch.is_on(&chosen(world));
        (tick_box(label, is_on), send(Action::Choose(OptionChange::Switch(switch))))
    });
    section(
        say!("way-classic"),
        classic_line,
        |_| Way::Alone(Course::Open),
        (
            column(5.0),
            children![
                (
                    wrapping_row(4.0),
                    Children::spawn((
                        each(speeds),
                        Spawn(word(Style::Note, say!("speed-is-yours")))
                    ))
                ),
                (wrapping_row(4.0), Children::spawn(each(switches))),
                text(Style::Note, say!("bonus-line", points = Bonus::POINTS)),
            ],
        ),
    )
}

/// The level on the board or, once that has a star, the next. Otherwise the first without a star,
/// counting from the one that was played last.
fn level_on_offer(world: &World) -> &'static Level {
    let (run, results) = (&options(world).run, world.resource::<LevelResults>());
    let mut onward = Level::all().iter().skip_while(|&level| Some(level) != run.last_level);
    let is_starred = run.course.level().is_some_and(|level| results.stars(level) > 0);
    let next = next_level(live(world), options(world)).filter(|_| is_starred);
    let current = next.or(run.course.level());
    let unstarred = onward.find(|level| results.stars(level) == 0);
    current.or(unstarred).unwrap_or_else(|| results.next())
}

fn level_line(world: &World) -> Phrase {
    let level = level_on_offer(world);
    if options(world).run.last_level == Some(level) {
        say!("level-last-opened", level = level_title(level))
    } else {
        say!("level-up-next", level = level_title(level))
    }
}

fn levels() -> impl Bundle {
    let all = (button(say!("all-levels")), change(|open: &mut OpenPanel| open.0 = Some(LEVELS)));
    section(
        say!("way-levels"),
        level_line,
        |world| Way::Alone(Course::Level(level_on_offer(world))),
        (row(0.0), children![all]),
    )
}

fn versus() -> impl Bundle {
    let is_friend = |world: &World| chosen(world).rival == Driver::Human;
    let friend = chip(say!("a-friend"), OptionChange::Rival(Driver::Human), is_friend);
    let counts = [1, 2, 3].map(|count: u32| {
        let is_chosen =
            move |world: &World| !is_friend(world) && chosen(world).rivals.get() == count;
        chip(say!("ai-count", count = count), OptionChange::Rivals(count), is_chosen)
    });
    let strengths = difficulties().map(|(label, spec)| {
        let rival = Driver::Pilot(spec);
        chip(label, OptionChange::Rival(rival.clone()), move |world| chosen(world).rival == rival)
    });
    section(
        say!("way-versus"),
        |_| say!("way-versus-line", apples = MATCH_QUOTA),
        |_| Way::Versus,
        (
            column(5.0),
            children![
                (wrapping_row(4.0), Children::spawn((Spawn(friend), each(counts)))),
                (
                    wrapping_row(4.0),
                    shown_if(move |world| !is_friend(world)),
                    Children::spawn(each(strengths))
                ),
                (text(Style::Note, say!("friend-keys")), shown_if(is_friend)),
                (text(Style::Note, say!("friend-stand-in")), shown_if(is_friend)),
                text(Style::Note, shared_with_classic),
            ],
        ),
    )
}

/// The speed of Versus, and its board if that is not the usual one.
fn shared_with_classic(world: &World) -> Phrase {
    let options = chosen(world);
    let speed = speed_name(&options);
    if options.size == Size::DEFAULT {
        say!("versus-speed", speed = speed)
    } else {
        say!("versus-speed-and-size", speed = speed, size = size_name(options.size))
    }
}

fn daily() -> impl Bundle {
    section(
        say!("way-daily"),
        |world| say!("way-daily-line", best = best(world, &Course::today())),
        |_| Way::Alone(Course::today()),
        nothing(),
    )
}
