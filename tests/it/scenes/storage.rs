//! Files that change, or that people edit, while the game is using them.

use std::fs;

use bevy::prelude::*;
use pathplay::game::settings::{Settings, Within};
use pathplay::game::snake::{BestScores, SnakeOptions};
use pathplay::snake::Size;
use tempfile::{TempDir, tempdir};

use super::Rig;

fn folder_with(name: &str, contents: impl AsRef<[u8]>) -> TempDir {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join(name), contents).unwrap();
    folder
}

/// Fills a 2x2 board one key at a time, for a score of 2.
fn score(rig: &mut Rig) {
    rig.key(KeyCode::Digit2);
    rig.set(|options: &mut SnakeOptions| {
        options.size = Size::new(2, 2).unwrap();
        options.start = pathplay::snake::Start::Corner;
        options.auto_move = false;
    });
    for key in [KeyCode::KeyS, KeyCode::KeyA, KeyCode::KeyW, KeyCode::KeyD].repeat(3) {
        rig.key(key);
    }
}

/// The best on the usual board, and the one that [`score`] makes.
fn best_scores(rig: &Rig) -> [usize; 2] {
    let best = rig.get::<BestScores>();
    ["18x18", "2x2-steps"].map(|category| best.of(category))
}

#[test]
fn a_save_changes_its_entry_and_not_a_byte_else() {
    let typed = |size: &str, added: &str| {
        format!(
            "# Mine\r\nAuto_Move = TRUE\r\n\r\n  Size={size} # Big\r\nPilot = 'Cycle'\r\n{added}"
        )
    };
    let utf_16 = |text: String| {
        Vec::from_iter(format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes))
    };
    let encodings: [&dyn Fn(String) -> Vec<u8>; 4] = [
        &String::into_bytes,
        &|text| [b"\xef\xbb\xbf", text.as_bytes()].concat(),
        &|text| [b"# \xd6\xd0\xce\xc4 \x81\x5c\r\n", text.as_bytes()].concat(),
        &utf_16,
    ];
    for encode in encodings {
        let folder = folder_with("snake.toml", encode(typed("30", "")));
        let mut rig = Rig::saving_in(folder.path());
        assert_eq!(rig.get::<SnakeOptions>().size.to_string(), "30x30");
        rig.set(|options: &mut SnakeOptions| {
            options.size = Size::new(9, 8).unwrap();
            options.show_thinking = true;
        });
        rig.quit();
        let saved = fs::read(folder.path().join("snake.toml")).unwrap();
        assert_eq!(saved, encode(typed("\"9x8\"", "show_thinking = true\r\n")));
    }
}

#[test]
fn an_entry_is_removed_or_added_beside_comments_and_sections() {
    let folder = folder_with("settings.toml", "frame_cap = 30\nvolume = 9 # low\n[later]\nx = 1");
    let mut rig = Rig::saving_in(folder.path());
    rig.set(|settings: &mut Settings| {
        settings.frame_cap = None;
        settings.muted = true;
    });
    rig.quit();
    let saved = fs::read_to_string(folder.path().join("settings.toml")).unwrap();
    assert_eq!(saved, "volume = 9 # low\nmuted = true\n[later]\nx = 1");
}

#[test]
fn files_damaged_during_play_get_spares_that_hold_everything() {
    let folder = folder_with("snake-scores.toml", "version = 1\n18x18 = 41\n");
    fs::write(folder.path().join("settings.toml"), "muted = true").unwrap();
    let mut rig = Rig::saving_in(folder.path());
    let damaged = ["snake-scores.toml", "settings.toml"].map(|name| folder.path().join(name));
    damaged.iter().for_each(|path| fs::write(path, "[[[").unwrap());
    score(&mut rig);
    rig.set(|settings: &mut Settings| settings.volume = Within::nearest(10));
    rig.until(|rig| rig.says("could not be read"));
    rig.quit();
    assert!(damaged.iter().all(|path| fs::read(path).unwrap() == b"[[["));
    let rig = Rig::saving_in(folder.path());
    assert_eq!(best_scores(&rig), [41, 2]);
    assert!(rig.get::<Settings>().muted && rig.get::<Settings>().volume.get() == 10);

    fs::write(&damaged[0], "version = 1\n18x18 = 50\n").unwrap();
    assert_eq!(best_scores(&Rig::saving_in(folder.path())), [50, 2], "mending loses neither");
}

/// A link to itself stops even root, which a folder's permissions do not.
#[cfg(unix)]
#[test]
fn a_folder_that_cannot_be_read_is_not_taken_for_empty() {
    let (real, home) = (folder_with("snake-scores.toml", "version = 1\n18x18 = 41\n"), tempdir());
    let link = home.as_ref().unwrap().path().join("data");
    std::os::unix::fs::symlink(&link, &link).unwrap();
    let mut rig = Rig::saving_in(&link);
    rig.assert_says("could not be read");
    fs::remove_file(&link).unwrap();
    std::os::unix::fs::symlink(&real, &link).unwrap();
    score(&mut rig);
    rig.quit();
    assert_eq!(best_scores(&Rig::saving_in(&link)), [41, 2]);
}

#[test]
fn quitting_with_no_exit_message_still_saves() {
    let folder = tempdir().unwrap();
    let movements = folder.path().join("movements.txt");
    let mut rig = Rig::saving_in(folder.path());
    rig.set(|options: &mut SnakeOptions| {
        options.run.movements_path = Some(movements.clone());
        options.run.write_movements = true;
    });
    for volume in [10, 20] {
        rig.set(|settings: &mut Settings| settings.volume = Within::nearest(volume));
    }
    rig.key(KeyCode::Digit2);
    rig.key(KeyCode::KeyD);
    drop(rig);
    assert_eq!(Rig::saving_in(folder.path()).get::<Settings>().volume.get(), 20);
    assert!(movements.exists());
}
