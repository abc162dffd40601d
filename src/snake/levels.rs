//! The levels: mazes in which to eat a quota of apples in few moves.

use std::collections::BTreeMap;
use std::num::NonZero;
use std::sync::LazyLock;
use std::time::Duration;

use serde::Deserialize;

use super::{Arena, Cell, Heading, Layout, Rules, Size, Variant};

/// Levels that share an idea and a look.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Chapter {
    /// Walls.
    Garden,
    /// Joined edges.
    Harvest,
    /// Portals.
    Desert,
    /// Narrow ways.
    Winter,
    /// All of these.
    Night,
}

impl Chapter {
    /// In the order of play.
    pub const ALL: [Chapter; 5] =
        [Self::Garden, Self::Harvest, Self::Desert, Self::Winter, Self::Night];

    /// The time between moves.
    pub fn interval(self) -> Duration {
        Duration::from_millis(match self {
            Self::Garden => 200,
            Self::Harvest => 185,
            Self::Desert => 170,
            Self::Winter => 160,
            Self::Night => 150,
        })
    }
}

/// One level.
#[derive(Debug, PartialEq, Eq)]
pub struct Level {
    /// The name that results are stored under.
    pub id: String,
    /// The chapter that it is in.
    pub chapter: Chapter,
    /// Its maze and its quota.
    pub variant: Variant,
    /// The most moves that earn three stars.
    pub par: u64,
}

impl Level {
    /// Every level has the same seed, and so its own fixed run of apples.
    pub const SEED: u64 = 1;
    /// The stars for a level cleared within par.
    pub const MOST_STARS: usize = 3;

    /// In the order of play.
    pub fn all() -> &'static [Level] {
        static ALL: LazyLock<Vec<Level>> = LazyLock::new(|| {
            let file: LevelFile = toml::from_str(include_str!("../../assets/snake-levels.toml"))
                .expect("the levels parse");
            file.level.into_iter().map(Entry::level).collect()
        });
        &ALL
    }

    /// The most moves that earn two stars: half as many again as par.
    pub fn two_star_moves(&self) -> u64 {
        self.par * 3 / 2
    }

    /// The stars for clearing it in that many moves.
    pub fn stars(&self, moves: u64) -> usize {
        1 + usize::from(moves <= self.two_star_moves()) + usize::from(moves <= self.par)
    }
}

#[derive(Deserialize)]
struct LevelFile {
    level: Vec<Entry>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Entry {
    id: String,
    chapter: Chapter,
    apples: NonZero<u32>,
    par: u64,
    #[serde(default)]
    wrap: bool,
    map: String,
}

impl Entry {
    fn level(self) -> Level {
        let rows: Vec<&[u8]> = self.map.lines().map(str::as_bytes).collect();
        let size = Size::new(rows[0].len() as u16, rows.len() as u16).expect("a level fits");
        let mut marked: BTreeMap<u8, Vec<Cell>> = BTreeMap::new();
        for cell in size.cells() {
            marked.entry(rows[usize::from(cell.y)][usize::from(cell.x)]).or_default().push(cell);
        }
        let behind = |cell: &Cell| Some(cell.toward(Heading::Left));
        let layout = Layout {
            size,
            walls: marked.remove(&b'#').unwrap_or_default(),
            wrap: self.wrap,
            portals: marked.range(b'A'..=b'Z').map(|(_, ends)| [ends[0], ends[1]]).collect(),
            starts: vec![std::iter::successors(Some(marked[&b'>'][0]), behind).take(3).collect()],
        };
        let variant = Variant {
            arena: Arena::new(layout).expect("a level is an arena"),
            rules: Rules { quota: Some(self.apples), ..Rules::default() },
            ..Variant::default()
        };
        Level { id: self.id, chapter: self.chapter, variant, par: self.par }
    }
}
