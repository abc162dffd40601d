//! Measures how much of a maze `ace` fills, beside the most that any pilot could expect to.
//!
//! A *pocket* is floor that one cell cuts off from the rest. A snake that is longer than a pocket
//! still lies across that cell when it runs out of room, so a food there ends its growth.

use clap::Parser;
use pathplay::maze::{Map, MapSize, MazeKind, generate};
use pathplay::snake::*;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use rayon::prelude::*;

#[derive(Parser)]
struct Args {
    /// The maps of each kind, with one game on each
    #[arg(long, default_value_t = 50)]
    maps: u64,
    /// The seed of the first map and its game
    #[arg(long, default_value_t = 5000)]
    seed: u64,
}

/// Shares of the floor.
struct Fill {
    filled: f64,
    bound: f64,
    has_pocket: bool,
}

fn main() -> anyhow::Result<()> {
    let args = Args::parse();
    let row = |name: &str, map: fn(u64) -> Map| {
        let seeds = (args.seed..args.seed + args.maps).into_par_iter();
        let fills = seeds.map(|seed| measure(&map(seed), seed));
        let fills: Vec<_> = fills.collect::<anyhow::Result<_>>()?;
        let filled = percentage(fills.iter().map(|fill| fill.filled));
        let bound = percentage(fills.iter().map(|fill| fill.bound));
        let without = fills.iter().filter(|fill| !fill.has_pocket).map(|fill| fill.filled);
        let (count, without) = (without.clone().count(), percentage(without));
        println!("| {name} | {filled} | {bound} | {without} on {count} maps |");
        anyhow::Ok(())
    };
    println!("| maps | filled | bound | without pockets |\n|---|---|---|---|");
    row("corridors two cells wide", wide_corridors)?;
    row("terrain", |seed| made(MazeKind::Terrain, 21, 17, seed))?;
    row("rooms", |seed| made(MazeKind::Rooms, 21, 17, seed))?;
    row("5% walls", |seed| scattered(0.05, seed))?;
    row("10% walls", |seed| scattered(0.1, seed))?;
    row("backtracker", |seed| made(MazeKind::Backtracker, 21, 17, seed))
}

fn percentage(shares: impl Iterator<Item = f64>) -> String {
    match shares.fold((0.0, 0), |(sum, count), share| (sum + share, count + 1)) {
        (_, 0) => "-".to_owned(),
        (sum, count) => format!("{:.1}%", 100.0 * sum / f64::from(count)),
    }
}

fn made(kind: MazeKind, width: u16, height: u16, seed: u64) -> Map {
    generate(kind, MapSize::new(width, height).expect("the size is in range"), seed)
}

fn wide_corridors(seed: u64) -> Map {
    let narrow = made(MazeKind::Backtracker, 15, 13, seed);
    let line = |wide: u16| 1 + 2 * (wide / 3) + wide % 3 / 2;
    Map::from_fn(20, 17, |Cell { x, y }| narrow.weight(Cell { x: line(x), y: line(y) }))
}

fn scattered(walls: f64, seed: u64) -> Map {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    Map::from_fn(20, 17, |_| u8::from(!rng.random_bool(walls)))
}

fn measure(map: &Map, seed: u64) -> anyhow::Result<Fill> {
    let arena = Arena::new(Layout::from_map(map)?)?;
    let (floor, pockets) = (arena.floor_count(), pocket_sizes(&arena));
    let mut game = Game::of(&Variant { arena, ..Variant::default() }, seed);
    let first_length = game.board().snake(Player::One).length();
    play(&mut game, &mut [Ace::new(Effort::default())])?;
    Ok(Fill {
        filled: game.board().snake(Player::One).length() as f64 / floor as f64,
        bound: expected_length(first_length, floor, &pockets) / floor as f64,
        has_pocket: !pockets.is_empty(),
    })
}

/// For each cell that lies in a pocket and gets food, the size of the smallest such pocket.
fn pocket_sizes(arena: &Arena) -> Vec<usize> {
    let size = arena.size();
    let mut smallest = vec![usize::MAX; size.area()];
    for cut in arena.floor() {
        for (_, first) in arena.neighbours(cut) {
            let onward = |&cell: &Cell| {
                arena.neighbours(cell).map(|(_, next)| next).filter(move |&next| next != cut)
            };
            let part = pathfinding::prelude::bfs_reach(first, onward);
            let part = Vec::from_iter(part.take(arena.floor_count() / 2));
            for &cell in part.iter().filter(|_| part.len() < arena.floor_count() / 2) {
                smallest[size.index(cell)] = smallest[size.index(cell)].min(part.len());
            }
        }
    }
    let has_loop = arena.floor().any(|cell| !arena.is_dead_end(cell));
    let fed = arena.floor().filter(|&cell| !has_loop || !arena.is_dead_end(cell));
    fed.map(|cell| smallest[size.index(cell)]).filter(|&cells| cells < usize::MAX).collect()
}

/// Of a snake that eats every food outside a pocket, and fills the first that it cannot leave.
fn expected_length(first_length: usize, floor: usize, pockets: &[usize]) -> f64 {
    let (mut still_growing, mut expected) = (1.0, 0.0);
    for length in first_length..floor {
        let chance = still_growing / (floor - length) as f64;
        for &cells in pockets.iter().filter(|&&cells| cells + 1 < length).take(floor - length) {
            expected += chance * (length + cells).min(floor) as f64;
            still_growing -= chance;
        }
    }
    expected + still_growing * floor as f64
}
