//! The river scene.

use bevy::prelude::*;
use pathplay::game::river::*;
use pathplay::game::settings::Settings;
use pathplay::river::{Bank, Graph, Load, Move, Person, Play, Puzzle, Spot};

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

    fn state(&self) -> String {
        self.play().position().state().to_string()
    }

    fn cross(&mut self) {
        self.send(BOAT);
        self.run(1100);
    }

    /// Everything is heading for where the model has it, and is there if nothing is animating.
    #[track_caller]
    pub(super) fn assert_river_follows_model(&self) {
        let (world, position) = (self.app.world(), self.play().position());
        let geography = Geography::of(self.play().puzzle());
        let is_there = |at: &Transform, home: Vec3| {
            self.is_animating() || at.translation.distance(home) < 1e-3
        };
        let (boat, hull) = world.try_query::<(&Boat, &Transform)>().unwrap().single(world).unwrap();
        assert!(boat.bank == position.boat() && is_there(hull, geography.dock(boat.bank)));
        assert_eq!(
            (self.count::<Character>(), self.count::<Land>()),
            (position.people().count(), 2)
        );
        for (character, at) in world.try_query::<(&Character, &Transform)>().unwrap().iter(world) {
            assert_eq!(character.spot, position.spot(character.person));
            let home = match character.spot {
                Spot::Ashore(bank) => geography.place(character.person, bank),
                Spot::Seated(seat) => *hull * geography.seat(seat),
            };
            assert!(is_there(at, home), "{:?} is at {at:?}, not {home}", character.person);
        }
    }
}

#[test]
fn the_classic_scene_keeps_the_originals_arrangement() {
    let geography = Geography::of(Puzzle::CLASSIC);
    assert_eq!((geography.dock(Bank::Left).x, geography.dock(Bank::Right).x), (-4.0, 4.0));
    assert!((geography.place(Person(0), Bank::Right).x - 5.25).abs() < 1e-4);
    let rig = Rig::new();
    let world = rig.app.world();
    for (_, land) in world.try_query::<(&Land, &Transform)>().unwrap().iter(world) {
        assert!((land.translation.x.abs() - 8.0).abs() < 1e-4);
    }
    rig.assert_river_follows_model();
    rig.assert_says("Never let devils outnumber priests");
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
        rig.assert_says(if left % 2 == 1 {
            "Priests from right to left"
        } else {
            "Priests from left to right"
        });
    }
    rig.run(2000);
    assert_eq!(*rig.get::<Verdict>(), Verdict::Won);
    rig.assert_says("success!");
    rig.assert_says("11 crossings against a par of 11, with help");
    assert!(!rig.get::<AutoMove>().is_running() && !rig.is_animating());
    rig.assert_river_follows_model();

    rig.key(KeyCode::KeyA);
    rig.assert_says("already won");
    assert!(!rig.get::<AutoMove>().is_running() && rig.play().position().is_won());
}

#[test]
fn auto_move_shows_each_step_as_it_is_logged() {
    let mut rig = Rig::new();
    rig.key(KeyCode::KeyA);
    let first = rig.get::<AutoMove>().stack.last().unwrap().to_string();
    assert_eq!(first, "move 1 Devils and 1 Priests from right to left");
    rig.assert_says("Stack (11)");
    rig.run(1540);
    rig.assert_says(&first);
    rig.assert_says("Stack (10)");
}

#[test]
fn auto_move_wins_from_every_position_with_every_load_aboard() {
    let mut rig = Rig::new();
    let mut games = 0;
    for &state in Graph::new(Puzzle::CLASSIC, Puzzle::CLASSIC.start()).unwrap().states() {
        for (priests, devils) in [(0, 0), (1, 0), (0, 1), (1, 1), (2, 0), (0, 2)] {
            let mut game = Play::default();
            game.apply(Move::Jump(state)).unwrap();
            if game.apply(Move::Seat(Load { priests, devils })).is_err() {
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
                "from {state} with {priests}P {devils}D"
            );
            games += 1;
        }
    }
    assert!(games > 50);
}

#[test]
fn auto_move_can_take_the_shortest_route_at_another_speed_and_be_stopped() {
    let mut rig = Rig::new();
    rig.send(Action::Jump("2,2,1".parse().unwrap()));
    rig.key(KeyCode::KeyA);
    assert_eq!(rig.stack(), 3);
    rig.press("Stop");
    rig.run(4000);
    assert_eq!(rig.state(), "(2, 2, 1)");
    rig.press("Auto options");
    rig.press("Shortest (BFS)");
    rig.press("−");
    rig.key(KeyCode::KeyA);
    assert_eq!(rig.stack(), 1);
    rig.run(1040);
    assert_eq!(rig.state(), "(3, 3, 0)");
}

#[test]
fn clicks_and_hints_are_ignored_during_a_crossing_and_during_auto_move() {
    let mut rig = Rig::new();
    rig.send(DEVIL);
    rig.send(BOAT);
    rig.run(500);
    let crossing = *rig.play().position();
    [DEVIL, BOAT, Action::Hint].into_iter().for_each(|action| rig.send(action));
    assert_eq!(*rig.play().position(), crossing);
    rig.run(600);
    rig.send(Action::ToggleAuto);
    [DEVIL, BOAT, Action::Hint].into_iter().for_each(|action| rig.send(action));
    assert_eq!(*rig.play().position(), crossing);
}

#[test]
fn a_restart_in_the_middle_resets_everything_and_the_timer_too() {
    for lead_up in [&[PRIEST, BOAT][..], &[Action::ToggleAuto]] {
        for wait in [500, 1400, 2000] {
            let mut rig = Rig::new();
            lead_up.iter().for_each(|&action| rig.send(action));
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
    rig.assert_says("On the right: 3 priests and 3 devils");
    rig.send(BOAT);
    rig.run(500);
    assert_eq!(*rig.get::<Verdict>(), Verdict::Playing);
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
    rig.assert_says("The boat is at the other bank");
}

#[test]
fn hints_load_without_sailing_and_win_in_the_fewest_crossings() {
    let mut rig = Rig::new();
    rig.press("Next step");
    rig.run(2000);
    assert_eq!(
        (rig.play().position().load(), rig.state()),
        (Load { priests: 0, devils: 2 }, "(0, 0, 1)".into())
    );
    for _ in 0..11 {
        rig.cross();
        rig.key(KeyCode::KeyN);
    }
    rig.assert_says("Perfect crossing!");
    rig.press("Next level");
    rig.assert_says("Level 4");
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
fn the_graph_shows_every_classic_state_and_load_and_a_click_goes_there() {
    let mut rig = Rig::new();
    rig.press("Graph");
    rig.assert_says("16 states, 17 edges");
    let texts = rig.texts();
    let count =
        |labels: &[&str]| texts.iter().filter(|text| labels.contains(&text.as_str())).count();
    assert_eq!((count(&["1P", "2P", "1D", "2D", "1D 1P"]), count(&["start", "goal"])), (17, 2));
    rig.press("(2, 2, 1)");
    assert_eq!(rig.state(), "(2, 2, 1)");
    let replay = rig.get::<SearchReplay>();
    let length = |method| replay.trace(method).solution().route.as_ref().unwrap().len();
    assert_eq!(
        (length(pathplay::river::Method::Dfs), length(pathplay::river::Method::Bfs)),
        (3, 1)
    );
}

#[test]
fn a_jump_to_the_goal_earns_no_star() {
    let mut rig = Rig::new();
    rig.send(Action::Jump(Puzzle::CLASSIC.goal()));
    rig.assert_says("earns no star");
    assert_eq!(rig.get::<LevelResults>().best(Puzzle::CLASSIC), None);
}

#[test]
fn the_graph_always_shows_the_present_state_with_all_its_neighbours() {
    let mut rig = Rig::new();
    rig.press("Graph");
    let largest = [(20, 10, 6), (20, 0, 6), (20, 19, 2)]
        .map(|(priests, devils, seats)| Puzzle::new(priests, devils, seats).unwrap());
    for puzzle in pathplay::river::levels().chain(largest) {
        rig.send(Action::Begin(puzzle));
        let graph = rig.play().graph().clone();
        for (index, &state) in graph.states().iter().enumerate().step_by(3) {
            rig.send(Action::Jump(state));
            let buttons = rig.buttons();
            for node in graph.neighbours(index).chain([index]) {
                let name = graph.states()[node].to_string();
                assert!(
                    buttons.iter().any(|button| button.1 == name),
                    "{name} from {state} in {puzzle}"
                );
            }
        }
    }
}

#[test]
fn a_search_can_be_stepped_played_and_paused() {
    let mut rig = Rig::new();
    rig.press("Graph");
    (0..3).for_each(|_| rig.press("Step"));
    rig.assert_says("3 visited. Stack of 2");
    rig.press("Play");
    rig.run(1500);
    rig.press("Pause");
    let tried = rig.get::<SearchReplay>().tried().len();
    rig.run(3000);
    assert_eq!((tried, rig.get::<SearchReplay>().tried().len()), (5, 5));
    rig.press("Play");
    rig.run(10_000);
    assert_eq!(rig.get::<SearchReplay>().tried().len(), 13);
    assert_eq!(
        rig.texts().iter().filter(|text| *text == "◆").count(),
        12 + 1,
        "the route and its legend"
    );
    rig.assert_says("Goal found");
    rig.press("BFS");
    rig.press("Step");
    rig.assert_says("Queue of 1");
}

#[test]
fn custom_puzzles_may_be_unsolvable_impossible_or_huge() {
    let mut rig = Rig::new();
    rig.press("Levels");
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
    assert_eq!(rig.play().puzzle(), Puzzle::new(20, 20, 6).unwrap());
    rig.assert_river_follows_model();
    rig.press("Graph");
    rig.assert_says("Nearest");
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
