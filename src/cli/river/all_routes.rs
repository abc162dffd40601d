//! The routes of `river solve --all`, streamed as they are found.

use std::cell::Cell;

use serde::ser::SerializeSeq;
use serde::{Serialize, Serializer};

use crate::cli::output::Sequence;
use crate::river::{Crossing, Graph};

/// The cheapest routes, up to a limit.
pub(super) struct AllRoutes<'a> {
    pub(super) graph: &'a Graph,
    pub(super) most: u64,
    /// Set once a route has been left out.
    pub(super) is_cut: Cell<bool>,
}

impl AllRoutes<'_> {
    /// Gives each route to `write`, with its number.
    pub(super) fn for_each<E>(
        &self,
        mut write: impl FnMut(u64, &[Crossing]) -> Result<(), E>,
    ) -> Result<(), E> {
        let mut number = 0;
        let ended = self.graph.for_each_cheapest_route(|route| {
            number += 1;
            self.is_cut.set(number > self.most);
            if self.is_cut.get() { Err(None) } else { write(number, route).map_err(Some) }
        });
        ended.or_else(|error| error.map_or(Ok(()), Err))
    }
}

/// A JSON array of the routes, each an array of something from each crossing.
pub(super) struct EachRoute<'a, F>(pub(super) &'a AllRoutes<'a>, pub(super) F);

impl<T: Serialize, F: Fn(Crossing) -> T> Serialize for EachRoute<'_, F> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut routes = serializer.serialize_seq(None)?;
        self.0.for_each(|_, route| {
            routes.serialize_element(&Sequence(route.iter().copied().map(&self.1)))
        })?;
        routes.end()
    }
}
