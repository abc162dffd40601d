//! The chapters, the endless puzzles and a user's own, in the scene.

use std::time::Duration;

use bevy::prelude::*;
use bevy::window::FileDragAndDrop;
use pathplay::game::file_requests::{FileChosen, FileRequest};
use pathplay::game::river::*;
use pathplay::river::{Crossing, Level, Move, Person, Place, generate};

use super::Rig;

impl Rig {
    pub(super) fn on_level(name: &str) -> Self {
        let mut rig = Self::new();
        rig.send(Action::Begin(Level::named(name).unwrap().puzzle.clone()));
        rig
    }

    fn click_people(&mut self, people: &[u32]) {
        people.iter().for_each(|&person| self.send(Action::Click(Target::Person(Person(person)))));
    }

    /// Makes a crossing as a player does, with no help.
    fn carry(&mut self, crossing: Crossing) {
        self.send(Action::LandEveryone);
        for (member, count) in Vec::from_iter(self.play().puzzle().members(crossing.load)) {
            for _ in 0..count {
                self.click_people(&[self.play().position().waiting(member).unwrap().0]);
            }
        }
        self.send(Action::Sail(Some(crossing.to)));
        while self.get::<Voyage>().0.is_some() {
            self.frame(Duration::from_millis(250));
        }
    }

    fn win_alone(&mut self) {
        while let Some(crossing) = self.play().hint().and_then(|hint| hint.crossing) {
            self.carry(crossing);
        }
        self.run(400);
    }
}

#[test]
fn every_level_is_won_in_turn_with_three_stars_and_the_last_has_an_ending() {
    let mut rig = Rig::new();
    rig.press("Levels");
    rig.press("1");
    for level in Level::all() {
        assert_eq!(*rig.play().puzzle(), level.puzzle);
        rig.assert_says(&level.puzzle.description().title);
        assert!(rig.shown("Rule") > usize::from(!level.puzzle.rules().dangers.is_empty()));
        rig.win_alone();
        assert_eq!((*rig.get::<Verdict>(), rig.shown("Star")), (Verdict::Won, 3), "{}", level.name);
        rig.assert_river_follows_model();
        if level.next().is_some() {
            rig.press("Next level");
        }
    }
    rig.assert_says("The last river is behind you!");
    rig.assert_says("114 of 114 stars");
    rig.press("Endless");
    rig.assert_says("Crossing H");
}

#[test]
fn every_level_speaks_chinese_from_its_story_to_its_loss() {
    let mut rig = Rig::new();
    rig.press("Settings");
    rig.press("中文");
    rig.press("×");
    for level in Level::all() {
        rig.send(Action::Begin(level.puzzle.clone()));
        let mut texts = rig.texts();
        rig.send(Action::Hint);
        texts.extend(rig.texts());
        let boardings = level.puzzle.people().filter_map(|person| {
            let mut play = rig.play().clone();
            play.apply(Move::Restart).unwrap();
            [Move::Board(person), Move::Cross(Place::Left)]
                .into_iter()
                .try_for_each(|chosen| play.apply(chosen))
                .ok()?;
            play.position().loss().map(|_| play)
        });
        if let Some(lost) = Vec::from_iter(boardings).pop() {
            rig.send(Action::Restart);
            rig.set(|model: &mut Model| model.game = lost);
            texts.extend(rig.texts());
        }
        let is_english = |text: &&String| {
            text.split(|c: char| !c.is_ascii_lowercase()).any(|word| word.len() > 1)
        };
        let english = Vec::from_iter(
            texts
                .iter()
                .filter(is_english)
                .filter(|text| !["English", "Space"].contains(&text.as_str())),
        );
        assert!(english.is_empty(), "{}: {english:?}", level.name);
    }
}

#[test]
fn a_loss_is_named_and_acted_out_by_those_who_caused_it() {
    for (name, boarders, headline, why, [culprit, victim]) in [
        (
            "priests-and-devils",
            &[3, 4][..],
            "Outnumbered on the right bank!",
            "3 devils against 1 priest",
            ["Devil 0", "Priest 5"],
        ),
        (
            "wolf-goat-cabbage",
            &[0, 1],
            "The goat eats the cabbage!",
            "on the right bank, without the farmer",
            ["Goat 2", "Cabbage 3"],
        ),
        (
            "two-of-each",
            &[0, 5, 6],
            "2 wolves chase 2 goats!",
            "without the farmer",
            ["Wolf 1", "Goat 4"],
        ),
        (
            "family-and-thief",
            &[6],
            "The thief robs the father, the mother, 2 sons and 2 daughters!",
            "without the officer",
            ["Thief 7", "Son 2"],
        ),
        (
            "two-sacks",
            &[0],
            "The blue robber runs off with the gold!",
            "worth 8 on the right bank",
            ["Robber 1", "Sack 3"],
        ),
        (
            "three-couples",
            &[4],
            "The red husband dances off with the green wife!",
            "without the green husband",
            ["Husband 0", "Wife 5"],
        ),
    ] {
        let mut rig = Rig::on_level(name);
        let home = rig.position_of(culprit);
        rig.click_people(boarders);
        rig.cross();
        rig.run(1000);
        rig.assert_says(headline);
        rig.assert_says(why);
        let (culprit_at, victim_at) = (rig.position_of(culprit), rig.position_of(victim));
        assert!(
            culprit_at.distance(home) > 1.0 && culprit_at.distance(victim_at) < 3.1,
            "{name}: {culprit_at} {victim_at}"
        );
        rig.press("Undo");
        rig.run(500);
        rig.assert_river_follows_model();
    }
}

#[test]
fn weights_are_on_show_and_the_boat_sits_lower_as_it_fills() {
    let mut rig = Rig::on_level("heavy-family-and-dog");
    let mut heights = vec![rig.position_of("Boat").y];
    for (child, carried) in [(2, "3 / 6"), (3, "6 / 6")] {
        rig.click_people(&[child]);
        rig.run(500);
        rig.assert_says(carried);
        heights.push(rig.position_of("Boat").y);
    }
    assert!(heights[0] > heights[1] + 0.1 && heights[1] > heights[2] + 0.1, "{heights:?}");
    rig.click_people(&[4]);
    rig.assert_says("Too heavy!");
    rig.click_people(&[2, 3, 4]);
    rig.cross();
    rig.assert_says("It takes the adults or the children");
}

#[test]
fn on_the_bridge_stars_go_by_minutes() {
    let mut rig = Rig::on_level("bridge-and-torch");
    rig.assert_says("8 min");
    for walkers in [&[0, 1][..], &[1], &[2], &[2], &[3]] {
        rig.click_people(walkers);
        rig.cross();
        rig.run(1000);
    }
    rig.assert_says("17 minutes against a par of 15, without hints");
    assert_eq!(rig.shown("Star"), 2);
    rig.press("Restart");
    rig.win_alone();
    assert_eq!(rig.get::<LevelResults>().total_stars(), 3);
}

#[test]
fn with_an_island_the_player_says_where_and_can_do_so_by_keys_alone() {
    let mut rig = Rig::on_level("stepping-stone");
    // The arrows begin at the boat, and go on to the nearest ashore.
    for key in [
        KeyCode::ArrowRight,
        KeyCode::ArrowRight,
        KeyCode::Enter,
        KeyCode::ArrowRight,
        KeyCode::ArrowRight,
        KeyCode::Enter,
    ] {
        rig.key(key);
    }
    rig.cross();
    rig.assert_says("Where to?");
    rig.key(KeyCode::KeyI);
    rig.run(1100);
    assert_eq!(rig.state(), "(0, 0, 0, 1, 1, 0, 2)");
    rig.press("Right bank");
    assert_eq!(rig.play().position().boat(), Place::Right);
}

#[test]
fn a_click_on_the_island_sails_there_and_no_farther() {
    let mut rig = Rig::on_level("stepping-stone");
    rig.press("Next step");
    for _ in 0..2 {
        rig.send(Action::Click(Target::Island));
        rig.run(1100);
        let position = rig.play().position();
        assert_eq!((position.boat(), position.crossings()), (Place::Island, 1));
    }
}

#[test]
fn endless_the_daily_and_an_id_give_puzzles_that_can_be_won() {
    let mut rig = Rig::new();
    rig.press("Levels");
    rig.press("Endless");
    rig.press("Easy");
    rig.win_alone();
    rig.press("Another");
    rig.assert_says("Crossing E");

    rig.press("Levels");
    let today = || jiff::ZonedDateTime::now().date().to_string().replace('-', "");
    let before = today();
    rig.press("Play today's");
    assert!([before, today()].iter().any(|date| rig.says(&format!("Crossing M{date}"))));

    rig.press("Levels");
    rig.press("Enter an id");
    rig.press("7");
    for (key, text) in [(KeyCode::KeyH, "h"), (KeyCode::Digit2, "2"), (KeyCode::Digit1, "1")] {
        rig.types(key, text);
    }
    rig.assert_says("H721_");
    rig.press("Play it");
    assert_eq!(*rig.play().puzzle(), generate("H721".parse().unwrap()));
}

#[test]
fn a_file_opens_by_drop_or_dialog_and_a_bad_one_says_why() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("mine.toml");
    let text = "title = 'Łódka'\nboat = { seats = 2 }\ncast = [{ name = 'Ann' }, { name = 'Bo', rows = false }]";
    std::fs::write(&path, text).unwrap();
    let mut rig = Rig::new();
    rig.send(FileDragAndDrop::DroppedFile { window: Entity::PLACEHOLDER, path_buf: path.clone() });
    ["Łódka", "Ann", "Bo"].into_iter().for_each(|words| rig.assert_says(words));

    rig.click_people(&[0]);
    rig.key(KeyCode::KeyL);
    rig.press("1");
    rig.key(KeyCode::KeyL);
    rig.press("Your own");
    rig.press("Łódka");
    assert_eq!(rig.play().position().passengers().count(), 1, "it is kept half played");

    std::fs::write(&path, text.replace("rows", "row")).unwrap();
    rig.send(FileChosen { request: FileRequest::OpenPuzzle, path });
    rig.assert_says("line 3: unknown key \"row\"; did you mean \"rows\"?");
    rig.assert_says("Łódka");
}

#[test]
fn a_new_levels_story_stays_and_pointing_at_a_rule_brings_one_back() {
    let mut rig = Rig::new();
    rig.win_alone();
    let set_off = |rig: &mut Rig, level: &str| {
        let puzzle = Level::named(level).unwrap().puzzle.clone();
        rig.send(Action::Begin(puzzle));
        rig.send(Action::Hint);
        rig.cross();
    };
    set_off(&mut rig, "wolf-goat-cabbage");
    rig.assert_says("Ferry everyone");
    set_off(&mut rig, "priests-and-devils");
    assert!(!rig.says("Ferry everyone"));
    let is_rule = |node: &EntityRef| node.get::<Name>().is_some_and(|name| &**name == "Rule");
    let rule = rig.nodes().into_iter().find(is_rule).unwrap().id();
    rig.app.world_mut().entity_mut(rule).insert(bevy::picking::hover::Hovered(true));
    rig.instant();
    rig.assert_says("Never let devils outnumber priests");
}

#[test]
fn the_story_makes_way_once_the_player_has_won_before() {
    let mut rig = Rig::new();
    for is_learned in [false, true] {
        let story = "Never let devils outnumber priests";
        assert!(rig.says(story) && rig.says("To warm up") != is_learned);
        rig.send(Action::Hint);
        rig.cross();
        assert_eq!((rig.says(story), rig.says("To warm up")), (!is_learned, false));
        rig.send(Action::Restart);
        rig.win_alone();
        rig.send(Action::Restart);
    }
}

#[test]
fn help_lists_only_what_the_puzzle_has_a_use_for() {
    let topics = ["A priest boards", "To the island", "oars", "torch"];
    let cases = [
        ("priests-and-devils", [true, false, false, false]),
        ("wolf-goat-cabbage", [false, false, true, false]),
        ("island", [false, true, false, false]),
        ("bridge-and-torch", [false, false, false, true]),
    ];
    for (level, expected) in cases {
        let mut rig = Rig::on_level(level);
        let count = |rig: &Rig| topics.map(|topic| rig.texts().concat().matches(topic).count());
        let before = count(&rig);
        rig.press("Help");
        let after = count(&rig);
        assert_eq!([0, 1, 2, 3].map(|topic| after[topic] > before[topic]), expected, "{level}");
    }
}

#[test]
fn a_roundabout_auto_move_can_be_sent_by_the_best_route_for_this_once() {
    let mut rig = Rig::on_level("island");
    rig.press("Auto Move");
    rig.run(1500 * 9 + 300);
    rig.press("Show the best route");
    assert!(!rig.says("best route"));
    rig.run(1500 * 17);
    assert!(rig.play().position().is_won());
    assert_eq!(Some(rig.play().position().cost()), rig.play().par());
    assert_eq!(rig.get::<AutoOptions>().search, AutoOptions::default().search);
}

#[test]
fn auto_move_says_all_the_way_that_its_route_is_not_the_best() {
    for (level, is_roundabout) in [("bridge-and-torch", true), ("priests-and-devils", false)] {
        let mut rig = Rig::on_level(level);
        rig.press("Auto Move");
        for _ in 0..3 {
            assert_eq!(rig.says("would do"), is_roundabout, "{level}");
            rig.run(1500);
        }
    }
}
