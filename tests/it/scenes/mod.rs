//! The real plugins in a headless app, with a clock stepped by hand.

mod devices;
mod keyboard;
mod lab;
mod links;
mod monkey;
mod pacing;
mod river;
mod river_campaign;
mod river_graph;
mod river_monkey;
mod saves;
mod snake;
mod snake_feel;
mod snake_ways;
mod storage;
mod words;

use std::path::Path;
use std::time::{Duration, Instant};

use bevy::input::keyboard::{Key, KeyboardInput, NativeKey};
use bevy::input::{ButtonState, InputPlugin};
use bevy::input_focus::{InputFocus, InputFocusVisible};
use bevy::prelude::*;
use bevy::state::app::StatesPlugin;
use bevy::time::TimeUpdateStrategy;
use bevy::ui::InteractionDisabled;
use bevy::ui_widgets::{Activate, Button};
use bevy_tweening::TweenAnim;
use pathplay::game::art::Paint;
use pathplay::game::settings::Settings;
use pathplay::game::store::Folders;
use pathplay::game::words::Language;

const FRAME: Duration = Duration::from_millis(20);

struct Rig {
    app: App,
}

impl Rig {
    fn new() -> Self {
        Self::with(None, |_| {})
    }

    /// Keeps its files in `folder`.
    fn saving_in(folder: &Path) -> Self {
        Self::with(Some(folder), |_| {})
    }

    fn with(folder: Option<&Path>, prepare: impl FnOnce(&mut World)) -> Self {
        let mut app = App::new();
        app.add_plugins((
            MinimalPlugins,
            StatesPlugin,
            AssetPlugin::default(),
            InputPlugin,
            WindowPlugin::default(),
        ))
        .init_asset::<Mesh>()
        .init_asset::<Paint>()
        .init_asset::<Font>()
        .init_asset::<Image>()
        .init_asset::<AudioSource>()
        .init_resource::<InputFocus>()
        .init_resource::<InputFocusVisible>();
        if let Some(folder) = folder {
            app.insert_resource(Folders { config: folder.into(), data: folder.into() });
        }
        app.add_plugins(pathplay::game::plugin);
        // Whatever the machine's own language is.
        app.world_mut().resource_mut::<Settings>().language.get_or_insert(Language::English);
        prepare(app.world_mut());
        for (_, schedule) in app.world_mut().resource_mut::<Schedules>().iter_mut() {
            schedule.set_executor(bevy::ecs::schedule::SingleThreadedExecutor::new());
        }
        let mut rig = Self { app };
        rig.instant();
        rig.instant();
        rig
    }

    fn frame(&mut self, time: Duration) {
        self.app.insert_resource(TimeUpdateStrategy::ManualDuration(time));
        self.app.update();
    }

    /// A frame in which no time passes.
    fn instant(&mut self) {
        self.frame(Duration::ZERO);
    }

    fn run(&mut self, milliseconds: u64) {
        (0..milliseconds / FRAME.as_millis() as u64).for_each(|_| self.frame(FRAME));
    }

    /// Runs until something holds that waits on another thread too.
    #[track_caller]
    fn until(&mut self, condition: impl Fn(&Self) -> bool) {
        let deadline = Instant::now() + Duration::from_secs(40);
        while !condition(self) {
            assert!(Instant::now() < deadline, "gave up, with {:?} on screen", self.texts());
            self.frame(FRAME);
            std::thread::yield_now();
        }
    }

    fn get<R: Resource>(&self) -> &R {
        self.app.world().resource()
    }

    fn set<R: Resource<Mutability = bevy::ecs::component::Mutable>>(
        &mut self,
        edit: impl FnOnce(&mut R),
    ) {
        edit(&mut self.app.world_mut().resource_mut());
        self.instant();
    }

    fn send(&mut self, message: impl Message) {
        self.app.world_mut().write_message(message);
        self.instant();
    }

    /// Presses a key without running a frame.
    fn queue_key(&mut self, key_code: KeyCode, repeat: bool) {
        let name = format!("{key_code:?}");
        let letter = match key_code {
            KeyCode::Equal => Some("="),
            KeyCode::Minus => Some("-"),
            KeyCode::Period => Some("."),
            _ => name.strip_prefix("Key"),
        };
        let logical_key = letter.map_or(Key::Unidentified(NativeKey::Unidentified), |letter| {
            Key::Character(letter.into())
        });
        let state = ButtonState::Pressed;
        let event = KeyboardInput {
            key_code,
            logical_key,
            state,
            text: None,
            repeat,
            window: Entity::PLACEHOLDER,
        };
        self.app.world_mut().write_message(event);
    }

    fn key(&mut self, key_code: KeyCode) {
        self.queue_key(key_code, false);
        self.instant();
        self.instant();
    }

    /// Every node on screen, in reading order.
    fn nodes(&self) -> Vec<EntityRef<'_>> {
        let world = self.app.world();
        let mut roots =
            world.try_query_filtered::<Entity, (With<Node>, Without<ChildOf>)>().unwrap();
        let (mut pending, mut nodes) = (roots.iter(world).collect::<Vec<_>>(), Vec::new());
        while let Some(node) = pending.pop().map(|entity| world.entity(entity)) {
            if node.get::<Node>().unwrap().display != Display::None {
                pending.extend(node.get::<Children>().into_iter().flatten().rev());
                nodes.push(node);
            }
        }
        nodes
    }

    fn texts(&self) -> Vec<String> {
        self.nodes().iter().filter_map(|node| Some(node.get::<Text>()?.0.clone())).collect()
    }

    fn says(&self, words: &str) -> bool {
        self.texts().iter().any(|text| text.contains(words))
    }

    #[track_caller]
    fn assert_says(&self, words: &str) {
        assert!(self.says(words), "{words:?} is not in {:?}", self.texts());
    }

    /// The buttons that can be pressed, with their labels.
    fn buttons(&self) -> Vec<(Entity, &str)> {
        let world = self.app.world();
        let buttons = self
            .nodes()
            .into_iter()
            .filter(|node| node.contains::<Button>() && !node.contains::<InteractionDisabled>());
        let label = |button: Entity| {
            world.get::<Text>(world.get::<Children>(button).unwrap()[0]).unwrap().as_str()
        };
        buttons.map(|button| (button.id(), label(button.id()))).collect()
    }

    fn activate(&mut self, entity: Entity) {
        self.app.world_mut().trigger(Activate { entity });
        self.app.world_mut().flush();
    }

    #[track_caller]
    fn press(&mut self, label: &str) {
        let button = self.buttons().into_iter().find(|button| button.1 == label);
        self.activate(button.unwrap_or_else(|| panic!("no {label:?} in {:?}", self.buttons())).0);
        self.instant();
        self.instant();
    }

    /// Presses the button with this label that comes first after a setting's name.
    #[track_caller]
    fn press_beside(&mut self, name: &str, label: &str) {
        let is =
            |node: &EntityRef, words: &str| node.get::<Text>().is_some_and(|text| text.0 == words);
        let nodes = self.nodes();
        let after = nodes.iter().rposition(|node| is(node, name)).unwrap();
        let button = nodes[after..]
            .iter()
            .find(|node| is(node, label))
            .unwrap()
            .get::<ChildOf>()
            .unwrap()
            .parent();
        self.activate(button);
        self.instant();
        self.instant();
    }

    fn count<C: Component>(&self) -> usize {
        let world = self.app.world();
        world.try_query::<&C>().map_or(0, |mut query| query.iter(world).count())
    }

    fn is_animating(&self) -> bool {
        let world = self.app.world();
        let Some(mut moving) = world.try_query_filtered::<&Name, With<TweenAnim>>() else {
            return false;
        };
        moving.iter(world).any(|name| name.as_str() != "Confetti")
    }

    /// Closes the game as the window's close button does.
    fn quit(mut self) {
        self.send(AppExit::Success);
    }
}
