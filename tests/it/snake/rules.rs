//! The rules: starts, moves, food, collisions, endings and a human's turns.

use std::collections::HashSet;

use pathplay::snake::Heading::{Down, Left, Right, Up};
use pathplay::snake::{Driver, Outcome, PilotSpec, PositionError, SizeError, TurnQueue};

use super::*;

fn game(side: u16, snakes: &[&[(u16, u16)]], food: (u16, u16)) -> Game {
    Game::from_board(position(size(side, side), snakes, food), 0)
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn food_never_lands_on_a_snake_and_bodies_stay_whole(setup in setups(7)) {
        let check = |game: &Game| {
            let (board, bodies) = (game.board(), bodies(game.board()));
            let taken: HashSet<Cell> = bodies.concat().into_iter().collect();
            assert_eq!(taken.len(), bodies.concat().len());
            assert!(bodies.iter().all(|body| is_walk(body)));
            assert!(setup.size.cells().all(|cell| board.is_free(cell) != taken.contains(&cell)));
            assert_eq!(board.free_cells().len() + taken.len(), setup.size.area());
            match board.food() {
                Some(food) => assert!(setup.size.contains(food) && !taken.contains(&food)),
                None => assert!(board.free_cells().is_empty() && game.outcome().is_some()),
            }
        };
        let mut game = Game::new(setup);
        assert_eq!(game.outcome(), None);
        check(&game);
        wander(&mut game, 500, |_, game| check(game));
    }

    #[test]
    fn the_last_cell_wins(width in 2..12_u16, height in 2..12_u16, seed: u64) {
        let size = size(width, height);
        let mirror = |cell: Cell| if cell.y % 2 == 1 { at(width - 1 - cell.x, cell.y) } else { cell };
        let winding: Vec<Cell> = size.cells().map(mirror).collect();
        let mut game = Game::from_board(Board::new(size, &[&winding[1..]]).unwrap(), seed);
        assert_eq!(game.board().food(), Some(at(0, 0)));
        game.step(&[Left]);
        assert_eq!((game.outcome(), length(&game)), (Some(Outcome::Won), size.area()));
    }

    #[test]
    fn any_text_is_a_size_or_an_error(text in "[0-9xX×* +-]{0,12}|\\PC{0,8}") {
        if let Ok(size) = text.parse::<Size>() {
            assert_eq!(size.to_string().parse(), Ok(size));
        }
    }

    #[test]
    fn no_keys_reverse_a_snake(keys in prop::collection::vec((0..4_usize, 0..3), 0..24), seed: u64) {
        let mut game = Game::from_board(position(size(60, 60), &[&[(30, 30)]], (30, 29)), seed);
        let mut turns = TurnQueue::default();
        for (key, action) in keys {
            let snake = game.board().snake(Player::One);
            match action {
                0 => turns.push(Heading::ALL[key], snake),
                1 => turns.push_step(Heading::ALL[key], snake),
                _ => game.step(&[turns.take().or(snake.heading()).unwrap_or(Up)]),
            }
            assert_eq!(game.outcome(), None);
        }
    }
}

#[test]
fn corner_starts_lie_along_the_top_rows() {
    let start =
        |size, players| bodies(Game::new(Setup { size, players, ..Setup::default() }).board());
    let row = |y| vec![at(2, y), at(1, y), at(0, y)];
    assert_eq!(start(Size::DEFAULT, Players::One), [row(0)]);
    assert_eq!(start(Size::DEFAULT, Players::Two), [row(0), row(1)]);
    assert_eq!(start(size(2, 2), Players::One), [[at(1, 0), at(0, 0)]]);
    assert_eq!(start(size(2, 2), Players::Two), [[at(0, 0)], [at(0, 1)]]);
}

#[test]
fn random_starts_and_food_are_uniform() {
    let size = size(3, 2);
    let mut counts = [[0; 6]; 6];
    for seed in 0..30_000 {
        let game = Game::new(Setup { size, start: Start::Random, seed, ..Setup::default() });
        let (head, food) = (game.board().snake(Player::One).head(), game.board().food().unwrap());
        counts[size.index(head)][size.index(food)] += 1;
    }
    for (head, row) in counts.iter().enumerate() {
        for (food, count) in row.iter().enumerate() {
            assert!(if head == food { 0..1 } else { 870..1130 }.contains(count), "{counts:?}");
        }
    }
}

#[test]
fn eating_leaves_the_tail_where_it_was() {
    let mut game = game(4, &[&[(1, 0), (0, 0)]], (2, 0));
    game.step(&[Right]);
    assert_eq!(bodies(game.board()), [[at(2, 0), at(1, 0), at(0, 0)]]);
}

#[test]
fn the_wall_the_neck_and_the_tail_are_fatal() {
    for heading in [Up, Left, Down, Right] {
        let mut game = game(4, &[&[(0, 0), (1, 0), (1, 1), (0, 1)]], (3, 3));
        let before = bodies(game.board());
        game.step(&[heading]);
        game.step(&[heading.opposite()]);
        assert_eq!((game.outcome(), game.steps()), (Some(Outcome::Crashed), 1));
        assert_eq!(bodies(game.board()), before);
        assert_eq!(game.board().snake(Player::One).heading(), Some(heading));
    }
}

#[test]
fn meeting_head_on_ends_both_even_on_the_food() {
    for food in [(1, 0), (3, 3)] {
        let mut game = game(4, &[&[(0, 0), (0, 1)], &[(2, 0)]], food);
        game.step(&[Right, Left]);
        assert_eq!(game.outcome(), Some(Outcome::Draw));
        assert!(Player::ALL[..2].iter().all(|&player| game.has_crashed(player)));
        assert_eq!(game.board().food(), Some(at(food.0, food.1)));
    }
}

#[test]
fn swapping_heads_ends_both() {
    let mut game = game(4, &[&[(1, 0)], &[(2, 0)]], (3, 3));
    game.step(&[Right, Left]);
    assert_eq!(game.outcome(), Some(Outcome::Draw));
}

#[test]
fn a_cell_that_the_rival_is_leaving_is_still_fatal() {
    for (heading, winner) in [(Right, Player::One), (Left, Player::Two)] {
        let mut game = game(4, &[&[(2, 0)], &[(1, 0)]], (3, 3));
        game.step(&[heading, heading]);
        assert_eq!(game.outcome(), Some(Outcome::Winner(winner)));
        assert!(game.has_crashed(winner.rival()) && !game.has_crashed(winner));
    }
}

#[test]
fn the_longer_snake_wins_a_stalled_game() {
    let mut game = game(4, &[&[(0, 0)], &[(2, 0), (3, 0)]], (3, 3));
    let laps = [[Down, Down], [Up, Right], [Down, Up], [Up, Left]];
    for headings in laps.iter().cycle().take(160) {
        game.declare_stalled();
        assert_eq!(game.outcome(), None);
        game.step(headings);
    }
    game.declare_stalled();
    assert_eq!(game.outcome(), Some(Outcome::Winner(Player::Two)));
}

#[test]
fn a_game_stalls_after_ten_moves_a_cell_but_only_when_declared() {
    let mut game = game(3, &[&[(0, 0)]], (2, 2));
    for step in 0..90 {
        assert!(!game.is_stalled());
        game.step(&[[Right, Left][step % 2]]);
    }
    assert!(game.is_stalled() && game.outcome().is_none());
    game.declare_stalled();
    assert_eq!(game.outcome(), Some(Outcome::Stalled));
}

#[test]
fn quick_turns_are_kept_in_order_and_a_held_key_counts_once() {
    let game = Game::new(Setup::default());
    let snake = game.board().snake(Player::One);
    let mut turns = TurnQueue::default();
    for key in [Right, Right, Left, Down, Down, Down, Down, Up, Left] {
        turns.push(key, snake);
    }
    assert_eq!([turns.take(), turns.take(), turns.take()], [Some(Down), Some(Left), None]);
    turns.push_step(Left, snake);
    turns.push_step(Right, snake);
    assert_eq!([turns.take(), turns.take()], [Some(Right), None]);
}

#[test]
fn impossible_positions_are_refused() {
    let refusal = |snakes: &[&[Cell]]| Board::new(size(3, 3), snakes).unwrap_err();
    assert_eq!(refusal(&[]), PositionError::SnakeCount);
    assert_eq!(refusal(&[&[]]), PositionError::SnakeCount);
    assert_eq!(refusal(&[&[at(3, 0)]]), PositionError::Outside(at(3, 0), size(3, 3)));
    assert_eq!(refusal(&[&[at(0, 0)], &[at(0, 0)]]), PositionError::Taken(at(0, 0)));
    assert_eq!(refusal(&[&[at(0, 0), at(1, 1)]]), PositionError::Broken(at(0, 0), at(1, 1)));
}

#[test]
fn sizes_and_drivers_read_as_people_type_them() {
    for text in ["30", "30x30", "30X30", "30×30", " 30 x 30 "] {
        assert_eq!(text.parse(), Ok(size(30, 30)));
    }
    for text in ["1x5", "0", "257", "5x99999999999999999999"] {
        assert_eq!(text.parse::<Size>(), Err(SizeError::OutOfRange));
    }
    assert_eq!("Five-Step".parse(), Ok(Driver::Pilot(PilotSpec::FiveStep)));
    let saved = (size(4, 9), Driver::Human, Driver::Pilot(PilotSpec::Exec("./A b".into())));
    let text = r#"["4x9","human","exec:./A b"]"#;
    assert_eq!(serde_json::to_string(&saved).unwrap(), text);
    assert_eq!(serde_json::from_str::<(Size, Driver, Driver)>(text).unwrap(), saved);
}
