//! The command that plays one game again.

use super::PilotArgs;
use crate::snake::{Driver, Setup};

/// The arguments that decide a game, quoted for a shell.
pub(super) fn arguments<'a>(
    setup: Setup,
    drivers: impl IntoIterator<Item = &'a Driver>,
    pilots: &PilotArgs,
) -> String {
    let mut words = Vec::new();
    for (flag, driver) in ["--pilot", "--rival"].into_iter().zip(drivers) {
        let name = driver.to_string();
        let name = shlex::try_quote(&name).expect("an argument holds no NUL");
        words.push(format!("{flag} {name}"));
    }
    words.push(format!("--size {} --start {}", setup.size, setup.start));
    words.extend(pilots.effort.map(|effort| format!("--effort {effort}")));
    words.extend(pilots.bot_timeout.map(|time| format!("--bot-timeout {}", time.as_secs_f64())));
    words.push(format!("--seed {}", setup.seed));
    words.join(" ")
}

/// Adds the seed of a game that was cut short, and the command that repeats it.
pub(super) fn explain_failure<'a>(
    cause: impl std::fmt::Display,
    setup: Setup,
    drivers: impl IntoIterator<Item = &'a Driver>,
    pilots: &PilotArgs,
) -> anyhow::Error {
    let drivers = Vec::from_iter(drivers);
    let command = if drivers.contains(&&Driver::Human) { "watch" } else { "run" };
    let arguments = arguments(setup, drivers, pilots);
    anyhow::anyhow!(
        "with seed {}, {cause:#}\n  repeat it: pathplay snake {command} {arguments}",
        setup.seed
    )
}
