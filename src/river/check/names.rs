//! Finds the cast's names in typed text, singular or plural, in any letter case.

use std::cmp::Reverse;

use crate::river::puzzle::Puzzle;

/// Endings that change other than by an added "s" or "es".
const IRREGULAR: [(&str, &str); 9] = [
    ("child", "children"),
    ("man", "men"),
    ("person", "people"),
    ("goose", "geese"),
    ("mouse", "mice"),
    ("ox", "oxen"),
    ("fe", "ves"),
    ("f", "ves"),
    ("y", "ies"),
];

/// Lower case, with one space for each run of spaces, hyphens and underscores within words.
pub(super) fn normalised(text: &str) -> String {
    let chars = Vec::from_iter(text.to_lowercase().chars());
    let is_word = |index: usize| chars.get(index).is_some_and(|c| c.is_alphanumeric());
    let plain = chars.iter().enumerate().map(|(index, &c)| match c {
        '-' | '_' if is_word(index.wrapping_sub(1)) && is_word(index + 1) => ' ',
        // The full-width forms of a Chinese keyboard.
        '！'..='～' => char::from_u32(u32::from(c) - 0xfee0).unwrap_or(c),
        _ => c,
    });
    Vec::from_iter(String::from_iter(plain).split_whitespace()).join(" ")
}

/// Whether `c` is part of a word of a script that puts spaces between its words.
pub(super) fn is_spaced_letter(c: char) -> bool {
    c.is_alphabetic() && c < '\u{2e80}' && !('\u{e00}'..'\u{f00}').contains(&c)
}

/// What follows `word` in `text`, if the text begins with all of that word and no more.
pub(super) fn after_word<'a>(text: &'a str, word: &str) -> Option<&'a str> {
    let rest = text.strip_prefix(word)?;
    let (last, next) = (word.chars().next_back()?, rest.chars().next().unwrap_or(' '));
    let runs_on = (is_spaced_letter(last) || last.is_ascii_digit())
        && (is_spaced_letter(next) || next.is_ascii_digit());
    (!runs_on).then_some(rest)
}

/// One way to write a member.
pub(super) struct Form {
    text: String,
    pub(super) member: usize,
    /// Whether it speaks of one, and not of several.
    pub(super) is_singular: bool,
}

pub(super) struct Names {
    /// The longest first.
    forms: Vec<Form>,
    codes: Vec<String>,
}

impl Names {
    pub(super) fn of(puzzle: &Puzzle) -> Self {
        let mut given = Vec::new();
        let mut guessed = Vec::new();
        for (index, member) in puzzle.cast().iter().enumerate() {
            let form = |text: String, is_singular| Form { text, member: index, is_singular };
            let (name, one) = (normalised(&member.name), normalised(member.name_of_one()));
            let mut plurals = vec![format!("{one}s"), format!("{one}es")];
            let mut singulars = Vec::from_iter(name.strip_suffix("es").map(str::to_owned));
            singulars.extend(name.strip_suffix('s').map(str::to_owned));
            for (singular, plural) in IRREGULAR {
                plurals.extend(one.strip_suffix(singular).map(|stem| format!("{stem}{plural}")));
                singulars.extend(name.strip_suffix(plural).map(|stem| format!("{stem}{singular}")));
            }
            guessed.push(form(one.replace(' ', ""), true));
            guessed.extend(singulars.into_iter().map(|text| form(text, true)));
            guessed.extend(plurals.into_iter().map(|text| form(text, false)));
            given.push(form(one, true));
            given.push(form(name, false));
        }
        // A guess that could mean either of two members means neither.
        let is_clear = |guess: &Form| {
            guessed
                .iter()
                .chain(&given)
                .all(|form| form.text != guess.text || form.member == guess.member)
        };
        let clear = Vec::from_iter(guessed.iter().map(is_clear));
        let mut forms = given;
        forms.extend(
            guessed.into_iter().zip(clear).filter_map(|(form, is_clear)| is_clear.then_some(form)),
        );
        // A name as the file gives it comes before another member's singular.
        let is_name = |form: &Form| form.text == normalised(&puzzle.cast()[form.member].name);
        forms.sort_by_cached_key(|form| (Reverse(form.text.len()), !is_name(form)));
        Self { forms, codes: puzzle.codes().iter().map(|code| normalised(code)).collect() }
    }

    /// The member that `text` begins with, and the text after it.
    pub(super) fn read<'a>(&self, text: &'a str) -> Option<(&Form, &'a str)> {
        self.forms.iter().find_map(|form| Some((form, after_word(text, &form.text)?)))
    }

    /// The members that a word of codes spells: `d`, `rw`, or with one-letter codes `ppd`.
    pub(super) fn spelt(&self, word: &str) -> Option<Vec<usize>> {
        let member = |code: &str| self.codes.iter().position(|known| known == code);
        let letters =
            || word.chars().map(|letter| member(letter.encode_utf8(&mut [0; 4]))).collect();
        member(word).map(|member| vec![member]).or_else(letters)
    }
}
