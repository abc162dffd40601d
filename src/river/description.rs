//! A puzzle as its file describes it: who crosses, in what boat, and who must not be left together.

/// Everything that a puzzle file holds. [`Puzzle::try_from`](super::Puzzle) checks it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Description {
    /// Its name.
    pub title: String,
    /// A few sentences that give the rules.
    pub story: String,
    /// What makes the same puzzle again, if it was generated.
    pub id: String,
    /// All that decides what can be done.
    pub rules: Rules,
}

/// The part of a puzzle that is not words about it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rules {
    /// Whether there is a third place. The boat may go from any place to either other.
    pub island: bool,
    /// The most aboard.
    pub seats: u32,
    /// The most weight aboard.
    pub weight: Option<u32>,
    /// Who crosses. Everything else names a member by its index here.
    pub cast: Vec<Member>,
    /// What must not happen.
    pub dangers: Vec<DangerRule>,
}

/// One entry of the cast: someone, or several who are interchangeable.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Member {
    /// Unique, in any script.
    pub name: String,
    /// The name of one of several, where that is not the name less its last "s".
    pub singular: Option<String>,
    /// How many there are.
    pub count: u32,
    /// Whether one can row. A crossing needs a rower.
    pub rows: bool,
    /// What one weighs.
    pub weight: u32,
    /// What one counts for in outnumbering.
    pub strength: u32,
    /// If anyone has minutes, a crossing costs those of its slowest passenger.
    pub minutes: Option<u32>,
    /// Which figure to draw, where the name does not say.
    pub look: Option<String>,
}

impl Member {
    /// One rower of weight and strength 1.
    pub fn new(name: impl Into<String>) -> Self {
        Self {
            name: name.into(),
            singular: None,
            count: 1,
            rows: true,
            weight: 1,
            strength: 1,
            minutes: None,
            look: None,
        }
    }

    /// What one of them is called.
    pub fn name_of_one(&self) -> &str {
        let stem =
            self.name.strip_suffix('s').filter(|stem| !stem.is_empty() && !stem.ends_with('s'));
        self.singular.as_deref().or(stem.filter(|_| self.count != 1)).unwrap_or(&self.name)
    }
}

/// How some endanger others.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Threat {
    /// By being with them.
    Harms,
    /// By having more strength in all.
    Outnumbers,
}

/// A group is in danger if `who` threaten `victims` in it, and it has none of `unless`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct DangerRule {
    /// Who are dangerous.
    pub who: Vec<usize>,
    /// In what way.
    pub threat: Threat,
    /// To whom.
    pub victims: Vec<usize>,
    /// Who keep the peace.
    pub unless: Vec<usize>,
}

impl Rules {
    /// Priests and Devils. Devils come first in the cast, as they do in a state.
    pub fn priests_and_devils(priests: u32, devils: u32, seats: u32) -> Self {
        let member = |one: &str, count| Member {
            count,
            singular: (count == 1).then(|| one.to_owned()),
            ..Member::new(format!("{one}s"))
        };
        let danger = DangerRule {
            who: vec![0],
            threat: Threat::Outnumbers,
            victims: vec![1],
            unless: vec![],
        };
        let cast = vec![member("devil", devils), member("priest", priests)];
        Self { island: false, seats, weight: None, cast, dangers: vec![danger] }
    }

    /// Whether a crossing costs minutes.
    pub fn is_timed(&self) -> bool {
        self.cast.iter().any(|member| member.minutes.is_some())
    }

    /// Which member outnumbers the other, if these are Priests and Devils under any names.
    pub(super) fn outnumbering_member(&self) -> Option<usize> {
        let ([first, second], [danger]) = (&self.cast[..], &self.dangers[..]) else { return None };
        let is_plain = |member: &Member| member.rows && member.strength == 1;
        let fits = !self.island
            && self.weight.is_none()
            && !self.is_timed()
            && is_plain(first)
            && is_plain(second)
            && danger.threat == Threat::Outnumbers
            && danger.unless.is_empty();
        match (&danger.who[..], &danger.victims[..]) {
            (&[who], &[victims]) if fits && who != victims => Some(who),
            _ => None,
        }
    }
}
