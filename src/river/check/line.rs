//! Reads crossings as people type them, one a line.

use super::names::{Form, Names, after_word, is_spaced_letter, normalised};
use crate::river::puzzle::Puzzle;
use crate::river::state::Place;
use crate::river::text::suggestion;
use crate::text::raw_lines;

/// Words that say nothing about who crosses, or where.
const FILLERS: &str = "and with plus the of bank side shore river boat x alone only by itself himself \
    herself then move moves take takes send sends bring brings carry carries cross crosses go goes \
    come comes return returns row rows sail sails walk walks back across over his her their min \
    minute minutes 和 与 跟 带 个 只 位 名 棵 颗 头 条 过河 返回 回来 回去 岸";
const NUMBER_WORDS: [&str; 11] = [
    "no zero",
    "a an one 一",
    "two both 两 二",
    "three 三",
    "four 四",
    "five 五",
    "six 六",
    "seven 七",
    "eight 八",
    "nine 九",
    "ten 十",
];
const PLACE_WORDS: [(&str, Place); 3] =
    [("left 左", Place::Left), ("right 右", Place::Right), ("island 小岛 岛", Place::Island)];

/// One line of a written route. It need not be a crossing that can be made.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TypedCrossing {
    /// Its line, counting from 1.
    pub line: usize,
    /// How many of each member it names, in the cast's order.
    pub counts: Vec<u32>,
    /// Where it says that the boat leaves, if it does.
    pub from: Option<Place>,
    /// Where it says that the boat lands, if it does.
    pub to: Option<Place>,
}

/// A line that is no crossing, right or wrong.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
pub struct UnreadableLine {
    /// Counting from 1.
    pub line: usize,
    /// What could not be read.
    pub cause: String,
}

impl Puzzle {
    /// Reads a route, passing over blank lines, comments after `#`, and the lines of
    /// `river solve` that are not crossings.
    pub fn read_route<'a>(
        &'a self,
        text: &'a str,
    ) -> impl Iterator<Item = Result<TypedCrossing, UnreadableLine>> + 'a {
        let names = Names::of(self);
        raw_lines(text).filter_map(move |(line, words)| {
            let words = normalised(words);
            let is_trace = words.starts_with('(') && words.contains(")->(");
            if is_trace || words == "success!" {
                return None;
            }
            let crossing =
                TypedCrossing { line, counts: vec![0; self.cast().len()], from: None, to: None };
            let reader = Reader {
                puzzle: self,
                names: &names,
                crossing,
                number: None,
                is_from: false,
                last: None,
            };
            reader
                .read(without_numbering(&words))
                .map_err(|cause| UnreadableLine { line, cause })
                .transpose()
        })
    }
}

/// Drops `3.`, `3)`, `(3)` or `step 3:` from the front.
fn without_numbering(words: &str) -> &str {
    let label =
        ["step", "move", "crossing", "trip", "("].iter().find_map(|word| words.strip_prefix(word));
    let numbered = label.unwrap_or(words).trim_start();
    let rest = numbered.trim_start_matches(|c: char| c.is_ascii_digit());
    let after = rest.strip_prefix(['.', ')', ':', '、']).filter(|_| rest.len() < numbered.len());
    let is_more_numbers = |after: &&str| {
        !rest.starts_with([')', ':'])
            && after.starts_with(|c: char| c.is_ascii_digit())
            && !after.contains(char::is_alphabetic)
    };
    after.filter(|after| !after.is_empty() && !is_more_numbers(after)).unwrap_or(words)
}

struct Reader<'a> {
    puzzle: &'a Puzzle,
    names: &'a Names,
    crossing: TypedCrossing,
    /// A number that waits for its name.
    number: Option<u32>,
    /// Whether the next place is the one left.
    is_from: bool,
    /// The last member named, if that was without a number, and how many it was taken for.
    last: Option<(usize, u32)>,
}

impl Reader<'_> {
    fn read(mut self, mut text: &str) -> Result<Option<TypedCrossing>, String> {
        let mut is_blank = true;
        while let Some(first) = text.chars().next() {
            if first == '#' && self.names.read(text).is_none() {
                break;
            }
            let (is_word, rest) = self.read_one(text, first)?;
            is_blank &= !is_word;
            text = rest;
        }
        self.settle_number()?;
        Ok((!is_blank).then_some(self.crossing))
    }

    /// Reads one word or mark. Returns whether it was a word, and what follows it.
    fn read_one<'t>(&mut self, text: &'t str, first: char) -> Result<(bool, &'t str), String> {
        let any_of = |words: &str| words.split(' ').find_map(|word| after_word(text, word));
        let digits = text.find(|c: char| !c.is_ascii_digit()).unwrap_or(text.len());
        let rest = if let Some((form, rest)) = self.names.read(text) {
            self.name_member(form, rest)?;
            rest
        } else if digits > 0 {
            self.settle_number()?;
            self.number = Some(text[..digits].parse().unwrap_or(u32::MAX));
            &text[digits..]
        } else if let Some((number, rest)) =
            NUMBER_WORDS.iter().zip(0..).find_map(|(words, n)| Some((n, any_of(words)?)))
        {
            self.settle_number()?;
            self.number = Some(number);
            rest
        } else if let Some((place, rest)) =
            PLACE_WORDS.iter().find_map(|(words, place)| Some((*place, any_of(words)?)))
        {
            self.settle_number()?;
            self.name_place(place);
            rest
        } else if let Some(rest) = any_of("from 从") {
            self.is_from = true;
            rest
        } else if let Some(rest) =
            any_of("to 到 去").or_else(|| any_of(FILLERS)).or_else(|| any_of("nobody"))
        {
            rest
        } else if first == 'x'
            && text[1..].starts_with(|c: char| c.is_ascii_digit())
            && self.last.is_some()
        {
            &text[1..]
        } else if first.is_alphanumeric() {
            return self.read_codes(text, first).map(|rest| (true, rest));
        } else {
            if matches!(first, ',' | ';' | '+' | '&' | '、') {
                self.settle_number()?;
                self.last = None;
            }
            return Ok((false, &text[first.len_utf8()..]));
        };
        Ok((true, rest))
    }

    /// A plural with no number means both, and is unclear if there are more.
    fn name_member(&mut self, form: &Form, rest: &str) -> Result<(), String> {
        // In `priests 1 devils 2`, and in `son 1 min and father 5 min`, a number follows its name.
        let are_minutes = |(last, _): (usize, u32)| self.puzzle.cast()[last].minutes == self.number;
        if self
            .last
            .is_some_and(|last| are_minutes(last) || rest.ends_with(|c: char| c.is_ascii_digit()))
        {
            self.settle_number()?;
        }
        let member = &self.puzzle.cast()[form.member];
        let is_one = form.is_singular || member.name == member.name_of_one();
        let next = rest.trim_start_matches([' ', ':', '=', 'x', '×', '*', '(']);
        let is_last_number = |text: &str| {
            text.trim_end_matches([' ', ')', '.']).ends_with(|c: char| c.is_ascii_digit())
        };
        let is_followed = next.starts_with(|c: char| c.is_ascii_digit()) && is_last_number(next);
        let has_number = self.number.is_some() || is_followed;
        if !is_one && member.count > 2 && !has_number {
            return Err(format!("say how many {}", member.name));
        }
        self.add(form.member, if is_one { 1 } else { member.count.max(1) });
        Ok(())
    }

    fn read_codes<'t>(&mut self, text: &'t str, first: char) -> Result<&'t str, String> {
        let end = |is_part: fn(char) -> bool| text.find(|c| !is_part(c)).unwrap_or(text.len());
        let letters =
            if is_spaced_letter(first) { end(is_spaced_letter) } else { end(char::is_alphabetic) };
        let letters = letters.max(first.len_utf8());
        for length in [end(char::is_alphanumeric), letters] {
            let members = self.names.spelt(&text[..length]);
            // A longer word is more likely a slip than a boatload of codes.
            let seats = self.puzzle.rules().seats as usize;
            if let Some(members) =
                members.filter(|members| members.len() <= seats.saturating_add(1))
            {
                members.into_iter().for_each(|member| self.add(member, 1));
                return Ok(&text[length..]);
            }
        }
        let word: String = text[..letters].chars().take(40).collect();
        let help = suggestion(&word, self.puzzle.cast().iter().map(|member| member.name.as_str()));
        Err(format!("{word:?} is not in the cast{help}"))
    }

    fn add(&mut self, member: usize, unnumbered: u32) {
        self.last = self.number.is_none().then_some((member, unnumbered));
        let count = &mut self.crossing.counts[member];
        *count = count.saturating_add(self.number.take().unwrap_or(unnumbered));
    }

    /// In `right to left`, the first place turns out to be the one left.
    fn name_place(&mut self, place: Place) {
        if std::mem::take(&mut self.is_from) {
            self.crossing.from = Some(place);
        } else if let Some(earlier) = self.crossing.to.replace(place) {
            self.crossing.from = Some(earlier);
        }
    }

    /// A number that no name follows counts the name before it, as in `devils x2`. In a timed
    /// puzzle it is whoever takes that many minutes.
    fn settle_number(&mut self) -> Result<(), String> {
        let Some(number) = self.number.take() else { return Ok(()) };
        let cast = self.puzzle.cast();
        let mut timed = (0..cast.len()).filter(|&member| cast[member].minutes == Some(number));
        match (self.last.take(), timed.next(), timed.next()) {
            (Some((member, _)), ..) if cast[member].minutes == Some(number) => {}
            (_, Some(member), None) => {
                self.crossing.counts[member] = self.crossing.counts[member].saturating_add(1);
            }
            (Some((member, taken_for)), ..) => {
                let count = &mut self.crossing.counts[member];
                *count = (*count - taken_for).saturating_add(number);
            }
            _ => return Err(format!("{number} of whom? Put a name after the number")),
        }
        Ok(())
    }
}
