//! Nothing overlaps or is cut off, at any size, in either language, with any panel open.

use super::driver::{Desk, Frame, Game, Widget};

/// The keys that visit every screen.
const TOUR: [&str; 16] = [
    "1",
    "l",
    "o",
    "F1",
    "F2",
    "g period period",
    "a",
    "a 2",
    "t v o",
    "F1",
    "Escape n e",
    "b t p l",
    "o t",
    "v End Escape",
    "F1",
    "v Escape b",
];

fn fault(frame: &Frame) -> Option<String> {
    let overlap = |a: &Widget, b: &Widget| {
        (0..2).all(|axis| {
            a.rect[axis + 2].min(b.rect[axis + 2]) - a.rect[axis].max(b.rect[axis])
                > 0.004 * frame.size[1]
        })
    };
    let is_card = |widget: &&Widget| {
        ["Banner", "Tray", "Panel", "Stack", "Stage", "Notice"]
            .contains(&widget.name.as_deref().unwrap_or(""))
    };
    let (texts, cards): (Vec<_>, Vec<_>) = (
        frame.widgets.iter().filter(|widget| widget.text.is_some()).collect(),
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
    let actors = frame.things.iter().filter(|thing| {
        ["Devil", "Priest", "Boat", "Head", "Food", "Start", "Goal"]
            .iter()
            .any(|name| thing.name.starts_with(name))
    });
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
            fault(&game.frame()).is_none()
        });
        assert!(is_sound, "after {keys} at {:?}: {:?}", game.frame().size, fault(&game.frame()));
    }
}

fn resize(game: &mut Game, width: f32, height: f32) {
    game.input(&format!("windowsize {} {width} {height}", game.window));
    game.until("the new size", |_, frame| frame.size == [width, height]);
}

#[test]
fn every_screen_fits_small_windows_in_both_languages() {
    let desk = Desk::new();
    let mut game = desk.open("");
    tour(&mut game);
    resize(&mut game, 800.0, 600.0);
    tour(&mut game);
    game.click("中文");
    game.see("重置视角");
    tour(&mut game);
}

#[test]
fn every_screen_fits_4k_at_scale_factor_2() {
    let desk = Desk::of_size("3840x2160", tempfile::tempdir().unwrap());
    let mut game = desk.launch(desk.command("").env("WINIT_X11_SCALE_FACTOR", "2"));
    assert_eq!(game.frame().size, [2560.0, 1440.0]);
    resize(&mut game, 3840.0, 2160.0);
    tour(&mut game);
}
