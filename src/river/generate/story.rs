//! The rules of a generated puzzle, in sentences.

use crate::river::description::{Rules, Threat};
use crate::river::text::listed;

pub(super) fn tell(rules: &Rules) -> String {
    let names =
        |members: &[usize]| Vec::from_iter(members.iter().map(|&m| rules.cast[m].name.as_str()));
    let vessel = if rules.is_timed() { "bridge" } else { "boat" };
    let mut story = format!("Bring everyone to the left bank. The {vessel} takes {}", rules.seats);
    story += &rules.weight.map_or(".".to_owned(), |weight| format!(", weighing {weight} at most."));
    if rules.island {
        story += " There is an island to stop at.";
    }
    if rules.is_timed() {
        story += " A crossing takes as long as its slowest.";
    }
    let rowers = Vec::from_iter((0..rules.cast.len()).filter(|&member| rules.cast[member].rows));
    if rowers.len() < rules.cast.len() {
        story += &format!(" Only the {} can row.", listed(names(&rowers)));
    }
    for danger in &rules.dangers {
        story += &match danger.threat {
            Threat::Harms => {
                let [who, victims] =
                    [&danger.who, &danger.victims].map(|members| names(members).join(" or "));
                format!(" The {who} may not be with the {victims}")
            }
            Threat::Outnumbers => {
                let [who, victims] =
                    [&danger.who, &danger.victims].map(|members| listed(names(members)));
                format!(" The {who} may not outnumber the {victims}")
            }
        };
        if !danger.unless.is_empty() {
            story += &format!(" without the {}", names(&danger.unless).join(" or "));
        }
        story += ".";
    }
    story
}
