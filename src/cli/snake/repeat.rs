//! The command that plays one game again.

use super::{BoardArgs, PilotArgs};
use crate::snake::{Driver, PilotSpec, Variant};

/// All that decides a command's games, but for the pilots and the seed.
#[derive(Clone, Copy)]
pub(super) struct Repeat<'a> {
    pub variant: &'a Variant,
    pub board: &'a BoardArgs,
    pub pilots: &'a PilotArgs,
}

pub(super) fn drivers<'a>(specs: impl IntoIterator<Item = &'a PilotSpec>) -> Vec<Driver> {
    specs.into_iter().cloned().map(Driver::Pilot).collect()
}

impl Repeat<'_> {
    /// The arguments that decide a game, quoted for a shell.
    pub fn arguments(self, drivers: &[Driver], seed: u64) -> String {
        let Repeat { variant, board, pilots } = self;
        let quote =
            |text: &str| shlex::try_quote(text).expect("an argument holds no NUL").into_owned();
        let mut words = Vec::new();
        for (seat, driver) in drivers.iter().enumerate() {
            let flag = if seat == 0 { "--pilot" } else { "--rival" };
            words.push(format!("{flag} {}", quote(&driver.to_string())));
        }
        words.push(match &board.map {
            Some(path) => format!("--map {}", quote(&path.to_string_lossy())),
            None => format!("--size {}", variant.arena.size()),
        });
        words.push(format!("--start {}", variant.start));
        words.extend(board.rules.map(|rules| format!("--rules {rules}")));
        words.extend(board.wrap.then(|| "--wrap".into()));
        words.extend(board.foods.map(|foods| format!("--foods {foods}")));
        words.extend(pilots.effort.map(|effort| format!("--effort {effort}")));
        words
            .extend(pilots.bot_timeout.map(|time| format!("--bot-timeout {}", time.as_secs_f64())));
        words.push(format!("--seed {seed}"));
        words.join(" ")
    }

    /// Adds the seed of a game that was cut short, and the command that repeats it.
    pub fn explain_failure(
        self,
        cause: impl std::fmt::Display,
        drivers: &[Driver],
        seed: u64,
    ) -> anyhow::Error {
        let command = if drivers.contains(&Driver::Human) { "watch" } else { "run" };
        let arguments = self.arguments(drivers, seed);
        anyhow::anyhow!(
            "with seed {seed}, {cause:#}\n  repeat it: pathplay snake {command} {arguments}"
        )
    }
}
