//! The last foods of a board with both sides odd, where a cycle leaves one cell spare.
//!
//! The snake wins only if its last three meals lie in a row, one of them on the spare cell. So the
//! spare cell should be beside the head at the end. It can change places with a free cell of the
//! cycle that has the same two neighbours, and along the zigzag of the rim street it can do so
//! again and again. It waits at the start of the zigzag, and then travels along it with the head.
//! If the head has gone on without it, the snake may pass a food by, and fetch the spare cell in a lap.
//!
//! A swap leaves a cycle that carries the body, and can always be undone. So the snake is safe, and
//! reaches a food on the spare cell within a lap. A food is passed by only where two cells can be cut
//! from the cycle and leave it a gap. No other food can come while that one waits.

use super::reserve;
use super::streets::Streets;
use super::trail::Trail;
use crate::snake::{Cell, Heading, Size};

/// A cycle through every cell but one, with the body along it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Endgame {
    size: Size,
    cycle: Vec<Cell>,
    /// For each cell but the spare one, where it is in `cycle`.
    places: Vec<usize>,
    spare: Cell,
    /// The head's place.
    head: usize,
    /// The free cells of the cycle, which all lie just ahead of the head.
    gaps: usize,
}

impl Endgame {
    /// Whether the snake should keep to streets with a zigzag.
    pub(super) fn is_near(streets: &Streets, length: usize) -> bool {
        streets.shared.is_some() && length as f32 + 4.0 * streets.side >= streets.count() as f32
    }

    /// Whether it is time to begin.
    pub(super) fn is_due(streets: &Streets, length: usize) -> bool {
        streets.shared.is_some() && (streets.count() - length) as f32 <= 2.5 * streets.side
    }

    /// Begins, if the body lies on a street cycle. It is given tail first.
    pub(super) fn begin(trail: &mut Trail, body: &[Cell]) -> Option<Endgame> {
        let (streets, size) = (trail.streets.clone(), trail.streets.size);
        let inner = streets.cell(streets.shared?);
        let corner = Cell { x: inner.x + 1, y: inner.y + 1 };
        let (used, spare) = if body.contains(&corner) { (corner, inner) } else { (inner, corner) };
        trail.lay(body.iter().map(|&cell| streets.node(cell)));
        if trail.last_hazard() > 0 || body.contains(&spare) {
            return None;
        }
        let lap = reserve::lap(trail, 1).map(|node| streets.cell(node));
        let cycle = Vec::from_iter(lap.map(|cell| if cell == inner { used } else { cell }));
        let mut places = vec![0; size.area()];
        (0..).zip(&cycle).for_each(|(place, &cell)| places[size.index(cell)] = place);
        let (head, gaps) = (cycle.len() - 1, cycle.len() - body.len());
        Some(Endgame { size, cycle, places, spare, head, gaps })
    }

    pub(super) fn cycle(&self) -> &[Cell] {
        &self.cycle
    }

    /// Goes round to the food, and gives the route.
    pub(super) fn eat(&mut self, food: Cell) -> Vec<Cell> {
        let (mut route, mut has_dodged, mut has_fetched) = (Vec::new(), false, false);
        while route.last() != Some(&food) {
            if !has_fetched && let Some(lap) = self.fetch_spare(food) {
                route.extend(lap);
                has_fetched = true;
            }
            self.draw_spare_near();
            if self.fits(self.spare, 1) {
                let next = self.ahead(1);
                let [follows, would_follow] = [self.spare, next].map(|cell| self.fits(cell, 3));
                let carries = self.is_time_to_carry();
                let swaps = if food != next && food != self.spare {
                    follows != carries && would_follow == carries
                } else if carries && follows != would_follow && !has_dodged {
                    // A food that is left spare here is met again two moves on.
                    has_dodged = (food == next) == would_follow;
                    would_follow
                } else {
                    food == self.spare
                };
                if swaps {
                    self.swap(1);
                }
            }
            route.push(self.advance(1));
        }
        self.gaps -= 1;
        route
    }

    /// Cuts across a U-turn that holds the food, and goes round once to bring the spare cell beside
    /// the place where the game should end. Gives the lap, unless that cannot or need not be done.
    fn fetch_spare(&mut self, food: Cell) -> Option<Vec<Cell>> {
        let meal = (1..=2).find(|&moves| self.ahead(moves) == food)?;
        if !(3..=4).contains(&self.gaps) || self.ahead(0).distance(self.ahead(3)) != 1 {
            return None;
        }
        // The last food but one must be on the rarer colour.
        let ends = [meal + self.gaps - 1, meal + self.gaps].map(|moves| self.ahead(moves));
        let end = ends.into_iter().find(|cell| (cell.x + cell.y) % 2 == 1)?;
        let is_at_hand = |game: &Endgame| {
            game.spare.distance(end) == 1
                || game.nearest_fit().is_some_and(|moves| moves <= game.gaps)
        };
        if is_at_hand(self) {
            return None;
        }
        let mut fetched = self.clone();
        let mut lap = vec![fetched.advance(3)];
        while fetched.head != self.head {
            let next = fetched.ahead(1);
            let helps = fetched.fits(next, 3) || next.distance(end) == 1;
            if helps && fetched.fits(fetched.spare, 1) && fetched.spare.distance(end) != 1 {
                fetched.swap(1);
            }
            lap.push(fetched.advance(1));
        }
        is_at_hand(&fetched).then(|| {
            *self = fetched;
            lap
        })
    }

    /// Moves the head that many places on, and gives its cell.
    fn advance(&mut self, places: usize) -> Cell {
        self.head = (self.head + places) % self.cycle.len();
        self.ahead(0)
    }

    /// Whether the rest of the zigzag is about long enough for the foods to come. Each takes half
    /// as many moves as there are gaps.
    fn is_time_to_carry(&self) -> bool {
        let zigzag = 2 * usize::from(self.spare.x + self.size.height() - 1 - self.spare.y);
        self.gaps * self.gaps <= 2 * zigzag
    }

    /// Moves the spare cell back through the gaps, as far as it will go.
    fn draw_spare_near(&mut self) {
        let mut within = self.gaps;
        while let Some(moves) = self.nearest_fit().filter(|&moves| moves <= within) {
            self.swap(moves);
            within = moves - 1;
        }
    }

    /// How far ahead the first cell is that the spare one could replace.
    fn nearest_fit(&self) -> Option<usize> {
        let beside = Heading::ALL.map(|heading| self.size.neighbour(self.spare, heading));
        let moves_past = |cell: Cell| {
            (self.places[self.size.index(cell)] + self.cycle.len() - self.head) % self.cycle.len()
                + 1
        };
        beside
            .into_iter()
            .flatten()
            .map(moves_past)
            .filter(|&moves| self.fits(self.spare, moves))
            .min()
    }

    /// Whether the cell could replace the one that many moves ahead.
    fn fits(&self, cell: Cell, moves: usize) -> bool {
        [moves - 1, moves + 1].iter().all(|&moves| self.ahead(moves).distance(cell) == 1)
    }

    fn ahead(&self, moves: usize) -> Cell {
        self.cycle[(self.head + moves) % self.cycle.len()]
    }

    fn swap(&mut self, moves: usize) {
        let place = (self.head + moves) % self.cycle.len();
        self.places[self.size.index(self.spare)] = place;
        std::mem::swap(&mut self.cycle[place], &mut self.spare);
    }
}
