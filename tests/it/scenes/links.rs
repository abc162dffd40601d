//! Links to a level, a puzzle or a seed.

use pathplay::game::link::{self, Link};
use pathplay::game::snake::{Action, Course, Way};
use pathplay::{river, snake};

use super::Rig;

fn following(query: &str) -> Rig {
    Rig::with(None, |world| link::follow(world, query))
}

fn shared(rig: &Rig) -> String {
    Link::of(rig.app.world()).unwrap().to_string()
}

#[test]
fn a_link_opens_the_game_that_it_was_shared_from() {
    let last_river = format!("river={}", river::Level::all().last().unwrap().name);
    let last_snake = format!("snake-level={}", snake::Level::all().last().unwrap().id);
    for query in [
        &last_river,
        "river=H7",
        &last_snake,
        "snake-daily=2026-02-28",
        "snake=18446744073709551615",
        "snake=3&size=9x8&start=random&apples=5&wrap=true&speed-up=true&bonus=true",
        "snake=3&rules=battlesnake",
    ] {
        assert_eq!(shared(&following(query)), query);
    }
    assert_eq!(shared(&following("?ref=mail&River=+h%37")), "river=H7");
}

#[test]
fn a_linked_seed_lasts_until_another_game_is_chosen() {
    let mut rig = following("snake=12345678901");
    rig.key(bevy::prelude::KeyCode::KeyR);
    assert_eq!(rig.game().setup().seed, 12_345_678_901);
    rig.send(Action::Play(Way::Alone(Course::Open)));
    assert_ne!(rig.game().setup().seed, 12_345_678_901);
}

#[test]
fn a_bad_link_names_its_fault_and_opens_the_usual_game() {
    let usual = shared(&Rig::new());
    for (query, words) in [
        ("river={$name}%0a<b>", "\"{$name}<b>\" is not a value that \"river\""),
        ("snake=-1", "\"-1\""),
        ("snake=1&size=999", "\"size\""),
        ("snake=1&apples=0", "\"apples\""),
        ("snake-daily=2026-02-30", "\"snake-daily\""),
        ("snake-level=", "\"snake-level\""),
    ] {
        let rig = following(query);
        rig.assert_says(words);
        assert_eq!(shared(&rig), usual);
    }
}
