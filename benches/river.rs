//! Times the river's searches beside the `pathfinding` crate's on the same move generator, then
//! the other jobs on a size and on ten times that size.

use std::hint::black_box;
use std::io;
use std::time::{Duration, Instant};

use pathplay::river::{
    DangerRule, Description, Difficulty, Figure, Graph, Level, Limits, Member, Play, Puzzle,
    PuzzleId, Rules, State, Threat, generate, hint, solve, trace,
};
use pathplay::search::Search;

const ROUNDS: usize = 5;

fn main() {
    // A word picks the comparisons whose puzzles have it in their titles.
    let word = std::env::args().skip(1).find(|argument| !argument.starts_with('-'));
    compare_with_pathfinding(word.as_deref().unwrap_or_default());
    if word.is_some() {
        return;
    }
    println!();
    scale_tenfold();
    println!();
    time_the_game();
}

fn compare_with_pathfinding(word: &str) {
    println!("| puzzle | cost | expanded | pathfinding | Pathplay | speed-up | DFS | hint |");
    println!("|---|---|---|---|---|---|---|---|");
    let sizes = [
        (3, 3, 2),
        (100, 100, 4),
        (100_000, 100_000, 4),
        (1_000_000, 1_000_000, 4),
        (2_000, 1_000, 2),
        (2_000, 1_000, 4),
        (600, 300, 20),
        (5_000, 5_000, 500),
    ];
    let mut puzzles =
        Vec::from(sizes.map(|(priests, devils, seats)| pairs(priests, devils, seats)));
    puzzles.extend([
        couples(10, 4, false),
        couples(5, 2, true),
        couples(6, 3, true),
        crowd(),
        walkers(14),
    ]);
    for puzzle in puzzles.iter().filter(|puzzle| puzzle.to_string().contains(word)) {
        let search = if puzzle.is_timed() { Search::Ucs } else { Search::Bfs };
        let ours = || cost(puzzle, search);
        let theirs = || peer_cost(black_box(puzzle));
        let least = ours();
        assert_eq!(least, theirs(), "the two searches disagree on {puzzle}");
        let expanded = solve(puzzle, puzzle.start(), search).unwrap().expanded;
        let [theirs, ours, dfs, hint] =
            best_times([&theirs, &ours, &|| cost(puzzle, Search::Dfs), &|| cost_left(puzzle)]);
        let speed_up = theirs.div_duration_f64(ours);
        println!(
            "| {puzzle} | {least} | {expanded} | {theirs:.1?} | {ours:.1?} | {speed_up:.1}× \
             | {dfs:.1?} | {hint:.1?} |"
        );
    }
}

/// By BFS, or in a timed puzzle by Dijkstra's search.
fn peer_cost(puzzle: &Puzzle) -> usize {
    let (start, goal) = (puzzle.start(), puzzle.goal());
    if puzzle.is_timed() {
        let route = pathfinding::prelude::dijkstra(
            &start,
            |&state| puzzle.moves(state),
            |&state| state == goal,
        );
        return route.map_or(0, |(_, cost)| cost as usize);
    }
    let successors = |&state: &State| puzzle.moves(state).map(|(next, _)| next);
    pathfinding::prelude::bfs(&start, successors, |&state| state == goal)
        .map_or(0, |states| states.len() - 1)
}

fn scale_tenfold() {
    println!("| job, with 4 seats | pairs | time | ten times the pairs | ratio |");
    println!("|---|---|---|---|---|");
    let row = |name: &str, count: u32, job: fn(&Puzzle) -> usize| {
        let [small, large] = [count, 10 * count].map(|count| pairs(count, count, 4));
        let [small, large] = best_times([&|| job(&small), &|| job(&large)]);
        let ratio = large.div_duration_f64(small);
        println!("| {name} | {count} | {small:.1?} | {large:.1?} | {ratio:.1} |");
    };
    row("BFS", 100_000, |puzzle| cost(puzzle, Search::Bfs));
    row("DFS", 100_000, |puzzle| cost(puzzle, Search::Dfs));
    row("A*", 100_000, |puzzle| cost(puzzle, Search::Astar));
    row("hint", 100_000, cost_left);
    row("BFS trace", 100_000, |puzzle| {
        trace(puzzle, puzzle.start(), Search::Bfs, Limits::TRACE).unwrap().steps()
    });
    row("graph", 20_000, |puzzle| Graph::new(puzzle, puzzle.start()).unwrap().edge_count());
    row("DOT", 2_000, |puzzle| draw(puzzle, Limits::GRAPH, |figure, out| figure.write_dot(out)));
    row("SVG", 30, |puzzle| draw(puzzle, Limits::DRAWING, |figure, out| figure.write_svg(out)));
}

/// The work that the window does within a frame.
fn time_the_game() {
    println!("| job | median | slowest |");
    println!("|---|---|---|");
    let row = |name: &str, mut times: Vec<Duration>| {
        times.sort_unstable();
        println!("| {name} | {:.1?} | {:.1?} |", times[times.len() / 2], times[times.len() - 1]);
    };
    let open = |level: &Level| {
        best_times([&|| {
            Play::new(&level.puzzle, level.puzzle.start())
                .map_or(0, |play| play.graph().edge_count())
        }])[0]
    };
    row("open a level", Level::all().iter().map(open).collect());
    for difficulty in Difficulty::ALL {
        let time = |seed| {
            let start = Instant::now();
            black_box(generate(PuzzleId { difficulty, seed }));
            start.elapsed()
        };
        row(
            &format!("generate, {}, 1,000 seeds", difficulty.name()),
            (0..1_000).map(time).collect(),
        );
    }
}

fn pairs(priests: u32, devils: u32, seats: u32) -> Puzzle {
    Puzzle::new(priests, devils, seats).unwrap()
}

fn titled(title: String, rules: Rules) -> Puzzle {
    Description { title, rules, ..Description::default() }.try_into().unwrap()
}

fn couples(count: usize, seats: u32, island: bool) -> Puzzle {
    let cast =
        (0..count).flat_map(|n| ["husband", "wife"].map(|role| Member::new(format!("{role} {n}"))));
    let dangers = (0..count).map(|own| DangerRule {
        who: (0..count).filter(|&other| other != own).map(|other| 2 * other).collect(),
        threat: Threat::Harms,
        victims: vec![2 * own + 1],
        unless: vec![2 * own],
    });
    let title =
        format!("{count} couples, {seats} seats{}", if island { ", an island" } else { "" });
    titled(
        title,
        Rules { island, seats, weight: None, cast: cast.collect(), dangers: dangers.collect() },
    )
}

/// Priests and Devils with too many kinds for the fast path.
fn crowd() -> Puzzle {
    let kinds = [
        ("rowing devils", 6, true),
        ("devils", 20, false),
        ("rowing priests", 10, true),
        ("priests", 25, false),
    ];
    let cast =
        kinds.map(|(name, count, rows)| Member { count, rows, ..Member::new(name) }).to_vec();
    let danger = DangerRule {
        who: vec![0, 1],
        threat: Threat::Outnumbers,
        victims: vec![2, 3],
        unless: vec![],
    };
    let rules = Rules { island: false, seats: 4, weight: None, cast, dangers: vec![danger] };
    titled("35 priests and 26 devils, of whom 16 row, 4 seats".to_owned(), rules)
}

fn walkers(count: u32) -> Puzzle {
    let cast =
        (1..=count).map(|n| Member { minutes: Some(n * n), ..Member::new(format!("walker {n}")) });
    titled(
        format!("{count} walkers and a torch"),
        Rules { seats: 2, cast: cast.collect(), ..Rules::default() },
    )
}

fn cost(puzzle: &Puzzle, search: Search) -> usize {
    let route = solve(black_box(puzzle), puzzle.start(), search).unwrap().route;
    route.map_or(0, |route| route.cost() as usize)
}

fn cost_left(puzzle: &Puzzle) -> usize {
    hint(black_box(puzzle), puzzle.start()).unwrap().map_or(0, |hint| hint.cost_left as usize)
}

fn draw(
    puzzle: &Puzzle,
    limits: Limits,
    write: fn(&Figure, &mut Vec<u8>) -> io::Result<()>,
) -> usize {
    let graph = Graph::within(puzzle, puzzle.start(), limits).unwrap();
    let search = trace(puzzle, puzzle.start(), Search::Dfs, Limits::TRACE).unwrap();
    let mut bytes = Vec::new();
    write(&Figure::new(&graph, Some(&search)), &mut bytes).unwrap();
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
