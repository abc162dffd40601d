//! `snake run`, `bench` and `replay`, as a script would use them.

use std::fs;

use serde_json::json;
use tempfile::tempdir;

use super::*;

#[test]
fn run_and_replay_agree_on_every_kind_of_ending() {
    let folder = tempdir().unwrap();
    let mut outcomes = std::collections::BTreeSet::new();
    for seed in 0..12 {
        let options = format!("--pilot five-step --size 6 --seed {seed} --record '一 局.snake'");
        let played = json(&mut snake(&folder, &format!("run {options}")));
        assert_eq!(json(&mut snake(&folder, "replay '一 局.snake'")), played);
        assert_eq!(played["seed"], seed);
        outcomes.insert(played["outcome"].as_str().unwrap().to_owned());
    }
    assert_eq!(Vec::from_iter(outcomes), ["crashed", "stalled", "won"]);
}

#[test]
fn a_game_without_a_seed_reports_the_one_that_repeats_it() {
    let first = json(&mut snake(".", "run --size 6 --pilot five-step --rival cycle"));
    let again = format!("run --size 6 --pilot five-step --rival cycle --seed {}", first["seed"]);
    assert_eq!(json(&mut snake(".", &again)), first);
    assert!(first["rival_length"].is_u64());
}

#[test]
fn movements_has_a_legend_and_a_grid_for_each_move() {
    let folder = tempdir().unwrap();
    let result =
        json(&mut snake(&folder, "run --size 4x2 --pilot cycle --seed 1 --movements m.txt"));
    let text = fs::read_to_string(folder.path().join("m.txt")).unwrap();
    let (legend, grids) = text.split_once("\n\n").unwrap();
    assert!(legend.contains("H head"));
    assert_eq!(result["steps"], grids.split("\n\n").count());
    let first = grids.split("\n\n").next().unwrap();
    assert_eq!(first, "# # # # # # \n#   T B H # \n# F       # \n# # # # # # ");
}

#[test]
fn bench_is_the_same_on_any_thread_count_and_its_losses_can_be_played_again() {
    let bench = |threads| {
        let options = "--size 6 --games 40 --seed 5 --pilot five-step --pilot cycle";
        let mut rows = json(&mut snake(".", &format!("bench {options} --threads {threads}")));
        (0..2).for_each(|row| assert!(rows[row]["seconds"].take().is_f64()));
        rows
    };
    let rows = bench(1);
    assert_eq!(bench(3), rows);
    assert_eq!([&rows[1]["pilot"], &rows[1]["won"]], [&json!("cycle"), &json!(40)]);

    let run = |seed| format!("run --size 6 --pilot five-step --start random --seed {seed}");
    let games: Vec<_> = (5..45).map(|seed| json(&mut snake(".", &run(seed)))).collect();
    let (won, lost): (Vec<_>, Vec<_>) = games.iter().partition(|game| game["outcome"] == "won");
    assert_eq!(rows[0]["lost_seeds"], json!(Vec::from_iter(lost.iter().map(|game| &game["seed"]))));
    let steps: Vec<f64> = won.iter().map(|game| game["steps"].as_f64().unwrap()).collect();
    let mean = steps.iter().sum::<f64>() / steps.len() as f64;
    let variance = steps.iter().map(|x| (x - mean).powi(2)).sum::<f64>() / (steps.len() - 1) as f64;
    let length = games.iter().map(|game| game["length"].as_f64().unwrap()).sum::<f64>() / 40.0;
    for (field, value) in
        [("mean_steps", mean), ("sd_steps", variance.sqrt()), ("mean_length", length)]
    {
        assert!((rows[0][field].as_f64().unwrap() - value).abs() < 1e-9, "{field}");
    }
}

#[test]
fn the_plot_has_a_line_for_each_pilot_and_keeps_names_as_text() {
    let folder = tempdir().unwrap();
    let bot = bots::as_bot("cycle #<b>&");
    let mut bench = snake(&folder, "bench --size 4 --games 3 --plot p.svg --pilot five-step");
    bench.args(["--pilot", &bot]).assert().success().stderr("");
    let text = fs::read_to_string(folder.path().join("p.svg")).unwrap();
    let svg = roxmltree::Document::parse(&text).unwrap();
    assert_eq!(svg.descendants().filter(|node| node.has_tag_name("polyline")).count(), 2);
    assert!(
        svg.descendants()
            .filter_map(|node| node.text())
            .any(|text| text.contains("#<b>&: won 3 of 3"))
    );
}

#[test]
fn a_gif_has_a_frame_a_move_up_to_its_limit() {
    let folder = tempdir().unwrap();
    let result = json(&mut snake(&folder, "run --size 4 --pilot cycle --seed 1 --record g"));
    let frames = |options: &str| {
        snake(&folder, &format!("replay g --gif g.gif {options}")).assert().success();
        let decoder =
            gif::Decoder::new(fs::File::open(folder.path().join("g.gif")).unwrap()).unwrap();
        decoder
            .into_iter()
            .map(Result::unwrap)
            .filter(|frame| frame.buffer.iter().any(|&ink| ink != 0))
            .count()
    };
    assert_eq!(result["steps"], frames("") - 1);
    assert_eq!(frames("--frames 10"), 10);
    assert_eq!(frames("--last 5"), 6);
}

#[test]
fn bad_input_is_refused_and_no_file_is_touched() {
    let folder = tempdir().unwrap();
    let recording = include_str!("fixtures/version-1.snake");
    fs::write(folder.path().join("good"), recording).unwrap();
    fs::write(folder.path().join("cut"), &recording[..70]).unwrap();
    for (arguments, words) in [
        ("run --size 1", &["from 2 to 256"][..]),
        ("run --size big", &["30x20"]),
        ("run --start middle", &["corner, centre, random"]),
        ("run --pilot human", &["five-step", "exec:COMMAND"]),
        ("run --effort 6", &["from 1 to 5"]),
        ("run --bot-timeout nan", &["seconds"]),
        ("run --record nowhere/g", &["cannot write nowhere/g"]),
        ("run --record good --movements good", &["the same file"]),
        ("run --record good --movements cut --pilot exec:./absent", &["./absent"]),
        ("bench --games 0", &["--games"]),
        ("bench --plot nowhere/p.svg", &["cannot write nowhere/p.svg"]),
        ("replay absent", &["cannot replay absent"]),
        ("replay cut", &["line 4", "cut short"]),
        ("replay good --gif ./good", &["the recording itself"]),
        ("pilot exec:x", &["already a bot"]),
        ("watch", &["needs a terminal"]),
    ] {
        assert_refused(&mut snake(&folder, arguments), words);
    }
    assert_eq!(fs::read_to_string(folder.path().join("good")).unwrap(), recording);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
}

#[cfg(unix)]
#[test]
fn an_output_replaces_only_the_regular_file_that_it_names() {
    let folder = tempfile::tempdir().unwrap();
    let run = |outputs: &str| snake(&folder, &format!("run --size 4 --pilot cycle {outputs}"));
    assert_refused(&mut run("--record a --movements ./a"), &["same file"]);
    for stream in ["/dev/stdout", "."] {
        assert_refused(&mut run(&format!("--record {stream}")), &["not a regular file"]);
    }
    std::os::unix::fs::symlink("target", folder.path().join("link")).unwrap();
    run("--record link").assert().success();
    assert!(folder.path().join("link").is_symlink() && folder.path().join("target").is_file());
}

#[test]
fn a_plot_on_a_map_is_full_at_the_number_of_floor_cells() {
    let walls = (0..6).map(|x| pathplay::snake::Cell { x, y: 0 }).collect();
    let layout = pathplay::snake::Layout { size: super::size(6, 7), walls, ..Default::default() };
    let chart = |arena| {
        let variant = pathplay::snake::Variant { arena, ..Default::default() };
        pathplay::snake::plot(&variant, &[]).replace("6x7", "6x6")
    };
    let open = pathplay::snake::Arena::open(super::size(6, 6));
    assert_eq!(chart(pathplay::snake::Arena::new(layout).unwrap()), chart(open));
}
