//! Random play, at random frame rates. `MONKEY_ACTIONS` and `MONKEY_SEED` make it longer or different.

use std::collections::HashSet;
use std::mem::discriminant;
use std::time::Duration;

use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::window::WindowFocused;
use pathplay::game::Scene;
use pathplay::game::art::Paint;
use pathplay::game::lab::{self, Lab};
use pathplay::game::snake::{self, Course, ReplayAction, SnakeOptions, Way};
use pathplay::maze::{Cell, PathSearch, Pathfinder};
use pathplay::snake::{Level, Terrain};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::Rig;

#[rustfmt::skip]
const KEYS: &[KeyCode] = {
    use KeyCode::*;
    &[
        KeyA, KeyB, KeyC, KeyD, KeyE, KeyF, KeyG, KeyG, KeyH, KeyI, KeyJ, KeyK, KeyL, KeyM, KeyN, KeyN, KeyO, KeyP, KeyR,
        KeyS, KeyT, KeyV, KeyW, KeyY, KeyZ, ArrowUp, ArrowDown, ArrowLeft, ArrowRight, Space, Space, Enter,
        Escape, Home, End, Equal, Minus, Period, F2, Digit1, Digit2, Digit3,
    ]
};

fn act(rig: &mut Rig, pad: Entity, random: &mut impl RngExt) {
    if random.random_ratio(1, 20) {
        rig.hold(pad, *GamepadButton::all().choose(random).unwrap(), random.random());
    }
    if random.random_ratio(1, 20) {
        let phases = [TouchPhase::Started, TouchPhase::Moved, TouchPhase::Moved, TouchPhase::Ended];
        let [x, y] = [(); 2].map(|()| random.random_range(0.0..200.0));
        rig.finger(*phases.choose(random).unwrap(), x, y);
    }
    let is_river = *rig.get::<State<Scene>>().get() == Scene::River;
    let size = rig.get::<Lab>().size();
    let cell =
        Cell { x: random.random_range(0..size.width()), y: random.random_range(0..size.height()) };
    let button = rig.buttons().choose(random).unwrap().0;
    match random.random_range(0..12) {
        0..3 => rig.activate(button),
        3..8 => rig.queue_key(*KEYS.choose(random).unwrap(), random.random_ratio(1, 10)),
        _ if is_river => rig.click_river_at_random(random),
        8 => _ = rig.app.world_mut().write_message(lab::Action::Press(cell)),
        9 if random.random() => {
            rig.app
                .world_mut()
                .write_message(lab::Action::Point(Some((random.random_range(0..4), cell))));
        }
        9 => _ = rig.app.world_mut().write_message(lab::Action::DragTo(cell)),
        10 if random.random_ratio(1, 3) => {
            let level = Course::Level(Level::all().choose(random).unwrap());
            let ways = [
                Way::Versus,
                Way::Alone(level),
                Way::Alone(Course::today()),
                Way::Alone(Course::Open),
            ];
            let begin = if random.random() { snake::Action::Play } else { snake::Action::Watch };
            rig.app.world_mut().write_message(begin(ways.choose(random).unwrap().clone()));
        }
        10 => {
            _ = rig
                .app
                .world_mut()
                .write_message(snake::Action::Replay(ReplayAction::Seek(random.random())))
        }
        _ => {
            _ = rig
                .app
                .world_mut()
                .write_message(WindowFocused { window: Entity::PLACEHOLDER, focused: false })
        }
    }
}

fn assert_sound(rig: &Rig) {
    rig.assert_river_is_legal();

    let board = rig.live().game().board();
    let mut cells = HashSet::from_iter(board.fruits()) as HashSet<Cell>;
    let arena = board.arena();
    for (_, snake) in board.survivors() {
        assert!(
            snake.cells().all(|cell| arena.terrain(cell) == Terrain::Floor && cells.insert(cell))
        );
        let mut links = snake.cells().zip(snake.cells().skip(1));
        assert!(links.all(|(cell, next)| arena.heading_between(next, cell).is_some()));
    }
    assert_eq!(rig.live().round().recording().steps(), rig.live().game().steps());

    match rig.get::<State<Scene>>().get() {
        Scene::River => rig.assert_river_follows_model(),
        Scene::Snake => rig.assert_heads_follow_model(),
        Scene::Lab => {
            let lab = rig.get::<Lab>();
            for lane in &lab.lanes {
                let Ok(record) = &lane.record else { continue };
                let query = lab.map().query(record.query().search).unwrap();
                let shown = record.report();
                assert_eq!(record.query(), query);
                if shown.is_stopped {
                    continue;
                }
                let fresh = Pathfinder::new(lab.map(), lab.moves).report(query).unwrap();
                if !lane.has_broken_tie {
                    assert_eq!(*shown, fresh);
                    continue;
                }
                assert_eq!(shown.path.is_some(), fresh.path.is_some());
                assert!(shown.scanned.iter().all(|&cell| !lab.map().is_wall(cell)));
                if [PathSearch::Ucs, PathSearch::Astar].contains(&query.search) {
                    let costs = shown.cost.zip(fresh.cost);
                    assert!(costs.is_none_or(|(shown, fresh)| (shown - fresh).abs() < 1e-3));
                }
            }
        }
    }
}

#[test]
fn random_play_keeps_the_model_legal_the_view_true_and_the_world_small() {
    let setting =
        |name, usual: u64| std::env::var(name).map_or(usual, |text| text.parse().unwrap());
    let mut random = Xoshiro256PlusPlus::seed_from_u64(setting("MONKEY_SEED", 1));
    let folder = tempfile::tempdir().unwrap();
    let mut rig = Rig::saving_in(folder.path());
    rig.set(|options: &mut SnakeOptions| {
        (options.run.movements_path, options.run.seed) =
            (Some(folder.path().join("movements.txt")), Some(random.random()));
    });
    let pad = rig.plug_in();
    let (mut settled, mut most, mut ways) = (0, [0; 3], HashSet::new());
    for _ in 0..setting("MONKEY_ACTIONS", 6000) {
        act(&mut rig, pad, &mut random);
        // Now and then two things happen in one frame.
        if random.random_ratio(1, 10) {
            continue;
        }
        rig.frame(Duration::from_millis(
            *[0, 1, 16, 16, 33, 120, 240, 5000].choose(&mut random).unwrap(),
        ));
        assert_sound(&rig);
        if random.random_ratio(1, 8) {
            for _ in 0..6 {
                if rig.is_animating() {
                    rig.frame(Duration::from_millis(250));
                }
            }
            assert_sound(&rig);
        }
        let options = rig.get::<SnakeOptions>();
        if rig.live().game().steps() > 0 {
            ways.insert((discriminant(&options.run.course), options.second_snake));
        }
        settled += u64::from(!rig.is_animating());
        let counts = [
            rig.app.world().entities().count_spawned() as usize,
            rig.get::<Assets<Mesh>>().len(),
            rig.get::<Assets<Paint>>().len(),
        ];
        most = std::array::from_fn(|kind| most[kind].max(counts[kind]));
        assert!(most[0] < 5000 && most[1] < 200 && most[2] < 20, "{most:?}");
    }
    println!("settled {settled} times; most entities, meshes and materials: {most:?}");
    assert!(settled > 1000);
    assert_eq!(ways.len(), 5, "Classic, Levels, Versus, Daily and a map are each played");
    // The last action may not have been applied yet.
    rig.instant();
    rig.assert_river_is_saved_in(folder.path());
}
