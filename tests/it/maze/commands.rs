//! `snake path` and `snake maze`, as a script would use them.

use std::fs;

use predicates::str::contains;
use serde_json::json;
use tempfile::{TempDir, tempdir};

use crate::snake::{assert_refused, json, snake};

fn folder() -> TempDir {
    let folder = tempdir().unwrap();
    for (name, text) in [
        ("open", "\u{feff}.S.G.\r\n"),
        ("shut", ".S#G\n"),
        ("muddy", "S9G\n..."),
        ("a.map", "type octile\nheight 2\nwidth 3\nmap\n...\n..@"),
        ("right.scen", "version 1\n0 a.map 3 2 0 1 2 0 2.41421356\n0 a.map 3 2 1 1 2 0 2"),
        ("wrong.scen", "version 1\n0 a.map 3 2 0 0 1 0 1\n0 a.map 3 2 1 1 2 0 1.41421356"),
    ] {
        fs::write(folder.path().join(name), text).unwrap();
    }
    folder
}

#[test]
fn path_marks_scan_and_route_by_character_and_exits_1_when_walled_off() {
    let folder = folder();
    let drawing = "oS*G.\nbfs: path length 2 (*); cells scanned 4 (o)\n";
    snake(&folder, "path open --search bfs").assert().success().stdout(drawing);
    let cells = json!([[1, 0], [2, 0], [3, 0]]);
    let found =
        json!({"path": cells, "scanned": 3, "cost": 2.0, "largest_frontier": 2, "order": cells});
    assert_eq!(json(snake(&folder, "path -").write_stdin(".S.G.")), found);
    snake(&folder, "path shut --json")
        .assert()
        .code(1)
        .stdout(contains("{\"path\":null,\"scanned\":2,\"cost\":null"));
    snake(&folder, "path shut").assert().code(1).stdout(contains("walled off"));
    let moved = "..G*S\nbfs: path length 2 (*); cells scanned 3 (o)\n";
    snake(&folder, "path open --from 4,0 --to 2,0 --search bfs").assert().stdout(moved);
}

#[test]
fn compare_has_a_row_for_every_search_and_says_which_could_not_run() {
    let folder = folder();
    let rows = json(&mut snake(&folder, "path muddy --compare"));
    let row =
        |name: &str| rows.as_array().unwrap().iter().find(|row| row["search"] == name).unwrap();
    assert_eq!(
        [&row("bfs")["cost"], &row("ucs")["cost"], &row("ucs")["moves"]],
        [&json!(10.0), &json!(4.0), &json!(4)]
    );
    assert_eq!((rows.as_array().unwrap().len(), &row("jps")["cost"]), (10, &json!(null)));
    snake(&folder, "path muddy --compare --diagonal")
        .assert()
        .stdout(contains("2.83"))
        .stdout(contains("no weights"));
}

#[test]
fn a_trace_gives_the_frontier_with_g_h_and_f() {
    let folder = folder();
    let step = "# step 1: expand (0, 0) g=0 h=2 f=2\n#   frontier  (0, 1) g=1 h=3 f=4\n#             (1, 0) g=9 h=1 f=10\n";
    snake(&folder, "path muddy --trace").assert().stdout(contains(step));
    let steps = &json(&mut snake(&folder, "path muddy --trace"))["steps"];
    assert_eq!(steps[1]["frontier"][1], json!({"state": [1, 0], "g": 9.0, "h": 1.0, "f": 10.0}));
}

#[test]
fn a_scenario_checks_every_cost_and_names_the_wrong_ones() {
    let folder = folder();
    snake(&folder, "path a.map --scenario right.scen")
        .assert()
        .success()
        .stdout(contains("2 of 2"));
    let wrong = "line 3: from (1, 1) to (2, 0) the file says 1.41, found 2";
    snake(&folder, "path a.map --scenario wrong.scen --search astar")
        .assert()
        .code(1)
        .stdout(contains(wrong));
}

#[test]
fn pictures_show_the_search() {
    let folder = folder();
    let result = json(&mut snake(&folder, "path muddy --search ucs --svg p.svg --gif p.gif"));
    let text = fs::read_to_string(folder.path().join("p.svg")).unwrap();
    let svg = roxmltree::Document::parse(&text).unwrap();
    let line = svg.descendants().find(|node| node.has_tag_name("polyline")).unwrap();
    assert_eq!(line.attribute("points"), Some("0.5,0.5 0.5,1.5 1.5,1.5 2.5,1.5 2.5,0.5"));
    assert!(text.contains("Uniform cost") && text.contains("cost 4, moves 4, cells expanded 5"));
    let gif = gif::Decoder::new(fs::File::open(folder.path().join("p.gif")).unwrap()).unwrap();
    assert_eq!(result["scanned"], gif.into_iter().count() - 4 - 2);
}

#[test]
fn iterative_deepening_on_a_big_maze_stops_and_says_so() {
    let maze =
        snake(".", "maze --size 501 --seed 1").assert().success().get_output().stdout.clone();
    assert_refused(
        snake(".", "path - --search iddfs").write_stdin(maze),
        &["limit of 20000000 expansions"],
    );
}

#[test]
fn bad_input_is_refused() {
    let folder = folder();
    for (arguments, words) in [
        ("path absent", "cannot use absent"),
        ("path right.scen", "line 1"),
        ("path a.map", "give --from X,Y"),
        ("path a.map --from 0,0", "give --to X,Y"),
        ("path a.map --from 0,0 --to 2,1", "(2, 1) is a wall"),
        ("path a.map --from 0,0 --to 3,0", "outside the map"),
        ("path --from 3", "a cell such as 3,4"),
        ("path muddy --search jps", "no weights"),
        ("path --search dijkstra", "ucs, greedy, astar"),
        ("path open --scenario right.scen", "line 2: it is for a 3x2 map"),
        ("path open --svg ./open", "the map itself"),
        ("path open --svg p --gif p", "the same file"),
        ("maze --size 4", "from 5 to 2048"),
        ("maze --kind cave", "backtracker, prim, rooms, terrain"),
    ] {
        assert_refused(&mut snake(&folder, arguments), &[words]);
    }
}
