//! Times the moves that a duel's search simulates, beside `battlesnake-game-types`, and its efforts.

#[path = "../tests/it/snake/peer.rs"]
mod peer;

use std::hint::black_box;
use std::time::Instant;

use battlesnake_game_types::compact_representation::StandardCellBoard4Snakes11x11 as PeerBoard;
use battlesnake_game_types::types::{HealthGettableGame, SimulableGame, SnakeId};
use pathplay::snake::*;
use peer::{NoInstruments, id, peer_board, peer_move};

fn main() {
    simulation();
    efforts();
}

/// Every twentieth position of some games between weak pilots, while all the snakes are in them.
fn positions(side: u16, players: Players, games: u64) -> Vec<Board> {
    let (arena, rules) = (Arena::open(Size::new(side, side).unwrap()), RuleSet::Battlesnake.into());
    let variant = Variant { arena, rules, start: Start::Random, players };
    let mut boards = Vec::new();
    for seed in 0..games {
        let mut pilots = vec![Ace::new(Effort::new(2).unwrap()); players.count()];
        let keep = |_: &[Heading], game: &Game| {
            let is_whole = game.board().survivors().count() == players.count();
            boards.extend((is_whole && game.steps() % 20 == 10).then(|| game.board().clone()));
            if game.steps() < 200 { Ok(()) } else { Err(PilotError::new("enough")) }
        };
        // Whether it ended or was stopped, its positions have been kept.
        let _ = play_observed(&mut Game::of(&variant, seed), &mut pilots, keep);
    }
    boards
}

/// Millions of turns a second, at best of five, where `work` says how many it simulated.
fn rate(mut work: impl FnMut() -> u64) -> f64 {
    let rates = (0..5).map(|_| {
        let began = Instant::now();
        black_box(work()) as f64 / began.elapsed().as_secs_f64() / 1e6
    });
    rates.fold(0.0, f64::max)
}

/// The peer's own way to expand a tree: every move of every snake that is not plainly fatal.
fn peer_count(board: &PeerBoard, snakes: &[SnakeId], turns: u8) -> u64 {
    let alive = Vec::from_iter(snakes.iter().copied().filter(|snake| board.is_alive(snake)));
    if alive.len() < 2 {
        return 1;
    }
    let children = board.simulate(&NoInstruments, alive);
    children
        .map(|(_, child)| if turns == 1 { 1 } else { peer_count(&child, snakes, turns - 1) })
        .sum()
}

fn simulation() {
    println!("11x11, million turns a second      ours      peer   ratio");
    for (players, turns) in [(Players::Two, 4), (Players::Four, 2)] {
        let boards = positions(11, players, 10);
        let peers = Vec::from_iter(boards.iter().map(peer_board));
        let seats = &Player::ALL[..players.count()];
        let ids = Vec::from_iter(seats.iter().copied().map(id));
        let row = |name: &str, ours: f64, peer: f64| {
            let name = format!("{} snakes, {name}", players.count());
            println!("{name:<30}{ours:>9.2}{peer:>10.2}{:>8.1}", ours / peer);
        };
        row(
            "the search's tree",
            rate(|| boards.iter().map(|board| Duellist::count_positions(board, turns)).sum()),
            rate(|| peers.iter().map(|board| peer_count(board, &ids, turns)).sum()),
        );

        let first_exit =
            |board: &Board, player| board.exits(player).next().map_or(Heading::Up, |exit| exit.0);
        let moves = Vec::from_iter(
            boards
                .iter()
                .map(|board| Vec::from_iter(seats.iter().map(|&seat| first_exit(board, seat)))),
        );
        const REPEATS: usize = 200;
        let ours = rate(|| {
            let turns = boards.iter().zip(&moves).cycle().take(REPEATS * boards.len());
            turns
                .map(|(board, moves)| black_box(board.clone().advance(moves)))
                .fold(0, |count, _| count + 1)
        });
        let peer = rate(|| {
            let turns = peers.iter().zip(&moves).cycle().take(REPEATS * boards.len());
            let next = turns.map(|(board, moves)| {
                let moves = ids.iter().zip(moves).map(|(&id, &heading)| (id, [peer_move(heading)]));
                black_box(board.simulate_with_moves(&NoInstruments, moves).next())
            });
            next.fold(0, |count, _| count + 1)
        });
        row("clone and advance", ours, peer);
    }
}

fn efforts() {
    println!(
        "\nms a move, mean and worst, at effort   1              2              3              4              5"
    );
    for (side, players) in [
        (11, Players::Two),
        (11, Players::Four),
        (19, Players::Two),
        (60, Players::Two),
        (256, Players::Four),
    ] {
        let boards = positions(side, players, 1);
        print!("{:<26}", format!("{side}x{side}, {} snakes", players.count()));
        for effort in (1..=5).filter_map(Effort::new) {
            let times = Vec::from_iter(boards.iter().map(|board| {
                let began = Instant::now();
                black_box(Ace::new(effort).steer(board, Player::One)).unwrap();
                began.elapsed().as_secs_f64() * 1e3
            }));
            let mean = times.iter().sum::<f64>() / times.len() as f64;
            print!("{mean:>9.2}{:>6.0}", times.into_iter().fold(0.0, f64::max));
        }
        println!();
    }
}
