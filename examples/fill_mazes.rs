//! Measures how much of a maze `ace` fills.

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

fn main() -> anyhow::Result<()> {
    let args = Args::parse();
    let row = |name: &str, map: fn(u64) -> Map| {
        let seeds = (args.seed..args.seed + args.maps).into_par_iter();
        let fills = seeds.map(|seed| share_filled(&map(seed), seed));
        let shares: Vec<_> = fills.collect::<anyhow::Result<_>>()?;
        println!("| {name} | {:.1}% |", 100.0 * shares.iter().sum::<f64>() / args.maps as f64);
        anyhow::Ok(())
    };
    println!("| maps | filled |\n|---|---|");
    row("corridors two cells wide", wide_corridors)?;
    row("terrain", |seed| made(MazeKind::Terrain, 21, 17, seed))?;
    row("rooms", |seed| made(MazeKind::Rooms, 21, 17, seed))?;
    row("5% walls", |seed| scattered(0.05, seed))?;
    row("10% walls", |seed| scattered(0.1, seed))?;
    row("15% walls", |seed| scattered(0.15, seed))?;
    row("backtracker", |seed| made(MazeKind::Backtracker, 21, 17, seed))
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

fn share_filled(map: &Map, seed: u64) -> anyhow::Result<f64> {
    let arena = Arena::new(Layout::from_map(map)?)?;
    let floor = arena.floor_count();
    let mut game = Game::of(&Variant { arena, ..Variant::default() }, seed);
    play(&mut game, &mut [Ace::default()])?;
    Ok(game.board().snake(Player::One).length() as f64 / floor as f64)
}
