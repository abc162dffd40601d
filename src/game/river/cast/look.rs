//! Which figure stands for a member of the cast, read from its `look` or else its name.

use crate::river::{Member, Person, Puzzle};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Body {
    Priest,
    Devil,
    Farmer,
    Wolf,
    Goat,
    Cabbage,
    Dog,
    Father,
    Mother,
    Son,
    Daughter,
    Grandmother,
    Grandfather,
    Officer,
    Thief,
    Robber,
    Sack,
    Husband,
    Wife,
    /// For a name that says nothing known.
    Plain,
}

/// A word for a member that the game can draw and translate.
pub(super) struct Noun {
    pub one: &'static str,
    pub several: &'static str,
    /// Other words that get the same figure.
    others: &'static str,
    /// Several of them take turns with these.
    bodies: &'static [Body],
}

const fn noun(
    one: &'static str,
    several: &'static str,
    others: &'static str,
    bodies: &'static [Body],
) -> Noun {
    Noun { one, several, others, bodies }
}

pub(super) const NOUNS: [Noun; 21] = [
    noun("priest", "priests", "missionary missionaries monk monks 牧师 传教士", &[Body::Priest]),
    noun("devil", "devils", "cannibal cannibals demon demons 魔鬼 野人", &[Body::Devil]),
    noun("farmer", "farmers", "shepherd ferryman 农夫 农民", &[Body::Farmer]),
    noun("wolf", "wolves", "狼", &[Body::Wolf]),
    noun("goat", "goats", "sheep lamb 羊 山羊", &[Body::Goat]),
    noun("cabbage", "cabbages", "lettuce 菜 白菜 卷心菜", &[Body::Cabbage]),
    noun("dog", "dogs", "狗", &[Body::Dog]),
    noun("father", "fathers", "dad man men 爸爸 父亲", &[Body::Father]),
    noun("mother", "mothers", "mum mom woman women 妈妈 母亲", &[Body::Mother]),
    noun("son", "sons", "boy boys 儿子", &[Body::Son]),
    noun("daughter", "daughters", "girl girls 女儿", &[Body::Daughter]),
    noun("grandmother", "grandmothers", "grandma granny 奶奶", &[Body::Grandmother]),
    noun("grandfather", "grandfathers", "grandpa 爷爷", &[Body::Grandfather]),
    noun("officer", "officers", "police policeman soldier soldiers 警察", &[Body::Officer]),
    noun("thief", "thieves", "prisoner 小偷", &[Body::Thief]),
    noun("robber", "robbers", "bandit bandits 强盗", &[Body::Robber]),
    noun("sack", "sacks", "bag bags gold 钱袋", &[Body::Sack]),
    noun("husband", "husbands", "groom 丈夫", &[Body::Husband]),
    noun("wife", "wives", "bride 妻子", &[Body::Wife]),
    noun("adult", "adults", "parent parents 大人", &[Body::Father, Body::Mother]),
    noun("child", "children", "kid kids 孩子 小孩", &[Body::Son, Body::Daughter]),
];

/// The names of the tints, in order. Each also has its own shape.
pub(super) const COLOURS: [&str; 8] =
    ["red", "blue", "green", "yellow", "purple", "orange", "pink", "teal"];

/// All that decides a figure's mesh.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Look {
    pub body: Body,
    /// For those who come in colours; otherwise 0.
    pub tint: usize,
    pub has_oar: bool,
}

impl Body {
    /// Whether it cannot run, or chase.
    pub fn is_thing(self) -> bool {
        matches!(self, Self::Cabbage | Self::Sack)
    }

    fn is_tinted(self) -> bool {
        matches!(self, Self::Husband | Self::Wife | Self::Robber | Self::Sack | Self::Plain)
    }
}

impl Look {
    pub const fn of_body(body: Body) -> Self {
        Self { body, tint: 0, has_oar: false }
    }

    pub fn of_person(puzzle: &Puzzle, person: Person) -> Self {
        let (member, turn) = member_and_turn(puzzle, person);
        Self::of_member(puzzle, member, turn)
    }

    /// The look of one of a member. Oars are shown only where some cannot row.
    pub fn of_member(puzzle: &Puzzle, index: usize, turn: u32) -> Self {
        let cast = puzzle.cast();
        let bodies = bodies(&cast[index]);
        let body = bodies[turn as usize % bodies.len()];
        // With no colour named, the second wife matches the second husband.
        let earlier = || cast[..index].iter().filter(|other| self::bodies(other) == bodies).count();
        let tint = if body.is_tinted() { colour(&cast[index]).unwrap_or_else(earlier) } else { 0 };
        let has_oar =
            cast[index].rows && cast.iter().any(|member| !member.rows) && !is_on_foot(puzzle);
        Self { body, tint: tint % COLOURS.len(), has_oar }
    }

    pub fn without_oar(self) -> Self {
        Self { has_oar: false, ..self }
    }

    /// Whether any member but this one looks like this.
    pub fn is_shared(self, puzzle: &Puzzle, member: usize, turn: u32) -> bool {
        (0..puzzle.cast().len())
            .any(|other| other != member && Self::of_member(puzzle, other, turn) == self)
    }
}

/// Which member a person is one of, and which one of them.
pub(super) fn member_and_turn(puzzle: &Puzzle, person: Person) -> (usize, u32) {
    let member = puzzle.member_of(person).unwrap_or(0);
    let first: u32 = puzzle.cast()[..member].iter().map(|earlier| earlier.count).sum();
    (member, person.0 - first)
}

/// Whether the crossing is by a bridge, with a torch in place of the boat.
pub fn is_on_foot(puzzle: &Puzzle) -> bool {
    puzzle.is_timed() && !puzzle.rules().island
}

fn words(member: &Member) -> Vec<String> {
    let text = member.look.as_ref().unwrap_or(&member.name);
    text.split(|letter: char| !letter.is_alphabetic()).map(str::to_lowercase).collect()
}

/// The last known word decides, so a "farmer's dog" is a dog.
fn bodies(member: &Member) -> &'static [Body] {
    let find = |word: &String| {
        let is_word = |noun: &&Noun| {
            [noun.one, noun.several]
                .into_iter()
                .chain(noun.others.split(' '))
                .any(|known| known == word)
        };
        NOUNS.iter().find(is_word)
    };
    words(member).iter().rev().find_map(find).map_or(&[Body::Plain], |noun| noun.bodies)
}

fn colour(member: &Member) -> Option<usize> {
    words(member).iter().find_map(|word| COLOURS.iter().position(|colour| colour == word))
}
