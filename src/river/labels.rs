//! Places labels on the lines between two layers of a drawing, for the figures and the game alike.

/// A place in a drawing, or a size. Layers follow one another along x.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    /// Along the layers' order.
    pub x: f64,
    /// Across it.
    pub y: f64,
}

/// A line, and the label that it would carry.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Segment {
    /// Where it begins and ends.
    pub ends: [Point; 2],
    /// The label's size, if it has one.
    pub label: Option<Point>,
    /// How far the label must stay from each end, along x.
    pub clearance: [f64; 2],
}

impl Segment {
    /// The point this fraction of the way along.
    pub fn at(&self, fraction: f64) -> Point {
        let [a, b] = self.ends;
        Point { x: a.x + (b.x - a.x) * fraction, y: a.y + (b.y - a.y) * fraction }
    }

    fn passes_through(&self, centre: Point, size: Point) -> bool {
        let [a, b] = self.ends;
        let height_at = |x: f64| self.at((x - a.x) / (b.x - a.x)).y - centre.y;
        let (near, far) = (height_at(centre.x - size.x / 2.0), height_at(centre.x + size.x / 2.0));
        near.min(far) < size.y / 2.0 && near.max(far) > -size.y / 2.0
    }
}

/// Slides each label along its line to where it hides the fewest others, the first line's first.
/// A label that would cover an earlier one wherever it went is left out.
pub fn place_labels(segments: &[Segment]) -> Vec<Option<Point>> {
    let mut placed: Vec<(Point, Point)> = Vec::new();
    let mut place = |segment: &Segment| {
        let size = segment.label?;
        let length = (segment.ends[1].x - segment.ends[0].x).abs().max(1.0);
        let [before, after] =
            segment.clearance.map(|clearance| (clearance + size.x / 2.0) / length);
        let (middle, reach) =
            ((1.0 + before - after) / 2.0, ((1.0 - before - after) / 2.0).max(0.0));
        // From the middle outwards.
        let offsets = (0..=8).flat_map(|step| [-step, step]).map(|step| f64::from(step) / 8.0);
        let is_free = |centre: &Point| {
            placed.iter().all(|(other, other_size)| {
                (other.x - centre.x).abs() >= (size.x + other_size.x) / 2.0 + 2.0
                    || (other.y - centre.y).abs() >= (size.y + other_size.y) / 2.0 + 2.0
            })
        };
        let hidden = |centre: &Point| {
            segments.iter().filter(|line| line.passes_through(*centre, size)).count()
        };
        let spots = offsets.map(|offset| segment.at(middle + offset * reach));
        let centre = spots.filter(is_free).min_by_key(hidden)?;
        placed.push((centre, size));
        Some(centre)
    };
    segments.iter().map(&mut place).collect()
}
