//! Remembers which loads are safe for a group. The same group stands at different places in many
//! states, so a search judges its loads only once.

use rustc_hash::FxHashMap;

use super::loads::LoadTable;
use super::puzzle::Puzzle;
use super::state::Group;

const MOST_WORDS: usize = 1 << 21;
/// With no more groups than this, they are looked up in a flat table.
const MOST_SLOTS: u64 = 1 << 20;

#[derive(Debug, Default)]
pub(super) struct Memo {
    /// The loads that can leave a group, and those that can join one.
    leaving: Rows,
    joining: Rows,
}

#[derive(Debug, Default)]
struct Rows {
    /// Where each group's row ends in `words`, or 0.
    table: Vec<u32>,
    hashed: FxHashMap<Group, u32>,
    words: Vec<u64>,
}

impl Memo {
    /// The row of the loads that can safely sail from one group to the other.
    #[inline(always)]
    pub(super) fn safe_loads(
        &mut self,
        puzzle: &Puzzle,
        table: &LoadTable,
        [here, there]: [Group; 2],
    ) -> impl Iterator<Item = u64> {
        let has_island = puzzle.rules().island;
        let leaving = self.leaving.get(puzzle, table, here, |row| {
            table.keep_leaving(here, row);
            // With two banks, who is here says who is there.
            if !has_island {
                table.keep_joining(there, row);
            }
        });
        let joining = match has_island {
            true => self.joining.get(puzzle, table, there, |row| table.keep_joining(there, row)),
            false => leaving,
        };
        leaving.iter().zip(joining).map(|(leaving, joining)| leaving & joining)
    }
}

impl Rows {
    /// What `judge` leaves of a full row for `group`.
    #[inline(always)]
    fn get(
        &mut self,
        puzzle: &Puzzle,
        table: &LoadTable,
        group: Group,
        judge: impl FnOnce(&mut [u64]),
    ) -> &[u64] {
        if self.words.len() > MOST_WORDS || self.words.is_empty() {
            self.reset(puzzle.everyone());
        }
        let end = match self.table.get_mut(group.0 as usize) {
            Some(end) => end,
            None => self.hashed.entry(group).or_default(),
        };
        if *end == 0 {
            let start = self.words.len();
            self.words.resize(start + table.row_length(), u64::MAX);
            judge(&mut self.words[start..]);
            *end = self.words.len() as u32;
        }
        &self.words[*end as usize - table.row_length()..*end as usize]
    }

    #[cold]
    fn reset(&mut self, everyone: Group) {
        let slots = if everyone.0 < MOST_SLOTS { everyone.0 as usize + 1 } else { 0 };
        *self = Self { table: vec![0; slots], ..Self::default() };
    }
}
