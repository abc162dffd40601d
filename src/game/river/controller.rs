//! Applies actions to the model, or says why not.

use std::time::Duration;

use bevy::prelude::*;

use super::auto_move::{AutoMove, AutoOptions};
use super::{Model, hint};
use crate::game::sound::Sound;
use crate::game::words::Phrase;
use crate::game::{Phase, Scene};
use crate::river::{self, Crossing, Load, Move, Person, Play, Puzzle, Refusal, Spot};

const CROSSING_TIME: Duration = Duration::from_millis(1000);

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Action>()
        .init_resource::<Voyage>()
        .init_resource::<Remark>()
        .add_systems(
            Update,
            (pass_time, controller).chain().in_set(Phase::Control).run_if(in_state(Scene::River)),
        )
        .add_systems(OnExit(Scene::River), |mut commands: Commands| {
            commands.insert_resource(Voyage::default());
            commands.insert_resource(Remark::default());
        });
}

/// Something in the world that can be clicked.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Person(Person),
    Boat,
}

impl Target {
    /// The move that a click on this asks for.
    pub(super) fn meaning(self, play: &Play) -> Move {
        match self {
            Self::Boat => Move::Cross,
            Self::Person(person) => match play.position().spot(person) {
                Spot::Ashore(_) => Move::Board(person),
                Spot::Seated(_) => Move::Land(person),
            },
        }
    }
}

#[derive(Message, Clone, Copy, Debug)]
pub enum Action {
    Click(Target),
    Hint,
    /// Starts Auto Move, or stops it.
    ToggleAuto,
    /// What Auto Move popped. Once the stack is empty it is nothing, and everyone lands.
    AutoStep(Option<Crossing>),
    Undo,
    Redo,
    Restart,
    Jump(river::State),
    Begin(Puzzle),
}

/// The crossing under way, if any. The model is already on the far side.
#[derive(Resource, Default)]
pub struct Voyage(pub Option<Timer>);

/// The answer to the last action: a headline, and more.
#[derive(Resource, Default)]
pub struct Remark(pub Option<(Phrase, Phrase)>);

/// What came of an action.
#[derive(Default)]
pub(super) struct Reply {
    pub remark: Option<(Phrase, Phrase)>,
    pub sound: Option<Sound>,
}

impl Reply {
    pub fn refused(headline: Phrase, more: Phrase) -> Self {
        Self { remark: Some((headline, more)), sound: Some(Sound::Refuse) }
    }
}

impl From<Sound> for Reply {
    fn from(sound: Sound) -> Self {
        Self { remark: None, sound: Some(sound) }
    }
}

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
    mut model: ResMut<Model>,
    mut voyage: ResMut<Voyage>,
    mut auto: ResMut<AutoMove>,
    mut remark: ResMut<Remark>,
    mut sounds: MessageWriter<Sound>,
    options: Res<AutoOptions>,
) {
    for &action in actions.read() {
        let reply = match action {
            Action::Click(_) | Action::Hint if voyage.0.is_some() || auto.is_running() => continue,
            Action::Click(_) if model.position().is_over() => continue,
            Action::AutoStep(_) if !auto.is_running() => continue,
            Action::Click(target) => click(&mut model, &mut voyage, target),
            Action::Hint => hint::give(&mut model),
            Action::ToggleAuto if auto.is_running() => {
                auto.stop();
                Reply { remark: Some((say!("auto-stopped"), say!("your-turn"))), sound: None }
            }
            Action::ToggleAuto => auto.start(&model, &options),
            Action::AutoStep(Some(crossing)) => {
                model.apply(Move::Carry(crossing.load)).expect("a route is legal where it began");
                voyage.0 = Some(Timer::new(options.interval().mul_f32(0.9), TimerMode::Once));
                auto.report(crossing)
            }
            Action::AutoStep(None) => {
                model.apply(Move::Seat(Load::default())).expect("passengers can always land");
                auto.succeed()
            }
            Action::Undo | Action::Redo | Action::Restart | Action::Jump(_) | Action::Begin(_) => {
                auto.stop();
                voyage.0 = None;
                revise(&mut model, action)
            }
        };
        remark.0 = reply.remark;
        sounds.write_batch(reply.sound);
    }
}

fn click(play: &mut Play, voyage: &mut Voyage, target: Target) -> Reply {
    match play.apply(target.meaning(play)) {
        Ok(()) if target == Target::Boat => {
            voyage.0 = Some(Timer::new(CROSSING_TIME, TimerMode::Once));
            Sound::Sail.into()
        }
        Ok(()) => Sound::Hop.into(),
        Err(Refusal::BoatFull) => {
            Reply::refused(say!("boat-full"), say!("boat-full-more", seats = play.puzzle().seats()))
        }
        Err(Refusal::WrongBank) => Reply::refused(say!("wrong-bank"), say!("wrong-bank-more")),
        Err(Refusal::NobodyToRow) => {
            Reply::refused(say!("nobody-to-row"), say!("nobody-to-row-more"))
        }
        Err(Refusal::GameOver | Refusal::NoSuchMove) => Reply::default(),
    }
}

/// The actions that work at any moment.
fn revise(model: &mut Model, action: Action) -> Reply {
    let restarts = |puzzle: Puzzle| puzzle == model.puzzle() && puzzle.start() == model.origin();
    match action {
        Action::Undo => model.undo(),
        Action::Redo => model.redo(),
        // A node may have been pressed just as the puzzle changed.
        Action::Jump(state) => _ = model.apply(Move::Jump(state)),
        Action::Begin(puzzle) if !restarts(puzzle) => {
            if let Ok(fresh) = Play::new(puzzle, puzzle.start()) {
                model.turn_to(fresh);
            }
        }
        _ => model.apply(Move::Restart).expect("a restart works at any moment"),
    }
    Sound::Hop.into()
}
