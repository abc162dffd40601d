//! The `river` commands on any puzzle and any search, through the real program.

use std::io::{BufRead, BufReader};
use std::process::Stdio;

use assert_cmd::assert::Assert;
use predicates::prelude::*;
use predicates::str::{contains, ends_with, starts_with};
use serde_json::json;

use super::commands::{command, json, river};

fn piped(arguments: &str, input: impl Into<Vec<u8>>) -> Assert {
    assert_cmd::Command::from_std(command(arguments)).write_stdin(input).assert()
}

fn output(arguments: &str) -> String {
    String::from_utf8(river(arguments).success().get_output().stdout.clone()).unwrap()
}

#[test]
fn a_puzzle_is_named_generated_piped_or_read_from_a_file() {
    let expected = json("solve --puzzle Wolf-Goat-Cabbage --search ucs --json", 0);
    assert_eq!(
        (&expected["loads"][0], &expected["cost"]),
        (&json!({"farmer": 1, "goat": 1}), &json!(7))
    );
    assert_eq!((&expected["stops"][1], &expected["shortest_routes"]), (&json!("right"), &json!(2)));
    let (folder, text) = (tempfile::tempdir().unwrap(), output("list wolf-goat-cabbage"));
    let utf16 =
        format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    let path = folder.path().join("farm.toml");
    std::fs::write(&path, &utf16).unwrap();
    assert_eq!(
        json(&format!("solve --search ucs --json --puzzle '{}'", path.display()), 0),
        expected
    );
    piped("hint --puzzle -", utf16)
        .success()
        .stdout("move farmer and goat from right to left\n7 crossings left\n");
    piped("solve --puzzle -", output("generate --seed 7 --difficulty HARD"))
        .success()
        .stdout(output("solve --puzzle h7"));
    river("solve --puzzle four-couples --boat 2").code(1);
}

#[test]
fn bad_puzzles_are_status_2_with_the_cause() {
    river("solve --puzzle wolf-goat")
        .code(2)
        .stderr(contains("did you mean \"wolf-goat-cabbage\"?"));
    river("solve --puzzle missing.toml").code(2).stderr(contains("cannot read missing.toml"));
    river("solve --puzzle island --priests 3").code(2).stderr(contains("cannot be used with"));
    river("hint --puzzle heavy-family --from 1,1").code(2).stderr(contains("ADULTS,CHILDREN,SIDE"));
    piped("graph --puzzle -", "[boat]\nsets = 2")
        .code(2)
        .stderr(contains("standard input: line 2: unknown key"));
    let crowd = String::from_iter((0..40).map(|index| format!("[[cast]]\nname = 'n{index}'\n")));
    for name in ["solve --search bfs", "hint", "graph", "compare", "solve --all"] {
        piped(&format!("{name} --puzzle -"), format!("[boat]\nseats = 2\n{crowd}"))
            .code(2)
            .stdout("")
            .stderr(contains("over the limit of"));
    }
}

#[test]
fn the_list_gives_each_least_cost() {
    let rows = json("list --json", 0);
    let train = rows.as_array().unwrap().iter().find(|row| row["name"] == "last-train").unwrap();
    assert_eq!((&train["cost"], &train["unit"]), (&json!(29), &json!("minutes")));
    river("list").success().stdout(contains("29 minutes").and(contains("16 crossings")));
}

#[test]
fn a_hint_says_where_and_how_long() {
    let hint = json("hint --puzzle bridge-and-torch --json", 0);
    assert_eq!(hint, json!({"load": {"son": 1, "daughter": 1}, "crossings_left": 5, "cost": 15}));
    assert_eq!(
        json("hint --puzzle stepping-stone --from 0,1,0,1,0,0,2 --json", 0)["stop"],
        "right"
    );
}

#[test]
fn the_frontier_is_shown_at_each_step_with_g_h_and_f() {
    river("solve --search astar --trace --frontier").success().stdout(contains(
        "# step 1: expand (0, 0, 1) g=0 h=9 f=9\n\
         #   frontier  (2, 0, 0) g=1 h=8 f=9\n\
         #             (1, 1, 0) g=1 h=8 f=9\n\
         #             (1, 0, 0) g=1 h=10 f=11\n",
    ));
    let report = json("solve --search ucs --puzzle one-torch --frontier --json", 0);
    assert_eq!(
        report["steps"][1]["frontier"][0],
        json!({"state": [1, 0, 0, 0], "g": 1, "h": 0, "f": 1})
    );
    assert_eq!(report["steps"].as_array().unwrap().len() - 1, report["expanded"]);
    river("solve --frontier --priests 9000 --devils 9000 --boat 4")
        .code(2)
        .stderr(contains("limit of 20000000"));
}

#[test]
fn all_routes_stream_up_to_a_limit() {
    river("solve --all")
        .success()
        .stdout(contains("success!").count(4).and(starts_with("# route 1\n")));
    let report = json("solve --all --json --puzzle stepping-stone", 0);
    assert_eq!(
        [&report["routes"], &report["route_stops"]].map(|all| all.as_array().unwrap().len()),
        [2, 2]
    );
    assert_eq!(json("solve --all --json --boat 1", 1)["routes"], json!([]));
    river("solve --all --max-routes 4").success();
    river("solve --all --max-routes 3")
        .code(2)
        .stdout(contains("success!").count(3))
        .stderr(contains("limit of 3 routes"));
    // There are more than 2^53 of these.
    let mut child =
        command("solve --all --priests 200 --devils 100").stdout(Stdio::piped()).spawn().unwrap();
    assert!(
        BufReader::new(child.stdout.take().unwrap())
            .lines()
            .any(|line| line.unwrap() == "# route 3")
    );
    assert!(child.wait().unwrap().success());
}

#[test]
fn check_says_right_or_wrong_and_how_far_from_the_best() {
    piped("check -", output("solve --trace --frontier"))
        .success()
        .stdout("right: 11 crossings\nthat is the best there is\n");
    piped("check --boat 3 -", output("solve --boat 3"))
        .success()
        .stdout(ends_with("4 crossings more than the best, which is 5\n"));
    piped("check -", "2 devils\ndevil\n2 priests")
        .code(1)
        .stdout(starts_with("wrong at line 3: the priests are outnumbered on the right bank"));
    piped("check --puzzle one-torch -", "1 and 5\n").code(1).stdout(
        contains("stops short, with daughter still to cross").and(contains("3 minutes away")),
    );
    piped("check -", "2 devils\n1 divel")
        .code(2)
        .stdout("")
        .stderr(contains("line 2: \"divel\" is not in the cast"));
    let report = piped("check --json -", "priest").code(1).get_output().stdout.clone();
    let report: serde_json::Value = serde_json::from_slice(&report).unwrap();
    assert_eq!(
        (&report["right"], &report["line"], &report["best"]),
        (&json!(false), &json!(1), &json!(11))
    );
}

#[test]
fn compare_has_a_row_for_every_search() {
    let rows = json("compare --puzzle bridge-and-torch --json", 0);
    let costs =
        Vec::from_iter(rows.as_array().unwrap().iter().map(|row| row["cost"].as_u64().unwrap()));
    assert_eq!(costs, [83, 40, 40, 15, 22, 15, 15]);
    river("compare").success().stdout(contains("largest frontier").and(contains(" ms\n").count(7)));
    river("compare --priests 4 --devils 4").code(1).stdout(contains("none").count(7));
}

#[test]
fn iterative_deepening_stops_at_its_limit_and_says_so() {
    let long = "--priests 5000 --devils 5000 --boat 4";
    river(&format!("solve --search iddfs {long}"))
        .code(2)
        .stderr(contains("stopped at its limit of 5000000 expansions"));
    river(&format!("compare {long}"))
        .success()
        .stdout(contains("iddfs: iterative deepening stopped"));
}

/// A route of 62 million crossings, at four bytes each.
#[cfg(target_os = "linux")]
#[test]
fn the_longest_route_fits_in_a_gibibyte() {
    let solve = format!(
        "'{}' river solve --search bfs --priests 0 --devils 31000000",
        env!("CARGO_BIN_EXE_pathplay")
    );
    let script = format!("ulimit -v 1048576; set -o pipefail; {solve} | head -n 1");
    let mut shell = assert_cmd::Command::new("bash");
    shell
        .args(["-c", &script])
        .assert()
        .success()
        .stdout("move 2 Devils and 0 Priests from right to left\n");
}
