//! The lab, worked in its window.

use super::driver::Desk;
use super::is_red;

#[test]
fn the_mouse_drags_the_goal_reads_a_cell_and_paints_a_wall() {
    let desk = Desk::new();
    std::fs::write(desk.folder().join("map"), "...........\n.S.......G.\n...........").unwrap();
    let mut game = desk.open("play snake --lab map");
    game.see("8 moves · cost 8");
    game.until("the snake at rest", |_, frame| frame.thing("Start").is_some());
    let (start, goal) = (game.locate("Start"), game.locate("Goal"));
    let cell = (goal[0] - start[0]) / 8.0;
    let at = |x: f32, y: f32| [start[0] + (x - 1.0) * cell, start[1] + (y - 0.9) * cell];
    game.drag(at(9.0, 1.0), at(7.0, 1.0));
    game.see("6 moves · cost 6");
    game.until("the path in red", |game, _| game.pixels(at(3.0, 1.0), 20).into_iter().any(is_red));
    game.point(at(4.0, 1.0));
    game.see("g 3 + h 3 = f 6");
    game.drag(at(5.0, 0.0), at(5.0, 2.0));
    game.see("walled off");

    game.click("Undo");
    game.click("Race");
    game.see("at a cost of 6");
    game.click("Timeline");
    game.see("The race is on");
}
