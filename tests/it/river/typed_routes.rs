//! Routes as people write them down.

use pathplay::river::{Level, Place, Puzzle, solve};
use pathplay::search::Search;
use proptest::prelude::*;

use super::{level, seeded};

fn counts(puzzle: &Puzzle, line: &str) -> Result<Vec<u32>, String> {
    let crossing = puzzle.read_route(line).next().unwrap_or_else(|| panic!("{line} is blank"));
    crossing.map(|crossing| crossing.counts).map_err(|error| error.cause)
}

#[test]
fn a_load_is_read_however_it_is_typed() {
    let lines: [(&str, &[u32], &[&str]); 8] = [
        (
            "priests-and-devils",
            &[2, 0],
            &[
                "2 devils",
                "Two Devils",
                "devil, devil",
                "devils x2",
                "2x devil",
                "DD",
                "2D",
                "3. 2 devils",
                "3.2 devils",
                "devils: 2, priests: 0",
                "2 devils, 0 priests",
                "- take both devils across # easy",
                "move 2 Devils and 0 Priests from right to left",
            ],
        ),
        (
            "priests-and-devils",
            &[1, 1],
            &[
                "Priest and devil",
                "a priest & a devil ->",
                "1P 1D",
                "1p1d",
                "1) devil+priest",
                "Step 4: one priest, one devil return",
                "priest 1 devil 1",
                "1\tpriest\t1\tdevil",
            ],
        ),
        (
            "wolf-goat-cabbage",
            &[1, 0, 1, 0],
            &[
                "farmer, goat",
                "The farmer takes the goat.",
                "FG",
                "goat；farmer",
                "\"farmer\",\"goat\"",
            ],
        ),
        ("heavy-family", &[0, 2], &["children", "both children", "child and child"]),
        ("two-of-each", &[1, 2, 0, 0], &["farmer and the wolves", "farmer, wolf, wolf"]),
        ("three-couples", &[1, 1, 0, 0, 0, 0], &["red husband and Red-Wife", "RH RW"]),
        ("two-rowers", &[1, 1, 0, 0], &["rowing devil and devil", "a devil with the rowing devil"]),
        (
            "bridge-and-torch",
            &[1, 0, 0, 1],
            &["1 and 8", "1,8", "1 8", "son (1 min) and grandmother (8 min)", "2. 8 + 1"],
        ),
    ];
    for (name, expected, lines) in lines {
        for line in lines {
            assert_eq!(counts(level(name), line).as_deref(), Ok(expected), "{line}");
        }
    }
    let chinese: Puzzle =
        "boat = { seats = 2 }\ncast = [{ name = '农夫' }, { name = '羊', count = 2 }]"
            .parse()
            .unwrap();
    assert_eq!(
        ["农夫带羊过河", "农夫、两只羊"].map(|line| counts(&chinese, line).unwrap()),
        [[1, 1], [1, 2]]
    );
}

#[test]
fn what_is_unclear_is_asked_about() {
    let cause = |line| counts(&Puzzle::classic(), line).unwrap_err();
    assert_eq!(cause("2 devls"), "\"devls\" is not in the cast; did you mean \"devils\"?");
    assert_eq!(cause("devils"), "say how many devils");
    assert!(cause("1, 1").contains("1 of whom?"));
    let stone = level("stepping-stone");
    assert!(
        stone
            .review(stone.start(), stone.read_route("farmer"))
            .unwrap_err()
            .cause
            .contains("say where")
    );
    let read = |line| {
        stone
            .read_route(line)
            .map(|crossing| crossing.map(|crossing| (crossing.from, crossing.to)))
            .next()
    };
    for line in [
        "farmer from the left bank to the island",
        "left -> island: farmer",
        "farmer to island from left",
    ] {
        assert_eq!(read(line), Some(Ok((Some(Place::Left), Some(Place::Island)))), "{line}");
    }
}

#[test]
fn a_huge_number_does_not_wrap_round_to_nobody() {
    let bridge = super::level("bridge-and-torch");
    let quickest = &bridge.cast()[0];
    let line = format!("99999999999 {}, {}", quickest.name, quickest.minutes.unwrap());
    assert_eq!(counts(bridge, &line).unwrap()[0], u32::MAX);
}

#[test]
fn the_first_bad_line_is_named_with_its_fault() {
    let farm = level("wolf-goat-cabbage");
    let won = "FG\nF\nFW\nFG\nFC\nF\nFG\n";
    for (route, line, why) in [
        (
            "farmer, wolf\nfarmer, wolf, goat",
            1,
            "goat would harm cabbage on the right bank, without farmer",
        ),
        ("# first\n\ngoat", 3, "nobody aboard can row"),
        ("farmer goat wolf", 1, "the boat seats only 2"),
        (
            "farmer goat\rfarmer wolf",
            2,
            "the boat is at the left bank, which has only farmer and goat",
        ),
        ("farmer goat\nfarmer from right to left", 2, "the boat is at the left bank"),
        ("nobody", 1, "there is nobody to row"),
        (&format!("{won}farmer"), 8, "everyone is already across"),
    ] {
        let review = farm.review(farm.start(), farm.read_route(route)).unwrap();
        let (at, fault) = review.fault.unwrap();
        assert_eq!((at, fault.in_words(farm, review.reached).as_str()), (line, why));
    }
}

#[test]
fn every_route_that_is_printed_reads_back() {
    for puzzle in Level::all().iter().map(|level| &level.puzzle) {
        let route = solve(puzzle, puzzle.start(), Search::Dfs).unwrap().route.unwrap();
        let text = String::from_iter(
            route.crossings().map(|crossing| format!("{}\r\n", puzzle.show(crossing))),
        );
        let review = puzzle.review(puzzle.start(), puzzle.read_route(&text)).unwrap();
        assert_eq!(
            (review.fault, review.reached, review.cost),
            (None, puzzle.goal(), route.cost()),
            "{puzzle}"
        );
    }
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn any_text_is_judged_or_refused_at_one_of_its_lines(
        level: prop::sample::Index, text in r"(\PC{0,3}|[0-9]{1,11}|devils?|farmer|son|to left|from|[ ,.)\n]){0,9}"
    ) {
        let puzzle = &level.get(Level::all()).puzzle;
        let line = match puzzle.review(puzzle.start(), puzzle.read_route(&text)) {
            Ok(review) => review.fault.map_or(1, |(line, _)| line),
            Err(error) => error.line,
        };
        prop_assert!(line <= text.lines().count().max(1));
    }
}
