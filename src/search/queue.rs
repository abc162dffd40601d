//! A priority queue for priorities that mostly rise a little at a time, as g and f do.
//!
//! Priorities are cut into narrow buckets. Only the lowest bucket is kept in order; the next ones
//! are unordered lists in a ring, and whatever lies beyond the ring waits in a heap. So a push or
//! a pop costs a few steps, however long the queue is.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::space::Cost;

const RING: usize = 2048;
/// How many buckets the cheapest move spans, at most.
const BUCKETS_A_MOVE: Cost = 64;

/// Which of two equal priorities leaves first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Ties {
    #[default]
    Oldest,
    Newest,
}

/// Items are numbers. Each goes with its priority.
#[derive(Clone, Debug, Default)]
pub(super) struct Queue {
    ties: Ties,
    /// A priority's bucket is the priority shifted right by this.
    shift: u32,
    /// Everything in `bucket` or below it, the next to leave last.
    lowest: Vec<(Cost, u32)>,
    bucket: Cost,
    /// For each place in the ring that has a bit in `filled`, its newest link.
    heads: Vec<u32>,
    filled: [u64; RING / 64],
    links: Vec<Link>,
    /// The first link of the list of those that can be used again.
    spare: Option<u32>,
    /// With a count of pushes, which keeps equals in order.
    beyond: BinaryHeap<Reverse<(Cost, u64, u32)>>,
    pushed_beyond: u64,
}

#[derive(Clone, Copy, Debug)]
struct Link {
    priority: Cost,
    item: u32,
    /// The link itself, at the end of a list.
    older: u32,
}

impl Queue {
    /// Empties the queue but for one item.
    pub(super) fn reset(&mut self, least_cost: Cost, ties: Ties, priority: Cost, item: u32) {
        self.ties = ties;
        self.shift = least_cost.div_ceil(BUCKETS_A_MOVE).next_power_of_two().ilog2();
        self.bucket = priority >> self.shift;
        self.lowest.clear();
        self.lowest.push((priority, item));
        self.heads.resize(RING, 0);
        self.filled.fill(0);
        self.links.clear();
        self.spare = None;
        self.beyond.clear();
    }

    #[inline]
    pub(super) fn push(&mut self, priority: Cost, item: u32) {
        let bucket = priority >> self.shift;
        if bucket <= self.bucket {
            self.push_lowest(priority, item);
        } else if bucket - self.bucket < RING as Cost {
            self.push_ring(bucket as usize % RING, priority, item);
        } else {
            self.pushed_beyond += 1;
            self.beyond.push(Reverse((priority, self.pushed_beyond, item)));
        }
    }

    /// The next to leave.
    #[inline]
    pub(super) fn peek(&mut self) -> Option<(Cost, u32)> {
        if self.lowest.is_empty() {
            self.advance();
        }
        self.lowest.last().copied()
    }

    /// Removes what [`Self::peek`] gave.
    #[inline]
    pub(super) fn pop(&mut self) {
        self.lowest.pop();
    }

    /// Makes an item the next to leave, if it ties with what [`Self::peek`] gave.
    pub(super) fn bring_forward(&mut self, item: u32) {
        let tied = self.lowest.last().map(|&(priority, _)| (priority, item));
        if let Some(place) = self.lowest.iter().rposition(|&entry| Some(entry) == tied) {
            self.lowest[place..].rotate_left(1);
        }
    }

    #[inline]
    fn push_lowest(&mut self, priority: Cost, item: u32) {
        let leaves_later = |&(other, _): &(Cost, u32)| {
            other > priority || (other == priority && self.ties == Ties::Newest)
        };
        if self.lowest.last().is_none_or(leaves_later) {
            self.lowest.push((priority, item));
        } else {
            self.lowest.insert(self.lowest.partition_point(leaves_later), (priority, item));
        }
    }

    #[inline]
    fn push_ring(&mut self, place: usize, priority: Cost, item: u32) {
        let index = self.spare.unwrap_or(self.links.len() as u32);
        let (word, bit) = (&mut self.filled[place / 64], 1 << (place % 64));
        let older = if *word & bit == 0 { index } else { self.heads[place] };
        *word |= bit;
        self.heads[place] = index;
        let link = Link { priority, item, older };
        match self.links.get_mut(index as usize) {
            Some(spare) => {
                self.spare = Some(spare.older).filter(|&next| next != index);
                *spare = link;
            }
            None => self.links.push(link),
        }
    }

    /// Fills `lowest` from the next bucket that holds anything.
    fn advance(&mut self) {
        let in_ring = self.next_in_ring();
        let beyond = self.beyond.peek().map(|next| next.0.0 >> self.shift);
        let Some(bucket) = in_ring.into_iter().chain(beyond).min() else { return };
        self.bucket = bucket;
        if in_ring == Some(bucket) {
            self.drain_ring(bucket as usize % RING);
        }
        // What waited beyond the ring is older than anything in it.
        let from_ring = self.lowest.len();
        while let Some(&Reverse((priority, _, item))) = self.beyond.peek()
            && priority >> self.shift == bucket
        {
            self.beyond.pop();
            self.lowest.push((priority, item));
        }
        self.lowest[from_ring..].reverse();
        if self.ties == Ties::Newest {
            self.lowest.reverse();
        }
        if self.shift > 0 {
            self.lowest.sort_by_key(|&(priority, _)| Reverse(priority));
        }
    }

    fn next_in_ring(&self) -> Option<Cost> {
        let mut bucket = self.bucket + 1;
        while bucket - self.bucket < RING as Cost {
            let place = bucket as usize % RING;
            let ahead = self.filled[place / 64] >> (place % 64);
            if ahead != 0 {
                return Some(bucket + Cost::from(ahead.trailing_zeros()));
            }
            bucket += 64 - bucket % 64;
        }
        None
    }

    /// Moves a list to `lowest`, newest first.
    fn drain_ring(&mut self, place: usize) {
        self.filled[place / 64] &= !(1 << (place % 64));
        let mut index = self.heads[place];
        loop {
            let link = &mut self.links[index as usize];
            self.lowest.push((link.priority, link.item));
            if link.older == index {
                link.older = self.spare.unwrap_or(index);
                break;
            }
            index = link.older;
        }
        self.spare = Some(self.heads[place]);
    }
}
