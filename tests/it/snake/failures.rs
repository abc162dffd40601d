//! What the commands keep when something goes wrong, and whom they blame.

use std::fs;
use std::process::{Child, Stdio};

use pathplay::snake::MovementsFile;
use tempfile::{TempDir, tempdir};

use super::bots::scripted;
use super::*;

/// Runs a line in a shell, where `pathplay` is the program and `$BOT` this pilot.
fn shell(folder: &TempDir, line: &str, bot: &str) -> Child {
    let binaries = Path::new(PATHPLAY).parent().unwrap();
    let path = format!("{}:{}", binaries.display(), std::env::var("PATH").unwrap());
    let mut command = std::process::Command::new("sh");
    command.args(["-c", line]).env("PATH", path).env("BOT", bot).current_dir(folder);
    command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

/// The status, the standard output and the standard error.
fn end(child: Child) -> (Option<i32>, String, String) {
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code(), text(output.stdout), text(output.stderr))
}

fn signal(child: &Child, name: &str) {
    Command::new("kill").args([name, &child.id().to_string()]).assert().success();
}

fn wait_for_questions(folder: &TempDir, count: usize) {
    wait_until("the bot is asked", || {
        let heard = fs::read_to_string(folder.path().join("heard")).unwrap_or_default();
        heard.matches("go").count() >= count
    });
}

#[test]
fn a_failed_bot_leaves_its_files_and_the_command_that_repeats_the_game() {
    let folder = tempdir().unwrap();
    let line = r#"pathplay snake run --pilot "$BOT" --rival cycle --record g --movements m"#;
    let (status, _, message) = end(shell(&folder, line, &scripted("R R 'no way'")));
    assert_eq!(status, Some(2));
    let replayed = json(&mut snake(&folder, "replay g"));
    assert_eq!((&replayed["outcome"], &replayed["steps"]), (&"unfinished".into(), &2.into()));
    assert_eq!(fs::read_to_string(folder.path().join("m")).unwrap().matches("\n\n").count(), 2);

    let again = message.split_once("repeat it: ").unwrap().1;
    assert!(again.contains("--start centre"));
    assert_eq!(end(shell(&folder, again, "")), (status, String::new(), message.clone()));
}

#[test]
fn ctrl_c_keeps_the_recording() {
    let folder = tempdir().unwrap();
    let line = r#"exec pathplay snake run --pilot "$BOT" --record g --bot-timeout 600"#;
    let child = shell(&folder, line, &scripted("R R hang"));
    wait_for_questions(&folder, 3);
    signal(&child, "-TERM");
    let (status, _, message) = end(child);
    assert!(status == Some(130) && message.contains("repeat it: "), "{message}");
    assert_eq!(json(&mut snake(&folder, "replay g"))["steps"], 2);
}

#[test]
fn a_benchmark_that_is_cut_short_prints_what_it_finished() {
    let line = r#"exec pathplay snake bench --size 4 --start corner --games 3 --threads 1 \
        --bot-timeout 600 --json --plot p.svg --pilot cycle --pilot "$BOT""#;
    for (last_answer, expected) in [("die", 2), ("hang", 130)] {
        let folder = tempdir().unwrap();
        let child = shell(&folder, line, &scripted(&format!("U U {last_answer}")));
        if last_answer == "hang" {
            wait_for_questions(&folder, 3);
            signal(&child, "-TERM");
        }
        let (status, rows, message) = end(child);
        let rows: serde_json::Value = serde_json::from_str(&rows).unwrap();
        assert_eq!((status, &rows[0]["won"]), (Some(expected), &3.into()));
        assert_eq!(rows[1]["games"], 2);
        assert!(folder.path().join("p.svg").exists());
        assert_eq!(message.contains("--start corner --bot-timeout 600 --seed 2"), expected == 2);
    }
}

#[test]
fn an_output_that_runs_out_of_room_costs_no_other() {
    let folder = tempdir().unwrap();
    let cramped = |arguments: &str| {
        end(shell(&folder, &format!("trap '' XFSZ; ulimit -f 4; pathplay snake {arguments}"), ""))
    };
    let (status, result, message) = cramped("run --size 6 --pilot cycle --record g --movements m");
    assert!(status == Some(2) && message.contains("cannot write m"), "{message}");
    assert!(result.starts_with("won"));
    assert_eq!(json(&mut snake(&folder, "replay g"))["outcome"], "won");

    let (status, table, _) = cramped("bench --size 20 --games 2 --pilot cycle --plot p.svg");
    assert!(status == Some(2) && table.contains("2/2"), "{table}");
}

#[test]
fn a_movements_file_ends_on_the_last_whole_grid_within_its_limit() {
    let (folder, game) = (tempdir().unwrap(), Game::new(Setup::default()));
    let path = folder.path().join("m");
    let mut file = MovementsFile::create(&path, game.board()).unwrap().with_limit(2000);
    let error = (0..9).find_map(|_| file.write(game.board()).err()).unwrap();
    assert!(error.to_string().contains("limit of 2000 bytes"));
    file.abandon().unwrap();
    let text = fs::read_to_string(path).unwrap();
    assert_eq!(Vec::from_iter(text.split("\n\n").map(|part| part.lines().count())), [2, 20, 20]);
}

#[test]
fn a_hang_up_under_nohup_changes_nothing() {
    let folder = tempdir().unwrap();
    let line = r#"exec nohup pathplay snake bench --start corner --games 1 --pilot "$BOT""#;
    let child = shell(&folder, line, &scripted("wait U"));
    wait_for_questions(&folder, 1);
    signal(&child, "-HUP");
    fs::write(folder.path().join("resume"), "").unwrap();
    assert_eq!(end(child).0, Some(0));
}

#[test]
fn a_bot_has_its_timeout_to_save_at_the_end() {
    let folder = tempdir().unwrap();
    let bot = "exec:sh -c 'echo U; cat >/dev/null; sleep 1; echo bye; echo done > saved'";
    snake(&folder, "run --pilot").arg(bot).assert().success();
    assert!(folder.path().join("saved").exists());
}

#[test]
fn a_slow_start_is_not_silence() {
    let bot = "exec:sh -c 'sleep 0.5; echo U'";
    snake(".", "run --bot-timeout 0.05 --pilot").arg(bot).assert().success();
}

#[test]
fn time_spent_suspended_is_not_the_bots() {
    let folder = tempdir().unwrap();
    let line = r#"exec pathplay snake run --bot-timeout 2 --pilot "$BOT""#;
    let child = shell(&folder, line, &scripted("R wait U"));
    wait_for_questions(&folder, 2);
    signal(&child, "-STOP");
    std::thread::sleep(std::time::Duration::from_millis(2500));
    signal(&child, "-CONT");
    fs::write(folder.path().join("resume"), "").unwrap();
    assert_eq!(end(child).0, Some(0));
}
