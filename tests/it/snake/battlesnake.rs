//! The `battlesnake` rules.

use battlesnake_game_types::types::{
    FoodGettableGame, HealthGettableGame, LengthGettableGame, PositionGettableGame, SimulableGame,
    SnakeBodyGettableGame,
};
use pathplay::snake::Heading::{Down, Left, Right, Up};
use pathplay::snake::{Cause, Duellist, Effort, Outcome, Pilot};
use rand::RngExt;

use super::peer::{NoInstruments, id, peer_board, peer_move};
use super::*;

fn board(snakes: &[&[(u16, u16)]], foods: &[(u16, u16)]) -> Board {
    board_on(Arena::open(size(7, 7)), RuleSet::Battlesnake.into(), snakes, foods)
}

fn causes(board: Board, headings: &[Heading]) -> Vec<Option<Cause>> {
    let mut game = Game::from_board(board, 0);
    game.step(headings);
    let cause = |(player, _)| game.loss(player).map(|loss| loss.cause);
    game.board().players().map(cause).collect()
}

#[test]
fn a_tail_is_safe_unless_its_snake_has_just_eaten() {
    let ring = [(0, 0), (1, 0), (1, 1), (0, 1), (0, 1)];
    assert_eq!(causes(board(&[&ring[..4]], &[(6, 6)]), &[Down]), [None]);
    assert_eq!(causes(board(&[&ring], &[(6, 6)]), &[Down]), [Some(Cause::OwnTail)]);
}

#[test]
fn the_longer_head_survives_and_equal_heads_both_lose() {
    let (short, long, other) = ([(1, 3); 3], [(1, 3); 4], [(3, 3); 3]);
    let head_on = |player| Some(Cause::HeadOn(player));
    for food in [(2, 3), (6, 6)] {
        let meet = |first| causes(board(&[first, &other], &[food]), &[Right, Left]);
        assert_eq!(meet(&long), [None, head_on(Player::One)]);
        assert_eq!(meet(&short), [head_on(Player::Two), head_on(Player::One)]);
    }
}

#[test]
fn a_meal_on_the_last_point_of_health_saves_the_snake_and_doubles_its_tail() {
    let mut hungry = board(&[&[(2, 0), (1, 0), (0, 0)]], &[(3, 0)]);
    hungry.set_health(Player::One, 1);
    assert_eq!(causes(hungry.clone(), &[Down]), [Some(Cause::Starved)]);
    hungry.advance(&[Right]);
    let snake = hungry.snake(Player::One);
    assert_eq!(Vec::from_iter(snake.segments()), [at(3, 0), at(2, 0), at(1, 0), at(1, 0)]);
    assert_eq!(snake.health(), 100);
}

#[test]
fn a_snake_that_hits_a_wall_blocks_nobody_on_that_move() {
    let mut game =
        Game::from_board(board(&[&[(0, 0), (1, 0), (2, 0)], &[(1, 1); 3]], &[(6, 6)]), 0);
    game.step(&[Up, Up]);
    assert_eq!(game.outcome(), Some(Outcome::Winner(Player::Two)));
}

#[test]
fn games_open_as_the_standard_map_does_and_food_comes_at_its_rate() {
    let (arena, rules) = (Arena::open(size(11, 11)), RuleSet::Battlesnake.into());
    let variant = Variant { arena, rules, start: Start::Random, players: Players::Four };
    let mut extra = 0;
    for seed in 0..2000 {
        let mut game = Game::of(&variant, seed);
        let board = game.board();
        assert_eq!((board.foods().len(), board.foods()[4]), (5, at(5, 5)));
        for (snake, food) in board.snakes().iter().zip(board.foods()) {
            let Cell { x, y } = snake.head();
            assert!([x, y].iter().all(|line| [1, 5, 9].contains(line)) && (x, y) != (5, 5));
            assert_eq!((snake.length(), snake.growth(), snake.health()), (3, 2, 100));
            assert_eq!((food.x.abs_diff(x), food.y.abs_diff(y)), (1, 1));
        }
        game.step(&[Up; 4]);
        extra += game.board().foods().len() - 5;
    }
    assert!((250..350).contains(&extra), "{extra}");
}

/// Makes the move under both sets of rules, and compares all that either holds.
fn compare_with_peer(board: &Board, headings: &[Heading; 4]) {
    let moves =
        board.survivors().map(|(player, _)| (id(player), [peer_move(headings[player.index()])]));
    let before = peer_board(board);
    let (_, peer) = before.simulate_with_moves(&NoInstruments, moves).next().unwrap();
    let mut ours = board.clone();
    ours.advance(headings);
    let context = format!("{before}{headings:?}");
    for (player, snake) in ours.players() {
        assert_eq!(peer.is_alive(&id(player)), !snake.is_out(), "{context}");
    }
    for (player, snake) in ours.survivors() {
        let body = peer
            .get_snake_body_vec(&id(player))
            .into_iter()
            .map(|at| peer.position_from_native(at));
        let mut body = Vec::from_iter(body.map(|point| at(point.x as u16, point.y as u16)));
        body.dedup();
        let theirs =
            (body, usize::from(peer.get_length(&id(player))), peer.get_health(&id(player)));
        assert_eq!((snake.cells().collect(), snake.length(), snake.health()), theirs, "{context}");
    }
    assert_eq!(peer.get_all_food_as_positions().len(), ours.foods().len(), "{context}");
}

#[test]
fn random_games_go_as_they_do_in_battlesnake_game_types() {
    let (arena, rules) = (Arena::open(size(11, 11)), RuleSet::Battlesnake.into());
    let (mut rng, mut causes) =
        (Xoshiro256PlusPlus::seed_from_u64(0), std::collections::BTreeSet::new());
    for seed in 0..200 {
        let players = Players::new(2 + seed as usize % 3).unwrap();
        let mut game =
            Game::of(&Variant { arena: arena.clone(), rules, start: Start::Random, players }, seed);
        while game.outcome().is_none() {
            let (board, mut headings) = (game.board(), [Up; 4]);
            for (player, snake) in board.survivors() {
                // The peer takes a snake that reverses off the board before it can block anyone.
                let onward =
                    Heading::ALL.into_iter().filter(|way| Some(way.opposite()) != snake.heading());
                let greedy = Duellist::new(Effort::MIN).steer(board, player).ok();
                let exit = board.exits(player).choose(&mut rng).map(|exit| exit.0);
                let wish = if seed % 2 == 0 { greedy } else { exit };
                let wish = wish.filter(|_| rng.random_ratio(199, 200));
                headings[player.index()] = wish.or(onward.choose(&mut rng)).unwrap();
            }
            compare_with_peer(board, &headings);
            game.step(&headings);
        }
        causes
            .extend(Player::ALL.iter().filter_map(|&player| Some(game.loss(player)?.cause.name())));
    }
    assert!(
        ["head-on", "own-body", "rival", "starved", "wall"]
            .iter()
            .all(|cause| causes.contains(cause))
    );
}
