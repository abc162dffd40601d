//! The rules again by brute force, sharing no logic with the library, and the cases to try.

use pathplay::river::{
    DangerRule, Description, Member, Place, Puzzle, Route, Rules, State, Threat,
};
use pathplay::search::Cost;
use proptest::prelude::*;

/// Every list of counts up to these, in order.
pub fn counts_up_to(most: &[u32]) -> Vec<Vec<u32>> {
    most.iter().fold(vec![Vec::new()], |lists, &most| {
        let longer = |list: Vec<u32>| (0..=most).map(move |count| [&list[..], &[count]].concat());
        lists.into_iter().flat_map(longer).collect()
    })
}

fn is_safe(rules: &Rules, group: &[u32]) -> bool {
    let has = |members: &[usize]| members.iter().any(|&member| group[member] > 0);
    let strength = |members: &[usize]| -> u64 {
        members.iter().map(|&m| u64::from(group[m]) * u64::from(rules.cast[m].strength)).sum()
    };
    !rules.dangers.iter().any(|danger| {
        let threatens = match danger.threat {
            Threat::Harms => has(&danger.who),
            Threat::Outnumbers => strength(&danger.who) > strength(&danger.victims),
        };
        threatens && has(&danger.victims) && !has(&danger.unless)
    })
}

/// The counts on the left, the right and the island, and the boat's side.
fn places(puzzle: &Puzzle, state: State) -> ([Vec<u32>; 3], usize) {
    let (numbers, cast) = (Vec::from_iter(puzzle.numbers(state)), puzzle.cast());
    let left = numbers[..cast.len()].to_vec();
    let island = if puzzle.rules().island {
        numbers[cast.len()..2 * cast.len()].to_vec()
    } else {
        vec![0; cast.len()]
    };
    let right =
        (0..cast.len()).map(|member| cast[member].count - left[member] - island[member]).collect();
    ([left, right, island], numbers[numbers.len() - 1] as usize)
}

pub fn safe_states(puzzle: &Puzzle) -> Vec<State> {
    let sides = puzzle.places().len();
    let mut most =
        Vec::from_iter(puzzle.cast().iter().map(|member| member.count)).repeat(sides - 1);
    most.push(sides as u32 - 1);
    let states = counts_up_to(&most).into_iter().filter_map(|numbers| puzzle.state(&numbers).ok());
    states
        .filter(|&state| places(puzzle, state).0.iter().all(|group| is_safe(puzzle.rules(), group)))
        .collect()
}

pub fn moves(puzzle: &Puzzle, state: State) -> Vec<(State, Cost)> {
    let (rules, (groups, from)) = (puzzle.rules(), places(puzzle, state));
    let most = Vec::from_iter(groups[from].iter().map(|&count| count.min(rules.seats)));
    let mut moves = Vec::new();
    for to in (0..puzzle.places().len()).filter(|&to| to != from) {
        for load in counts_up_to(&most) {
            let aboard = || rules.cast.iter().zip(&load).filter(|(_, count)| **count > 0);
            let weight: u32 = aboard().map(|(member, count)| member.weight * count).sum();
            let mut after = groups.clone();
            for (member, count) in load.iter().enumerate() {
                after[from][member] -= count;
                after[to][member] += count;
            }
            if load.iter().sum::<u32>() <= rules.seats
                && rules.weight.is_none_or(|most| weight <= most)
                && aboard().any(|(member, _)| member.rows)
                && after.iter().chain([&load]).all(|group| is_safe(rules, group))
            {
                let island = if rules.island { &after[2][..] } else { &[] };
                let next = puzzle.state(&[&after[0], island, &[to as u32]].concat()).unwrap();
                let minutes =
                    aboard().map(|(member, _)| member.minutes.unwrap_or(1)).max().unwrap();
                moves.push((next, minutes.into()));
            }
        }
    }
    moves
}

pub fn least_cost(puzzle: &Puzzle, from: State) -> Option<Cost> {
    let route = pathfinding::prelude::dijkstra(
        &from,
        |&state| moves(puzzle, state),
        |&state| state == puzzle.goal(),
    );
    route.map(|(_, cost)| cost)
}

pub fn fewest_crossings(puzzle: &Puzzle, from: State) -> Option<usize> {
    let next = |&state: &State| moves(puzzle, state).into_iter().map(|(next, _)| next);
    pathfinding::prelude::bfs(&from, next, |&state| state == puzzle.goal())
        .map(|states| states.len() - 1)
}

/// Plays a route, which must be legal at every step and end at the goal, and returns its cost.
pub fn play(puzzle: &Puzzle, from: State, route: &Route) -> Cost {
    let (mut state, mut cost) = (from, 0);
    for crossing in route.crossings() {
        let next = puzzle.cross(state, crossing.load, crossing.to).unwrap();
        cost += moves(puzzle, state).iter().find(|legal| legal.0 == next).expect("it is safe").1;
        state = next;
    }
    assert_eq!((state, state.boat()), (puzzle.goal(), Place::Left));
    cost
}

/// Every Priests and Devils of up to `people` of each kind and `seats` seats.
pub fn small_puzzles(people: u32, seats: u32) -> impl Iterator<Item = Puzzle> {
    (0..=people).flat_map(move |p| {
        (0..=people).flat_map(move |d| (1..=seats).filter_map(move |s| Puzzle::new(p, d, s).ok()))
    })
}

/// A puzzle of any rules.
fn any_rules() -> impl Strategy<Value = Puzzle> {
    let member = (1..3u32, prop::bool::weighted(0.7), 0..4u32, 0..4u32, prop::option::of(1..9u32));
    let danger = (prop::collection::vec(0..6u8, 4), any::<bool>());
    let boat =
        (1..4u32, prop::option::weighted(0.3, 2..7u32), prop::bool::weighted(0.25), any::<bool>());
    let parts = (prop::collection::vec(member, 2..5), prop::collection::vec(danger, 0..3), boat);
    parts.prop_filter_map("no puzzle", |(members, dangers, (seats, weight, island, is_timed))| {
        let member = |(index, (count, rows, weight, strength, minutes)): (
            usize,
            (_, _, _, _, Option<u32>),
        )| {
            let minutes = minutes.filter(|_| is_timed);
            Member {
                count,
                rows,
                weight,
                strength,
                minutes,
                ..Member::new(format!("kind {index}"))
            }
        };
        let cast = Vec::from_iter(members.into_iter().enumerate().map(member));
        let danger = |(parts, is_harm): (Vec<u8>, bool)| {
            let those = |wanted: &[u8]| {
                (0..cast.len()).filter(|&member| wanted.contains(&parts[member])).collect()
            };
            let threat = if is_harm { Threat::Harms } else { Threat::Outnumbers };
            DangerRule {
                who: those(&[0, 1, 2]),
                threat,
                victims: those(&[2, 3, 4]),
                unless: those(&[5]),
            }
        };
        let mut dangers = Vec::from_iter(dangers.into_iter().map(danger));
        dangers.retain(|danger| !danger.who.is_empty() && !danger.victims.is_empty());
        let rules = Rules { island, seats, weight, cast, dangers };
        Description { rules, ..Description::default() }.try_into().ok()
    })
}

/// A puzzle of any rules, or Priests and Devils with few priests to spare, and a safe state of it.
pub fn position() -> impl Strategy<Value = (Puzzle, State)> {
    let pairs = (1..12u32, 0..3u32, 1..7u32)
        .prop_map(|(devils, spare, seats)| super::puzzle(devils + spare, devils, seats));
    (prop_oneof![3 => any_rules(), 1 => pairs], any::<prop::sample::Index>(), any::<bool>())
        .prop_map(|(puzzle, index, is_start)| {
            let state = if is_start { puzzle.start() } else { *index.get(&safe_states(&puzzle)) };
            (puzzle, state)
        })
}
