//! Gamepads and fingers.

use bevy::input::gamepad::{
    RawGamepadAxisChangedEvent, RawGamepadButtonChangedEvent, RawGamepadEvent,
};
use bevy::input::touch::TouchPhase;
use bevy::input_focus::InputFocus;
use bevy::prelude::*;
use bevy::ui_widgets::ScrollArea;
use pathplay::bindings::{self, Device};
use pathplay::game::river;
use pathplay::game::snake::{Action, Way};
use pathplay::snake::{Driver, Heading, Player, Status};

use super::Rig;

impl Rig {
    pub(super) fn plug_in(&mut self) -> Entity {
        self.app.world_mut().spawn(Gamepad::default()).id()
    }

    pub(super) fn hold(&mut self, pad: Entity, button: GamepadButton, value: f32) {
        self.send(RawGamepadEvent::Button(RawGamepadButtonChangedEvent::new(pad, button, value)));
    }

    fn push(&mut self, pad: Entity, button: GamepadButton) {
        self.hold(pad, button, 1.0);
        self.hold(pad, button, 0.0);
    }

    fn lean(&mut self, pad: Entity, stick: Vec2) {
        for (axis, value) in
            [(GamepadAxis::LeftStickX, stick.x), (GamepadAxis::LeftStickY, stick.y)]
        {
            let event = RawGamepadEvent::Axis(RawGamepadAxisChangedEvent::new(pad, axis, value));
            self.app.world_mut().write_message(event);
        }
        self.instant();
    }

    pub(super) fn finger(&mut self, phase: TouchPhase, x: f32, y: f32) {
        let (position, window) = (vec2(x, y), Entity::PLACEHOLDER);
        self.send(TouchInput { phase, position, window, force: None, id: 1 });
    }

    fn heading_of(&self, player: Player) -> Option<Heading> {
        self.game().board().snake(player).heading()
    }
}

#[test]
fn a_gamepad_ferries_someone_and_undoes_it_and_the_hints_follow_the_device() {
    let mut rig = Rig::new();
    let pad = rig.plug_in();
    for button in [GamepadButton::DPadRight, GamepadButton::DPadRight, GamepadButton::South] {
        rig.push(pad, button);
    }
    rig.assert_says("LB");
    rig.push(pad, GamepadButton::West);
    assert_eq!(rig.get::<river::Model>().position().cost(), 1);
    rig.push(pad, GamepadButton::LeftTrigger);
    assert_eq!(rig.get::<river::Model>().position().cost(), 0);
    rig.key(KeyCode::KeyC);
    assert!(!rig.says("LB"));
}

#[test]
fn a_gamepads_focus_enters_a_panel_that_is_laid_out_late() {
    let lay_out = |rig: &mut Rig| {
        for entity in Vec::from_iter(rig.nodes().iter().map(EntityRef::id)) {
            rig.app.world_mut().get_mut::<ComputedNode>(entity).unwrap().size = Vec2::ONE;
        }
    };
    let is_in_panel = |rig: &Rig| {
        let world = rig.app.world();
        let parent = |&entity: &Entity| world.get::<ChildOf>(entity).map(ChildOf::parent);
        let mut line = std::iter::successors(rig.get::<InputFocus>().get(), parent);
        line.any(|entity| world.get::<ScrollArea>(entity).is_some())
    };
    let mut rig = Rig::new();
    let pad = rig.plug_in();
    lay_out(&mut rig);
    rig.push(pad, GamepadButton::Start);
    assert!(rig.get::<InputFocus>().get().is_some() && !is_in_panel(&rig));
    rig.press("Levels");
    rig.instant();
    lay_out(&mut rig);
    rig.instant();
    assert!(is_in_panel(&rig));
}

#[test]
fn two_gamepads_play_versus() {
    let mut rig = Rig::snake_scene(|options| options.rival = Driver::Human);
    let [idle, first, second] = [(); 3].map(|()| rig.plug_in());
    rig.send(Action::Play(Way::Versus));
    rig.push(first, GamepadButton::DPadRight);
    rig.until(|rig| rig.live().status() == Status::Running);
    rig.push(first, GamepadButton::DPadUp);
    rig.lean(second, vec2(0.2, -0.9));
    rig.lean(idle, vec2(0.3, 0.3));
    rig.run(220);
    assert_eq!(
        [Player::One, Player::Two].map(|it| rig.heading_of(it)),
        [Some(Heading::Up), Some(Heading::Down)]
    );
    rig.push(second, GamepadButton::Start);
    assert_eq!(rig.live().status(), Status::Paused);
}

#[test]
fn a_stick_near_the_diagonal_does_not_waver() {
    let mut rig = Rig::snake_scene(|options| options.auto_move = false);
    let pad = rig.plug_in();
    for stick in [vec2(0.1, -0.9), vec2(0.72, -0.68), vec2(0.68, -0.72), vec2(0.72, -0.68)] {
        rig.lean(pad, stick);
    }
    assert_eq!((rig.game().steps(), rig.heading_of(Player::One)), (1, Some(Heading::Down)));
    rig.lean(pad, vec2(0.95, -0.3));
    assert_eq!((rig.game().steps(), rig.heading_of(Player::One)), (2, Some(Heading::Right)));
}

#[test]
fn one_finger_steers_round_a_corner_without_lifting_but_not_beside_a_panel() {
    let mut rig = Rig::snake_scene(|options| options.auto_move = false);
    rig.finger(TouchPhase::Started, 100.0, 100.0);
    rig.finger(TouchPhase::Moved, 104.0, 115.0);
    assert_eq!(rig.game().steps(), 0);
    rig.finger(TouchPhase::Moved, 106.0, 130.0);
    assert_eq!(rig.heading_of(Player::One), Some(Heading::Down));
    rig.finger(TouchPhase::Moved, 70.0, 135.0);
    assert_eq!(rig.heading_of(Player::One), Some(Heading::Left));
    rig.finger(TouchPhase::Ended, 70.0, 135.0);

    rig.press("Help");
    rig.assert_says("Swipe to steer");
    rig.finger(TouchPhase::Started, 100.0, 100.0);
    rig.finger(TouchPhase::Moved, 100.0, 200.0);
    assert_eq!(rig.game().steps(), 2);
}

#[test]
fn nothing_is_bound_twice_in_one_context() {
    for line in bindings::lines() {
        let keys = line.bindings.iter().flat_map(|binding| binding.keys);
        for key in keys.filter(|key| key.device() != Device::Keyboard) {
            let bound = bindings::bindings_in(line.context).filter(|it| it.keys.contains(key));
            assert_eq!(bound.count(), 1, "{key}");
        }
    }
}
