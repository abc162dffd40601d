//! The river scene.

use bevy::prelude::*;
use pathplay::game::river::*;
use pathplay::game::settings::Settings;
use pathplay::river::{Graph, Move, Person, Place, Play, Puzzle, Spot};

use super::Rig;

const DEVIL: Action = Action::Click(Target::Person(Person(0)));
const PRIEST: Action = Action::Click(Target::Person(Person(3)));
const BOAT: Action = Action::Click(Target::Boat);

impl Rig {
    pub(super) fn play(&self) -> &Play {
        self.get::<Model>()
    }

    fn stack(&self) -> usize {
        self.get::<AutoMove>().stack.len()
    }

    pub(super) fn state(&self) -> String {
        self.play().puzzle().show(self.play().position().state()).to_string()
    }

    pub(super) fn cross(&mut self) {
        self.send(BOAT);
        self.run(1100);
    }

    /// Everything is heading for where the model has it, and is there if nothing is animating.
    #[track_caller]
    pub(super) fn assert_river_follows_model(&self) {
        let (world, position) = (self.app.world(), self.play().position());
        let geography = Geography::of(self.play().puzzle());
        let is_there = |at: &Transform, home: Vec3| {
            self.is_animating() || at.translation.xz().distance(home.xz()) < 1e-3
        };
        let (boat, hull) = world.try_query::<(&Boat, &Transform)>().unwrap().single(world).unwrap();
        assert!(boat.place == position.boat() && is_there(hull, geography.dock(boat.place)));
        let puzzle = self.play().puzzle();
        assert_eq!(
            (self.count::<Character>(), self.count::<Land>()),
            (puzzle.people().count(), puzzle.places().len())
        );
        let is_sailing = self.get::<Voyage>().0.is_some();
        for (character, at) in world.try_query::<(&Character, &Transform)>().unwrap().iter(world) {
            let seat = position.seat(character.person).filter(|_| is_sailing);
            assert_eq!(character.spot, seat.map_or(position.spot(character.person), Spot::Seated));
            let home = match character.spot {
                Spot::Ashore(place) => geography.spot(character.person, place),
                Spot::Seated(seat) => *hull * geography.seat(seat),
            };
            let may_be_acting = position.loss().is_some();
            assert!(
                may_be_acting || is_there(at, home),
                "{:?} is at {at:?}, not {home}",
                character.person
            );
        }
    }

    /// Where the thing with this name is.
    pub(super) fn position_of(&self, name: &str) -> Vec3 {
        let world = self.app.world();
        let mut things = world.try_query::<(&Name, &Transform)>().unwrap();
        things.iter(world).find(|thing| thing.0.as_str() == name).unwrap().1.translation
    }

    /// How many nodes with this name are on screen.
    pub(super) fn shown(&self, name: &str) -> usize {
        self.nodes()
            .iter()
            .filter(|node| node.get::<Name>().is_some_and(|own| own.as_str() == name))
            .count()
    }
}

#[test]
fn the_classic_scene_keeps_the_originals_arrangement() {
    let geography = Geography::of(&Puzzle::classic());
    assert_eq!((geography.dock(Place::Left).x, geography.dock(Place::Right).x), (-4.0, 4.0));
    assert!((geography.spot(Person(0), Place::Right).x - 5.25).abs() < 1e-4);
    let rig = Rig::new();
    let world = rig.app.world();
    for (_, land) in world.try_query::<(&Land, &Transform)>().unwrap().iter(world) {
        assert!((land.translation.x.abs() - 8.0).abs() < 1e-4);
    }
    rig.assert_river_follows_model();
    rig.assert_says("Never let devils outnumber priests");
    rig.assert_says("Priests and Devils");
    assert!(!rig.says("Level 3") && !rig.says("Fewest to go"));
}

#[test]
fn the_land_says_where_its_people_stand_and_the_boat_docks() {
    let mut rig = Rig::new();
    let before = ["Devil 0", "Boat"].map(|name| rig.position_of(name));
    let world = rig.app.world_mut();
    for (_, mut land) in world.query::<(&Land, &mut Transform)>().iter_mut(world) {
        land.translation.z += 3.0;
    }
    rig.instant();
    assert!(
        ["Devil 0", "Boat"]
            .iter()
            .zip(before)
            .all(|(name, old)| rig.position_of(name).distance(old + Vec3::Z * 3.0) < 1e-3)
    );
}

#[test]
fn auto_move_pops_every_one_and_a_half_seconds_and_lands_everyone() {
    let mut rig = Rig::new();
    rig.press("Auto Move");
    for left in (1..=11).rev() {
        rig.run(1480);
        assert_eq!(rig.stack(), left);
        rig.run(20);
        assert_eq!(rig.stack(), left - 1);
        rig.instant();
        rig.assert_says(if left % 2 == 1 { "to the left" } else { "to the right" });
    }
    rig.run(2000);
    assert_eq!(*rig.get::<Verdict>(), Verdict::Won);
    rig.assert_says("Success!");
    rig.assert_says("11 crossings against a par of 11, with hints");
    assert!(!rig.get::<AutoMove>().is_running() && !rig.is_animating());
    rig.assert_river_follows_model();

    rig.key(KeyCode::KeyA);
    rig.assert_says("already won");
    assert!(!rig.get::<AutoMove>().is_running() && rig.play().position().is_won());
}

#[test]
fn auto_move_says_each_step_as_a_person_would() {
    let mut rig = Rig::new();
    rig.key(KeyCode::KeyA);
    let first = rig.play().puzzle().show(*rig.get::<AutoMove>().stack.last().unwrap()).to_string();
    assert_eq!(first, "move 1 Devils and 1 Priests from right to left");
    rig.assert_says("to come: 11");
    rig.run(1540);
    rig.assert_says("A priest and a devil cross to the left");
    rig.assert_says("to come: 10");
    rig.run(1500);
    rig.assert_says("A priest crosses to the right");
}

#[test]
fn auto_move_wins_from_every_position_with_every_load_aboard() {
    let mut rig = Rig::new();
    let mut games = 0;
    let classic = Puzzle::classic();
    for &state in Graph::new(&classic, classic.start()).unwrap().states() {
        for (priests, devils) in [(0, 0), (1, 0), (0, 1), (1, 1), (2, 0), (0, 2)] {
            let mut game = Play::default();
            game.apply(Move::Jump(state)).unwrap();
            if game.apply(Move::Seat(classic.group(&[devils, priests]).unwrap())).is_err() {
                continue;
            }
            rig.set(|model: &mut Model| model.game = game);
            rig.send(Action::ToggleAuto);
            while rig.get::<AutoMove>().is_running() {
                rig.frame(std::time::Duration::from_millis(250));
            }
            assert_eq!(
                *rig.get::<Verdict>(),
                Verdict::Won,
                "from {state:?} with {priests}P {devils}D"
            );
            games += 1;
        }
    }
    assert!(games > 50);
}

#[test]
fn auto_move_can_take_the_shortest_route_at_another_speed_and_be_stopped() {
    let mut rig = Rig::new();
    rig.send(Action::Jump(Puzzle::classic().parse_state("2,2,1").unwrap()));
    rig.key(KeyCode::KeyA);
    assert_eq!(rig.stack(), 3);
    rig.press("Stop");
    rig.run(4000);
    assert_eq!(rig.state(), "(2, 2, 1)");
    rig.press("Auto options");
    rig.press("Breadth first");
    rig.press("−");
    rig.key(KeyCode::KeyA);
    assert_eq!(rig.stack(), 1);
    rig.run(1040);
    assert_eq!(rig.state(), "(3, 3, 0)");
}

#[test]
fn keys_pressed_while_the_boat_sails_wait_their_turn() {
    let mut rig = Rig::new();
    for key in [
        KeyCode::KeyD,
        KeyCode::KeyD,
        KeyCode::Space,
        KeyCode::ArrowDown,
        KeyCode::KeyD,
        KeyCode::Space,
        KeyCode::KeyN,
    ] {
        rig.key(key);
    }
    rig.run(900);
    assert_eq!(rig.state(), "(2, 0, 0)");
    rig.run(200);
    assert_eq!((rig.state(), rig.play().position().passengers().count()), ("(1, 0, 1)".into(), 1));
    rig.run(1000);
    rig.assert_says("Next: take 2 devils");

    rig.key(KeyCode::Space);
    rig.key(KeyCode::Space);
    rig.key(KeyCode::KeyZ);
    rig.run(3000);
    assert_eq!(rig.state(), "(1, 0, 1)", "Undo drops what was waiting");
}

#[test]
fn a_double_click_on_the_boat_crosses_once_and_auto_move_ignores_the_player() {
    let mut rig = Rig::new();
    [DEVIL, BOAT, BOAT].into_iter().for_each(|action| rig.send(action));
    rig.run(3000);
    assert_eq!(rig.state(), "(1, 0, 0)");
    let docked = rig.play().position().clone();
    [Action::ToggleAuto, DEVIL, BOAT, Action::Hint, Action::ToggleAuto]
        .into_iter()
        .for_each(|action| rig.send(action));
    rig.run(3000);
    assert_eq!(*rig.play().position(), docked);
}

#[test]
fn a_restart_in_the_middle_resets_everything_and_the_timer_too() {
    for lead_up in [&[PRIEST, BOAT][..], &[Action::ToggleAuto]] {
        for wait in [500, 1400, 2000] {
            let mut rig = Rig::new();
            lead_up.iter().for_each(|action| rig.send(action.clone()));
            rig.run(wait);
            rig.press("Restart");
            assert!(rig.get::<Voyage>().0.is_none() && rig.stack() == 0);
            rig.run(3000);
            assert_eq!(
                (rig.play().position(), *rig.get::<Verdict>()),
                (Play::default().position(), Verdict::Playing)
            );
            assert!(!rig.is_animating());
            rig.assert_river_follows_model();
            rig.send(Action::ToggleAuto);
            rig.run(1480);
            assert_eq!(rig.stack(), 11);
        }
    }
}

#[test]
fn a_passenger_counts_for_the_dock_and_the_loss_waits_for_the_boat() {
    let mut rig = Rig::new();
    rig.send(PRIEST);
    rig.run(1000);
    rig.assert_says("On the right, with the boat: 3 priests and 3 devils");
    rig.send(BOAT);
    rig.run(500);
    assert_eq!(*rig.get::<Verdict>(), Verdict::Playing);
    rig.assert_says("On the right: 2 priests and 3 devils");
    rig.assert_says("On the left: nobody");
    rig.run(600);
    rig.assert_says("Outnumbered on the right bank");
    rig.assert_says("3 devils against 2 priests");
    rig.key(KeyCode::KeyA);
    rig.assert_says("This game is lost");
    rig.press("Undo");
    assert_eq!((*rig.get::<Verdict>(), rig.state()), (Verdict::Playing, "(0, 0, 1)".into()));
}

#[test]
fn a_refused_click_says_why() {
    let mut rig = Rig::new();
    rig.send(BOAT);
    rig.assert_says("Nobody to row");
    [DEVIL, PRIEST, Action::Click(Target::Person(Person(1)))]
        .into_iter()
        .for_each(|action| rig.send(action));
    rig.assert_says("The boat is full");
    rig.cross();
    rig.send(Action::Click(Target::Person(Person(1))));
    rig.assert_says("The boat is not there");
}

#[test]
fn hints_load_without_sailing_and_win_in_the_fewest_crossings() {
    let mut rig = Rig::new();
    rig.press("Next step");
    rig.run(2000);
    assert_eq!(
        (rig.play().position().load(), rig.state()),
        (Puzzle::classic().group(&[2, 0]).unwrap(), "(0, 0, 1)".into())
    );
    rig.assert_says("Fewest to go: 11 crossings");
    for _ in 0..11 {
        rig.key(KeyCode::KeyN);
        rig.cross();
    }
    rig.assert_says("Perfect crossing!");
    rig.press("Next level");
    rig.assert_says("The long queue");
    rig.press("Levels");
    rig.assert_says("★☆☆");
}

#[test]
fn switching_scenes_leaves_nothing_behind_and_keeps_the_game() {
    let mut rig = Rig::new();
    rig.set(|settings: &mut Settings| settings.muted = true);
    let entities = rig.count::<Name>();
    rig.key(KeyCode::KeyA);
    rig.run(2000);
    assert!(rig.is_animating());
    rig.press("Snake");
    assert_eq!((rig.count::<Character>(), rig.count::<Boat>(), rig.count::<Land>()), (0, 0, 0));
    assert!(!rig.get::<AutoMove>().is_running() && rig.get::<Voyage>().0.is_none());
    rig.run(3000);
    assert!(!rig.is_animating());
    rig.press("River");
    assert_eq!((rig.count::<Name>(), rig.state()), (entities, "(1, 1, 0)".into()));
    rig.assert_river_follows_model();
}

#[test]
fn custom_puzzles_show_their_par_and_may_be_unsolvable_impossible_or_huge() {
    let mut rig = Rig::new();
    rig.press("Levels");
    rig.press("Your own");
    rig.assert_says("Par is 9 crossings");
    for name in ["Priests", "Devils", "Seats"].repeat(2) {
        rig.press_beside(name, "−");
    }
    rig.assert_says("This one has no solution");
    rig.press("Play it");
    rig.assert_says("This puzzle has no solution");
    rig.assert_says("11 states, ");
    rig.key(KeyCode::KeyA);
    rig.assert_says("There is no route to find");
    rig.press("Levels");
    rig.press_beside("Devils", "+");
    rig.assert_says("would outnumber the priests from the start");
    assert!(rig.buttons().iter().all(|button| button.1 != "Play it"));
    for name in ["Priests", "Devils", "Seats"] {
        (0..25).for_each(|_| rig.press_beside(name, "+"));
    }
    rig.press("Play it");
    assert_eq!(*rig.play().puzzle(), Puzzle::new(20, 20, 6).unwrap());
    rig.assert_river_follows_model();
    rig.press("Graph");
    rig.assert_says(" states, ");
}

#[test]
fn reduced_motion_snaps_into_place() {
    let mut rig = Rig::new();
    rig.set(|settings: &mut Settings| settings.reduced_motion = true);
    rig.send(DEVIL);
    rig.send(BOAT);
    assert!(!rig.is_animating());
    rig.assert_river_follows_model();
}
