//! The river's part in random play.

use std::path::Path;

use pathplay::game::river::{Action, Target};
use pathplay::river::Person;
use rand::RngExt;

use super::Rig;

impl Rig {
    pub(super) fn click_river_at_random(&mut self, random: &mut impl RngExt) {
        let person = Person(random.random_range(0..self.play().puzzle().people().count() as u32));
        let target = if random.random() { Target::Person(person) } else { Target::Boat };
        self.app.world_mut().write_message(Action::Click(target));
    }

    pub(super) fn assert_river_is_legal(&self) {
        let (play, position) = (self.play(), self.play().position());
        assert!(play.puzzle().size(position.load()) <= play.puzzle().rules().seats.into());
        assert!(position.loss().is_some() || play.graph().index_of(position.state()).is_some());
    }

    /// Quits, and finds the game as it was.
    pub(super) fn assert_river_is_saved_in(self, folder: &Path) {
        let position = self.play().position().clone();
        self.quit();
        assert_eq!(*Rig::saving_in(folder).play().position(), position);
    }
}
