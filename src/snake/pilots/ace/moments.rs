//! Sums over the body that are weighted by how long each part of it will stay.

use std::array::from_fn;

/// Sums of four amounts, each times the powers of a *life* from 0 to 3. A cell's life runs from near
/// 0 at the tail to 1 at the head.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Moments(pub [[f32; 4]; 4]);

impl Moments {
    #[inline(always)]
    pub(super) fn add(&mut self, mut amounts: [f32; 4], life: f32) {
        for sums in &mut self.0 {
            *sums = from_fn(|i| sums[i] + amounts[i]);
            amounts = amounts.map(|amount| amount * life);
        }
    }

    /// The same sums with every life shorter by `age`.
    #[inline]
    pub(super) fn aged(mut self, age: f32) -> Moments {
        for power in [3, 2, 1, 3, 2, 3] {
            self.0[power] = from_fn(|i| self.0[power][i] - age * self.0[power - 1][i]);
        }
        self
    }
}
