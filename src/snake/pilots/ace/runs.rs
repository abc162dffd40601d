//! How open the board is, and will be as the body leaves it.

use std::array::from_fn;

use super::moments::Moments;
use super::streets::Streets;
use super::trail::Trail;

/// Measures the straight runs of free cells along rows and columns.
#[derive(Clone, Debug)]
pub(super) struct Runs {
    /// Where each node is in `lengths`: by rows, and by columns.
    slots: Vec<[u32; 2]>,
    /// The length of the run, kept at both its ends. A 0 parts each line from the next.
    lengths: Vec<u16>,
    /// For each length of run: its square, its root, and whether it is 1; then 0.
    worths: Vec<[f32; 4]>,
}

impl Runs {
    pub(super) fn new(streets: &Streets) -> Runs {
        let [width, height] = [streets.size.width(), streets.size.height()].map(u32::from);
        let columns = (width + 1) * height + 1;
        let mut slots = streets.table([0; 2]);
        for node in streets.nodes() {
            let [x, y] = [streets.cell(node).x, streets.cell(node).y].map(u32::from);
            slots[node] = [1 + y * (width + 1) + x, columns + x * (height + 1) + y];
        }
        let worth = |length: f32| {
            [length * length / streets.side, length.sqrt(), f32::from(length == 1.0), 0.0]
        };
        Runs {
            slots,
            lengths: vec![0; (columns + (height + 1) * width) as usize],
            worths: (0..=width.max(height)).map(|length| worth(length as f32)).collect(),
        }
    }

    /// What the runs gain as each cell of the body leaves, after the route has eaten.
    pub(super) fn measure(&mut self, trail: &Trail) -> Moments {
        let (tail, unit) = (trail.tail(), 1.0 / (trail.length() + 1) as f32);
        self.lengths.fill(0);
        for node in trail.streets.nodes().filter(|&node| trail.stamp(node) < tail) {
            for slot in self.slots[node] {
                self.free(slot as usize);
            }
        }
        let mut moments = Moments::default();
        // A body that was handed over may lie twice on the shared node.
        for stamp in (tail..=trail.top()).filter(|&stamp| trail.stamp(trail.at(stamp)) == stamp) {
            let [row, column] = self.slots[trail.at(stamp)];
            let (row, column) = (self.gain(row as usize), self.gain(column as usize));
            moments.add(from_fn(|i| row[i] + column[i]), (stamp + 1 - tail) as f32 * unit);
        }
        moments
    }

    /// Frees a cell, and gives what that adds to the worths.
    #[inline(always)]
    fn gain(&mut self, slot: usize) -> [f32; 4] {
        let ([before, after], worths) = (self.free(slot), &self.worths);
        from_fn(|i| worths[before + after + 1][i] - worths[before][i] - worths[after][i])
    }

    /// Joins the runs on both sides of a cell, and gives their lengths.
    #[inline(always)]
    fn free(&mut self, slot: usize) -> [usize; 2] {
        let [before, after] = [slot - 1, slot + 1].map(|slot| usize::from(self.lengths[slot]));
        let whole = (before + after + 1) as u16;
        (self.lengths[slot - before], self.lengths[slot + after]) = (whole, whole);
        [before, after]
    }
}
