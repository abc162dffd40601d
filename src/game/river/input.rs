//! Turns the pointer and the keys into actions.

use bevy::prelude::*;
use bevy::window::{CursorIcon, SystemCursorIcon};

use super::search_replay::SearchAction;
use super::{Action, AutoMove, Geography, Model, Target, Voyage, hud, levels};
use crate::bindings::{Command, Context, RiverCommand};
use crate::game::camera::Dragged;
use crate::game::keyboard::{CommandGiven, SceneContexts};
use crate::game::ui::OpenPanel;
use crate::game::{Phase, Scene};
use crate::river::{Kind, Play, Spot};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Pointed>()
        .add_observer(click_target)
        .add_observer(point_at_target)
        .add_observer(point_away)
        .add_systems(Update, obey.in_set(Phase::Input).run_if(in_state(Scene::River)))
        .add_systems(OnEnter(Scene::River), |mut contexts: ResMut<SceneContexts>| {
            contexts.0 = vec![Context::River];
        })
        .add_systems(Update, offer_click.in_set(Phase::Animate))
        .add_systems(OnExit(Scene::River), |mut pointed: ResMut<Pointed>| *pointed = default());
}

/// What the mouse is over, or the arrow keys have picked.
#[derive(Resource, Default)]
pub(super) struct Pointed {
    pub target: Option<Target>,
    pub by_keys: bool,
    /// Whether a click on it would be taken.
    pub is_live: bool,
}

fn click_target(
    click: On<Pointer<Click>>,
    targets: Query<&Target>,
    dragged: Res<Dragged>,
    mut actions: MessageWriter<Action>,
) {
    if let Ok(&target) = targets.get(click.entity)
        && click.button == PointerButton::Primary
        && !dragged.0
    {
        actions.write(Action::Click(target));
    }
}

fn point_at_target(over: On<Pointer<Over>>, targets: Query<&Target>, mut pointed: ResMut<Pointed>) {
    if let Ok(&target) = targets.get(over.entity) {
        (pointed.target, pointed.by_keys) = (Some(target), false);
    }
}

fn point_away(out: On<Pointer<Out>>, targets: Query<&Target>, mut pointed: ResMut<Pointed>) {
    pointed.target.take_if(|target| targets.get(out.entity) == Ok(target));
}

fn offer_click(
    mut commands: Commands,
    mut pointed: ResMut<Pointed>,
    window: Single<Entity, With<Window>>,
    model: Res<Model>,
    voyage: Res<Voyage>,
    auto: Res<AutoMove>,
) {
    let allowed =
        pointed.target.is_some_and(|target| model.preview(target.meaning(&model)).is_ok());
    let is_live = allowed && voyage.0.is_none() && !auto.is_running();
    if pointed.is_changed() || pointed.is_live != is_live {
        pointed.is_live = is_live;
        let shape = if is_live && !pointed.by_keys {
            SystemCursorIcon::Pointer
        } else {
            SystemCursorIcon::Default
        };
        commands.entity(*window).try_insert(CursorIcon::from(shape));
    }
}

fn obey(
    mut commands: MessageReader<CommandGiven>,
    mut actions: MessageWriter<Action>,
    mut search: MessageWriter<SearchAction>,
    mut pointed: ResMut<Pointed>,
    mut panel: ResMut<OpenPanel>,
    model: Res<Model>,
) {
    let position = model.position();
    let click = |person| Action::Click(Target::Person(person));
    for given in commands.read() {
        let Command::River(command) = given.0 else { continue };
        let mut toggle = |which| {
            panel.toggle(which);
            None
        };
        let action = match command {
            RiverCommand::BoardPriest => position.waiting(Kind::Priest).map(click),
            RiverCommand::BoardDevil => position.waiting(Kind::Devil).map(click),
            RiverCommand::LandPriest => position.passenger(Kind::Priest).map(click),
            RiverCommand::LandDevil => position.passenger(Kind::Devil).map(click),
            RiverCommand::PickLeft | RiverCommand::PickRight => {
                let is_leftward = command == RiverCommand::PickLeft;
                pointed.target = Some(neighbour(&model, pointed.target, is_leftward));
                pointed.by_keys = true;
                None
            }
            RiverCommand::Confirm if position.is_won() => {
                levels::after(model.puzzle()).map(Action::Begin)
            }
            RiverCommand::Confirm => pointed.target.map(Action::Click),
            RiverCommand::Cross => Some(Action::Click(Target::Boat)),
            RiverCommand::Hint => Some(Action::Hint),
            RiverCommand::ToggleAuto => Some(Action::ToggleAuto),
            RiverCommand::Undo => Some(Action::Undo),
            RiverCommand::Redo => Some(Action::Redo),
            RiverCommand::Restart => Some(Action::Restart),
            RiverCommand::ToggleOptions => toggle(hud::OPTIONS),
            RiverCommand::ToggleLevels => toggle(hud::LEVELS),
            RiverCommand::ToggleGraph => toggle(hud::GRAPH),
            RiverCommand::StepSearch => {
                search.write(SearchAction::Step);
                None
            }
        };
        actions.write_batch(action);
    }
}

/// The next thing to one side that could be clicked, beginning with the boat.
fn neighbour(play: &Play, from: Option<Target>, leftward: bool) -> Target {
    let (position, geography) = (play.position(), Geography::of(play.puzzle()));
    let x = |target: &Target| match *target {
        Target::Boat => geography.dock(position.boat()).x,
        Target::Person(person) => match position.spot(person) {
            Spot::Ashore(bank) => geography.place(person, bank).x,
            Spot::Seated(seat) => geography.dock(position.boat()).x + geography.seat(seat).x,
        },
    };
    let people = position.people().filter(|&person| position.bank(person) == position.boat());
    let mut targets: Vec<_> = people.map(Target::Person).chain([Target::Boat]).collect();
    targets.sort_by(|a, b| x(a).total_cmp(&x(b)));
    if leftward {
        targets.reverse();
    }
    let now = targets.iter().position(|&target| Some(target) == from);
    now.map_or(Target::Boat, |now| targets[(now + 1) % targets.len()])
}
