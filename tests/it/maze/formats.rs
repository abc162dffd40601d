//! The four formats, as people save them.

use pathplay::maze::Scenario;

use super::*;

const PLAIN: &str = "#####\n#S..#\n#.#.#\n#..G#\n#####\n";

fn saved_every_way(text: &str) -> [String; 5] {
    [
        text.into(),
        text.replace('\n', "\r\n\r\n"),
        text.replace('\n', "\r"),
        text.replace('\n', " \n"),
        text.to_lowercase(),
    ]
}

#[test]
fn each_format_draws_the_same_map() {
    let spaces = "█████\n█A  █\n█ █ █\n█  E█\n█████";
    let pacman = "%%%%%\n%P o%\n%G% %\n%  .%\n%%%%%";
    let indented = PLAIN.replace('\n', "\n    ");
    for text in [PLAIN, spaces, pacman, &indented].into_iter().flat_map(saved_every_way) {
        assert_eq!(text.parse::<Map>().unwrap().to_string(), PLAIN, "{text}");
    }
    for text in saved_every_way("type octile\nheight 2\nwidth 4\nmap\n.G@O\nS.TW\n") {
        assert_eq!(text.parse::<Map>().unwrap().to_string(), "..##\n..##\n");
    }
}

#[test]
fn where_spaces_are_free_a_short_row_ends_in_free_cells_and_a_margin_counts() {
    let map: Map = " A# #\n #\n     \n ##B".parse().unwrap();
    assert_eq!(map.to_string(), ".S#.#\n.#...\n.....\n.##G.\n");
}

#[test]
fn a_pacman_layout_with_much_food_has_no_goal() {
    assert_eq!("%P..%".parse::<Map>().unwrap().to_string(), "#S..#\n");
}

#[test]
fn a_bad_map_is_refused_with_its_place() {
    for (text, message) in [
        (" \n", "the file is empty"),
        ("S.G\n\n..", "line 3: this row has 2 cells, but the first has 3"),
        ("S.G\r\n.x.", "line 2: 'x' in column 2 is not a wall (# █)"),
        ("S.G\n..A", "line 2: a second start in column 3"),
        ("S.G\nB..", "line 2: a second goal in column 1"),
        ("%P#", "line 1: '#' in column 3 is not a wall (%)"),
        (
            "type octile\nheight 2\nwidth 2\nmap\n..",
            "line 5: the map has 1 rows, but the header says 2",
        ),
        (
            "type octile\nheight 1\nwidth 2\nmap\n...",
            "line 5: this row has 3 cells, but the header",
        ),
        ("type octile\nmap\n..", "line 2: the header must give a height and a width"),
        (&".".repeat(2049), "line 1: a map is at most 2048 by 2048 cells"),
        (&".\n".repeat(2049), "line 2049: a map is at most 2048 by 2048 cells"),
        (&format!("{}S G", " ".repeat(2049)), "line 1: a map is at most 2048 by 2048 cells"),
    ] {
        let refusal = text.parse::<Map>().unwrap_err().to_string();
        assert!(refusal.starts_with(message), "{refusal}");
    }
}

#[test]
fn a_scenario_is_read_whatever_its_map_is_called() {
    for text in saved_every_way("Version 1\n0\tmy maps/a.map\t9\t8\t1\t2\t3\t4\t2.83\n") {
        let Scenario(problems) = text.parse().unwrap();
        let [problem] = problems[..] else { panic!() };
        assert_eq!((problem.map_size, problem.start, problem.goal), ([9, 8], at(1, 2), at(3, 4)));
        assert!(problem.accepts(8_f64.sqrt()) && !problem.accepts(2.84));
    }
    let refusal = "version 1\n0 a 9 8 1 2 3".parse::<Scenario>().unwrap_err().to_string();
    assert!(refusal.starts_with("line 2: expected bucket, map"));
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn a_map_survives_being_saved_in_any_way(map in maps(9)) {
        for text in saved_every_way(&map.to_string()) {
            assert_eq!(text.parse::<Map>().unwrap(), map);
        }
    }

    #[test]
    fn any_text_is_a_map_or_an_error(
        text in "(type\nheight [0-2]\nwidth [0-2]\nmap\n)?([#.%]{0,2}[SGP5 路\t]?[#. ]{0,2}[\n\r]){0,4}|\\PC{0,20}",
    ) {
        if let Ok(map) = text.parse::<Map>() {
            assert_eq!(map.to_string().parse::<Map>().unwrap(), map);
        }
    }
}
