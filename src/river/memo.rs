//! Remembers which loads are safe for a group. The same group stands at different places in many
//! states, so a search judges its loads only once.

use rustc_hash::FxHashMap;

use super::state::Group;

const MOST_WORDS: usize = 1 << 21;
/// With no more groups than this, they are looked up in a flat table.
const MOST_SLOTS: u64 = 1 << 17;

#[derive(Debug, Default)]
pub(super) struct Memo {
    /// Where each group's row ends in `rows`, or 0.
    table: Vec<u32>,
    hashed: FxHashMap<Group, u32>,
    rows: Vec<u64>,
}

impl Memo {
    /// Strikes from `row` the loads that `judge` strikes for `group`, one of the groups up to
    /// `everyone`.
    #[inline]
    pub(super) fn apply(
        &mut self,
        (group, everyone): (Group, Group),
        row: &mut [u64],
        judge: impl FnOnce(&mut [u64]),
    ) {
        if self.rows.len() > MOST_WORDS {
            *self = Self::default();
        }
        if self.rows.is_empty() && everyone.0 < MOST_SLOTS {
            self.table.resize(everyone.0 as usize + 1, 0);
        }
        let end = match self.table.get_mut(group.0 as usize) {
            Some(end) => end,
            None => self.hashed.entry(group).or_default(),
        };
        if *end == 0 {
            let start = self.rows.len();
            self.rows.resize(start + row.len(), u64::MAX);
            judge(&mut self.rows[start..]);
            *end = self.rows.len() as u32;
        }
        let kept = &self.rows[*end as usize - row.len()..];
        row.iter_mut().zip(kept).for_each(|(word, kept)| *word &= kept);
    }
}
