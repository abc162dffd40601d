//! Ties widgets to the world. A widget is spawned once and reads what it shows every frame, so
//! nothing has to tell it about a change, of language or of anything else.

use std::sync::Arc;

use bevy::ecs::component::Mutable;
use bevy::prelude::*;
use bevy::ui::InteractionDisabled;
use bevy::ui_widgets::Activate;

use crate::bindings::Command;
use crate::game::Phase;
use crate::game::input::CommandGiven;
use crate::game::words::{Catalog, Phrase};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, refresh_widgets.in_set(Phase::Refresh));
    app.add_observer(run_handler);
}

type Reader<T> = Box<dyn Fn(&World) -> T + Send + Sync>;

/// A fixed phrase, or a function that finds one.
pub trait Source: Send + Sync + 'static {
    fn phrase(&self, world: &World) -> Phrase;
}

impl Source for Phrase {
    fn phrase(&self, _: &World) -> Phrase {
        self.clone()
    }
}

impl<F: Fn(&World) -> Phrase + Send + Sync + 'static> Source for F {
    fn phrase(&self, world: &World) -> Phrase {
        self(world)
    }
}

/// What a text node says. It takes no room while it says nothing.
#[derive(Component)]
#[require(Text, Caption)]
pub struct Words(Box<dyn Source>);

impl Words {
    pub fn new(source: impl Source) -> Self {
        Self(Box::new(source))
    }
}

/// The phrase that a text node last showed.
#[derive(Component, Default)]
struct Caption(Option<Phrase>);

#[derive(Component)]
struct ShownIf(Reader<bool>);

#[derive(Component)]
struct EnabledIf(Reader<bool>);

#[derive(Component)]
struct LitIf(Reader<bool>);

/// A button that stands for the present choice.
#[derive(Component)]
pub(super) struct Lit;

#[derive(Component)]
struct OnPress(Arc<dyn Fn(&mut World) + Send + Sync>);

pub fn shown_if(test: impl Fn(&World) -> bool + Send + Sync + 'static) -> impl Bundle {
    ShownIf(Box::new(test))
}

pub fn enabled_if(test: impl Fn(&World) -> bool + Send + Sync + 'static) -> impl Bundle {
    EnabledIf(Box::new(test))
}

pub fn lit_if(test: impl Fn(&World) -> bool + Send + Sync + 'static) -> impl Bundle {
    LitIf(Box::new(test))
}

pub fn on_press(handler: impl Fn(&mut World) + Send + Sync + 'static) -> impl Bundle {
    OnPress(Arc::new(handler))
}

/// Makes a button write a message.
pub fn send(message: impl Message + Clone) -> impl Bundle {
    on_press(move |world| {
        world.write_message(message.clone());
    })
}

/// Makes a button do what a key does.
pub fn gives(command: Command) -> impl Bundle {
    send(CommandGiven(command))
}

/// Makes a button edit a resource.
pub fn change<R: Resource<Mutability = Mutable>>(
    edit: impl Fn(&mut R) + Send + Sync + 'static,
) -> impl Bundle {
    on_press(move |world| edit(&mut world.resource_mut::<R>()))
}

fn run_handler(activate: On<Activate>, handlers: Query<&OnPress>, mut commands: Commands) {
    if let Ok(OnPress(handler)) = handlers.get(activate.entity) {
        let handler = Arc::clone(handler);
        commands.queue(move |world: &mut World| handler(world));
    }
}

/// Walks what is on screen; a hidden panel costs nothing.
fn refresh_widgets(
    world: &mut World,
    roots: &mut QueryState<Entity, (With<Node>, Without<ChildOf>)>,
) {
    let language_changed = world.is_resource_changed::<Catalog>();
    if language_changed {
        for mut caption in world.query::<&mut Caption>().iter_mut(world) {
            caption.0 = None;
        }
    }
    let mut pending: Vec<Entity> = roots.iter(world).collect();
    while let Some(entity) = pending.pop() {
        if refresh(world, entity) {
            pending.extend(world.get::<Children>(entity).into_iter().flatten());
        }
    }
}

/// Brings one widget up to date, and says whether it is shown.
fn refresh(world: &mut World, entity: Entity) -> bool {
    let widget = world.entity(entity);
    let allowed = widget.get::<ShownIf>().map(|test| test.0(world));
    let words = widget.get::<Words>().filter(|_| allowed != Some(false));
    let phrase = words.map(|words| words.0.phrase(world));
    let shown = phrase.as_ref().map(|phrase| *phrase != Phrase::Nothing).or(allowed);
    let phrase =
        phrase.filter(|new| widget.get::<Caption>().is_some_and(|old| old.0.as_ref() != Some(new)));
    let text = phrase.as_ref().map(|phrase| world.resource::<Catalog>().translate(phrase));
    let lit = widget.get::<LitIf>().map(|test| test.0(world));
    let enabled = widget.get::<EnabledIf>().map(|test| test.0(world));

    let mut widget = world.entity_mut(entity);
    if let Some(text) = text {
        widget.insert((Text(text), Caption(phrase)));
    }
    if let Some((shown, node)) = shown.zip(widget.get_mut::<Node>()) {
        let display = if shown { Display::Flex } else { Display::None };
        node.map_unchanged(|node| &mut node.display).set_if_neq(display);
    }
    mark(&mut widget, Lit, lit);
    mark(&mut widget, InteractionDisabled, enabled.map(|enabled| !enabled));
    shown != Some(false)
}

fn mark<M: Component>(widget: &mut EntityWorldMut, marker: M, wanted: Option<bool>) {
    match wanted {
        Some(true) if !widget.contains::<M>() => widget.insert(marker),
        Some(false) if widget.contains::<M>() => widget.remove::<M>(),
        _ => widget,
    };
}
