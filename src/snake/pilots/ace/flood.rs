//! How soon the head could reach each cell, as the tail moves out of the way.

use super::streets::{CROSS, Node, Streets, TURN, Traffic};
use super::trail::{NEVER, Stamp, Trail};

/// Figures about the free cells, which are where the next food may fall.
///
/// The first four are means of the distance to them, of its root, of its square, and of as much of
/// it as is within a side. Then comes the number of cells, free or not yet, within two sides. The
/// last three sum, over each move of the shortest ways, the share of free cells that lie beyond it,
/// and its square and cube: these tell one long way round from many short ones.
pub(super) type Reach = [f32; 8];

/// A breadth-first search that may wait for a cell or a hazard to clear. It is an estimate: a real
/// snake cannot stand still, and is hindered by its own route.
#[derive(Clone, Debug)]
pub(super) struct Flood {
    pub distances: Vec<Stamp>,
    /// The cells reached, nearest first, followed by scratch.
    queue: Vec<Node>,
    /// For each of the `queue`, where in it the cell before is.
    sources: Vec<u32>,
    /// For each of the `queue`, the free cells that are reached through it.
    beyond: Vec<u32>,
    /// For each move, the first of the `waiting` entries that it lets in, or 0.
    alarms: Vec<u32>,
    /// Linked lists of cells that were reached before they could be entered, each with its source.
    waiting: Vec<(Node, u32, u32)>,
}

impl Flood {
    pub(super) fn new(streets: &Streets) -> Flood {
        Flood {
            distances: streets.table(NEVER),
            queue: streets.table(Node::WALL),
            sources: streets.table(0),
            beyond: streets.table(0),
            alarms: streets.table(0),
            waiting: vec![(Node::WALL, 0, 0); 4 * streets.count() + 8],
        }
    }

    /// Floods from the head, for a body that starts at stamp `tail`. A hazard holds a lane shut
    /// until `grace` moves before it clears.
    pub(super) fn run(
        &mut self,
        trail: &mut Trail,
        tail: Stamp,
        traffic: Traffic,
        grace: Stamp,
    ) -> Reach {
        trail.work += trail.streets.count();
        let streets = &*trail.streets;
        match traffic {
            Traffic::AnyWay => {
                self.spread(trail, tail, |node| streets.neighbours[node].map(|next| (next, 0)))
            }
            Traffic::OneWay => self.spread(trail, tail, |node| {
                let lanes = streets.junctions[node].lanes;
                let exit = |lane: usize| (lanes[lane], trail.lane_hazard(node, lane) - grace);
                [exit(TURN), exit(CROSS)]
            }),
        }
    }

    /// `exits` gives each way on with a stamp that the tail must have passed.
    /// The inner loop writes before it knows whether to keep, because a branch there mispredicts.
    fn spread<const N: usize>(
        &mut self,
        trail: &Trail,
        tail: Stamp,
        exits: impl Fn(Node) -> [(Node, Stamp); N],
    ) -> Reach {
        let Flood { distances, queue, sources, beyond, alarms, waiting } = self;
        let length = (trail.top() - tail + 1) as usize;
        let free = trail.streets.count().saturating_sub(length);
        let side = trail.streets.side;
        distances.fill(NEVER);
        distances[Node::WALL] = 0;
        alarms[..length + 2].fill(0);
        queue[0] = trail.head();
        let (mut done, mut reached, mut parked, mut found) = (0, 1, 1, 0);
        let mut reach = Reach::default();
        for moves in 1.. {
            let (layer, cleared, before) = (done..reached, tail + moves - 1, found);
            if found == free || (layer.is_empty() && moves as usize > length + 1) {
                break;
            }
            done = reached;
            for place in layer {
                for (next, hazard) in exits(queue[place]) {
                    let (stamp, distance) = (trail.stamp(next), distances[next]);
                    let (is_new, barrier) = (distance == NEVER, stamp.max(hazard));
                    let (enters, waits) =
                        (is_new & (barrier < cleared), is_new & (barrier >= cleared));
                    distances[next] = if enters { moves } else { distance };
                    (queue[reached], sources[reached]) = (next, place as u32);
                    reached += usize::from(enters);
                    found += usize::from(enters & (stamp < tail));
                    let alarm = &mut alarms[if waits { (barrier - tail + 2) as usize } else { 0 }];
                    waiting[parked] = (next, place as u32, std::mem::replace(alarm, parked as u32));
                    parked += usize::from(waits);
                }
            }
            let mut entry = if moves as usize <= length + 1 { alarms[moves as usize] } else { 0 };
            while entry != 0 {
                let (node, source, later) = waiting[entry as usize];
                entry = later;
                if distances[node] == NEVER {
                    distances[node] = moves;
                    (queue[reached], sources[reached]) = (node, source);
                    reached += 1;
                    found += usize::from(trail.stamp(node) < tail);
                }
            }
            let (share, distance) = ((found - before) as f32 / free as f32, moves as f32);
            let root = (distance * side).sqrt();
            let terms = [distance, root, distance * distance / (side * side), distance.min(side)];
            reach.iter_mut().zip(terms).for_each(|(sum, term)| *sum += share * term);
            if distance <= 2.0 * side {
                reach[4] = reached as f32 / side;
            }
        }
        beyond[..reached].fill(0);
        let (mut sums, unit) = ([0.0; 3], 1.0 / free as f32);
        for place in (1..reached).rev() {
            let count = beyond[place] + u32::from(trail.stamp(queue[place]) < tail);
            beyond[sources[place] as usize] += count;
            let share = count as f32 * unit;
            sums = [sums[0] + share, sums[1] + share * share, sums[2] + share * share * share];
        }
        reach[5..].copy_from_slice(&sums);
        reach
    }
}
