//! Arranges a graph in layers by distance, in an order that keeps edges from crossing.
//!
//! An edge joins two adjacent layers, or with an island two states of one layer. That leaves only
//! the ordering step of layered drawing, done here by barycentre sweeps and local swaps.

use rustc_hash::FxHashMap;

use super::graph::Graph;

const SWEEPS: usize = 12;
/// A graph with more edges a layer than this is a thicket in any order, and gets only two sweeps.
const MOST_EDGES_TO_UNTANGLE: usize = 120;

/// A graph's states, in layers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layout {
    layers: Vec<Vec<usize>>,
}

impl Layout {
    /// Arranges the whole graph.
    pub fn new(graph: &Graph) -> Self {
        let nodes = Vec::from_iter(0..graph.states().len());
        let layers = nodes.chunk_by(|&a, &b| graph.depth(a) == graph.depth(b));
        let mut current = Self { layers: layers.map(<[usize]>::to_vec).collect() };
        if graph.edge_count() > MOST_EDGES_TO_UNTANGLE * current.layers.len() {
            current.sweep(graph, true);
            current.sweep(graph, false);
            return current;
        }
        let mut best = (current.crossings(graph), current.clone());
        for sweep in 0..SWEEPS {
            if best.0 == 0 {
                break;
            }
            current.sweep(graph, sweep % 2 == 0);
            (0..current.layers.len()).for_each(|depth| current.untangle(graph, depth));
            let crossings = current.crossings(graph);
            if crossings < best.0 {
                best = (crossings, current.clone());
            }
        }
        best.1
    }

    /// Indexes into the graph's states, by depth. No layer is empty.
    pub fn layers(&self) -> &[Vec<usize>] {
        &self.layers
    }

    /// How many pairs of edges between layers cross.
    pub fn crossings(&self, graph: &Graph) -> usize {
        let mut crossings = 0;
        for pair in self.layers.windows(2) {
            // How many edges, from the nodes passed so far, end at each place of the other layer.
            let mut ends = vec![0; pair[1].len()];
            for places in links(graph, &pair[0], &pair[1]) {
                crossings += places.iter().flat_map(|&place| &ends[place + 1..]).sum::<usize>();
                for place in places {
                    ends[place] += 1;
                }
            }
        }
        crossings
    }

    /// Sorts each layer in turn by the mean place of its neighbours in the layer just sorted.
    fn sweep(&mut self, graph: &Graph, forward: bool) {
        let count = self.layers.len();
        for step in 1..count {
            let (fixed, moving) =
                if forward { (step - 1, step) } else { (count - step, count - step - 1) };
            let (fixed, layer) = (&self.layers[fixed], &self.layers[moving]);
            let mut keyed: Vec<(f64, usize)> = links(graph, layer, fixed)
                .iter()
                .enumerate()
                .map(|(own, places)| {
                    let key = match places.len() {
                        0 => (own as f64 + 0.5) / layer.len() as f64 * fixed.len() as f64 - 0.5,
                        links => places.iter().sum::<usize>() as f64 / links as f64,
                    };
                    (key, layer[own])
                })
                .collect();
            keyed.sort_by(|a, b| a.0.total_cmp(&b.0));
            self.layers[moving] = keyed.into_iter().map(|(_, node)| node).collect();
        }
    }

    /// Moves each node of a layer up for as long as each step removes a crossing.
    fn untangle(&mut self, graph: &Graph, depth: usize) {
        let mut sides = [depth.wrapping_sub(1), depth + 1].map(|side| {
            links(graph, &self.layers[depth], self.layers.get(side).map_or(&[], Vec::as_slice))
        });
        let layer = &mut self.layers[depth];
        for start in 1..layer.len() {
            for lower in (1..=start).rev() {
                let upper = lower - 1;
                // How many more pairs of these two nodes' edges cross now than would after a swap.
                let gain = |side: &Vec<Vec<usize>>| -> i64 {
                    let pairs = |a| side[lower].iter().map(move |b| usize::cmp(a, b) as i64);
                    side[upper].iter().flat_map(pairs).sum()
                };
                if sides.iter().map(gain).sum::<i64>() <= 0 {
                    break;
                }
                layer.swap(upper, lower);
                sides.iter_mut().for_each(|side| side.swap(upper, lower));
            }
        }
    }
}

/// For each node of `layer`, the places of its neighbours in `other`.
fn links(graph: &Graph, layer: &[usize], other: &[usize]) -> Vec<Vec<usize>> {
    let places: FxHashMap<usize, usize> = other.iter().copied().zip(0..).collect();
    let of = |&node| graph.neighbours(node).filter_map(|next| places.get(&next).copied()).collect();
    layer.iter().map(of).collect()
}
