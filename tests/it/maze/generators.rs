//! Generated maps.

use pathplay::maze::{MapSize, MazeKind, generate};

use super::*;

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn every_kind_is_walled_connected_and_decided_by_its_seed(width in 5..48_u16, height in 5..48_u16, seed: u64) {
        for kind in MazeKind::ALL {
            let make = || generate(kind, MapSize::new(width, height).unwrap(), seed);
            let map = make();
            assert_eq!((&make(), map.width(), map.height()), (&map, width, height));
            let free = Vec::from_iter(map.cells().filter(|&cell| !map.is_wall(cell)));
            assert!(free.iter().all(|cell| (1..width - 1).contains(&cell.x) && (1..height - 1).contains(&cell.y)));
            let near = |&cell: &Cell| exits(&map, Moves::Straight, cell).into_iter().map(|exit| exit.0);
            assert_eq!(pathfinding::prelude::bfs_reach(map.goal().unwrap(), near).count(), free.len(), "{kind}");
            let links = free.iter().flat_map(near).count() / 2;
            let is_tree = matches!(kind, MazeKind::Backtracker | MazeKind::Prim);
            assert_eq!(links == free.len() - 1, is_tree, "{kind}");
        }
    }
}

#[test]
fn no_single_cell_cuts_one_room_from_another() {
    for seed in 0..10 {
        let map = generate(MazeKind::Rooms, MapSize::new(20 + seed as u16, 16).unwrap(), seed);
        let (start, free) = (map.start().unwrap(), map.cells().filter(|&cell| !map.is_wall(cell)));
        let free = Vec::from_iter(free);
        for &cut in free.iter().filter(|&&cell| cell != start) {
            let near = |&cell: &Cell| {
                let cells = exits(&map, Moves::Straight, cell).into_iter().map(|exit| exit.0);
                cells.filter(|&cell| cell != cut)
            };
            assert_eq!(pathfinding::prelude::bfs_reach(start, near).count(), free.len() - 1);
        }
    }
}

#[test]
fn each_kind_has_its_character() {
    let make = |kind| generate(kind, MapSize::new(61, 41).unwrap(), 3);
    let dead_ends = |map: Map| {
        map.cells().filter(|&cell| exits(&map, Moves::Straight, cell).len() == 1).count()
    };
    assert!(dead_ends(make(MazeKind::Prim)) > 2 * dead_ends(make(MazeKind::Backtracker)));
    assert!(
        ['2', '5', '9'].iter().all(|&weight| make(MazeKind::Terrain).to_string().contains(weight))
    );
    assert_ne!(make(MazeKind::Rooms), generate(MazeKind::Rooms, MapSize::new(61, 41).unwrap(), 4));
}
