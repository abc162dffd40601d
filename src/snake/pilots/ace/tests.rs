//! Checks the safety argument step by step, with the real rules as the referee.

use std::collections::HashSet;
use std::sync::Arc;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::features::HAZARDS;
use super::streets::{Node, Streets};
use super::trail::Trail;
use super::*;

fn sizes(sides: &[(u16, u16)]) -> impl Iterator<Item = Size> {
    sides.iter().map(|&(width, height)| Size::new(width, height).unwrap())
}

/// Calls `visit` with every walk that starts with `walk`, keeps to the lanes and never meets itself.
fn street_walks(streets: &Streets, walk: &mut Vec<Node>, visit: &mut impl FnMut(&[Node])) {
    visit(walk);
    for next in streets.junctions[walk[walk.len() - 1]].lanes {
        if next != Node::WALL && !walk.contains(&next) {
            walk.push(next);
            street_walks(streets, walk, visit);
            walk.pop();
        }
    }
}

#[test]
fn a_body_has_no_hazard_exactly_when_it_lies_on_a_street_cycle() {
    let plain = sizes(&[(2, 2), (2, 7), (7, 2), (3, 3), (4, 5), (5, 4), (5, 5), (7, 5), (6, 6)]);
    let zigzags = sizes(&[(3, 3), (3, 7), (7, 3), (5, 5), (7, 7)]).map(Streets::with_zigzag);
    for streets in plain.map(Streets::new).chain(zigzags).map(Arc::new) {
        let size = streets.size;
        let mut trail = Trail::new(streets.clone());
        for tail in streets.nodes() {
            let mut cycles = Vec::new();
            street_walks(&streets, &mut vec![tail], &mut |walk| {
                let is_closed = streets.junctions[walk[walk.len() - 1]].lanes.contains(&tail);
                cycles.extend((is_closed && walk.len() == streets.count()).then(|| walk.to_vec()));
            });
            assert!(!cycles.is_empty());
            street_walks(&streets, &mut vec![tail], &mut |body| {
                trail.lay(body.iter().copied());
                let is_on_cycle = cycles.iter().any(|cycle| cycle.starts_with(body));
                assert_eq!(trail.last_hazard() == 0, is_on_cycle, "{size} {body:?}");
                if is_on_cycle {
                    let mut lap: Vec<Node> = reserve::lap(&trail, 1).collect();
                    lap.rotate_right(body.len());
                    assert!(lap.starts_with(body) && cycles.contains(&lap));
                }
            });
        }
    }
}

/// Puts the food there and lets the pilot eat it. Gives the reason that it is then safe.
fn feed(ace: &mut Ace, board: &mut Board, food: Cell) -> Safety {
    board.place_food(food).unwrap();
    for _ in 0..6 * board.size().area() {
        let heading = ace.next_move(board, Player::One).expect("it has a plan");
        let moved = board.advance(&[heading]);
        assert!(!moved.crashed[0]);
        if moved.ate {
            return ace.active.as_ref().unwrap().safety.clone();
        }
    }
    panic!("the route is too long");
}

fn has_room(board: &Board) -> bool {
    board.free_cells().len() > board.size().area() % 2
}

/// A plan depends only on the body, the proof and the food, so each such state is tried once.
#[test]
fn it_fills_the_smallest_boards_from_every_cell_wherever_the_food_falls() {
    let sides = [(2, 2), (2, 3), (3, 2), (2, 6), (7, 2), (3, 3), (3, 4), (4, 3), (3, 5), (4, 4)];
    for size in sizes(&sides) {
        let start = |body: &[Cell]| (Ace::default(), Board::new(size, &[body]).unwrap());
        let mut pending: Vec<_> = size.cells().map(|cell| start(&[cell])).collect();
        pending
            .push(start(&Vec::from_iter((0..size.width().min(3)).rev().map(|x| Cell { x, y: 0 }))));
        let mut seen = HashSet::new();
        while let Some(state) = pending.pop() {
            for &food in state.1.free_cells() {
                let (mut ace, mut board) = state.clone();
                let safety = feed(&mut ace, &mut board, food);
                let body: Vec<Cell> = board.snake(Player::One).cells().collect();
                if has_room(&board) && seen.insert((body, safety)) {
                    pending.push((ace, board));
                }
            }
        }
        println!("{size}: {} states", seen.len());
    }
}

/// Follows the proof alone to every food there could be, and on until it ends on a cycle.
/// Gives the most meals that this took.
fn redeem_in_full(trail: &mut Trail, board: &Board, proof: &Proof) -> usize {
    let streets = trail.streets.clone();
    let lay = |trail: &mut Trail, board: &Board| {
        trail.lay(board.snake(Player::One).cells().rev().map(|cell| streets.node(cell)));
    };
    lay(trail, board);
    if trail.last_hazard() == 0 {
        return 0;
    }
    let meals = board.free_cells().iter().map(|&food| {
        let mut board = board.clone();
        board.place_food(food).unwrap();
        lay(trail, &board);
        let rest = proof.redeem(trail, streets.node(food));
        for node in trail.route() {
            assert!(board.food().is_some());
            let next = streets.cell_or(node, food);
            let heading = Heading::between(board.snake(Player::One).head(), next).unwrap();
            assert!(!board.advance(&[heading]).crashed[0]);
        }
        assert!(board.food().is_none());
        1 + redeem_in_full(trail, &board, &rest)
    });
    meals.max().unwrap()
}

/// Random weights that love hazards lead into positions that the fitted ones would keep out of.
#[test]
fn every_proof_holds_for_every_food_even_under_reckless_judgement() {
    let (mut rng, mut with_hazard, mut with_lead) = (Rng::seed_from_u64(5), 0, 0);
    for _ in 0..150 {
        let size = Size::new(rng.random_range(2..=7), rng.random_range(2..=7)).unwrap();
        let mut tuning = Tuning { free_stages: rng.random_range(0..=10), ..Tuning::nearest(size) };
        for weights in tuning.stages.iter_mut().flat_map(|it| [&mut it.full, &mut it.guide]) {
            weights.fill_with(|| rng.random_range(-1.0..1.0));
            weights[HAZARDS] -= 5.0;
        }
        let planner = Planner::new(Streets::new(size), tuning);
        let mut ace = Ace { planner: Some(planner), ..Ace::new(Effort::MIN) };
        let mut board = Board::new(size, &[[Cell { x: 0, y: 0 }]]).unwrap();
        while has_room(&board) {
            let food = *board.free_cells().choose(&mut rng).unwrap();
            let Safety::Proof(proof) = feed(&mut ace, &mut board, food) else { continue };
            let mut trail = ace.planner.as_ref().unwrap().trail.clone();
            let meals = redeem_in_full(&mut trail, &board, &proof);
            with_hazard += usize::from(meals > 0);
            with_lead += usize::from(meals > 1);
        }
    }
    assert!(with_hazard > 300 && with_lead > 50, "{with_hazard} {with_lead}");
}
