//! The `river` commands, through the real program.

use std::io::Read;
use std::process::{Command, Stdio};

use assert_cmd::assert::Assert;
use assert_cmd::prelude::*;
use predicates::prelude::*;
use predicates::str::{contains, ends_with, starts_with};
use serde_json::{Value, json};

const MILLION_PAIRS: &str = "--priests 1000000 --devils 1000000 --boat 4";

pub fn command(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_pathplay"));
    command.arg("river").args(shlex::split(arguments).unwrap());
    command
}

pub fn river(arguments: &str) -> Assert {
    command(arguments).assert()
}

pub fn json(arguments: &str, status: i32) -> Value {
    serde_json::from_slice(&river(arguments).code(status).stderr("").get_output().stdout).unwrap()
}

#[test]
fn solve_prints_the_route_and_nothing_else() {
    river("solve --from '(2, 2, 1)'").success().stderr("").stdout(
        "move 0 Devils and 1 Priests from right to left\n\
         move 1 Devils and 0 Priests from left to right\n\
         move 2 Devils and 0 Priests from right to left\n\
         success!\n",
    );
    river("solve --from 2,2,1 --search BFS")
        .success()
        .stdout("move 1 Devils and 1 Priests from right to left\nsuccess!\n");
}

#[test]
fn the_trace_comes_first() {
    river("solve --trace")
        .success()
        .stdout(starts_with("(0, 0, 1)->(1, 0, 0)\n(0, 0, 1)->(1, 1, 0)\n"))
        .stdout(contains("(2, 2, 1)->(3, 3, 0)\nmove 1 Devils and 1 Priests from right to left\n"))
        .stdout(contains("->").count(13).and(ends_with("success!\n")));
}

#[test]
fn solve_as_json() {
    let dfs = json("solve --json --trace", 0);
    assert_eq!(dfs["loads"][1], json!({"priests": 1, "devils": 0}));
    assert_eq!((&dfs["expanded"], dfs.get("shortest_routes")), (&json!(14), None));
    assert_eq!(dfs["trace"][0], json!([[0, 0, 1], [1, 0, 0]]));
    let bfs = json("solve --json --search bfs", 0);
    assert_eq!((&bfs["shortest_routes"], bfs.get("trace")), (&json!(4), None));
    let many = json("solve --json --search bfs --priests 200 --devils 100", 0);
    assert_eq!(many.get("shortest_routes"), Some(&Value::Null));
}

#[test]
fn hint_gives_the_load_and_the_distance() {
    river("hint")
        .success()
        .stdout("move 2 Devils and 0 Priests from right to left\n11 crossings left\n");
    let expected = json!({"load": {"priests": 0, "devils": 2}, "crossings_left": 11});
    assert_eq!(json("hint --json", 0), expected);
}

#[test]
fn the_goal_and_the_state_beyond_it() {
    river("solve --from 3,3,0").success().stdout("success!\n");
    let expected = json!({
        "loads": [], "stops": [], "cost": 0, "expanded": 1, "largest_frontier": 1, "shortest_routes": 1
    });
    assert_eq!(json("solve --from 3,3,0 --search bfs --json", 0), expected);
    assert_eq!(json("hint --from 3,3,0 --json", 0), json!({"load": null, "crossings_left": 0}));
    river("hint --from 2,3,1").success().stdout(ends_with("\n1 crossing left\n"));
    let graph = json("graph --format json --from 2,3,1", 0);
    assert_eq!(graph["states"].as_array().unwrap().len(), 16);
}

#[test]
fn no_solution_is_status_1() {
    for command in ["solve", "solve --search bfs", "hint"] {
        river(&format!("{command} --priests 4 --devils 4"))
            .code(1)
            .stdout(starts_with("no solution"));
    }
    let expected = json!({
        "loads": null, "stops": null, "cost": null,
        "expanded": 11, "largest_frontier": 3, "shortest_routes": 0
    });
    assert_eq!(json("solve --priests 4 --devils 4 --search bfs --json", 1), expected);
    assert_eq!(json("hint --boat 1 --json", 1), json!({"load": null, "crossings_left": null}));
    river("graph --format svg --priests 4 --devils 4").success().stdout(contains("No solution"));
}

#[test]
fn graph_as_json_with_and_without_a_search() {
    let length = |value: &Value| value.as_array().unwrap().len();
    let plain = json("graph --format json", 0);
    assert_eq!((length(&plain["states"]), length(&plain["edges"])), (16, 17));
    assert_eq!((&plain["states"][0], plain.get("route")), (&json!([0, 0, 1]), None));
    let marked = json("graph --format json --search dfs", 0);
    assert_eq!((length(&marked["tree"]), length(&marked["route"])), (13, 12));
    assert_eq!(marked["dead_ends"], json!([1, 3]));
    assert_eq!(json("graph --format json --search bfs", 0)["dead_ends"], json!([1]));
}

#[test]
fn bad_input_and_limits_are_status_2_with_the_cause() {
    for (arguments, cause) in [
        ("solve --priests 2", "outnumbered from the start, by 3 devils to 2"),
        ("solve --priests 0 --devils 0", "nobody to cross"),
        ("hint --boat 0", "at least one seat"),
        ("hint --devils -1", "invalid value '-1' for '--devils"),
        ("solve --from 2,1,0", "outnumbered on the left bank, which has 1 priest and 2 devils"),
        ("graph --from 4,0,0", "the puzzle has only 3 priests and 3 devils"),
        ("solve --from 1,0", "DEVILS,PRIESTS,SIDE"),
        ("solve --from 1,0,2", "the side is 0"),
        ("solve --search best", "possible values: dfs, bfs, iddfs, ucs, greedy, astar"),
        ("solve --boat 4000000000", "limit of 1000000000"),
        ("solve --priests 1000000000 --devils 1000000000", "limit of 64000000 states for a search"),
        ("hint --priests 90000 --devils 40000", "limit of 64000000 states"),
        ("hint --priests 900000 --devils 900000 --boat 900000", "limit of 4000000000 moves"),
        ("solve --trace --priests 2000000 --devils 2000000", "limit of 8000000 states for a trace"),
        ("graph --priests 1000000 --devils 1000000", "limit of 4000000 states for a graph"),
        ("graph --format svg --priests 90 --devils 40", "limit of 2000 states for a drawing"),
    ] {
        river(arguments).code(2).stdout("").stderr(contains(cause));
    }
}

#[test]
fn a_boat_far_larger_than_the_crowd_costs_nothing() {
    let expected = json!([{"priests": 3, "devils": 3}]);
    assert_eq!(json("solve --boat 1000000000 --search bfs --json", 0)["loads"], expected);
}

#[test]
fn a_million_pairs() {
    assert_eq!(json(&format!("hint --json {MILLION_PAIRS}"), 0)["crossings_left"], 1_999_997);
    let status = command(&format!("solve {MILLION_PAIRS}")).stdout(Stdio::null()).status();
    assert!(status.unwrap().success());
}

#[test]
fn a_closed_pipe_ends_quietly() {
    for name in ["solve", "solve --json", "graph", "graph --format json", "graph --format svg"] {
        let pairs = if name.ends_with("svg") { 300 } else { 30_000 };
        let mut command = command(&format!("{name} --priests {pairs} --devils {pairs} --boat 4"));
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
        child.wait_with_output().unwrap().assert().success().stderr("");
    }
}

#[test]
fn the_examples_in_each_help_run() {
    for name in ["solve", "hint", "graph", "compare", "list", "generate"] {
        let help = river(&format!("{name} --help")).success().get_output().stdout.clone();
        let help = String::from_utf8(help).unwrap();
        let examples: Vec<_> =
            help.lines().filter_map(|line| line.strip_prefix("  pathplay river ")).collect();
        assert!(examples.len() >= 3, "{help}");
        for example in examples {
            river(example.split(['>', '|']).next().unwrap()).success();
        }
    }
}
