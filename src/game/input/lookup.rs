//! The binding table as input maps, and which of them answers a key.

use bevy::input::keyboard::{self, KeyboardInput};
use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use leafwing_input_manager::buttonlike::ButtonValue;
use leafwing_input_manager::prelude::{Actionlike, ButtonlikeChord, ClashStrategy, InputMap};
use leafwing_input_manager::user_input::updating::CentralInputStore;

use super::layout::{code_of_character, code_of_named, meaning};
use crate::bindings::{self, Binding, Context, Key};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Modifier {
    Shift,
    /// Ctrl, or Cmd.
    Control,
    Alt,
}

impl Modifier {
    /// AltGr is none: it only changes what a key types.
    pub fn of(key: &keyboard::Key) -> Option<Self> {
        match key {
            keyboard::Key::Shift => Some(Self::Shift),
            keyboard::Key::Control | keyboard::Key::Super => Some(Self::Control),
            keyboard::Key::Alt => Some(Self::Alt),
            _ => None,
        }
    }
}

/// What a map's keys are matched against.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Layer {
    Meaning,
    MeaningWithControl,
    Position,
}

/// A binding's place in the table.
#[derive(Actionlike, Reflect, Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct BindingIndex(usize);

pub(super) struct Lookup {
    bindings: Vec<&'static Binding>,
    maps: HashMap<(Context, Layer), InputMap<BindingIndex>>,
    has_steered_by_position: bool,
}

impl Default for Lookup {
    fn default() -> Self {
        let mut lookup =
            Self { bindings: Vec::new(), maps: default(), has_steered_by_position: false };
        for line in bindings::lines() {
            for binding in line.bindings {
                for &key in binding.keys {
                    lookup.bind(line.context, key, BindingIndex(lookup.bindings.len()));
                }
                lookup.bindings.push(binding);
            }
        }
        lookup
    }
}

impl Lookup {
    fn bind(&mut self, context: Context, key: Key, index: BindingIndex) {
        let code_of = |character| code_of_character(character).expect("the table's keys are known");
        let (layer, code) = match key {
            Key::Named(key) => (Layer::Meaning, code_of_named(key)),
            Key::Typed(character) | Key::Shift(character) => (Layer::Meaning, code_of(character)),
            Key::Pad(_) | Key::Touch(_) => return,
            Key::Position(character) => (Layer::Position, code_of(character)),
            Key::Control(character) | Key::ControlShift(character) => {
                (Layer::MeaningWithControl, code_of(character))
            }
        };
        let map = self.maps.entry((context, layer)).or_default();
        match key {
            Key::Shift(_) | Key::ControlShift(_) => {
                map.insert(index, ButtonlikeChord::new([KeyCode::ShiftLeft, code]))
            }
            _ => map.insert(index, code),
        };
    }

    /// The binding of a key, in the first of `contexts` that has one.
    ///
    /// Dvorak and Colemak put shortcuts on steering keys. Such a key is its shortcut until the
    /// player is seen to steer with the letters rather than the arrows, and with Shift after that.
    /// The second snake has no arrows, so its keys steer from the start.
    pub fn find(
        &mut self,
        event: &KeyboardInput,
        modifiers: &[Modifier],
        contexts: &[Context],
    ) -> Option<&'static Binding> {
        let shift = modifiers.contains(&Modifier::Shift);
        let search = |layer: Layer, code: KeyCode| {
            let mut found = contexts.iter().filter_map(|&context| {
                Some((context, self.pressed(self.maps.get(&(context, layer))?, code, shift)?))
            });
            found.next()
        };
        if modifiers.contains(&Modifier::Alt) {
            return None;
        }
        if modifiers.contains(&Modifier::Control) {
            return search(Layer::MeaningWithControl, meaning(event)?).map(|found| found.1);
        }
        let shortcut = meaning(event).and_then(|code| search(Layer::Meaning, code));
        let shortcut = shortcut.map(|found| found.1);
        let Some((context, steering)) = search(Layer::Position, event.key_code) else {
            return shortcut;
        };
        let is_first_snake = context == Context::FirstSnake;
        if shortcut.is_some() && (shift || is_first_snake && !self.has_steered_by_position) {
            return shortcut;
        }
        self.has_steered_by_position |= is_first_snake;
        Some(steering)
    }

    fn pressed(
        &self,
        map: &InputMap<BindingIndex>,
        code: KeyCode,
        shift: bool,
    ) -> Option<&'static Binding> {
        let mut inputs = CentralInputStore::default();
        inputs.update_buttonlike(code, ButtonValue::from_pressed(true));
        inputs.update_buttonlike(KeyCode::ShiftLeft, ButtonValue::from_pressed(shift));
        let actions = map.process_actions(None, &inputs, ClashStrategy::PrioritizeLongest);
        let index = actions.keys().find(|index| actions.pressed(index))?;
        Some(self.bindings[index.0])
    }
}
