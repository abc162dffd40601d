//! What is kept between runs, and what happens when a file is not as it was left.

use std::fs;
use std::path::Path;

use bevy::prelude::*;
use pathplay::game::notices::Notices;
use pathplay::game::river::{Action, AutoOptions, LevelResults, Target};
use pathplay::game::settings::{Graphics, Settings, Within};
use pathplay::game::snake::{BestScores, SnakeOptions};
use pathplay::game::words::Language;
use pathplay::river::{Level, Person, Puzzle};
use pathplay::search::Search;
use pathplay::snake::{Driver, PilotSpec, Player, Size, Start};
use rand::{RngExt, SeedableRng};
use tempfile::TempDir;

use super::Rig;

const FILES: [&str; 6] =
    ["settings", "river", "snake", "river-game", "river-results", "snake-scores"];

fn folder_with(name: &str, contents: impl AsRef<[u8]>) -> TempDir {
    let folder = tempfile::Builder::new().prefix("存档 with spaces").tempdir().unwrap();
    fs::write(folder.path().join(name), contents).unwrap();
    folder
}

fn version_1(name: &str) -> Vec<u8> {
    fs::read(
        Path::new(env!("CARGO_MANIFEST_DIR"))
            .join(format!("tests/it/scenes/version-1/{name}.toml")),
    )
    .unwrap()
}

fn win(rig: &mut Rig) {
    while !rig.play().position().is_won() {
        rig.send(Action::Hint);
        rig.send(Action::Click(Target::Boat));
        rig.run(1100);
    }
}

#[test]
fn version_2_of_the_river_game_opens_whole() {
    let folder = folder_with("river-game.toml", include_str!("version-2/river-game.toml"));
    let mut rig = Rig::saving_in(folder.path());
    assert_eq!((rig.get::<Notices>().0.len(), rig.state()), (0, "(0, 0, 0, 1, 1, 0, 2)".into()));
    rig.assert_says("A stepping stone");
    rig.send(Action::Redo);
    assert_eq!(rig.state(), "(0, 0, 0, 0, 1, 0, 1)");
    rig.send(Action::Begin(Puzzle::classic()));
    assert_eq!(rig.play().position().passengers().count(), 2);
}

#[test]
fn a_version_1_game_is_saved_as_version_2_with_nothing_lost() {
    let folder = folder_with("river-game.toml", version_1("river-game"));
    let mut rig = Rig::saving_in(folder.path());
    let history = rig.play().history();
    rig.send(Action::Begin(Level::named("last-train").unwrap().puzzle.clone()));
    rig.quit();
    assert!(
        fs::read_to_string(folder.path().join("river-game.toml"))
            .unwrap()
            .starts_with("version = 2\n")
    );
    let mut rig = Rig::saving_in(folder.path());
    rig.assert_says("The last train");
    rig.send(Action::Begin(Puzzle::classic()));
    assert_eq!(rig.play().history(), history);
}

#[test]
fn every_star_of_version_1_is_still_on_show() {
    let results = "version = 1\n2-2-2 = { crossings = 7, helped = false }\n\
        5-5-3 = { crossings = 11, helped = false }\n12-12-4 = { crossings = 21, helped = true }";
    let folder = folder_with("river-results.toml", results);
    let mut rig = Rig::saving_in(folder.path());
    rig.press("Levels");
    rig.assert_says("5 / 114");
    rig.press("Your own");
    let texts = rig.texts();
    assert!(
        texts.windows(2).any(|pair| pair == ["12 priests and 12 devils, seats for 4", "★☆☆"]),
        "{texts:?}"
    );
}

#[test]
fn version_1_files_open_whole() {
    let folder = tempfile::tempdir().unwrap();
    for name in FILES {
        fs::write(folder.path().join(format!("{name}.toml")), version_1(name)).unwrap();
    }
    let mut rig = Rig::saving_in(folder.path());
    assert_eq!(rig.get::<Notices>().0, []);
    let (language, graphics) = (Some(Language::Chinese), Graphics::Light);
    let settings = Settings {
        fullscreen: false,
        language,
        volume: Within::nearest(30),
        muted: true,
        reduced_motion: true,
        graphics,
        frame_cap: Some(Within::nearest(30)),
    };
    assert_eq!(*rig.get::<Settings>(), settings);
    assert_eq!(
        (rig.get::<AutoOptions>().search, rig.get::<AutoOptions>().interval_ms.get()),
        (Search::Bfs, 750)
    );
    let snake = rig.get::<SnakeOptions>();
    assert_eq!(
        (snake.size.to_string(), &snake.pilot, &snake.rival),
        ("17x24".into(), &PilotSpec::Cycle, &Driver::Human)
    );
    assert_eq!(rig.get::<BestScores>().of("18x18"), 41);
    assert_eq!(
        rig.get::<LevelResults>().best(&Puzzle::classic()).map(|win| (win.crossings, win.helped)),
        Some((11, false))
    );
    assert_eq!((rig.state(), rig.play().attempt().elapsed.as_secs()), ("(1, 1, 0)".into(), 12));
    rig.send(Action::Redo);
    assert_eq!(rig.play().position().passengers().count(), 1);
}

#[test]
fn settings_results_scores_and_the_river_game_come_back() {
    let folder = tempfile::tempdir().unwrap();
    let mut rig = Rig::saving_in(folder.path());
    win(&mut rig);
    rig.send(Action::Restart);
    rig.send(Action::Click(Target::Person(Person(4))));
    rig.run(3000);
    rig.key(KeyCode::KeyM);
    rig.press("Snake");
    rig.set(|options: &mut SnakeOptions| {
        options.size = Size::new(2, 2).unwrap();
        options.start = Start::Corner;
        options.auto_move = false;
    });
    for key in [KeyCode::KeyS, KeyCode::KeyA, KeyCode::KeyW, KeyCode::KeyD].repeat(3) {
        rig.key(key);
    }
    let (position, score) = (rig.play().position().clone(), rig.live().round().score());
    assert!(score > 0);
    rig.quit();

    let mut rig = Rig::saving_in(folder.path());
    assert_eq!(
        (rig.play().position().clone(), rig.play().attempt().elapsed.as_secs()),
        (position, 3)
    );
    assert!(
        rig.get::<Settings>().muted && rig.get::<LevelResults>().best(&Puzzle::classic()).is_some()
    );
    assert_eq!(
        rig.get::<BestScores>().of(&format!("{}-steps", rig.get::<SnakeOptions>().size)),
        score
    );
    rig.send(Action::Undo);
    rig.send(Action::Undo);
    assert!(rig.play().position().is_won(), "the history is saved too");
}

#[test]
fn a_damaged_or_newer_file_is_kept_and_play_is_saved_beside_it() {
    let illegal =
        String::from_utf8(version_1("river-game")).unwrap().replacen("board = 0", "land = 0", 1);
    for (contents, notice) in [
        ("version = 3\nfuture = true", "newer version"),
        ("version = 1\n[[[", "could not be read"),
        ("", "no version"),
        (&illegal, "move 1 cannot be played"),
    ] {
        let folder = folder_with("river-game.toml", contents);
        let mut rig = Rig::saving_in(folder.path());
        rig.assert_says(notice);
        win(&mut rig);
        rig.quit();
        assert_eq!(fs::read_to_string(folder.path().join("river-game.toml")).unwrap(), contents);
        assert!(Rig::saving_in(folder.path()).play().position().is_won());
    }
}

#[test]
fn a_value_out_of_range_is_named_and_the_rest_is_kept() {
    let folder =
        folder_with("settings.toml", "version = 1\nvolume = 900\nmuted = true\nfrom_later = 1\n");
    let mut rig = Rig::saving_in(folder.path());
    rig.assert_says("\"volume\"");
    rig.assert_says("900 is not between 0 and 100");
    assert_eq!((rig.get::<Settings>().volume.get(), rig.get::<Settings>().muted), (70, true));
    rig.set(|settings: &mut Settings| settings.reduced_motion = true);
    rig.quit();
    let saved = fs::read_to_string(folder.path().join("settings.toml")).unwrap();
    assert!(
        ["volume = 900", "muted = true", "from_later = 1", "reduced_motion = true"]
            .iter()
            .all(|line| saved.contains(line))
    );
}

#[test]
fn settings_as_people_type_them_mean_the_same() {
    let typed = "\r\n# mine\r\nVolume = 30\r\n\r\n  GRAPHICS = \"Light\"\r\n";
    let utf_16: Vec<u8> =
        format!("\u{feff}{typed}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for contents in [typed.into(), format!("\u{feff}{typed}").into_bytes(), utf_16] {
        let rig = Rig::saving_in(folder_with("settings.toml", contents).path());
        assert_eq!(
            (rig.get::<Settings>().volume.get(), rig.get::<Settings>().graphics),
            (30, Graphics::Light)
        );
        assert_eq!(rig.get::<Notices>().0, []);
    }
}

#[test]
fn a_folder_that_cannot_be_written_never_stops_play() {
    let folder = folder_with("in the way", "");
    let mut rig = Rig::saving_in(&folder.path().join("in the way"));
    win(&mut rig);
    rig.until(|rig| rig.says("could not be saved"));
    rig.press("Restart");
    assert_eq!(rig.play().position().crossings(), 0);
    rig.quit();
}

#[test]
fn two_windows_keep_each_others_results() {
    let folder = tempfile::tempdir().unwrap();
    let (mut first, mut second) = (Rig::saving_in(folder.path()), Rig::saving_in(folder.path()));
    let small = Puzzle::new(2, 2, 2).unwrap();
    win(&mut first);
    first.quit();
    second.send(Action::Begin(small.clone()));
    win(&mut second);
    second.quit();
    let rig = Rig::saving_in(folder.path());
    assert!(
        [small, Puzzle::classic()]
            .iter()
            .all(|puzzle| rig.get::<LevelResults>().best(puzzle).is_some())
    );
}

#[test]
fn a_worse_result_from_another_window_does_not_replace_a_better_one() {
    let folder = tempfile::tempdir().unwrap();
    let mut rig = Rig::saving_in(folder.path());
    fs::write(folder.path().join("river-results.toml"), version_1("river-results")).unwrap();
    win(&mut rig);
    rig.quit();
    let best = Rig::saving_in(folder.path()).get::<LevelResults>().best(&Puzzle::classic());
    assert!(!best.unwrap().helped);
}

#[test]
fn a_puzzle_left_half_played_is_kept_for_later() {
    let folder = tempfile::tempdir().unwrap();
    let mut rig = Rig::saving_in(folder.path());
    rig.send(Action::Hint);
    rig.send(Action::Begin(Puzzle::new(5, 5, 3).unwrap()));
    rig.quit();
    let mut rig = Rig::saving_in(folder.path());
    assert_eq!(rig.play().puzzle().rules().seats, 3);
    rig.send(Action::Begin(Puzzle::classic()));
    assert_eq!(rig.play().position().passengers().count(), 2);
}

#[test]
fn two_windows_keep_each_others_half_played_games() {
    let folder = tempfile::tempdir().unwrap();
    let (mut first, mut second) = (Rig::saving_in(folder.path()), Rig::saving_in(folder.path()));
    let large = Puzzle::new(5, 5, 3).unwrap();
    first.send(Action::Begin(large.clone()));
    first.send(Action::Hint);
    let position = first.play().position().clone();
    first.quit();
    for _ in 0..2 {
        second.send(Action::Hint);
        second.send(Action::Click(Target::Boat));
        second.run(1100);
    }
    second.quit();
    let mut rig = Rig::saving_in(folder.path());
    assert_eq!(rig.play().position().crossings(), 2);
    rig.send(Action::Begin(large));
    assert_eq!(rig.play().position().clone(), position);
}

#[test]
fn flags_and_bots_are_never_saved_or_loaded() {
    let folder = tempfile::tempdir().unwrap();
    let mut rig = Rig::with(Some(folder.path()), |world| {
        world.resource_mut::<SnakeOptions>().size = Size::new(9, 9).unwrap()
    });
    rig.set(|options: &mut SnakeOptions| {
        options.hand_over(Player::Two, Driver::Pilot(PilotSpec::Exec("bot".into())))
    });
    rig.quit();
    assert_eq!(
        fs::read_to_string(folder.path().join("snake.toml")).unwrap(),
        "version = 1\nsecond_snake = true\n"
    );
    Rig::saving_in(folder_with("snake.toml", "rival = 'exec:bot'").path())
        .assert_says("a bot is given on the command line");
}

#[test]
fn mangled_files_never_panic_and_are_not_touched_by_merely_opening() {
    let mut random = rand::rngs::Xoshiro256PlusPlus::seed_from_u64(7);
    for _ in 0..60 {
        let folder = tempfile::tempdir().unwrap();
        let files = FILES.map(|name| {
            let mut bytes = version_1(name);
            let at = random.random_range(0..bytes.len());
            let digit =
                bytes[at..].iter().position(u8::is_ascii_digit).map_or(at, |offset| at + offset);
            match random.random_range(0..4) {
                0 => bytes.truncate(at),
                1 => bytes[at] = random.random(),
                2 => bytes[digit] = random.random_range(b'0'..=b'9'),
                _ => drop(bytes.splice(digit..digit, *b"42949672")),
            }
            let path = folder.path().join(format!("{name}.toml"));
            fs::write(&path, &bytes).unwrap();
            (path, bytes)
        });
        let mut rig = Rig::saving_in(folder.path());
        rig.assert_river_follows_model();
        rig.key(KeyCode::Digit2);
        rig.quit();
        assert!(files.iter().all(|(path, bytes)| fs::read(path).unwrap() == *bytes));
    }
}
