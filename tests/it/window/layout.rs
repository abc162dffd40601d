//! Nothing overlaps or is cut off, at any size, in either language, with any panel open.

use super::driver::{Desk, Frame, Game, Widget};

/// In a small window it closes in on the frontier, and may leave the goal out of view.
const QUIZ: &str = "o t";
/// The keys that visit every screen.
const TOUR: [&str; 19] = [
    "1",
    "l",
    "o",
    "F1",
    "F2",
    "g period period",
    "a",
    "a 2",
    "Escape g",
    "Escape",
    "t v o",
    "Escape space",
    "F1",
    "Escape n e",
    "b t p l",
    QUIZ,
    "v End Escape",
    "F1",
    "v Escape b",
];

fn fault(frame: &Frame, keys: &str) -> Option<String> {
    let overlap = |a: &Widget, b: &Widget| {
        (0..2).all(|axis| {
            a.rect[axis + 2].min(b.rect[axis + 2]) - a.rect[axis].max(b.rect[axis])
                > 0.004 * frame.size[1]
        })
    };
    let is_card = |widget: &&Widget| {
        ["Bar", "Banner", "Tray", "Panel", "Stack", "Stage", "Notice"]
            .contains(&widget.name.as_deref().unwrap_or(""))
    };
    // Under the scene a panel may be longer than its room, and then it scrolls.
    let fold = frame.widgets.iter().find(|widget| widget.name.as_deref() == Some("Scrolling"));
    let fold = fold.filter(|_| frame.size[1] > frame.size[0]).map(|area| area.rect[3]);
    let is_in_view = |widget: &&Widget| fold.is_none_or(|fold| widget.rect[3] < fold);
    let (texts, cards): (Vec<_>, Vec<_>) = (
        frame.widgets.iter().filter(|widget| widget.text.is_some()).filter(is_in_view).collect(),
        frame.widgets.iter().filter(is_card).collect(),
    );
    for group in [&texts, &cards] {
        for (index, widget) in group.iter().enumerate() {
            let is_inside = (0..2)
                .all(|axis| widget.rect[axis] >= 0.0 && widget.rect[axis + 2] <= frame.size[axis]);
            if widget.clipped || !is_inside {
                return Some(format!("{widget:?} is cut off"));
            }
            if let Some(other) = group[..index].iter().find(|other| overlap(widget, other)) {
                return Some(format!("{widget:?} overlaps {other:?}"));
            }
        }
    }
    let stage = cards.iter().find(|card| card.name.as_deref() == Some("Stage"))?.rect;
    if stage[3] - stage[1] < 0.25 * frame.size[1] || stage[2] - stage[0] < 0.3 * frame.size[0] {
        return Some(format!("the stage is a thumbnail: {stage:?}"));
    }
    let actors = frame.things.iter().filter(|thing| {
        ["Devil", "Priest", "Boat", "Head", "Food", "Start", "Goal"]
            .iter()
            .any(|name| thing.name.starts_with(name))
    });
    let actors = actors.filter(|thing| thing.name != "Goal" || keys != QUIZ);
    let mut strays = actors.filter(|thing| {
        !(0..2).all(|axis| (stage[axis]..stage[axis + 2]).contains(&thing.at[axis]))
    });
    strays.next().map(|thing| format!("{} is off the stage", thing.name))
}

fn tour(game: &mut Game) {
    for keys in TOUR {
        game.keys(keys);
        // The camera takes a moment to make room.
        let is_sound = (0..60).any(|_| {
            game.frames(1);
            fault(&game.frame(), keys).is_none()
        });
        assert!(
            is_sound,
            "after {keys} at {:?}: {:?}",
            game.frame().size,
            fault(&game.frame(), keys)
        );
    }
}

fn resize(game: &mut Game, width: f32, height: f32) {
    game.input(&format!("windowsize {} {width} {height}", game.window));
    game.until("the new size", |_, frame| frame.size == [width, height]);
}

fn speak_chinese(game: &mut Game) {
    game.click("Settings");
    game.click("中文");
    game.click("设置");
}

#[test]
fn every_screen_fits_small_windows_in_both_languages() {
    let desk = Desk::new();
    let mut game = desk.open("");
    tour(&mut game);
    resize(&mut game, 800.0, 600.0);
    tour(&mut game);
    speak_chinese(&mut game);
    tour(&mut game);
}

#[test]
fn every_screen_fits_tall_windows_in_both_languages() {
    let desk = Desk::of_size("1280x1024", tempfile::tempdir().unwrap());
    let mut game = desk.open("");
    for is_chinese in [false, true] {
        if is_chinese {
            speak_chinese(&mut game);
        }
        for (width, height) in [(360.0, 640.0), (700.0, 1000.0)] {
            resize(&mut game, width, height);
            tour(&mut game);
        }
    }
}

#[test]
fn every_screen_fits_4k_at_scale_factor_2() {
    let desk = Desk::of_size("3840x2160", tempfile::tempdir().unwrap());
    let mut game = desk.launch(desk.command("").env("WINIT_X11_SCALE_FACTOR", "2"));
    assert_eq!(game.frame().size, [2560.0, 1440.0]);
    resize(&mut game, 3840.0, 2160.0);
    tour(&mut game);
}

#[test]
fn the_window_opens_at_the_size_that_it_was_given() {
    let desk = Desk::new();
    let mut game = desk.open("");
    resize(&mut game, 900.0, 640.0);
    assert!(game.close().success());
    desk.open("").until("the same size", |_, frame| frame.size == [900.0, 640.0]);
}

#[test]
fn a_button_stays_under_the_pointer_when_it_opens_a_panel() {
    let desk = Desk::new();
    let mut game = desk.open("");
    for (scene, opener, inside) in [("River", "Graph", "State graph"), ("Lab", "Map", "A new maze")]
    {
        game.click(scene);
        game.see(opener);
        game.frames(5);
        let before = game.locate(opener);
        game.click(opener);
        game.see(inside);
        game.frames(5);
        assert_eq!(game.locate(opener), before, "{opener}");
    }
}
