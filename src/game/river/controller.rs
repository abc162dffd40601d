//! Applies actions to the model, or says why not.

use std::collections::VecDeque;
use std::time::Duration;

use bevy::prelude::*;

use super::action::{Action, Remark, Reply, Target, Voyage};
use super::auto_move::{AutoMove, AutoOptions};
use super::cast::{Body, Look};
use super::model::Model;
use super::{hint, sentences};
use crate::game::sound::Sound;
use crate::game::{Phase, Scene};
use crate::river::{Move, Person, Place, Play};
use crate::search::Search;

const CROSSING_TIME: Duration = Duration::from_millis(1000);
/// In a timed puzzle each minute adds this to a crossing, up to as long again.
const TIME_A_MINUTE: Duration = Duration::from_millis(80);

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Action>();
    app.init_resource::<Voyage>();
    app.init_resource::<Remark>();
    app.init_resource::<Waiting>();
    app.add_systems(
        Update,
        (pass_time, controller).chain().in_set(Phase::Control).run_if(in_state(Scene::River)),
    );
    app.add_systems(OnExit(Scene::River), |mut commands: Commands| {
        commands.insert_resource(Voyage::default());
        commands.insert_resource(Remark::default());
        commands.insert_resource(Waiting::default());
    });
}

/// What the player asked for while the boat sailed, to be done when it docks.
#[derive(Resource, Default)]
pub(super) struct Waiting(VecDeque<Action>);

fn pass_time(
    mut model: ResMut<Model>,
    mut voyage: ResMut<Voyage>,
    time: Res<Time>,
    real: Res<Time<Real>>,
) {
    // The clock alone is no reason to save or redraw. A longer frame is a machine that slept.
    model.bypass_change_detection().spend(real.delta().min(Duration::from_secs(10)));
    voyage.0.take_if(|timer| timer.tick(time.delta()).is_finished());
}

pub(super) fn controller(
    mut actions: MessageReader<Action>,
    mut waiting: ResMut<Waiting>,
    mut model: ResMut<Model>,
    mut voyage: ResMut<Voyage>,
    mut auto: ResMut<AutoMove>,
    mut remark: ResMut<Remark>,
    mut sounds: MessageWriter<Sound>,
    options: Res<AutoOptions>,
) {
    for action in std::mem::take(&mut waiting.0).into_iter().chain(actions.read().cloned()) {
        let is_by_hand = matches!(
            action,
            Action::Click(_)
                | Action::Board(_)
                | Action::Land(_)
                | Action::LandEveryone
                | Action::Sail(_)
        );
        let takes_its_turn = is_by_hand || matches!(action, Action::Hint);
        let reply = match action {
            _ if takes_its_turn && auto.is_running() => continue,
            _ if is_by_hand && model.position().is_over() => continue,
            // The second half of a double click must not sail straight back.
            Action::Click(Target::Boat | Target::Island) if voyage.0.is_some() => continue,
            _ if takes_its_turn && voyage.0.is_some() => {
                if !model.position().is_over() {
                    waiting.0.push_back(action);
                }
                continue;
            }
            // A click that just misses someone on the island.
            Action::Click(Target::Island) if model.position().boat() == Place::Island => continue,
            Action::Click(Target::Boat) if must_choose_where(&model) => {
                Reply::said(say!("where-to"), say!("where-to-more"))
            }
            Action::Click(target) => {
                let chosen = target.meaning(&model);
                attempt(&mut model, &mut voyage, chosen)
            }
            Action::Board(body) => {
                let Some(person) = next_to_board(&model, body) else { continue };
                attempt(&mut model, &mut voyage, Move::Board(person))
            }
            Action::Land(body) => {
                let Some(person) = next_to_land(&model, body) else { continue };
                attempt(&mut model, &mut voyage, Move::Land(person))
            }
            Action::LandEveryone => {
                for person in model.position().passengers() {
                    model.apply(Move::Land(person)).expect("a passenger can always land");
                }
                Sound::Hop.into()
            }
            Action::Sail(to) => {
                let to = to.unwrap_or(model.position().boat().opposite());
                attempt(&mut model, &mut voyage, Move::Cross(to))
            }
            Action::Hint => hint::give(&mut model),
            Action::SeeGraph => {
                model.note_help();
                continue;
            }
            Action::ToggleAuto if auto.is_running() => {
                auto.stop();
                Reply::said(say!("auto-stopped"), say!("auto-stopped-more"))
            }
            Action::ToggleAuto => {
                waiting.0.clear();
                auto.start(&mut model, &options)
            }
            Action::AutoByBestRoute if !auto.is_running() || model.position().is_over() => continue,
            Action::AutoByBestRoute => {
                for _ in 0..auto.crossings_made {
                    model.undo();
                }
                interrupt(&mut auto, &mut waiting, &mut voyage);
                auto.start(&mut model, &AutoOptions { search: Search::Astar, ..*options })
            }
            Action::AutoStep(_) if !auto.is_running() => continue,
            Action::AutoStep(Some(crossing)) => {
                let carry = Move::Carry(crossing.load, crossing.to);
                model.apply(carry).expect("a route is legal where it began");
                auto.crossings_made += 1;
                voyage.0 = Some(Timer::new(options.interval().mul_f32(0.9), TimerMode::Once));
                auto.report(model.puzzle(), crossing)
            }
            Action::AutoStep(None) => auto.succeed(),
            Action::Undo | Action::Redo | Action::Restart | Action::Jump(_) | Action::Begin(_) => {
                interrupt(&mut auto, &mut waiting, &mut voyage);
                revise(&mut model, action)
            }
        };
        remark.0 = reply.remark;
        sounds.write_batch(reply.sound);
    }
}

/// Stops all that is under way, or waiting to be.
fn interrupt(auto: &mut AutoMove, waiting: &mut Waiting, voyage: &mut Voyage) {
    auto.stop();
    waiting.0.clear();
    voyage.0 = None;
}

fn must_choose_where(play: &Play) -> bool {
    play.puzzle().rules().island && play.preview(Target::Boat.meaning(play)).is_ok()
}

fn rows(play: &Play, person: Person) -> bool {
    play.puzzle().member_of(person).is_some_and(|member| play.puzzle().cast()[member].rows)
}

/// A rower if the boat has none, and otherwise someone who cannot row.
fn next_to_board(play: &Play, body: Body) -> Option<Person> {
    let (puzzle, position) = (play.puzzle(), play.position());
    let has_rower = position.passengers().any(|person| rows(play, person));
    let waiting = (0..puzzle.cast().len()).filter_map(|member| position.waiting(member));
    let alike = waiting.filter(|&person| Look::of_person(puzzle, person).body == body);
    alike.min_by_key(|&person| rows(play, person) == has_rower)
}

/// The rower is the last to leave.
fn next_to_land(play: &Play, body: Body) -> Option<Person> {
    let passengers = play.position().passengers().rev();
    let alike = passengers.filter(|&person| Look::of_person(play.puzzle(), person).body == body);
    alike.min_by_key(|&person| rows(play, person))
}

fn attempt(play: &mut Play, voyage: &mut Voyage, chosen: Move) -> Reply {
    match play.apply(chosen) {
        Ok(()) if matches!(chosen, Move::Cross(_)) => {
            let minutes = play.puzzle().cost(play.position().load()) as u32 - 1;
            let time = CROSSING_TIME + (TIME_A_MINUTE * minutes).min(CROSSING_TIME);
            voyage.0 = Some(Timer::new(time, TimerMode::Once));
            Sound::Sail.into()
        }
        Ok(()) => Sound::Hop.into(),
        Err(refusal) => match sentences::refusal(play.puzzle(), refusal) {
            Some((headline, more)) => Reply::refused(headline, more),
            None => Reply::default(),
        },
    }
}

/// The actions that work at any moment.
fn revise(model: &mut Model, action: Action) -> Reply {
    match action {
        Action::Undo => model.undo(),
        Action::Redo => model.redo(),
        Action::Jump(state) => {
            // A node may have been pressed just as the puzzle changed.
            if model.apply(Move::Jump(state)).is_err() {
                return Reply::default();
            }
            if !model.position().is_won() {
                let remark = Some((say!("jumped"), say!("jumped-more")));
                return Reply { remark, sound: Some(Sound::Hop) };
            }
        }
        Action::Begin(puzzle) => {
            let Ok(fresh) = Play::new(&puzzle, puzzle.start()) else { return Reply::default() };
            let is_again = *model.puzzle() == puzzle && model.origin() == puzzle.start();
            model.turn_to(fresh);
            if is_again {
                model.apply(Move::Restart).expect("a restart works at any moment");
            }
        }
        _ => model.apply(Move::Restart).expect("a restart works at any moment"),
    }
    Sound::Hop.into()
}
