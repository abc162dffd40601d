//! Small pieces of English.

use std::fmt::Display;

/// `1 crossing`, `2 crossings`.
pub(crate) fn counted(count: impl Display, noun: &str) -> String {
    let count = count.to_string();
    format!("{count} {noun}{}", if count == "1" { "" } else { "s" })
}

/// `a`, `a and b`, `a, b and c`.
pub(crate) fn listed(items: impl IntoIterator<Item: Display>) -> String {
    let mut items = Vec::from_iter(items.into_iter().map(|item| item.to_string()));
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} and {last}", items.join(", ")) }
}

/// `; did you mean "seats"?` if one of `known` is near `wrong`, or else a list of them.
pub(crate) fn suggestion<'a>(wrong: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    let known = Vec::from_iter(known);
    let wrong: String = wrong.to_lowercase().chars().take(80).collect();
    let likeness = |name: &str| {
        let name = name.to_lowercase();
        let is_part = wrong.chars().count() > 2 && (name.contains(&wrong) || wrong.contains(&name));
        strsim::normalized_damerau_levenshtein(&wrong, &name) + if is_part { 0.4 } else { 0.0 }
    };
    let nearest = known.iter().rev().max_by(|a, b| likeness(a).total_cmp(&likeness(b)));
    match nearest.filter(|name| likeness(name) >= 0.5) {
        Some(name) => format!("; did you mean \"{name}\"?"),
        None => format!("; there are {}", listed(known)),
    }
}
