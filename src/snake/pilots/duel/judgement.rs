//! How good a position is for the searching snake, where the search stops.

use std::sync::LazyLock;

use super::bits::Bits;
use super::position::{Body, Position, World};
use super::territory::{Territory, divide};
use crate::snake::RuleSet;

/// A number for each thing that is measured of a snake.
pub type DuelFeatures = [f32; 15];

/// What each feature of a snake is worth, roughly as log odds of winning.
#[derive(Clone, Debug, serde::Deserialize)]
pub struct DuelTuning {
    /// On an empty board.
    pub early: DuelFeatures,
    /// On a board that is half full or more. Between the two they are blended.
    pub late: DuelFeatures,
    /// What a draw is worth. A rival that knew our move could force many that it can only guess at,
    /// so a draw is taken only in place of a position that is nearly lost.
    pub draw: f32,
}

static FITTED: LazyLock<[DuelTuning; 2]> = LazyLock::new(|| {
    let files = [include_str!("classic.json"), include_str!("battlesnake.json")];
    files.map(|json| serde_json::from_str(json).expect("the files are well formed"))
});

impl DuelTuning {
    /// The built-in tuning for those rules.
    pub fn built_in(rules: RuleSet) -> &'static DuelTuning {
        &FITTED[rules as usize]
    }

    /// The weights for a game that is that far on, from 0 to 1.
    pub fn blend(&self, progress: f32) -> DuelFeatures {
        std::array::from_fn(|at| self.early[at] + (self.late[at] - self.early[at]) * progress)
    }
}

/// How far on a game is, by how full its board is.
pub(super) fn progress<B: Bits, const S: usize>(
    world: &World<B, S>,
    position: &Position<B, S>,
) -> f32 {
    (2.0 - 2.0 * position.free.count() as f32 / world.ground.floor_count).min(1.0)
}

/// What a step toward the food is worth to the searching snake.
pub(super) fn appetite<B, const S: usize>(
    position: &Position<B, S>,
    weights: &DuelFeatures,
) -> f32 {
    let [.., nearness, nearness_in_need, _, _, _, _] = *weights;
    let rivals = position.snakes[1..].iter().filter(|rival| rival.is_alive());
    let is_in_need =
        rivals.map(Body::length).any(|length| position.snakes[0].length() <= length + 1);
    (nearness + if is_in_need { nearness_in_need } else { 0.0 }) / 2.0
}

/// The searching snake's worth, less the mean of its rivals'. A rival that is out counts as far behind.
#[inline(never)]
pub(super) fn judge<B: Bits, const S: usize>(
    world: &World<B, S>,
    position: &Position<B, S>,
    weights: &DuelFeatures,
) -> f32 {
    const RIVAL_OUT: f32 = 2.0;
    let worth = features(world, position).map(|features| dot(&features, weights));
    let rivals = (1..S).filter(|&seat| position.snakes[seat].is_alive());
    let (count, sum) =
        rivals.fold((0.0, 0.0), |(count, sum), seat| (count + 1.0, sum + worth[seat]));
    worth[0] - sum / count - (count - 1.0) * RIVAL_OUT
}

#[inline(always)]
fn dot(features: &DuelFeatures, weights: &DuelFeatures) -> f32 {
    features.iter().zip(weights).map(|(feature, weight)| feature * weight).sum()
}

/// The features of each seat's snake.
#[inline(always)]
pub(super) fn features<B: Bits, const S: usize>(
    world: &World<B, S>,
    position: &Position<B, S>,
) -> [DuelFeatures; S] {
    let parts = divide(world, position);
    let rooms: [f32; S] = std::array::from_fn(|seat| parts[seat].cells.count() as f32);
    let all_room: f32 = rooms.iter().sum();
    let mut features = [DuelFeatures::default(); S];
    for (seat, snake) in position.snakes.iter().enumerate().filter(|(_, snake)| snake.is_alive()) {
        let Territory { cells, near, to_fruit, is_shut_in } = &parts[seat];
        let alive = || (0..S).filter(|&other| position.snakes[other].is_alive());
        let rivals = alive().filter(|&other| other != seat);
        let longest = rivals.map(|other| position.snakes[other].length()).max().unwrap_or(0);
        let (length, room) = (snake.length() as f32, rooms[seat]);
        let lead = length - longest as f32;
        let tail = |other: usize| world.trails[other][position.snakes[other].back as usize];
        let tails = alive().filter(|&other| cells.has(tail(other))).count();
        let to_fruit = to_fruit.or_else(|| to_far_fruit(world, position, seat, &parts));
        let spare_health = snake.health as f32 - to_fruit.unwrap_or(world.ground.span) as f32;
        let nearness = to_fruit.map_or(0.0, |moves| 8.0 / (8.0 + moves as f32));
        let spot = world.ground.spot(snake.head);
        features[seat] = [
            room / all_room,
            (room / length).min(2.0),
            near.count() as f32 / 20.0,
            f32::from(*is_shut_in),
            tails.min(1) as f32,
            lead.clamp(-1.0, 1.0),
            lead.clamp(-4.0, 4.0) / 4.0,
            lead / 10.0,
            (*cells & position.fruit).count().min(4) as f32,
            nearness,
            if lead <= 1.0 { nearness } else { 0.0 },
            (1.0 - spare_health / 30.0).max(0.0),
            snake.health as f32 / 100.0,
            spot.walls,
            spot.remoteness,
        ];
    }
    features
}

/// On a board too large to flood, the straight distance to the nearest fruit that nobody has.
#[inline(always)]
fn to_far_fruit<B: Bits, const S: usize>(
    world: &World<B, S>,
    position: &Position<B, S>,
    seat: usize,
    parts: &[Territory<B>; S],
) -> Option<u32> {
    if world.ground.span <= 100 {
        return None;
    }
    let head = world.ground.spot(position.snakes[seat].head).cell;
    let unclaimed = parts.iter().fold(position.fruit, |fruit, part| fruit & !part.cells);
    unclaimed.cells().map(|fruit| world.ground.spot(fruit).cell.distance(head)).min()
}
