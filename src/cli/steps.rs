//! A search step by step: the state expanded and the frontier, with g, h and f.

use std::fmt::Display;
use std::hash::Hash;
use std::io::{self, Write};

use anyhow::{Result, ensure};
use serde::Serialize;

use super::output::Sequence;
use crate::search::{Direction, Trace, Visit};

/// The most steps times the largest frontier.
const MOST_ENTRIES: usize = 20_000_000;

/// A visit, with its state and its costs as users see them.
#[derive(Serialize)]
pub(super) struct Entry<S, N> {
    state: S,
    g: N,
    h: N,
    f: N,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    from_goal: bool,
}

impl<S, N> Entry<S, N> {
    pub fn new<T>(visit: &Visit<T>, state: S, number: impl Fn(u64) -> N) -> Self {
        let from_goal = visit.direction == Direction::Backward;
        Self { state, g: number(visit.g), h: number(visit.h), f: number(visit.f()), from_goal }
    }
}

impl<S: Display, N: Display> Display for Entry<S, N> {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let Self { state, g, h, f, from_goal } = self;
        let end = if *from_goal { " from the goal" } else { "" };
        write!(formatter, "{state} g={g} h={h} f={f}{end}")
    }
}

#[derive(Serialize)]
struct Step<E> {
    expanded: Option<E>,
    #[serde(skip_serializing_if = "Option::is_none")]
    depth_limit: Option<usize>,
    frontier: Vec<E>,
}

/// A trace that is small enough to list, and how to show its visits.
pub(super) struct Steps<'a, T, F> {
    trace: &'a Trace<T>,
    show: F,
}

impl<'a, T: Copy + Eq + Hash, E, F: Fn(&Visit<T>) -> E + Copy> Steps<'a, T, F> {
    pub fn new(trace: &'a Trace<T>, show: F) -> Result<Self> {
        let (steps, largest) = (trace.steps(), trace.outcome().largest_frontier);
        ensure!(
            steps.saturating_mul(largest) <= MOST_ENTRIES,
            "{steps} steps with a frontier of up to {largest} states are over the limit of \
             {MOST_ENTRIES} entries for --frontier"
        );
        Ok(Self { trace, show })
    }

    fn each(&self) -> impl Iterator<Item = Step<E>> + Clone {
        let Self { trace, show } = *self;
        trace.frontiers().enumerate().map(move |(step, frontier)| Step {
            expanded: trace.expanded_at(step).map(show),
            depth_limit: trace.depth_limit(step),
            frontier: frontier.into_iter().map(show).collect(),
        })
    }

    pub fn as_json(&self) -> impl Serialize
    where
        E: Serialize,
    {
        Sequence(self.each())
    }

    pub fn print(&self, out: &mut impl Write) -> io::Result<()>
    where
        E: Display,
    {
        let mut depth_limit = None;
        for (number, step) in self.each().enumerate() {
            if let Some(limit) = step.depth_limit.filter(|&limit| depth_limit != Some(limit)) {
                writeln!(out, "# depth limit {limit}")?;
                depth_limit = Some(limit);
            }
            match step.expanded {
                Some(entry) => writeln!(out, "# step {number}: expand {entry}")?,
                None => writeln!(out, "# step {number}: begin")?,
            }
            for (index, entry) in step.frontier.iter().enumerate() {
                writeln!(out, "#   {:8}  {entry}", if index == 0 { "frontier" } else { "" })?;
            }
        }
        Ok(())
    }
}
