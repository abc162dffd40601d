//! Which snake, and how many.

/// One of the snakes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub enum Player {
    /// The first snake, or the only one.
    One,
    /// The second snake.
    Two,
    /// The third snake.
    Three,
    /// The fourth snake.
    Four,
}

impl Player {
    /// Every player, in the order of [`Board::snakes`](super::Board::snakes).
    pub const ALL: [Player; 4] = [Self::One, Self::Two, Self::Three, Self::Four];

    /// The player's place in [`Self::ALL`].
    #[inline]
    pub fn index(self) -> usize {
        self as usize
    }

    /// The player's number, from 1.
    pub fn number(self) -> usize {
        self.index() + 1
    }

    /// The player who starts opposite: in a game of two, the other one.
    #[inline]
    pub fn rival(self) -> Player {
        Self::ALL[self.index() ^ 1]
    }
}

/// How many snakes share the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Players {
    /// One snake, which tries to fill the board.
    #[default]
    One,
    /// Two snakes, which compete for the food.
    Two,
    /// Three snakes. The game goes on until one is left.
    Three,
    /// Four snakes.
    Four,
}

impl Players {
    /// That many, if it is from 1 to 4.
    pub fn new(count: usize) -> Option<Players> {
        [Self::One, Self::Two, Self::Three, Self::Four].get(count.checked_sub(1)?).copied()
    }

    /// The number of snakes.
    pub fn count(self) -> usize {
        self as usize + 1
    }
}
