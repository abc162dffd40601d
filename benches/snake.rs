//! Times Snake's moves, searches, pilots, threads and files. Each figure is the best of several runs.

use std::alloc::{GlobalAlloc, Layout, System};
use std::hint::black_box;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::time::Instant;

use pathplay::snake::*;

struct CountingAllocator;

static ALLOCATIONS: AtomicU64 = AtomicU64::new(0);

// SAFETY: each call goes unchanged to the system's allocator.
unsafe impl GlobalAlloc for CountingAllocator {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.fetch_add(1, Relaxed);
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        unsafe { System.dealloc(pointer, layout) }
    }

    unsafe fn realloc(&self, pointer: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        ALLOCATIONS.fetch_add(1, Relaxed);
        unsafe { System.realloc(pointer, layout, size) }
    }
}

#[global_allocator]
static ALLOCATOR: CountingAllocator = CountingAllocator;

fn main() {
    moves();
    cycle();
    searches();
    five_step();
    threads();
    files();
}

fn seconds<T>(work: impl FnOnce() -> T) -> f64 {
    let began = Instant::now();
    black_box(work());
    began.elapsed().as_secs_f64()
}

fn best(runs: usize, mut measure: impl FnMut() -> f64) -> f64 {
    (0..runs).map(|_| measure()).fold(f64::INFINITY, f64::min)
}

fn square(side: u16) -> Setup {
    Setup { size: Size::new(side, side).unwrap(), seed: 1, ..Setup::default() }
}

fn pilot(spec: &PilotSpec) -> Box<dyn Pilot> {
    spec.build(&PilotOptions::default()).unwrap()
}

/// The rules alone, on moves worked out beforehand. For meals, each food is put just ahead.
fn moves() {
    println!("rules                      ns a move   ns a meal and new food");
    const COUNT: usize = 50;
    for (side, is_full) in [(10, false), (256, false), (256, true)] {
        let (start, mut cycle) = (Game::new(square(side)), Cycle::default());
        cycle.steer(start.board(), Player::One).unwrap();
        let lap = cycle.thinking(start.board(), Player::One).reserve;
        let length = if is_full { lap.len() - COUNT - 1 } else { 3 };
        let body: Vec<Cell> = lap[..length].iter().rev().copied().collect();
        let mut start = Game::from_board(Board::new(start.board().size(), &[body]).unwrap(), 1);
        start.place_food(lap[length + COUNT]).unwrap();
        let route = lap[length - 1..].windows(2).take(COUNT);
        let route: Vec<_> =
            route.map(|pair| (Heading::between(pair[0], pair[1]).unwrap(), pair[1])).collect();
        let [plain, meal] = [false, true].map(|eats| {
            best(200, || {
                // A copy's body has no spare room, so let it grow once before the clock starts.
                let mut game = start.clone();
                game.place_food(route[0].1).unwrap();
                game.step(&[route[0].0]);
                game.place_food(lap[length + COUNT]).unwrap();
                seconds(|| {
                    for &(heading, cell) in &route[1..] {
                        if eats {
                            game.place_food(cell).unwrap();
                        }
                        game.step(&[heading]);
                    }
                    assert_eq!(game.outcome(), None);
                })
            }) * 1e9
                / (COUNT - 1) as f64
        });
        println!("{:<24}{plain:>12.1}{meal:>25.1}", format!("{side}x{side}, length {length}"));
    }
}

fn cycle() {
    println!("\ncycle, whole game       million moves a second");
    for side in [10, 30, 100] {
        let mut pilots = [pilot(&PilotSpec::Cycle)];
        let per_move = best(5, || {
            let mut game = Game::new(square(side));
            seconds(|| play(&mut game, &mut pilots)) / game.steps() as f64
        });
        println!("{:<24}{:>22.1}", square(side).size.to_string(), 1e-6 / per_move);
    }
}

fn searches() {
    let map = pathplay::maze::Map::default();
    let (mut grid, query) = (Grid::of(&map), map.query(PathSearch::Astar).unwrap());
    let mut search_all = || {
        for search in [PathSearch::Bfs, PathSearch::Astar, PathSearch::Longest] {
            black_box(grid.search(search, query.start, query.goal));
        }
    };
    search_all();
    search_all();
    let before = ALLOCATIONS.load(Relaxed);
    search_all();
    println!(
        "\nallocations in a pilot's searches, once warm: {}",
        ALLOCATIONS.load(Relaxed) - before
    );
}

/// Stretches of play from snakes wound over none, half and nine tenths of the board.
fn five_step() {
    println!("\nfive-step, µs a decision        mean     worst");
    for (side, tenths) in [(18, 5), (100, 0), (100, 5), (100, 9), (256, 5)] {
        let size = square(side).size;
        let wind =
            |cell: Cell| if cell.y % 2 == 1 { Cell { x: side - 1 - cell.x, ..cell } } else { cell };
        let mut body: Vec<Cell> =
            size.cells().map(wind).take(1 + size.area() * tenths / 10).collect();
        body.reverse();
        let mut game = Game::from_board(Board::new(size, &[body]).unwrap(), 1);
        let (mut pilot, mut times) = (FiveStep::default(), Vec::new());
        while game.outcome().is_none() && times.len() < 2000 {
            times.push(best(3, || seconds(|| pilot.steer(game.board(), Player::One))) * 1e6);
            game.step(&[pilot.steer(game.board(), Player::One).unwrap()]);
        }
        let mean = times.iter().sum::<f64>() / times.len() as f64;
        let worst = times.into_iter().fold(0.0, f64::max);
        println!("{:<26}{mean:>10.1}{worst:>10.1}", format!("{size}, {}% full", tenths * 10));
    }
}

fn threads() {
    println!("\nbench, seconds            1 thread  2 threads  ratio");
    for (spec, side, games) in [(PilotSpec::Cycle, 30, 200), (PilotSpec::FiveStep, 10, 400)] {
        let trial = Trial { size: square(side).size, start: Start::Random, seed: 0, games };
        let [one, two] = [1, 2].map(|threads| {
            let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
            let run = || trial.run(|| Ok(pilot(&spec)), &AtomicBool::new(false), || {});
            best(3, || pool.install(run).unwrap().seconds)
        });
        println!(
            "{:<24}{one:>10.2}{two:>11.2}{:>7.2}",
            format!("{spec}, {}", trial.size),
            one / two
        );
    }
}

fn files() {
    println!("\nrecording            moves     bytes   save ms   load ms   seek ms    gif ms");
    for (spec, side) in [(PilotSpec::FiveStep, 18), (PilotSpec::Cycle, 30), (PilotSpec::Cycle, 70)]
    {
        let mut game = Game::new(square(side));
        let mut recording = Recording::new(&game);
        let record = |headings: &[Heading], game: &Game| {
            recording.record(headings, game);
            Ok::<(), PilotError>(())
        };
        play_observed(&mut game, &mut [pilot(&spec)], record).unwrap();
        let (text, steps) = (recording.to_string(), game.steps());
        let save = best(3, || seconds(|| recording.to_string()));
        let load = best(3, || seconds(|| text.parse::<Recording>().unwrap()));
        let mut replay = Replay::new(recording);
        let gif = seconds(|| replay.write_gif(std::io::sink(), 600).unwrap());
        let seek =
            seconds(|| (0..100).rev().for_each(|part| replay.seek(steps * part / 100))) / 100.0;
        print!("{:<17}{steps:>9}{:>10}", format!("{spec}, {}", game.setup().size), text.len());
        [save, load, seek, gif].iter().for_each(|time| print!("{:>10.2}", time * 1e3));
        println!();
    }
}
