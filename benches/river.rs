//! Times the river's searches beside the `pathfinding` crate's BFS on the same move generator,
//! then the other jobs on a size and on ten times that size.

use std::hint::black_box;
use std::io;
use std::time::{Duration, Instant};

use pathplay::river::{Figure, Graph, Limits, Method, Puzzle, State, Trace, hint, solve};

const ROUNDS: usize = 5;

fn main() {
    compare_with_pathfinding();
    println!();
    scale_tenfold();
}

fn compare_with_pathfinding() {
    println!(
        "| priests, devils, seats | crossings | pathfinding BFS | BFS | speed-up | DFS | hint |"
    );
    println!("|---|---|---|---|---|---|---|");
    for (priests, devils, seats) in [
        (3, 3, 2),
        (100, 100, 4),
        (100_000, 100_000, 4),
        (1_000_000, 1_000_000, 4),
        (2_000, 1_000, 2),
        (2_000, 1_000, 4),
        (600, 300, 20),
        (5_000, 5_000, 500),
    ] {
        let puzzle = puzzle(priests, devils, seats);
        let ours = || crossings(puzzle, Method::Bfs);
        let theirs = || {
            let puzzle = black_box(puzzle);
            let successors = |&state: &State| puzzle.moves(state).map(|(_, next)| next);
            pathfinding::prelude::bfs(&puzzle.start(), successors, |&state| puzzle.is_goal(state))
                .map_or(0, |states| states.len() - 1)
        };
        let length = ours();
        assert_eq!(length, theirs(), "the two searches disagree on {puzzle}");
        let [theirs, bfs, dfs, hint] =
            best_times([&theirs, &ours, &|| crossings(puzzle, Method::Dfs), &|| {
                crossings_left(puzzle)
            }]);
        let speed_up = theirs.div_duration_f64(bfs);
        println!(
            "| {priests}, {devils}, {seats} | {length} | {theirs:.1?} | {bfs:.1?} | {speed_up:.1}× \
             | {dfs:.1?} | {hint:.1?} |"
        );
    }
}

fn scale_tenfold() {
    println!("| job, with 4 seats | pairs | time | ten times the pairs | ratio |");
    println!("|---|---|---|---|---|");
    let row = |name: &str, pairs: u32, job: fn(Puzzle) -> usize| {
        let [small, large] = [pairs, 10 * pairs].map(|pairs| puzzle(pairs, pairs, 4));
        let [small, large] = best_times([&|| job(small), &|| job(large)]);
        let ratio = large.div_duration_f64(small);
        println!("| {name} | {pairs} | {small:.1?} | {large:.1?} | {ratio:.1} |");
    };
    row("BFS", 100_000, |puzzle| crossings(puzzle, Method::Bfs));
    row("DFS", 100_000, |puzzle| crossings(puzzle, Method::Dfs));
    row("hint", 100_000, crossings_left);
    row("BFS trace", 100_000, |puzzle| {
        Trace::record(puzzle, puzzle.start(), Method::Bfs).unwrap().edges().len()
    });
    row("graph", 20_000, |puzzle| Graph::new(puzzle, puzzle.start()).unwrap().edges().len());
    row("DOT", 2_000, |puzzle| draw(puzzle, Limits::GRAPH, |figure, out| figure.write_dot(out)));
    row("SVG", 30, |puzzle| draw(puzzle, Limits::DRAWING, |figure, out| figure.write_svg(out)));
}

fn puzzle(priests: u32, devils: u32, seats: u32) -> Puzzle {
    Puzzle::new(priests, devils, seats).unwrap()
}

fn crossings(puzzle: Puzzle, method: Method) -> usize {
    solve(black_box(puzzle), puzzle.start(), method).unwrap().route.map_or(0, |route| route.len())
}

fn crossings_left(puzzle: Puzzle) -> usize {
    hint(black_box(puzzle), puzzle.start()).unwrap().map_or(0, |hint| hint.crossings_left as usize)
}

fn draw(
    puzzle: Puzzle,
    limits: Limits,
    write: fn(&Figure, &mut Vec<u8>) -> io::Result<()>,
) -> usize {
    let graph = Graph::within(puzzle, puzzle.start(), limits).unwrap();
    let mut bytes = Vec::new();
    write(&Figure::new(&graph, Some(Method::Dfs)).unwrap(), &mut bytes).unwrap();
    bytes.len()
}

/// The jobs take turns, so that a busy spell on the machine falls on all of them alike.
fn best_times<const N: usize>(jobs: [&dyn Fn() -> usize; N]) -> [Duration; N] {
    let mut best = [Duration::MAX; N];
    for _ in 0..ROUNDS {
        for (job, best) in jobs.iter().zip(&mut best) {
            let (start, mut calls) = (Instant::now(), 0);
            // Batches double, so that reading the clock does not count against a short job.
            while calls == 0 || start.elapsed() < Duration::from_millis(2) {
                let batch = calls + 1;
                for _ in 0..batch {
                    black_box(job());
                }
                calls += batch;
            }
            *best = (start.elapsed() / calls).min(*best);
        }
    }
    best
}
