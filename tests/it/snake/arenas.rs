//! Walls, joined edges, portals, several foods, bonus fruit, quotas, and more than two snakes.

use std::collections::HashSet;

use pathplay::snake::Heading::{Down, Left, Right, Up};
use pathplay::snake::*;

use super::*;

fn layout(side: u16) -> Layout {
    Layout { size: size(side, side), ..Layout::default() }
}

fn classic(layout: Layout, snakes: &[&[(u16, u16)]], foods: &[(u16, u16)]) -> Game {
    Game::from_board(board_on(Arena::new(layout).unwrap(), Rules::default(), snakes, foods), 0)
}

fn check_position(game: &Game) {
    let (board, arena) = (game.board(), game.board().arena());
    let mut taken = HashSet::new();
    for (_, snake) in board.survivors() {
        assert!(
            snake.cells().all(|cell| arena.terrain(cell) == Terrain::Floor && taken.insert(cell))
        );
        let mut links = snake.cells().zip(snake.cells().skip(1));
        assert!(links.all(|(ahead, cell)| arena.heading_between(cell, ahead).is_some()));
    }
    assert!(board.fruits().all(|cell| board.has_fruit(cell) && !taken.contains(&cell)));
    assert_eq!(arena.floor().filter(|&cell| board.has_fruit(cell)).count(), board.fruits().count());
    if game.outcome().is_none() {
        assert!(arena.floor().all(|cell| board.is_free(cell) != taken.contains(&cell)));
        assert_eq!(board.free_cells().len() + taken.len(), arena.floor_count());
        let room = board.free_cells().len() - board.bonus().iter().len();
        let wanted = room.min(board.rules().foods.get().into());
        assert!(board.rules().is_battlesnake() || board.foods().len() == wanted);
    }
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn every_position_of_every_variant_is_whole(variant in variants(8), seed: u64) {
        let mut game = Game::of(&variant, seed);
        assert_eq!(game.board().snakes().len(), variant.players.count());
        check_position(&game);
        wander(&mut game, 300, |_, game| check_position(game));
        for (player, _) in game.board().players().filter(|_| game.outcome().is_some()) {
            assert_eq!(game.loss(player).is_none(), game.result_for(player) == Some(GameResult::Won));
        }
    }

    #[test]
    fn every_move_can_be_undone(variant in variants(8)) {
        let arena = variant.arena;
        for cell in arena.floor() {
            for (heading, next) in arena.neighbours(cell) {
                assert_eq!(arena.neighbour(next, heading.opposite()), Some(cell));
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn no_built_in_pilot_runs_into_anything_while_it_has_an_exit(variant in variants(7), seed: u64) {
        for spec in PilotSpec::BUILT_IN {
            let options = PilotOptions { effort: Effort::MIN, ..Default::default() };
            let mut game = Game::of(&variant, seed);
            let mut pilots = Player::ALL.map(|_| spec.build(&options).unwrap());
            while game.outcome().is_none() && game.steps() < 150 {
                let (board, mut headings) = (game.board(), [Up; 4]);
                for (player, _) in board.survivors() {
                    let heading = pilots[player.index()].steer(board, player).unwrap();
                    pilots[player.index()].thinking(board, player);
                    let exits = Vec::from_iter(board.exits(player).map(|exit| exit.0));
                    assert!(exits.is_empty() || exits.contains(&heading), "{spec} at {}", game.steps());
                    headings[player.index()] = heading;
                }
                game.step(&headings);
            }
        }
    }
}

#[test]
fn a_joined_edge_leads_to_the_opposite_one() {
    let mut game = classic(Layout { wrap: true, ..layout(5) }, &[&[(0, 0), (1, 0)]], &[(2, 2)]);
    game.step(&[Left]);
    game.step(&[Up]);
    assert_eq!(bodies(game.board()), [[at(4, 4), at(4, 0)]]);
}

#[test]
fn a_portal_lets_out_beyond_its_twin_unless_a_wall_is_there() {
    let portals = vec![[at(1, 1), at(3, 4)]];
    let mut game = classic(Layout { portals, ..layout(5) }, &[&[(0, 1)], &[(1, 0)]], &[(2, 2)]);
    game.step(&[Right, Down]);
    assert_eq!(game.board().snake(Player::One).head(), at(4, 4));
    assert_eq!(game.loss(Player::Two).unwrap().cause, Cause::Wall);
}

#[test]
fn what_cannot_be_reached_from_the_start_is_wall() {
    let walls = Vec::from_iter((0..5).map(|y| at(1, y)));
    let halves = Layout { walls, ..layout(5) };
    assert_eq!(Arena::new(halves.clone()).unwrap().floor_count(), 15);
    let from_left = Layout { starts: vec![vec![at(0, 0)]], ..halves.clone() };
    assert_eq!(Arena::new(from_left.clone()).unwrap().floor_count(), 5);
    assert_eq!(Arena::new(Layout { wrap: true, ..from_left }).unwrap().floor_count(), 20);

    let refusal = |layout| Arena::new(layout).unwrap_err();
    let apart = vec![vec![at(0, 0)], vec![at(4, 4)]];
    assert_eq!(refusal(Layout { starts: apart, ..halves.clone() }), ArenaError::Start(at(4, 4)));
    let portals = vec![[at(0, 0), at(1, 1)]];
    assert_eq!(refusal(Layout { portals, ..halves }), ArenaError::Portal(at(1, 1)));
    assert_eq!(refusal(Layout { walls: vec![at(0, 0)], ..layout(2) }), ArenaError::Cramped);
}

#[test]
fn each_crash_has_its_cause_and_says_whether_a_move_was_safe() {
    let hook: &[_] = &[(1, 0), (2, 0), (2, 1), (1, 1)];
    for (heading, cause) in [(Up, Cause::Wall), (Right, Cause::OwnBody), (Down, Cause::OwnTail)] {
        let mut game = classic(layout(5), &[hook], &[(4, 4)]);
        game.step(&[heading]);
        assert_eq!(game.loss(Player::One), Some(Loss { cause, step: 1, had_safe_move: true }));
    }
    let mut game = classic(layout(5), &[&[(0, 0), (0, 1)], &[(2, 0)]], &[(4, 4)]);
    game.step(&[Right, Left]);
    let loss = |player| game.loss(player).map(|loss| (loss.cause, loss.had_safe_move));
    assert_eq!(loss(Player::One), Some((Cause::HeadOn(Player::Two), false)));
    assert_eq!(loss(Player::Two), Some((Cause::HeadOn(Player::One), true)));
}

#[test]
fn a_snake_that_is_out_leaves_the_board_and_the_last_one_wins() {
    let snakes: &[&[_]] = &[&[(0, 0), (1, 0)], &[(1, 2)], &[(4, 3)]];
    let mut game = classic(layout(5), snakes, &[(4, 4)]);
    game.step(&[Up, Up, Up]);
    assert!(game.outcome().is_none() && !game.board().snake(Player::One).is_on_board());
    game.step(&[Up, Up, Right]);
    assert_eq!(game.outcome(), Some(Outcome::Winner(Player::Two)));
    assert_eq!(game.board().snake(Player::Two).head(), at(1, 0));
}

#[test]
fn a_bonus_comes_with_every_fifth_food_and_runs_out() {
    let rules = Rules { bonus: true, ..Rules::default() };
    let variant = Variant { arena: Arena::open(size(10, 10)), rules, ..Variant::default() };
    let (mut game, mut cycle) = (Game::of(&variant, 1), Cycle::default());
    let (mut eaten, mut missed) = (0, 0);
    while game.eaten() < 60 {
        let before = game.board().bonus();
        game.step(&[cycle.steer(game.board(), Player::One).unwrap()]);
        let head = game.board().snake(Player::One).head();
        match (before, game.board().bonus()) {
            (Some(old), _) if old.cell == head => eaten += 1,
            (_, Some(new)) if new.moves_left == 20 => assert_eq!(game.eaten() % 5, 0),
            (Some(old), Some(new)) => assert_eq!(new.moves_left, old.moves_left - 1),
            (Some(old), None) => missed += u32::from(old.moves_left == 1),
            (None, new) => assert_eq!(new, None),
        }
    }
    assert!(eaten > 0 && missed > 0, "{eaten} {missed}");
    assert_eq!(game.board().snake(Player::One).score(), 60 + eaten * Bonus::POINTS);
    assert_eq!(length(&game), 63 + eaten as usize);
}

#[test]
fn the_quota_wins_the_game() {
    let rules = Rules { quota: NonZero::new(7), ..Rules::default() };
    let mut game = Game::of(&Variant { rules, ..Variant::default() }, 1);
    assert_eq!(play(&mut game, &mut [Ace::new(Effort::MIN)]), Ok(Outcome::Won));
    assert_eq!((length(&game), game.board().food()), (10, None));
}
