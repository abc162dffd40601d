//! Draws rules at random, from casts whose dangers make sense as a story.

use rand::Rng;
use rand::rngs::Xoshiro256PlusPlus;

use crate::river::description::{DangerRule, Member, Rules, Threat};

/// Adds a cast and its dangers to a draft.
pub(super) type Troupe = fn(&mut Draft);

const COLOURS: [&str; 4] = ["red", "blue", "green", "yellow"];

pub(super) struct Draft<'a> {
    rules: Rules,
    rng: &'a mut Xoshiro256PlusPlus,
}

pub(super) fn troupe(rng: &mut Xoshiro256PlusPlus) -> Troupe {
    let troupes: [Troupe; 7] = [farm, farm, clergy, family, robbers, couples, walkers];
    troupes[rng.next_u32() as usize % troupes.len()]
}

pub(super) fn rules(troupe: Troupe, rng: &mut Xoshiro256PlusPlus) -> Rules {
    let mut draft = Draft { rules: Rules::default(), rng };
    draft.rules.seats = if draft.one_in(3) { 3 } else { 2 };
    troupe(&mut draft);
    if !draft.rules.is_timed() {
        if draft.one_in(12) {
            thief(&mut draft);
        }
        draft.rules.island = draft.one_in(6);
    }
    if draft.one_in(3) {
        draft.limit_weight();
    } else {
        draft.rules.cast.iter_mut().for_each(|member| member.weight = 1);
    }
    draft.rules
}

impl Draft<'_> {
    /// By remainder, which no new version of `rand` can change.
    fn between(&mut self, least: u32, most: u32) -> u32 {
        least + self.rng.next_u32() % (most - least + 1)
    }

    fn one_in(&mut self, odds: u32) -> bool {
        self.between(1, odds) == 1
    }

    /// Adds `count` of something, and returns its index unless that is none.
    fn add(
        &mut self,
        [one, several]: [&str; 2],
        count: u32,
        rows: bool,
        weight: u32,
    ) -> Vec<usize> {
        if count == 0 {
            return Vec::new();
        }
        let mut member =
            Member { count, rows, weight, ..Member::new(if count == 1 { one } else { several }) };
        member.singular = (member.name_of_one() != one).then(|| one.to_owned());
        self.rules.cast.push(member);
        vec![self.rules.cast.len() - 1]
    }

    fn add_one(&mut self, name: &str, rows: bool, weight: u32) -> Vec<usize> {
        self.add([name, name], 1, rows, weight)
    }

    fn add_some(
        &mut self,
        names: [&str; 2],
        [least, most]: [u32; 2],
        rows: bool,
        weight: u32,
    ) -> Vec<usize> {
        let count = self.between(least, most);
        self.add(names, count, rows, weight)
    }

    fn danger(&mut self, who: &[usize], threat: Threat, victims: &[usize], unless: &[usize]) {
        if !who.is_empty() && !victims.is_empty() {
            let [who, victims, unless] = [who, victims, unless].map(<[usize]>::to_vec);
            self.rules.dangers.push(DangerRule { who, threat, victims, unless });
        }
    }

    /// Lets the boat carry the heaviest, and less than its seats could hold.
    fn limit_weight(&mut self) {
        let heaviest = self.rules.cast.iter().map(|member| member.weight).max().unwrap_or(1);
        let spare = self.between(0, heaviest * (self.rules.seats - 1) - 1);
        self.rules.weight = Some(heaviest + spare);
    }
}

fn farm(draft: &mut Draft) {
    let mut guards = draft.add_one("farmer", true, 4);
    let child = draft.add_some(["child", "children"], [0, 1], true, 2);
    if draft.one_in(2) {
        guards.extend(child);
    }
    let wolves = draft.add_some(["wolf", "wolves"], [0, 2], false, 3);
    let dog = draft.add_some(["dog", "dogs"], [0, 1], false, 2);
    let goats = draft.add_some(["goat", "goats"], [1, 3], false, 2);
    let cabbages =
        draft.add_some(["cabbage", "cabbages"], [u32::from(wolves.is_empty()), 2], false, 1);
    let shepherds = if draft.one_in(2) {
        [&guards[..], &dog].concat()
    } else {
        draft.danger(&dog, Threat::Harms, &wolves, &guards);
        guards.clone()
    };
    let threat = if draft.one_in(4) { Threat::Outnumbers } else { Threat::Harms };
    draft.danger(&wolves, threat, &goats, &shepherds);
    draft.danger(&goats, Threat::Harms, &cabbages, &guards);
}

fn clergy(draft: &mut Draft) {
    let mut devils = draft.add_some(["rowing devil", "rowing devils"], [0, 2], true, 2);
    devils.extend(draft.add_some(["devil", "devils"], [1, 3], false, 2));
    let mut priests = draft.add_some(["rowing priest", "rowing priests"], [1, 2], true, 3);
    priests.extend(draft.add_some(["priest", "priests"], [1, 3], false, 3));
    draft.danger(&devils, Threat::Outnumbers, &priests, &[]);
}

fn family(draft: &mut Draft) {
    let father = draft.add_one("father", true, 4);
    let mother = draft.add_one("mother", true, 3);
    let children_row = draft.one_in(2);
    let sons = draft.add_some(["son", "sons"], [1, 2], children_row, 2);
    let daughters = draft.add_some(["daughter", "daughters"], [1, 2], children_row, 2);
    let dog = draft.add_some(["dog", "dogs"], [0, 1], false, 1);
    if draft.one_in(2) {
        draft.danger(&sons, Threat::Harms, &daughters, &[&father[..], &mother].concat());
    } else {
        draft.danger(&father, Threat::Harms, &daughters, &mother);
        draft.danger(&mother, Threat::Harms, &sons, &father);
    }
    draft.danger(&dog, Threat::Harms, &sons, &[father, daughters].concat());
}

fn robbers(draft: &mut Draft) {
    let mut worths = vec![draft.between(1, 4)];
    for _ in 0..draft.between(1, 3) {
        worths.push(worths[worths.len() - 1] + draft.between(1, 3));
    }
    let [robbers, sacks] = [("robber", true, 3), ("sack", false, 2)].map(|(name, rows, weight)| {
        let mut members = Vec::new();
        for (colour, &worth) in COLOURS.iter().zip(&worths) {
            members.extend(draft.add_one(&format!("{colour} {name}"), rows, weight));
            draft.rules.cast[members[members.len() - 1]].strength = worth;
        }
        members
    });
    draft.danger(&sacks, Threat::Outnumbers, &robbers, &[]);
}

fn couples(draft: &mut Draft) {
    let colours = &COLOURS[..draft.between(2, 4) as usize];
    let [husbands, wives] = [("husband", 3), ("wife", 2)].map(|(name, weight)| {
        let mut add = |colour| {
            let rows = !draft.one_in(4);
            draft.add_one(&format!("{colour} {name}"), rows, weight)[0]
        };
        Vec::from_iter(colours.iter().map(&mut add))
    });
    for (&husband, &wife) in husbands.iter().zip(&wives) {
        let others = Vec::from_iter(husbands.iter().copied().filter(|&other| other != husband));
        draft.danger(&others, Threat::Harms, &[wife], &[husband]);
    }
}

fn walkers(draft: &mut Draft) {
    let names = [
        ("son", 2),
        ("daughter", 2),
        ("mother", 3),
        ("father", 4),
        ("farmer", 4),
        ("priest", 3),
        ("grandmother", 2),
    ];
    let mut minutes = 0;
    for (index, (name, weight)) in names.into_iter().take(draft.between(4, 7) as usize).enumerate()
    {
        minutes += draft.between(1, index as u32 + 1);
        let member = draft.add_one(name, true, weight)[0];
        draft.rules.cast[member].minutes = Some(minutes);
    }
}

/// He robs any of the people there, which leaves animals and sacks alone.
fn thief(draft: &mut Draft) {
    let cast = &draft.rules.cast;
    let people = Vec::from_iter((0..cast.len()).filter(|&member| cast[member].rows));
    let officer = draft.add_one("officer", true, 3);
    let thief = draft.add_one("thief", false, 3);
    draft.danger(&thief, Threat::Harms, &people, &officer);
}
