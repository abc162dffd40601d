//! Snake's start card, and each way to play from it.

use bevy::prelude::*;
use pathplay::game::snake::*;
use pathplay::snake::{
    Driver, FiveStep, Heading, Level, Outcome, Pilot, PilotSpec, Player, Size, Status, Terrain,
};

use super::Rig;

impl Rig {
    pub(super) fn at_start_card(mut self) -> Self {
        self.set(|options: &mut SnakeOptions| options.run.seed = Some(1));
        self.press("Snake");
        self
    }

    /// Steers the first snake by the keys, as `five-step` would, until `is_done`.
    pub(super) fn steer_well(&mut self, is_done: impl Fn(&Self) -> bool) {
        let mut pilot = FiveStep::default();
        while !is_done(self) {
            assert_eq!(self.live().outcome(), None);
            let steps = self.game().steps();
            self.queue_key(
                match pilot.steer(self.game().board(), Player::One).unwrap() {
                    Heading::Up => KeyCode::KeyW,
                    Heading::Down => KeyCode::KeyS,
                    Heading::Left => KeyCode::KeyA,
                    Heading::Right => KeyCode::KeyD,
                },
                false,
            );
            self.until(|rig| rig.game().steps() > steps);
        }
    }

    fn best(&self, category: &str) -> usize {
        self.get::<BestScores>().of(category)
    }
}

#[test]
fn each_combination_of_classic_has_its_own_best_and_old_scores_stay() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("snake-scores.toml"), "version = 1\n18x18 = 31\n").unwrap();
    let mut rig = Rig::saving_in(folder.path()).at_start_card();
    rig.assert_says("Your best with these choices: 31");
    for choice in ["Brisk", "No walls", "5 apples", "Speed up", "Bonus"] {
        rig.press(choice);
    }
    assert!(!rig.says("31"));
    rig.press_beside("Classic", "Play");
    rig.assert_says("Best with these choices");
    let board = rig.game().board();
    assert!(board.arena().layout().wrap && board.foods().len() == 5);
    rig.steer_well(|rig| rig.game().board().bonus().is_some());
    assert!(rig.live().interval().as_millis() < 130);
    let score = rig.live().round().score();
    rig.quit();
    let rig = Rig::saving_in(folder.path());
    assert_eq!(
        ["18x18", "18x18-140ms-wrap-5-apples-speed-up-bonus"].map(|it| rig.best(it)),
        [31, score]
    );
}

#[test]
fn a_score_counts_at_the_slowest_speed_of_its_round() {
    let mut rig = Rig::new().at_start_card();
    rig.steer_well(|rig| rig.game().eaten() == 1);
    rig.key(KeyCode::Equal);
    rig.steer_well(|rig| rig.game().eaten() == 2);
    assert_eq!(["18x18", "18x18-140ms"].map(|it| rig.best(it)), [2, 0]);
}

#[test]
fn a_level_earns_stars_that_are_kept_and_leads_to_the_next() {
    let folder = tempfile::tempdir().unwrap();
    let mut rig = Rig::saving_in(folder.path()).at_start_card();
    rig.press_beside("Levels", "Play");
    rig.assert_says("Eat 5 apples");
    rig.assert_says(&format!("within {} moves", Level::all()[0].par));
    rig.key(KeyCode::KeyO);
    assert!(rig.says("Board size") && rig.says("This game keeps its own board"));
    rig.steer_well(|rig| rig.live().outcome() == Some(Outcome::Won));
    rig.assert_says("Level cleared! ★★★");
    let has_confetti = |rig: &Rig| {
        let mut names = rig.app.world().try_query::<&Name>().unwrap();
        names.iter(rig.app.world()).any(|name| name.as_str() == "Confetti")
    };
    assert!(has_confetti(&rig));
    rig.key(KeyCode::Enter);
    assert!(!has_confetti(&rig));
    assert_eq!(rig.game().variant().arena, Level::all()[1].variant.arena);
    rig.quit();

    let mut rig = Rig::saving_in(folder.path()).at_start_card();
    rig.assert_says("2. Two hedges");
    rig.press("All levels");
    rig.assert_says("★ 3 / 75");
    rig.press("25");
    rig.assert_says("25. The labyrinth");
}

#[test]
fn every_level_has_a_name_of_its_own() {
    let mut rig = Rig::new().at_start_card();
    let mut names = std::collections::HashSet::new();
    for (number, level) in (1..).zip(Level::all()) {
        rig.send(Action::Play(Way::Alone(Course::Level(level))));
        let prefix = format!("{number}. ");
        let name = rig.texts().iter().find_map(|text| Some(text.strip_prefix(&prefix)?.to_owned()));
        assert!(names.insert(name.unwrap()), "{}", level.id);
    }
}

#[test]
fn the_ai_plays_every_way_and_earns_nothing() {
    for way in ["Classic", "Levels", "Versus", "Daily"] {
        let mut rig = Rig::new().at_start_card();
        rig.set(|options: &mut SnakeOptions| options.size = Size::new(8, 8).unwrap());
        rig.press_beside(way, "Watch");
        rig.press("Turbo");
        assert!(!rig.live().has_human());
        rig.until(|rig| rig.live().outcome().is_some() || rig.game().eaten() > 20);
        rig.assert_heads_follow_model();
        assert_eq!((rig.best("8x8"), rig.get::<LevelResults>().stars(&Level::all()[0])), (0, 0));
    }
}

#[test]
fn the_start_card_offers_the_level_that_is_on_the_board() {
    let mut rig = Rig::new().at_start_card();
    rig.press("All levels");
    rig.press("24");
    rig.press("Menu");
    rig.press_beside("Levels", "Watch");
    assert_eq!(rig.game().board().arena(), &Level::all()[23].variant.arena);
    rig.press("Menu");
    rig.press_beside("Daily", "Play");
    rig.press("Menu");
    rig.assert_says("24. Cellars");
}

fn finish_in_turbo(rig: &mut Rig) {
    rig.press("Turbo");
    rig.until(|rig| rig.live().outcome().is_some());
    rig.instant();
}

#[test]
fn a_snake_that_was_lent_to_the_ai_comes_back_for_the_next_game() {
    for (way, go_on) in [("Levels", "Next level"), ("Classic", "Play again")] {
        let mut rig = Rig::new().at_start_card();
        rig.set(|options: &mut SnakeOptions| options.size = Size::new(6, 6).unwrap());
        rig.press_beside(way, "Play");
        rig.key(KeyCode::KeyT);
        finish_in_turbo(&mut rig);
        rig.press(go_on);
        assert_eq!((rig.live().status(), rig.game().steps()), (Status::Waiting, 0), "{way}");
        assert!(rig.live().has_human() && !rig.get::<SnakeOptions>().run.turbo);
    }
}

#[test]
fn watching_goes_on_at_the_usual_speed_until_the_player_takes_a_turn() {
    let mut rig = Rig::new().at_start_card();
    rig.press_beside("Levels", "Watch");
    finish_in_turbo(&mut rig);
    rig.press("Next level");
    assert!(!rig.live().has_human() && !rig.get::<SnakeOptions>().run.turbo);
    finish_in_turbo(&mut rig);
    rig.press("Play it yourself");
    assert_eq!((rig.live().status(), rig.game().steps()), (Status::Waiting, 0));
}

#[test]
fn the_daily_is_the_same_whatever_the_players_choices() {
    let begin = |choices: &[&str]| {
        let mut rig = Rig::new().at_start_card();
        choices.iter().for_each(|choice| rig.press(choice));
        rig.press_beside("Daily", "Play");
        rig.key(KeyCode::Minus);
        let Course::Daily(daily) = rig.get::<SnakeOptions>().run.course else { panic!() };
        assert_eq!(rig.game().board().arena(), &daily.arena());
        assert_eq!(rig.game().setup().seed, daily.seed());
        rig.steer_well(|rig| rig.game().eaten() == 2);
        assert_eq!(rig.best(&format!("daily-{daily}")), 2);
        (rig.game().board().rules(), rig.live().interval())
    };
    assert_eq!(begin(&[]), begin(&["Fast", "5 apples", "Speed up"]));
}

#[test]
fn two_people_play_best_of_five_after_a_countdown() {
    let mut rig = Rig::new().at_start_card();
    rig.press("A friend");
    rig.press_beside("Versus", "Play");
    rig.run(9000);
    assert_eq!(rig.live().status(), Status::Waiting);
    rig.key(KeyCode::ArrowUp);
    // The arrows and IJKL both steer the second snake into the nearer wall.
    for (round, key) in (1..).zip([KeyCode::ArrowDown, KeyCode::KeyK, KeyCode::ArrowDown]) {
        assert_eq!(rig.live().status(), Status::Countdown(3));
        rig.assert_says("W A S D");
        rig.key(KeyCode::ArrowUp);
        rig.key(key);
        rig.run(2900);
        assert_eq!((rig.live().status(), rig.game().steps()), (Status::Countdown(1), 0));
        assert_eq!(rig.finish(), Outcome::Winner(Player::One));
        assert_eq!(rig.live().tally().unwrap().wins(Player::One), round);
        rig.assert_says("Orange hit a wall.");
        rig.assert_says(if round < 3 { "Green wins the round" } else { "Green wins the match!" });
        rig.key(KeyCode::Enter);
    }
    assert_eq!((rig.live().tally(), rig.live().status()), (Some(default()), Status::Waiting));
}

#[test]
fn the_cards_choices_leave_a_game_in_progress_alone_until_play() {
    let mut rig = Rig::new().at_start_card();
    rig.press_beside("Classic", "Play");
    rig.steer_well(|rig| rig.game().eaten() == 1);
    rig.key(KeyCode::KeyG);
    let steps = rig.game().steps();
    for choice in ["Fast", "No walls", "5 apples", "2 AIs", "Hard"] {
        rig.press(choice);
        rig.assert_says("Press Play to use");
        assert_eq!((rig.game().steps(), rig.live().status()), (steps, Status::Paused));
    }
    rig.press_beside("Versus", "Play");
    assert_eq!(rig.game().board().snakes().len(), 3);
    rig.key(KeyCode::ArrowUp);
    rig.until(|rig| rig.live().outcome().is_some());

    rig.key(KeyCode::KeyG);
    let (tally, steps) = (rig.live().tally(), rig.game().steps());
    for choice in ["A friend", "Bonus", "3 AIs"] {
        rig.press(choice);
    }
    assert_eq!((rig.live().tally(), rig.game().steps()), (tally, steps));
    rig.press("Next round");
    assert_eq!((rig.live().tally(), rig.game().board().snakes().len()), (tally, 3));

    rig.key(KeyCode::KeyG);
    rig.press_beside("Classic", "Play");
    let board = rig.game().board();
    assert!(board.arena().layout().wrap && board.foods().len() == 5 && board.rules().bonus);
}

#[test]
fn a_friend_does_not_make_versus_forget_the_strength_of_its_ais() {
    let mut rig = Rig::new().at_start_card();
    rig.press("Hard");
    let hard = rig.live().options().drivers[1].clone();
    for choice in ["A friend", "A friend", "3 AIs"] {
        rig.press(choice);
    }
    assert_eq!(rig.live().options().drivers[1..], [hard.clone(), hard.clone(), hard]);
}

#[test]
fn after_a_watched_game_the_card_waits_for_play_and_offers_the_same_level() {
    let mut rig = Rig::new().at_start_card();
    rig.press_beside("Levels", "Watch");
    rig.press("Turbo");
    rig.until(|rig| rig.live().outcome().is_some());
    rig.key(KeyCode::KeyG);
    rig.assert_says("Last opened: 1.");
    rig.press("3 AIs");
    rig.run(1000);
    assert_eq!(rig.live().status(), Status::Waiting);

    let foods = rig.game().board().foods().to_vec();
    rig.set(|options: &mut SnakeOptions| options.run.seed = None);
    rig.press_beside("Versus", "Play");
    assert_eq!(rig.game().board().foods(), foods);
}

#[test]
fn watching_a_match_between_friends_keeps_the_choice_of_a_friend() {
    let mut rig = Rig::new().at_start_card();
    rig.press("3 AIs");
    rig.press("A friend");
    rig.press_beside("Versus", "Watch");
    assert_eq!((rig.game().board().snakes().len(), rig.live().has_human()), (2, false));
    rig.key(KeyCode::KeyG);
    rig.press_beside("Versus", "Play");
    assert!(rig.live().is_human(Player::One) && rig.live().is_human(Player::Two));
}

#[test]
fn a_saved_replay_is_offered_in_options_on_another_day() {
    let folder = tempfile::tempdir().unwrap();
    let mut rig = Rig::saving_in(folder.path()).at_start_card();
    rig.key(KeyCode::ArrowUp);
    rig.finish();
    let steps = rig.game().steps();
    rig.press("Replay");
    rig.press("Save replay");
    rig.quit();
    let mut rig = Rig::saving_in(folder.path()).at_start_card();
    rig.press("Options");
    rig.press("game-1");
    rig.until(|rig| rig.get::<Mode>().replay().is_some());
    assert_eq!(rig.get::<Mode>().replay().unwrap().recording().steps(), steps);
}

#[test]
fn taking_over_beside_a_panel_says_how_to_go_on() {
    let mut rig = Rig::new().at_start_card();
    rig.press_beside("Classic", "Watch");
    rig.until(|rig| rig.game().steps() > 0);
    rig.press("Options");
    rig.press("Take over");
    rig.assert_says("Press an arrow key to go on");
}

#[test]
fn cycle_claims_no_safe_loop_among_walls() {
    let mut rig = Rig::new().at_start_card();
    rig.set(|options: &mut SnakeOptions| options.pilot = PilotSpec::Cycle);
    rig.press_beside("Levels", "Watch");
    rig.press("Show thinking");
    rig.until(|rig| !rig.live().thinking().is_empty());
    rig.assert_says("may crash");
    assert!(rig.live().thinking()[0].1.reserve.is_empty() && !rig.says("safe"));
    rig.press("Show thinking");
    rig.until(|rig| rig.game().steps() > 40);
    rig.assert_says("Cycle needs an open board");
}

#[test]
fn what_the_ais_help_costs_is_said_before_and_after() {
    for (way, prize) in [("Classic", "no best score"), ("Levels", "no stars")] {
        let mut rig = Rig::new().at_start_card();
        rig.press_beside(way, "Play");
        rig.key(KeyCode::KeyD);
        rig.key(KeyCode::Escape);
        rig.assert_says(&format!("If the AI plays,\n{prize}"));
        rig.press("Let the AI play");
        rig.until(|rig| rig.game().steps() > 4);
        rig.press("Take over");
        rig.assert_says(&format!("AI helped, so {prize}"));
    }
}

#[test]
fn the_speed_on_show_rises_as_a_watched_game_speeds_up() {
    let mut rig = Rig::new().at_start_card();
    rig.press("Speed up");
    rig.press_beside("Classic", "Watch");
    rig.assert_says("5 / s");
    rig.until(|rig| rig.game().eaten() == 6);
    rig.assert_says("6 / s");
}

#[test]
fn a_watched_game_that_waits_for_keys_can_be_set_running() {
    let mut rig = Rig::new().at_start_card();
    rig.set(|options: &mut SnakeOptions| options.auto_move = false);
    rig.press_beside("Classic", "Watch");
    assert!(!rig.says("Turbo"));
    rig.press("Let it run");
    rig.until(|rig| rig.game().steps() > 2);
}

#[test]
fn the_menu_leads_back_to_a_game_that_was_just_taken_over() {
    let mut rig = Rig::new().at_start_card();
    assert!(!rig.says("Resume"));
    rig.press_beside("Classic", "Watch");
    rig.until(|rig| rig.game().steps() > 2);
    for button in ["Take over", "Menu", "Resume"] {
        rig.press(button);
    }
    rig.assert_says("Press an arrow key to go on");
}

#[test]
fn a_recording_of_another_board_does_not_take_the_levels_name() {
    let mut rig = Rig::new().at_start_card();
    let classic = rig.live().round().recording().clone();
    rig.press_beside("Levels", "Play");
    rig.assert_says("Four hedges");
    rig.set(|mode: &mut Mode| *mode = Mode::replaying(classic, true));
    assert!(rig.says("18×18") && !rig.says("Four hedges"));
}

#[test]
fn versus_goes_back_to_its_usual_ai_and_settings_stay_folded() {
    let mut rig = Rig::new().at_start_card();
    let usual = rig.get::<SnakeOptions>().rival.clone();
    rig.set(|options: &mut SnakeOptions| options.rival = Driver::Pilot(PilotSpec::FiveStep));
    rig.press("Options");
    rig.press("Advanced");
    rig.press_beside("Your rivals in Versus", "Ace");
    rig.press("Settings");
    assert_eq!(rig.get::<SnakeOptions>().rival, usual);
    assert!(!rig.says("Frame-rate cap"));
}

#[test]
fn a_level_that_the_ai_finished_can_be_tried_again_by_hand() {
    let mut rig = Rig::new().at_start_card();
    rig.press_beside("Levels", "Play");
    let arena = rig.game().board().arena().clone();
    rig.key(KeyCode::KeyT);
    finish_in_turbo(&mut rig);
    rig.press("Play it yourself");
    assert_eq!((rig.live().status(), rig.game().board().arena()), (Status::Waiting, &arena));
}

#[test]
fn a_match_whose_first_round_was_drawn_outlasts_the_cards_choices() {
    let mut rig = Rig::new().at_start_card();
    rig.press("A friend");
    rig.press_beside("Versus", "Play");
    rig.key(KeyCode::KeyW);
    rig.key(KeyCode::ArrowDown);
    assert_eq!(rig.finish(), Outcome::Draw);
    rig.key(KeyCode::KeyG);
    rig.press("2 AIs");
    assert_eq!(rig.live().outcome(), Some(Outcome::Draw));
}

#[test]
fn a_round_against_three_ais_ends_when_the_player_is_out() {
    let mut rig = Rig::new().at_start_card();
    rig.press("3 AIs");
    rig.press("Medium");
    rig.press_beside("Versus", "Play");
    let medium: PilotSpec = "ace:2".parse().unwrap();
    assert!(rig.live().options().drivers[1..].iter().all(|it| it.pilot() == Some(&medium)));
    rig.key(KeyCode::ArrowUp);
    rig.until(|rig| rig.live().outcome().is_some());
    assert!(rig.game().has_crashed(Player::One) && rig.game().board().survivors().count() == 3);
    rig.assert_says("had the most apples");
    let steps = rig.game().steps();
    rig.run(2000);
    assert_eq!(rig.game().steps(), steps);
}

#[test]
fn a_paused_game_resumes_after_a_countdown_from_the_tray_or_the_start_card() {
    for (way, escapes) in [("Versus", 1), ("Versus", 2), ("Classic", 1), ("Classic", 2)] {
        let mut rig = Rig::new().at_start_card();
        rig.press_beside(way, "Play");
        rig.key(KeyCode::ArrowUp);
        rig.until(|rig| rig.game().steps() == 1);
        (0..escapes).for_each(|_| rig.key(KeyCode::Escape));
        assert_eq!(rig.says("Versus"), escapes == 2);
        rig.press("Resume");
        assert_eq!(rig.live().status(), Status::Countdown(3));
        rig.run(2900);
        assert_eq!(rig.game().steps(), 1);
        rig.until(|rig| rig.game().steps() == 2);
    }
}

#[test]
fn the_labs_map_is_played_with_its_walls() {
    let mut rig = Rig::new();
    rig.press("Lab");
    rig.press("Map");
    rig.press("Play this map");
    rig.instant();
    let (map, arena) = (rig.get::<pathplay::game::lab::Lab>().map(), rig.game().board().arena());
    assert!(map.cells().filter(|&at| map.is_wall(at)).all(|at| arena.terrain(at) == Terrain::Wall));
    assert!(!arena.is_all_floor() && Some(rig.snake().head()) == map.start());
    rig.assert_says("Press an arrow key to start");
}
