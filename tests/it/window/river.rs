//! The river, played in its window.

use super::driver::{Desk, Game};
use super::is_red;

fn name(person: u32) -> String {
    format!("{} {person}", if person < 3 { "Devil" } else { "Priest" })
}

fn is_aboard(game: &Game, person: u32) -> bool {
    game.frame().thing(&name(person)).unwrap().world[2] > 1.0
}

/// Waits for the boat to dock, and then for the game to take clicks again.
fn await_dock(game: &mut Game, crossings: usize) {
    let dock = if crossings % 2 == 1 { -4.0 } else { 4.0 };
    game.until("the boat docked", |_, frame| frame.thing("Boat").unwrap().world[0] == dock);
    game.frames(2);
}

/// Clicks the hull, below the passengers.
fn click_boat(game: &mut Game) {
    let [x, y] = game.locate("Boat");
    game.click_at([x - 20.0, y + 18.0]);
}

/// Clicks until exactly these people are in the boat.
fn seat(game: &mut Game, wanted: &[u32]) {
    for should_be_aboard in [false, true] {
        for person in (0..6).filter(|person| wanted.contains(person) == should_be_aboard) {
            game.locate(&name(person));
            if is_aboard(game, person) != should_be_aboard {
                // The head, which shows above anyone in front.
                let [x, y] = game.locate(&name(person));
                game.click_at([x, y - 40.0]);
                game.until("a hop", |game, _| is_aboard(game, person) == should_be_aboard);
                game.locate(&name(person));
            }
        }
    }
}

#[test]
fn clicks_on_the_characters_lose_and_then_win() {
    let desk = Desk::new();
    let mut game = desk.open("");
    game.see_drawn("Devil 1", is_red);
    game.see_drawn("Priest 4", |pixel| pixel.iter().all(|&level| level > 200));
    click_boat(&mut game);
    game.see("Nobody to row");

    let at = game.locate("Next step");
    game.point(at);
    game.see("Hints cost stars");

    let at = game.locate("Priest 4");
    game.point(at);
    game.until("the hover ring", |_, frame| frame.thing("Halo").is_some());
    game.drag(at, [at[0] - 14.0, at[1]]);
    game.frames(10);
    assert!(
        !is_aboard(&game, 4) && game.locate("Priest 4") != at,
        "a drag orbits, and is no click"
    );
    game.click("Reset view");

    seat(&mut game, &[3, 4]);
    click_boat(&mut game);
    game.see("Outnumbered on the right bank");
    game.see("3 devils against 1 priest");

    game.click("Restart");
    await_dock(&mut game, 0);
    let route: [&[u32]; 11] =
        [&[0, 1], &[1], &[1, 2], &[2], &[3, 4], &[3, 1], &[3, 5], &[0], &[0, 1], &[1], &[1, 2]];
    for (made, load) in route.into_iter().enumerate() {
        seat(&mut game, load);
        click_boat(&mut game);
        await_dock(&mut game, made + 1);
    }
    game.see("11 crossings against a par of 11, without hints");
    assert!(game.locate("Devil 2")[0] < 640.0);
    game.see_drawn("Devil 2", is_red);
}

#[test]
fn the_auto_move_button_wins_and_logs_each_step() {
    let desk = Desk::new();
    let mut game = desk.open("play river");
    game.click("Graph");
    game.click("Auto Move");
    game.see("Success!");
    let log = desk.log();
    assert_eq!(
        (log.matches("from right to left").count(), log.matches("from left to right").count()),
        (6, 5)
    );
    assert!(
        log.contains("move 1 Devils and 1 Priests from right to left") && log.contains("success!")
    );

    game.click("Numbers");
    let at = game.locate("(2, 2, 0)");
    game.point(at);
    game.see("To the goal: 6 crossings");
    game.input("click 1");
    game.keys("g");
    game.see("On the left: 2 priests and 2 devils");
}

#[test]
fn the_keyboard_alone_plays_a_game_that_survives_quitting() {
    let desk = Desk::new();
    let mut game = desk.open("");
    game.keys("l");
    let has_focus = |game: &Game| {
        game.frame()
            .widgets
            .iter()
            .any(|widget| widget.focused && widget.text.as_deref() == Some("1"))
    };
    for _ in 0..30 {
        if !has_focus(&game) {
            game.keys("Tab");
        }
    }
    let [x, y] = game.locate("1");
    let is_ring = |[red, _, blue]: [u8; 3]| red < 60 && blue > 180;
    game.until("the focus ring", |game, _| game.pixels([x, y], 24).into_iter().any(is_ring));
    game.keys("Return");
    game.see("Two and two");
    for (made, keys) in ["d d space", "shift+d space"].into_iter().enumerate() {
        game.keys(keys);
        await_dock(&mut game, made + 1);
    }
    assert!(game.close().success());

    // The system's language is followed until one is chosen.
    let mut game = desk.launch(desk.command("").env("LANGUAGE", "zh_CN"));
    game.see("左岸：1 个魔鬼");
    game.click("设置");
    game.click("English");
    game.keys("Escape");
    // All at once, since keys wait for the boat.
    game.keys("shift+d p p space shift+p space d space");
    game.see("5 crossings against a par of 5, without hints");
}

#[test]
fn the_island_is_sailed_to_by_its_button_and_a_large_graph_pans_and_zooms() {
    let desk = Desk::new();
    let mut game = desk.open("play river --puzzle island");
    let dock = game.frame().thing("Boat").unwrap().world[0];
    game.click("Wife 1");
    game.click("Island");
    game.until("the boat at the island", |_, frame| frame.thing("Boat").unwrap().world[0] == 0.0);
    game.see("Right bank");

    game.keys("r g");
    let loads = |game: &Game| {
        let frame = game.frame();
        let loads = frame.widgets.iter().filter(|widget| widget.name.as_deref() == Some("Load"));
        Vec::from_iter(loads.map(|widget| widget.rect))
    };
    game.until("the loads", |game, _| !loads(game).is_empty());
    let canvas = game
        .frame()
        .widgets
        .iter()
        .find(|widget| widget.name.as_deref() == Some("Graph"))
        .unwrap()
        .rect;
    let (before, middle) = (loads(&game), [canvas[0] + 180.0, canvas[1] + 300.0]);
    game.drag(middle, [middle[0], middle[1] + 60.0]);
    game.until("a pan", |game, _| loads(game) != before);
    game.input("click --repeat 6 --delay 30 5");
    game.until("a view from afar", |game, _| loads(game).is_empty());
    assert_eq!(game.frame().thing("Boat").unwrap().world[0], dock, "a drag is no click on a state");
}
