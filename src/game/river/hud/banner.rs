//! The banner: the story, the answer to an action, and the cards for a win and a loss.

use bevy::picking::hover::Hovered;
use bevy::prelude::*;

use crate::bindings::Command::River;
use crate::bindings::RiverCommand;
use crate::game::Phase;
use crate::game::river::action::{Action, Remark};
use crate::game::river::auto_move::AutoMove;
use crate::game::river::cast::{Sign, is_on_foot, picture};
use crate::game::river::judgement::Verdict;
use crate::game::river::model::model;
use crate::game::river::results::{LevelResults, MOST_STARS, Win};
use crate::game::river::sentences;
use crate::game::ui::*;
use crate::game::words::Phrase;
use crate::river::{Level, Play, Puzzle};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<PointedTopic>();
    app.add_systems(Update, find_pointed.in_set(Phase::Show));
}

/// What the banner explains while this is pointed at.
#[derive(Component, Clone, Copy, PartialEq)]
#[require(Hovered)]
pub(super) enum Topic {
    CostOfHelp,
    Rules,
}

#[derive(Resource, Default)]
struct PointedTopic(Option<Topic>);

fn find_pointed(topics: Query<(&Topic, &Hovered)>, mut pointed: ResMut<PointedTopic>) {
    pointed.0 = topics.iter().find(|(_, hovered)| hovered.get()).map(|(&topic, _)| topic);
}

fn topic(world: &World) -> Option<Topic> {
    let is_news = |&topic: &Topic| topic == Topic::Rules || !model(world).attempt().helped;
    world.resource::<PointedTopic>().0.filter(is_news)
}

pub(super) fn messages() -> impl Bundle {
    let is_won = |world: &World| *world.resource::<Verdict>() == Verdict::Won;
    let next = |world: &World| match sentences::level(model(world).puzzle()).map(Level::next) {
        Some(Some(_)) => say!("next-level"),
        Some(None) => say!("endless"),
        None => say!("another"),
    };
    let is_roundabout = |world: &World| {
        world.resource::<AutoMove>().is_roundabout && !model(world).position().is_over()
    };
    let answers = children![
        (
            large_button(say!("take-best-route")),
            send(Action::AutoByBestRoute),
            shown_if(is_roundabout)
        ),
        (
            command_button(Tone::Main, say!("undo"), River(RiverCommand::Undo)),
            shown_if(|world| matches!(world.resource(), Verdict::Lost(_))),
        ),
        (row(0.0), shown_if(is_won), Children::spawn(each((0..MOST_STARS).map(star)))),
        (command_button(Tone::Main, next, River(RiverCommand::Confirm)), shown_if(is_won)),
    ];
    let banner = banner(
        |world: &World| message(world).0,
        |world: &World| message(world).1,
        (
            answers,
            shown_if(move |world| {
                *world.resource::<Verdict>() != Verdict::Playing || is_roundabout(world)
            }),
        ),
    );
    steady((banner, shown_if(|world| !is_learned(world) || topic(world).is_some())))
}

/// Whether all that the banner has to say is the story, to someone who has set off and knows
/// it: one of Priests and Devils, after any win, or another that they have won.
fn is_learned(world: &World) -> bool {
    let (results, puzzle) = (world.resource::<LevelResults>(), model(world).puzzle());
    let is_known = |par| match puzzle.head_counts() {
        Some(_) => results.has_won_a_level(),
        None => results.stars(puzzle, par) > 0,
    };
    *world.resource::<Verdict>() == Verdict::Playing
        && world.resource::<Remark>().0.is_none()
        && model(world).position().cost() > 0
        && !is_first_time_across(model(world))
        && model(world).par().is_some_and(is_known)
}

/// Walkers stay on the bridge as passengers do in a boat, which nobody expects at first.
fn is_first_time_across(play: &Play) -> bool {
    let position = play.position();
    is_on_foot(play.puzzle()) && position.crossings() == 1 && position.passengers().count() > 1
}

fn star(index: usize) -> impl Bundle {
    let is_earned = move |world: &World| {
        let play = model(world);
        Win::of(play).zip(play.par()).is_some_and(|(win, par)| index < win.stars(par))
    };
    (
        row(0.0),
        children![
            (Name::new("Star"), picture(Sign::Star, 36.0), shown_if(is_earned)),
            (picture(Sign::NoStar, 36.0), shown_if(move |world| !is_earned(world))),
        ],
    )
}

/// The banner's headline and the rest of it.
fn message(world: &World) -> (Phrase, Phrase) {
    let (play, remark) = (model(world), world.resource::<Remark>().0.clone());
    let goal = || (say!("river-goal", vessel = sentences::vessel(play.puzzle())), story(world));
    let is_last_level =
        || sentences::level(play.puzzle()).is_some_and(|level| level.next().is_none());
    match (*world.resource::<Verdict>(), remark) {
        (Verdict::Won, None | Some((_, Phrase::Nothing)))
            if is_last_level() && Win::of(play).is_some() =>
        {
            let (stars, most) =
                (world.resource::<LevelResults>().total_stars(), MOST_STARS * Level::all().len());
            (say!("ending"), say!("ending-more", score = score(play), stars = stars, most = most))
        }
        (Verdict::Won, Some((headline, Phrase::Nothing))) => (headline, score(play)),
        (Verdict::Playing, _) if let Some(topic) = topic(world) => match topic {
            Topic::CostOfHelp => (say!("help-warning"), say!("help-costs")),
            Topic::Rules => goal(),
        },
        (_, Some(remark)) => remark,
        (Verdict::Won, _) if !play.has_jumped() && Some(play.position().cost()) == play.par() => {
            (say!("won-perfect"), score(play))
        }
        (Verdict::Won, _) => (say!("won"), score(play)),
        (Verdict::Lost(danger), _) => sentences::loss(play.puzzle(), danger),
        _ if play.par().is_none() => {
            (say!("unsolvable"), say!("unsolvable-more", count = play.graph().states().len()))
        }
        _ if is_first_time_across(play) => (
            say!("across", place = sentences::direction(play.position().boat())),
            say!("stay-or-leave"),
        ),
        _ => goal(),
    }
}

/// A first launch opens past the easiest levels.
fn story(world: &World) -> Phrase {
    let puzzle = model(world).puzzle();
    let story = sentences::story(puzzle);
    let is_first =
        *puzzle == Puzzle::classic() && !world.resource::<LevelResults>().has_won_a_level();
    let has_set_off = model(world).position().cost() > 0;
    if is_first && !has_set_off && !is_small_window(world.resource()) {
        say!("lines", first = story, next = say!("warm-ups"))
    } else {
        story
    }
}

fn score(play: &Play) -> Phrase {
    if play.has_jumped() {
        return say!("won-by-jump");
    }
    let help = if play.attempt().helped { say!("with-help") } else { say!("without-help") };
    let cost = sentences::cost(play.puzzle(), play.position().cost());
    say!("won-more", cost = cost, par = play.par().unwrap_or(0), help = help)
}
