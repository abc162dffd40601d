//! Tells a tap from a hold, a drag, a swipe and a pinch.
//!
//! The first three work the mouse's pointer, so whatever a mouse can do a finger can: a hold is a
//! hover. Swipes and pinches go through the binding table. Nothing is pressed until the finger has
//! shown what it means, or the first finger of a pinch would paint the lab.

use std::time::Duration;

use bevy::camera::{NormalizedRenderTarget, RenderTarget};
use bevy::ecs::message::MessageUpdateSystems;
use bevy::ecs::system::SystemParam;
use bevy::input::mouse::MouseScrollUnit;
use bevy::input::touch::TouchPhase;
use bevy::picking::PickingSystems;
use bevy::picking::input::PointerInputSettings;
use bevy::picking::pointer::{Location, PointerAction, PointerId, PointerInput};
use bevy::prelude::*;
use bevy::window::WindowRef;

use super::pointer::{CLICK_SLACK, PointerTarget};
use super::{CommandGiven, DeviceInUse, OnButtons, SceneContexts};
use crate::bindings::{self, Binding, Device, Gesture, Key};
use crate::snake::Heading;

/// How far a finger must go for each swipe. It can turn again without lifting.
const SWIPE: f32 = 22.0;
const HOLD: Duration = Duration::from_millis(450);
/// A slow frame counts as this long, so that it cannot make a hold of a tap.
const LONGEST_FRAME: Duration = Duration::from_millis(100);
/// Two fingers give a command each time that the gap between them changes by this factor.
const PINCH_STEP: f32 = 1.18;
/// Where the pointer waits while no finger is down, so that nothing is hovered.
const AWAY: Vec2 = Vec2::splat(-10_000.0);

pub(super) fn plugin(app: &mut App) {
    app.add_message::<PointerInput>();
    app.insert_resource(PointerInputSettings { is_touch_enabled: false, is_mouse_enabled: true });
    app.add_systems(First, read_touches.in_set(PickingSystems::Input).after(MessageUpdateSystems));
}

#[derive(Clone, Copy, Default)]
enum Contact {
    /// No finger is down, or those that are have had their say.
    #[default]
    Idle,
    Undecided {
        start: Vec2,
        held: Duration,
    },
    Holding,
    Dragging,
    Swiping {
        from: Vec2,
    },
    Pinching {
        gap: f32,
    },
}

#[derive(SystemParam)]
struct Outputs<'w, 's> {
    pointer: MessageWriter<'w, PointerInput>,
    commands: MessageWriter<'w, CommandGiven>,
    contexts: Res<'w, SceneContexts>,
    on_buttons: Res<'w, OnButtons>,
    under: PointerTarget<'w, 's>,
    target: Local<'s, Option<NormalizedRenderTarget>>,
    position: Local<'s, Vec2>,
}

impl Outputs<'_, '_> {
    fn act(&mut self, action: PointerAction) {
        if let Some(target) = self.target.clone() {
            let location = Location { target, position: *self.position };
            self.pointer.write(PointerInput::new(PointerId::Mouse, location, action));
        }
    }

    fn move_to(&mut self, position: Vec2) {
        let delta = position - std::mem::replace(&mut *self.position, position);
        self.act(PointerAction::Move { delta });
    }

    fn binding(&self, gesture: Gesture) -> Option<&'static Binding> {
        bindings::find(Key::Touch(gesture), &self.contexts.with_window())
    }

    fn give(&mut self, gesture: Gesture) {
        let command = self.binding(gesture).map(|binding| CommandGiven(binding.command));
        self.commands.write_batch(command);
    }

    fn takes_swipes(&self) -> bool {
        !self.on_buttons.0 && self.binding(Gesture::Swipe(Heading::Up)).is_some()
    }

    /// Over a panel a pinch is the wheel, which is what zooms a graph.
    fn pinch(&mut self, gesture: Gesture) {
        if self.under.is_interface() {
            let y = if gesture == Gesture::Spread { 1.0 } else { -1.0 };
            let (unit, phase) = (MouseScrollUnit::Line, TouchPhase::Moved);
            self.act(PointerAction::Scroll { unit, x: 0.0, y, phase });
        } else {
            self.give(gesture);
        }
    }
}

fn read_touches(
    mut touches: MessageReader<TouchInput>,
    mut outputs: Outputs,
    mut device: ResMut<DeviceInUse>,
    mut contact: Local<Contact>,
    mut fingers: Local<Vec<(u64, Vec2)>>,
    time: Res<Time<Real>>,
) {
    if let Contact::Undecided { held, .. } = &mut *contact {
        *held += time.delta().min(LONGEST_FRAME);
        if *held > HOLD {
            *contact = Contact::Holding;
        }
    }
    for touch in touches.read() {
        *outputs.target = RenderTarget::Window(WindowRef::Entity(touch.window)).normalize(None);
        let finger = fingers.iter().position(|finger| finger.0 == touch.id);
        match (touch.phase, finger) {
            (TouchPhase::Started, None) => {
                fingers.push((touch.id, touch.position));
                *contact = begin(*contact, &fingers, &mut outputs);
                // One finger is noticed only as it lifts, so that no button changes size under it.
                if fingers.len() > 1 {
                    device.set_if_neq(DeviceInUse(Device::Touch));
                }
            }
            (TouchPhase::Moved, Some(finger)) => {
                fingers[finger].1 = touch.position;
                *contact = follow(*contact, &fingers, &mut outputs);
            }
            (TouchPhase::Ended | TouchPhase::Canceled, Some(finger)) => {
                fingers.remove(finger);
                end(std::mem::take(&mut *contact), touch.phase, &mut outputs);
                device.set_if_neq(DeviceInUse(Device::Touch));
            }
            _ => {}
        }
    }
}

fn begin(contact: Contact, fingers: &[(u64, Vec2)], outputs: &mut Outputs) -> Contact {
    if let Contact::Dragging = contact {
        outputs.act(PointerAction::Release(PointerButton::Primary));
    }
    match *fingers {
        [(_, start)] => {
            outputs.move_to(start);
            Contact::Undecided { start, held: Duration::ZERO }
        }
        [(_, one), (_, other)] => {
            outputs.move_to(one.midpoint(other));
            Contact::Pinching { gap: one.distance(other).max(CLICK_SLACK) }
        }
        _ => Contact::Idle,
    }
}

fn follow(contact: Contact, fingers: &[(u64, Vec2)], outputs: &mut Outputs) -> Contact {
    let at = fingers[0].1;
    match contact {
        Contact::Undecided { start, .. } if start.distance(at) > CLICK_SLACK => {
            if outputs.takes_swipes() {
                return follow(Contact::Swiping { from: start }, fingers, outputs);
            }
            outputs.act(PointerAction::Press(PointerButton::Primary));
            outputs.move_to(at);
            Contact::Dragging
        }
        // A thumb may rest on the glass between turns.
        Contact::Holding if outputs.takes_swipes() => {
            follow(Contact::Swiping { from: *outputs.position }, fingers, outputs)
        }
        Contact::Holding | Contact::Dragging => {
            outputs.move_to(at);
            contact
        }
        Contact::Swiping { from } if from.distance(at) > SWIPE => {
            outputs.give(Gesture::Swipe(heading_of(at - from)));
            Contact::Swiping { from: at }
        }
        Contact::Pinching { mut gap } => {
            let now = at.distance(fingers[1].1).max(CLICK_SLACK);
            while now > gap * PINCH_STEP {
                gap *= PINCH_STEP;
                outputs.pinch(Gesture::Spread);
            }
            while now < gap / PINCH_STEP {
                gap /= PINCH_STEP;
                outputs.pinch(Gesture::Pinch);
            }
            Contact::Pinching { gap }
        }
        _ => contact,
    }
}

fn end(contact: Contact, phase: TouchPhase, outputs: &mut Outputs) {
    let is_tap = matches!(contact, Contact::Undecided { .. }) && phase == TouchPhase::Ended;
    if is_tap {
        outputs.act(PointerAction::Press(PointerButton::Primary));
    }
    if is_tap || matches!(contact, Contact::Dragging) {
        outputs.act(PointerAction::Release(PointerButton::Primary));
    }
    // The camera has yet to see where a pinch was.
    if !matches!(contact, Contact::Pinching { .. } | Contact::Idle) {
        outputs.move_to(AWAY);
    }
}

fn heading_of(way: Vec2) -> Heading {
    match (way.x.abs() > way.y.abs(), way.x > 0.0, way.y > 0.0) {
        (true, true, _) => Heading::Right,
        (true, false, _) => Heading::Left,
        (false, _, true) => Heading::Down,
        (false, _, false) => Heading::Up,
    }
}
