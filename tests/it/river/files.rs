//! The puzzle file.

use pathplay::river::{Level, Puzzle};
use proptest::prelude::*;

use super::{level, oracle, seeded};

fn farm() -> &'static str {
    Level::named("wolf-goat-cabbage").unwrap().file
}

#[test]
fn a_file_as_people_write_it_is_the_same_puzzle() {
    for text in [
        farm().replace('\n', "\r\n"),
        farm()
            .replace("name =", "Name =")
            .replace("[boat]", "[Boat]")
            .replace("[[cast]]", "[[CAST]]"),
        farm().replace("[\"wolf\"]", "\"Wolf \"").replace("seats = 2", "seats = 2.0"),
        farm().replace("version = 1\n", "# a comment in another encoding: \u{fffd}\n\n"),
        farm()
            .replace("[\"farmer\"]", "[\"farmer\", \"FARMER\"]")
            .replace("seats = 2", "seats = '2'"),
    ] {
        assert_eq!(text.parse::<Puzzle>().as_ref(), Ok(level("wolf-goat-cabbage")), "{text}");
    }
}

#[test]
fn priests_and_devils_is_the_same_puzzle_in_either_order() {
    let text = "boat = { seats = 2 }\ndanger = { who = 'devils', outnumber = 'priests' }\n\
                cast = [{ name = 'priests', count = 3 }, { name = 'devils', count = 3 }]";
    assert_eq!(text.parse(), Ok(Puzzle::classic()));
}

#[test]
fn a_fault_is_reported_with_its_line_and_cause() {
    for (old, new, line, cause) in [
        ("seats", "seat", "seat =", "unknown key \"seat\"; did you mean \"seats\"?"),
        (
            "harms = [\"goat\"]",
            "eats = [\"goat\"]",
            "eats = [",
            "there are who, harms, outnumber and unless",
        ),
        ("[[danger]]", "[[dangers]]", "[[dangers]]", "did you mean \"danger\"?"),
        (
            "[\"cabbage\"]",
            "[\"cabage\"]",
            "cabage",
            "unknown name \"cabage\", which is not in the cast; did you mean \"cabbage\"?",
        ),
        ("unless = [\"farmer\"]\n", "", "[[danger]]", "already in danger: wolf would harm goat"),
        ("\"farmer\"\n", "\"farmer\"\nrows = false\n", "rows", "nobody to row"),
        ("name = \"goat\"", "name = \"Wolf\"", "Wolf\"", "the cast has \"Wolf\" twice"),
        ("name = \"goat\"", "name = \"go\\u0007at\"", "u0007", "printable characters"),
        ("name = \"goat\"", "name = \"\u{fffd}\"", "\u{fffd}", "not UTF-8"),
        ("seats = 2", "seats = 0", "seats", "at least one seat"),
        ("seats = 2", "seats = -2", "seats", "a whole number"),
        ("seats = 2", "seats = 2\nweight = 1.5", "weight", "a whole number"),
        ("seats = 2", "", "[boat]", "seats is missing"),
        ("rows = false", "rows = \"no\"", "rows", "true or false"),
        ("rows = false", "rows = False", "rows", "not TOML"),
        ("\"wolf\"\n", "\"wolf\"\nminutes = 0\n", "= \"wolf\"", "minutes are at least 1"),
        ("harms = [\"goat\"]", "harms = []", "[[danger]]", "who is dangerous and to whom"),
        ("harms = [\"goat\"]", "harms = 'goat'\noutnumber = 'goat'", "outnumber", "not both"),
        ("version = 1", "version = 2\nwind = true", "version", "this file is version 2"),
    ] {
        let text = farm().replacen(old, new, 1);
        let error = text.parse::<Puzzle>().unwrap_err();
        let is_it = |text: &str| {
            text.contains(line) && !text.starts_with("title") && !text.starts_with("The")
        };
        assert_eq!(Some(error.line - 1), text.lines().position(is_it), "{error}");
        assert!(error.cause.contains(cause), "{error}");
    }
}

#[test]
fn a_cast_or_a_boat_past_its_limit_is_refused() {
    let crowd = |members: usize, seats: u32| {
        let cast =
            String::from_iter((0..members).map(|index| format!("[[cast]]\nname = 'n{index}'\n")));
        format!("[boat]\nseats = {seats}\n{cast}").parse::<Puzzle>()
    };
    assert!(crowd(62, 2).is_ok());
    assert!(crowd(63, 2).unwrap_err().cause.contains("limit of 62"));
    assert!(crowd(60, 30).unwrap_err().cause.contains("limit is 20000 safe loads"));
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_written_puzzle_reads_back((puzzle, _) in oracle::position(), name in "[^\\s\\p{C}\u{fffd}]{1,8}") {
        let mut description = puzzle.description().clone();
        description.title.clone_from(&name);
        description.rules.cast[0].name = name;
        let read: Puzzle = description.to_string().parse().unwrap();
        prop_assert_eq!(read.description(), &description);
    }

    #[test]
    fn a_mangled_file_is_read_or_refused_at_one_of_its_lines(
        level: prop::sample::Index, place: prop::sample::Index, cut in 0..12usize, junk in r#"[\[\]"=\n0-9a-z.{},é-]{0,4}"#
    ) {
        let mut text = level.get(Level::all()).file.to_owned();
        let at = place.index(text.len());
        text.replace_range(at..(at + cut).min(text.len()), &junk);
        if let Err(error) = text.parse::<Puzzle>() {
            prop_assert!((1..=text.lines().count() + 1).contains(&error.line));
        }
    }
}
