//! The button that has the focus: its ring, and how a gamepad moves it.

use bevy::input_focus::directional_navigation::DirectionalNavigationPlugin;
use bevy::input_focus::tab_navigation::TabIndex;
use bevy::input_focus::{FocusCause, InputFocus, InputFocusVisible};
use bevy::math::{CompassOctant, FloatOrd};
use bevy::prelude::*;
use bevy::ui::InteractionDisabled;
use bevy::ui::auto_directional_navigation::AutoDirectionalNavigator;
use bevy::ui_widgets::{Activate, Button, ScrollArea, ScrollIntoView};

use super::panels::OpenPanel;
use super::widgets::Tone;
use crate::bindings::{Command, Device, SharedCommand};
use crate::game::Phase;
use crate::game::art::palette;
use crate::game::input::{CommandGiven, DeviceInUse, OnButtons};
use crate::snake::Heading;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(DirectionalNavigationPlugin);
    app.add_systems(Update, note_buttons.in_set(Phase::Prepare));
    app.add_systems(Update, (move_focus, obey).chain().in_set(Phase::Input));
    app.add_systems(
        PostUpdate,
        (skip_hidden_buttons, outline_focus).before(bevy::ui::UiSystems::Prepare),
    );
}

fn note_buttons(mut on_buttons: ResMut<OnButtons>, focus: Res<InputFocus>, panel: Res<OpenPanel>) {
    on_buttons.0 = focus.get().is_some() || panel.0.is_some();
}

fn move_focus(mut given: MessageReader<CommandGiven>, mut navigator: AutoDirectionalNavigator) {
    for given in given.read() {
        if let Command::Shared(SharedCommand::MoveFocus(heading)) = given.0 {
            // At the edge the focus stays where it is.
            let _ = navigator.navigate(match heading {
                Heading::Up => CompassOctant::North,
                Heading::Down => CompassOctant::South,
                Heading::Left => CompassOctant::West,
                Heading::Right => CompassOctant::East,
            });
        }
    }
}

fn obey(
    mut given: MessageReader<CommandGiven>,
    mut commands: Commands,
    mut focus: ResMut<InputFocus>,
    mut visible: ResMut<InputFocusVisible>,
    mut panel: ResMut<OpenPanel>,
    mut is_in_panel: Local<OpenPanel>,
    buttons: Query<
        (Entity, &Tone, &ComputedNode, &UiGlobalTransform),
        Without<InteractionDisabled>,
    >,
    disabled: Query<(), With<InteractionDisabled>>,
    parents: Query<&ChildOf>,
    areas: Query<&ComputedNode, With<ScrollArea>>,
    device: Res<DeviceInUse>,
) {
    // A panel takes the focus once it has been laid out.
    let laid_out = panel.0.filter(|_| areas.iter().any(|area| !area.is_empty()));
    let is_new_panel = std::mem::replace(&mut is_in_panel.0, laid_out) != laid_out;
    let mut wants_focus = device.0 == Device::Gamepad
        && laid_out.is_some()
        && (is_new_panel || focus.get().is_none());
    for given in given.read() {
        match (given.0, focus.get()) {
            (Command::Shared(SharedCommand::PressFocused), Some(entity))
                if !disabled.contains(entity) =>
            {
                commands.trigger(Activate { entity });
            }
            (Command::Shared(SharedCommand::FocusButtons), None) => wants_focus = true,
            (Command::Shared(SharedCommand::FocusButtons | SharedCommand::LeaveButtons), _) => {
                focus.clear();
                panel.0 = None;
                wants_focus = false;
            }
            _ => {}
        }
    }
    if !wants_focus {
        return;
    }
    let shown = buttons.iter().filter(|(_, _, node, _)| !node.is_empty());
    let first = shown.min_by_key(|&(entity, tone, _, at)| {
        let is_outside = !parents.iter_ancestors(entity).any(|parent| areas.contains(parent));
        (is_outside, *tone != Tone::Main, FloatOrd(at.translation.y), FloatOrd(at.translation.x))
    });
    if let Some((entity, ..)) = first {
        focus.set(entity, FocusCause::Navigated);
        visible.0 = true;
    }
}

fn skip_hidden_buttons(
    mut buttons: Query<(Entity, &ComputedNode, &mut TabIndex)>,
    mut focus: ResMut<InputFocus>,
    all: Query<()>,
) {
    for (entity, node, mut index) in &mut buttons {
        index.set_if_neq(TabIndex(if node.is_empty() { -1 } else { 0 }));
        if node.is_empty() && focus.get() == Some(entity) {
            focus.clear();
        }
    }
    if focus.get().is_some_and(|entity| !all.contains(entity)) {
        focus.clear();
    }
}

fn outline_focus(
    focus: Res<InputFocus>,
    visible: Res<InputFocusVisible>,
    mut buttons: Query<(Entity, &mut Outline), With<Button>>,
    mut commands: Commands,
) {
    if !focus.is_changed() && !visible.is_changed() {
        return;
    }
    for (entity, mut outline) in &mut buttons {
        let focused = visible.0 && focus.get() == Some(entity);
        outline.color = if focused { palette::FOCUS } else { Color::NONE };
        if focused {
            commands.trigger(ScrollIntoView { entity });
        }
    }
}
