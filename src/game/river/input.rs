//! Turns the pointer and the keys into actions.

use bevy::prelude::*;
use bevy::window::{CursorIcon, SystemCursorIcon};

use super::search_replay::SearchAction;
use super::{Action, AutoMove, Geography, Model, Target, Voyage, hud, levels};
use crate::game::camera::Dragged;
use crate::game::keys::KeyPress;
use crate::game::ui::OpenPanel;
use crate::game::{Phase, Scene};
use crate::river::{Kind, Play, Spot};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Pointed>()
        .add_observer(click_target)
        .add_observer(point_at_target)
        .add_observer(point_away)
        .add_systems(Update, read_keys.in_set(Phase::Input).run_if(in_state(Scene::River)))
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

fn read_keys(
    mut presses: MessageReader<KeyPress>,
    mut actions: MessageWriter<Action>,
    mut search: MessageWriter<SearchAction>,
    mut pointed: ResMut<Pointed>,
    mut panel: ResMut<OpenPanel>,
    model: Res<Model>,
) {
    let position = model.position();
    for press in presses.read() {
        let someone = |kind| {
            let person =
                if press.shift { position.passenger(kind) } else { position.waiting(kind) };
            person.map(|person| Action::Click(Target::Person(person)))
        };
        let action = match (press.code, press.letter) {
            (_, Some('z')) if press.shift => Some(Action::Redo),
            (_, Some('z' | 'u')) => Some(Action::Undo),
            (_, Some('y')) => Some(Action::Redo),
            (KeyCode::ArrowLeft | KeyCode::ArrowRight, _) => {
                let next = neighbour(&model, pointed.target, press.code == KeyCode::ArrowLeft);
                (pointed.target, pointed.by_keys) = (Some(next), true);
                None
            }
            (_, Some('.')) => {
                search.write(SearchAction::Step);
                None
            }
            _ if press.repeat => None,
            (KeyCode::Enter, _) if position.is_won() => {
                levels::after(model.puzzle()).map(Action::Begin)
            }
            (KeyCode::Enter, _) => pointed.target.map(Action::Click),
            (KeyCode::Space, _) => Some(Action::Click(Target::Boat)),
            (_, Some('p')) => someone(Kind::Priest),
            (_, Some('d')) => someone(Kind::Devil),
            (_, Some('a')) => Some(Action::ToggleAuto),
            (_, Some('n')) => Some(Action::Hint),
            (_, Some('r')) => Some(Action::Restart),
            (_, letter) => {
                match letter {
                    Some('g') => panel.toggle(hud::GRAPH),
                    Some('l') => panel.toggle(hud::LEVELS),
                    Some('o') => panel.toggle(hud::OPTIONS),
                    _ => {}
                }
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
