//! The levels and the daily maze.

use std::collections::HashSet;

use pathplay::snake::*;

fn moves_to_clear(level: &Level, pilot: PilotSpec) -> Option<u64> {
    let mut game = Game::of(&level.variant, Level::SEED);
    let outcome = play(&mut game, &mut [pilot.build(&PilotOptions::default()).unwrap()]).unwrap();
    (outcome == Outcome::Won).then_some(game.steps())
}

#[test]
fn ace_clears_every_level_and_three_stars_can_be_had() {
    for level in Level::all() {
        let by_ace = moves_to_clear(level, PilotSpec::Ace);
        let fewest = by_ace.into_iter().chain(moves_to_clear(level, PilotSpec::FiveStep)).min();
        assert!(by_ace.is_some(), "{}", level.id);
        assert_eq!(level.stars(fewest.unwrap()), 3, "{} takes {fewest:?}", level.id);
    }
}

#[test]
fn the_levels_differ_and_grow_harder_chapter_by_chapter() {
    let levels = Level::all();
    assert!(levels.len() >= 20);
    let mazes = HashSet::<_>::from_iter(levels.iter().map(|it| it.variant.arena.fingerprint()));
    let ids = HashSet::<_>::from_iter(levels.iter().map(|level| &level.id));
    assert_eq!([mazes.len(), ids.len()], [levels.len(); 2]);
    let chapters = Vec::from_iter(levels.chunk_by(|a, b| a.chapter == b.chapter));
    assert_eq!(Vec::from_iter(chapters.iter().map(|run| run[0].chapter)), Chapter::ALL);
    let quota = |level: &Level| level.variant.rules.quota.unwrap();
    assert!(chapters.iter().all(|run| run.is_sorted_by_key(quota)));
    assert!(chapters.is_sorted_by_key(|run| quota(&run[0])));
    assert!(Chapter::ALL.is_sorted_by(|a, b| a.interval() > b.interval()));
    let has_portals = |level: &Level| !level.variant.arena.layout().portals.is_empty();
    assert!(!chapters[0].iter().any(has_portals) && chapters[4].iter().all(has_portals));
}

#[test]
fn stars_fall_at_par_and_at_half_as_much_again() {
    let level = &Level::all()[0];
    let moves = [level.par, level.par + 1, level.two_star_moves(), level.two_star_moves() + 1];
    assert_eq!(moves.map(|moves| level.stars(moves)), [3, 2, 2, 1]);
}

#[test]
fn each_day_has_its_own_maze_with_no_trap_and_a_clear_first_row() {
    let days = (1..=12).flat_map(|month| (1..=28).map(move |day| Daily { year: 2027, month, day }));
    let mut mazes = HashSet::new();
    for daily in days {
        let arena = daily.arena();
        assert!(!arena.is_all_floor() && !arena.floor().any(|cell| arena.is_trap(cell, 1)));
        let head = arena.layout().starts[0][0];
        assert!(arena.layout().walls.iter().all(|wall| wall.y != head.y), "{daily}");
        assert!(mazes.insert(arena.fingerprint()), "{daily}");
    }
}

#[test]
fn players_who_go_different_ways_meet_the_same_run_of_food() {
    let daily = Daily { year: 2027, month: 3, day: 14 };
    let run = |pilot: PilotSpec| {
        let mut game =
            Game::of(&Variant { arena: daily.arena(), ..Variant::default() }, daily.seed());
        let (mut pilot, mut foods) = (pilot.build(&PilotOptions::default()).unwrap(), Vec::new());
        while game.eaten() < 20 {
            foods.extend(game.board().food().filter(|food| foods.last() != Some(food)));
            let heading = pilot.steer(game.board(), Player::One).unwrap();
            game.step_piloted(&[heading]);
            assert_eq!(game.outcome(), None);
        }
        (foods, game.steps())
    };
    let (one, other) = (run(PilotSpec::Ace), run(PilotSpec::FiveStep));
    assert_ne!(one.1, other.1);
    // An apple that would fall on the snake is passed over.
    assert!(one.0.iter().filter(|food| other.0.contains(food)).count() >= 16, "{one:?} {other:?}");
}
