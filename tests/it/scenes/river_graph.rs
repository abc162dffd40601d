//! The graph panel.

use bevy::prelude::*;
use pathplay::game::river::*;
use pathplay::game::search_words::search_name;
use pathplay::game::words::Catalog;
use pathplay::river::{Level, Puzzle};
use pathplay::search::Search;

use super::Rig;

impl Rig {
    fn replay(&self) -> &SearchReplay {
        self.get()
    }

    fn choose(&mut self, search: Search) {
        self.press("Searches");
        self.press(&self.get::<Catalog>().translate(&search_name(search)));
    }

    fn signs(&self, sign: &str) -> usize {
        self.texts().iter().filter(|text| *text == sign).count()
    }
}

#[test]
fn the_graph_shows_every_classic_state_and_load_and_a_click_goes_there() {
    let mut rig = Rig::new();
    rig.press("Graph");
    rig.assert_says("16 states, 17 edges");
    assert_eq!((rig.count::<GraphNode>(), rig.shown("Load")), (16, 17));
    assert_eq!((rig.signs("start"), rig.signs("goal")), (1, 1));
    assert_eq!(rig.signs("one trip back\nfrom the goal"), 1);
    let world = rig.app.world();
    let mut nodes = world.try_query_filtered::<Entity, With<GraphNode>>().unwrap();
    let mut children = world.try_query::<&Children>().unwrap();
    let children = children.query(world);
    for node in nodes.iter(world) {
        let figures = children
            .iter_descendants(node)
            .filter(|&child| world.entity(child).contains::<ImageNode>());
        assert_eq!(figures.count(), 6 + 1, "the cast and the boat");
    }
    rig.press("Numbers");
    rig.press("(2, 2, 1)");
    assert_eq!(rig.state(), "(2, 2, 1)");
    let length = |search| rig.replay().result(search).unwrap().route.as_ref().unwrap().len();
    assert_eq!((length(Search::Dfs), length(Search::Bfs)), (3, 1));
}

#[test]
fn a_jump_to_the_goal_earns_no_star() {
    let mut rig = Rig::new();
    rig.send(Action::Jump(Puzzle::classic().goal()));
    rig.assert_says("earns no star");
    assert_eq!((rig.get::<LevelResults>().best(&Puzzle::classic()), rig.shown("Star")), (None, 0));
}

/// Takes two devils across.
fn set_off(rig: &mut Rig) {
    [KeyCode::KeyD, KeyCode::KeyD, KeyCode::Space].into_iter().for_each(|key| rig.key(key));
    rig.run(1200);
}

#[test]
fn seeing_the_stack_is_help_until_a_restart() {
    let mut rig = Rig::new();
    rig.key(KeyCode::KeyA);
    rig.key(KeyCode::KeyA);
    assert!(rig.play().attempt().helped);
    rig.key(KeyCode::KeyR);
    assert!(!rig.play().attempt().helped);
}

#[test]
fn the_graph_is_free_before_the_first_crossing_and_help_if_it_stays_open() {
    for is_closed in [true, false] {
        let mut rig = Rig::new();
        rig.key(KeyCode::KeyG);
        rig.assert_says("16 states");
        if is_closed {
            rig.key(KeyCode::KeyG);
        }
        set_off(&mut rig);
        assert_eq!(rig.play().attempt().helped, !is_closed);
    }
}

#[test]
fn in_the_middle_of_a_try_the_graph_asks_before_it_helps() {
    for key in [KeyCode::KeyG, KeyCode::Period] {
        let mut rig = Rig::new();
        set_off(&mut rig);
        rig.key(key);
        rig.assert_says("only one star");
        assert!(!rig.says("goal") && !rig.play().attempt().helped);
        rig.press("Show it anyway");
        assert!(rig.says("goal") && rig.play().attempt().helped);
    }
}

#[test]
fn the_graph_opens_on_the_present_state_in_words_and_keeps_its_searches_for_another_page() {
    let mut rig = Rig::new();
    rig.press("Graph");
    rig.assert_says("On the left: nobody\nOn the right: 3 priests and 3 devils\nBoat at the right");
    assert!(!rig.says("Breadth first"));
    rig.key(KeyCode::Period);
    assert!(rig.says("Breadth first") && rig.replay().step() == Some(1));
    rig.press("States");
    assert!(!rig.says("Breadth first") && rig.replay().step().is_none());
}

#[test]
fn the_words_for_a_state_wait_until_the_boat_has_docked() {
    for keys in [&[][..], &[KeyCode::KeyG]] {
        let mut rig = Rig::new();
        keys.iter().for_each(|&key| rig.key(key));
        [KeyCode::KeyD, KeyCode::KeyD, KeyCode::Space].into_iter().for_each(|key| rig.key(key));
        rig.run(500);
        rig.assert_says("On the left: nobody");
        rig.run(700);
        rig.assert_says(": 2 devils");
        assert!(!rig.says("On the left: nobody"));
    }
}

#[test]
fn the_bar_shows_the_stars_that_a_try_can_still_earn() {
    let mut rig = Rig::new();
    assert_eq!(rig.signs("★★★"), 1);
    rig.press("Next step");
    rig.assert_says("this try earns one star");
    assert_eq!((rig.signs("★★★"), rig.signs("★☆☆")), (0, 1));
    rig.send(Action::Jump(rig.play().graph().states()[1]));
    rig.assert_says("with a jump earns no stars");
    assert_eq!(rig.signs("☆☆☆"), 1);
    rig.press("Undo");
    assert_eq!(rig.signs("★☆☆"), 1);
}

#[test]
fn after_a_win_the_searches_begin_at_the_start() {
    let mut rig = Rig::new();
    rig.send(Action::Jump(Puzzle::classic().goal()));
    rig.key(KeyCode::KeyG);
    assert_eq!(rig.replay().result(Search::Bfs).unwrap().route.as_ref().unwrap().cost(), 11);
}

#[test]
fn a_state_is_written_out_on_request() {
    let mut rig = Rig::new();
    rig.key(KeyCode::KeyG);
    assert!(!rig.says("(3, 3, 0)"));
    rig.press("Numbers");
    rig.assert_says("(3, 3, 0)");
}

#[test]
fn the_present_state_is_always_in_view_however_large_the_graph() {
    let mut rig = Rig::new();
    let largest = [(20, 10, 6), (20, 0, 6), (20, 19, 2)]
        .map(|(priests, devils, seats)| Puzzle::new(priests, devils, seats).unwrap());
    rig.press("Graph");
    for puzzle in Level::all().iter().map(|level| level.puzzle.clone()).chain(largest) {
        rig.send(Action::Begin(puzzle.clone()));
        let states = rig.play().graph().states().to_vec();
        for &state in states.iter().step_by(states.len() / 4) {
            rig.send(Action::Jump(state));
            let world = rig.app.world();
            let mut nodes = world.try_query::<(&GraphNode, &UiTransform)>().unwrap();
            let (_, at) = nodes.iter(world).find(|(node, _)| node.state == state).unwrap();
            let (Val::Px(x), Val::Px(y)) = (at.translation.x, at.translation.y) else {
                panic!("{at:?}")
            };
            assert!(
                (30.0..360.0).contains(&x) && (8.0..578.0).contains(&y),
                "{x}, {y} in {puzzle}"
            );
        }
    }
}

#[test]
fn a_graph_opens_whole_or_says_that_it_is_a_part() {
    for (level, is_whole) in [("priests-and-devils", true), ("long-queue", true), ("island", false)]
    {
        let mut rig = Rig::on_level(level);
        rig.press("Graph");
        rig.press("Searches");
        assert_eq!(rig.count::<GraphNode>() == rig.play().graph().states().len(), is_whole);
        assert_eq!(rig.says("Drag for the rest"), !is_whole, "{level}");
    }
}

#[test]
fn a_large_graph_zooms_out_to_dots_and_in_again() {
    let mut rig = Rig::on_level("island");
    rig.press("Graph");
    let near = rig.count::<GraphNode>();
    rig.press("Show all");
    assert!(near > 5 && rig.count::<GraphNode>() == 0 && rig.get::<Viewport>().zoom < 0.1);
    (0..12).for_each(|_| rig.press("+"));
    assert!(rig.count::<GraphNode>() > 5);
}

#[test]
fn a_search_can_be_watched_while_auto_move_plays() {
    let mut rig = Rig::new();
    for label in ["Graph", "Searches", "Auto Move"] {
        rig.press(label);
    }
    rig.run(3500);
    rig.assert_says("from where Auto Move began");
    (0..3).for_each(|_| rig.press("Step"));
    rig.run(3500);
    assert_eq!(rig.replay().step(), Some(3));
}

#[test]
fn a_search_can_be_stepped_played_and_paused() {
    let mut rig = Rig::new();
    rig.press("Graph");
    rig.press("Searches");
    (0..3).for_each(|_| rig.press("Step"));
    rig.assert_says("3 expanded, and 2 on its path");
    rig.press("Play");
    rig.run(1500);
    rig.press("Pause");
    rig.run(3000);
    assert_eq!(rig.replay().step(), Some(5));
    rig.press("Play");
    rig.run(10_000);
    rig.assert_says("Goal found, with 14 expanded");
    // Each count has one more, in the legend.
    assert_eq!((rig.signs("◆"), rig.signs("↑")), (12 + 1, 2 + 1));
    rig.choose(Search::Bfs);
    rig.press("Play");
    rig.run(12_000);
    // The panel's close button is a cross too.
    assert_eq!(rig.signs("×"), 1 + 1 + 1, "only (1, 0, 0) is a dead end");
}

#[test]
fn every_search_plays_to_its_end_with_or_without_a_solution() {
    for (puzzle, ending) in [
        (Level::named("one-torch").unwrap().puzzle.clone(), "Goal found"),
        (Puzzle::new(4, 4, 2).unwrap(), "no way to the goal"),
    ] {
        let mut rig = Rig::new();
        rig.press("Graph");
        rig.send(Action::Begin(puzzle));
        for search in Search::ALL {
            rig.choose(search);
            rig.press("Play");
            while rig.replay().is_playing() {
                rig.frame(std::time::Duration::from_millis(250));
            }
            rig.assert_says(ending);
        }
    }
}

#[test]
fn in_your_turn_a_wrong_guess_is_explained_and_a_right_one_goes_on() {
    let mut rig = Rig::new();
    rig.press("Graph");
    rig.press("Numbers");
    rig.choose(Search::Astar);
    rig.press("Quiz me");
    assert_eq!((rig.signs("1+8"), rig.signs("1+10")), (2, 1));
    for (guess, answer, step) in [
        ("(3, 3, 0)", "has not reached that one", 1),
        ("(0, 0, 1)", "expanded already", 1),
        ("(1, 0, 0)", "f = g + h = 11, and one with f = 9", 1),
        ("(1, 1, 0)", "Right!", 2),
    ] {
        rig.press(guess);
        rig.assert_says(answer);
        assert_eq!((rig.replay().step(), rig.state()), (Some(step), "(0, 0, 1)".into()));
    }
    let second = rig.replay().trace().unwrap().expanded_at(2).unwrap().state;
    assert_eq!(rig.play().puzzle().show(second).to_string(), "(1, 1, 0)");
    while let Some(next) =
        rig.replay().trace().unwrap().expanded_at(rig.replay().step().unwrap() + 1)
    {
        rig.press(&rig.play().puzzle().show(next.state).to_string());
        rig.assert_says("Right!");
    }
    rig.assert_says("You have 12 of 15 right");
}
