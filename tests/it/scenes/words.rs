//! Both languages have every message, and the fonts have every glyph.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use pathplay::bindings::{self, Context};

use super::Rig;

fn path(from_root: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(from_root)
}

fn read_all(folder: &Path) -> String {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths
        .map(|path| if path.is_dir() { read_all(&path) } else { fs::read_to_string(path).unwrap() })
        .collect()
}

fn game_source() -> String {
    let source = read_all(&path("src/game"));
    source.lines().filter(|line| !line.trim_start().starts_with("//")).collect::<Vec<_>>().join(" ")
}

/// Each message's key and variables.
fn messages(language: &str) -> BTreeMap<String, BTreeSet<String>> {
    let (mut messages, mut key) = (BTreeMap::<_, BTreeSet<_>>::new(), "");
    let text = read_all(&path(&format!("assets/locales/{language}")));
    for line in text.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
        if line.starts_with(char::is_alphabetic) {
            key = line.split_once(" =").unwrap().0;
        }
        let variables =
            line.split('$').skip(1).map(|rest| rest.split(' ').next().unwrap().to_owned());
        messages.entry(key.to_owned()).or_default().extend(variables);
    }
    messages
}

#[test]
fn the_languages_have_exactly_the_messages_and_variables_that_the_game_uses() {
    let english = messages("en");
    assert_eq!(english, messages("zh"));
    let (source, mut used) = (game_source(), BTreeSet::new());
    for (start, _) in source.match_indices("say!(") {
        let mut depth = 0;
        let end = source[start..].find(|letter| {
            depth += i32::from(letter == '(') - i32::from(letter == ')');
            letter == ')' && depth == 0
        });
        let call = &source[start..start + end.unwrap()];
        let key = call.split('"').nth(1).unwrap();
        for variable in english.get(key).unwrap_or_else(|| panic!("no message for {key}")) {
            assert!(call.contains(&format!(" {variable} =")), "{key} is not given {variable}");
        }
        used.insert(key);
    }
    let lines = bindings::lines().filter(|line| line.context != Context::Terminal);
    used.extend(lines.map(|line| line.meaning));
    assert_eq!(used, english.keys().map(String::as_str).collect());
}

#[test]
fn both_fonts_have_every_glyph() {
    let text = read_all(&path("assets/locales"))
        + &game_source()
        + &read_all(&path("src/bindings"))
        + "\u{a0}";
    for weight in ["Medium", "Bold"] {
        let bytes = fs::read(path(&format!("assets/fonts/NotoSansSC-{weight}.otf"))).unwrap();
        let face = ttf_parser::Face::parse(&bytes, 0).unwrap();
        let missing: BTreeSet<_> = text
            .chars()
            .filter(|&letter| !letter.is_control() && face.glyph_index(letter).is_none())
            .collect();
        assert_eq!(missing, BTreeSet::new(), "in {weight}");
    }
}

#[test]
fn a_change_of_language_reaches_what_was_already_said_and_what_was_hidden() {
    let mut rig = Rig::new();
    rig.press("Help");
    rig.press("Help");
    rig.press("Next step");
    rig.press("Settings");
    rig.press("中文");
    rig.assert_says("下一步：带上 2 个魔鬼");
    rig.press("帮助");
    rig.assert_says("牧师上船");
    rig.press("设置");
    rig.press("English");
    rig.assert_says("Next: take 2 devils");
}
