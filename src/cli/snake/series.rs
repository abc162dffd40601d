//! What `bench` and `duel` share: their threads, their progress, and how they list games.

use std::collections::BTreeMap;
use std::time::Duration;

use anyhow::{Context, Result};
use clap::value_parser;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::snake::Variant;

/// The text lists this many lost seeds for a pilot; the JSON lists them all.
const SEEDS_SHOWN: usize = 20;

#[derive(clap::Args)]
pub(super) struct SeriesArgs {
    /// Games for each pilot or pair, with seeds that count up from --seed
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = value_parser!(u64).range(1..=10_000_000))]
    pub games: u64,
    /// Games to play at once [default: one for each core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..=256))]
    threads: Option<u64>,
    /// Print the results as JSON
    #[arg(long)]
    pub json: bool,
}

impl SeriesArgs {
    /// Does the work on its own threads, with a progress bar under that name.
    pub fn play<T: Send>(
        &self,
        name: String,
        work: impl FnOnce(&ProgressBar) -> T + Send,
    ) -> Result<T> {
        let threads = self.threads.unwrap_or(rayon::current_num_threads() as u64).min(self.games);
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads as usize).build();
        let pool = pool.with_context(|| format!("cannot start {threads} threads"))?;
        let style = ProgressStyle::with_template("{msg} {wide_bar} {pos}/{len} games, {eta} left")?;
        let bar = ProgressBar::new(self.games)
            .with_style(style)
            .with_message(name)
            .with_finish(ProgressFinish::AndClear);
        bar.enable_steady_tick(Duration::from_millis(200));
        Ok(pool.install(|| work(&bar)))
    }
}

/// Such as `11x11, battlesnake rules, random start, seeds 0 to 49`.
pub(super) fn title(variant: &Variant, first_seed: u64, seeds: u64) -> String {
    let Variant { arena, rules, start, .. } = variant;
    let mut parts = vec![arena.size().to_string()];
    parts
        .extend((!arena.is_all_floor()).then(|| format!("{} cells of floor", arena.floor_count())));
    parts.extend(arena.layout().wrap.then(|| "wrapped".into()));
    parts.extend(rules.is_battlesnake().then(|| format!("{} rules", rules.set)));
    parts.extend((rules.foods.get() > 1).then(|| format!("{} foods", rules.foods)));
    parts.extend(arena.layout().starts.is_empty().then(|| format!("{start} start")));
    parts.push(format!("seeds {first_seed} to {}", first_seed.wrapping_add(seeds - 1)));
    parts.join(", ")
}

pub(super) fn list_seeds(seeds: &[u64]) -> String {
    let shown = Vec::from_iter(seeds.iter().take(SEEDS_SHOWN).map(u64::to_string)).join(" ");
    match seeds.len().saturating_sub(SEEDS_SHOWN) {
        0 => shown,
        more => format!("{shown} and {more} more (--json lists all)"),
    }
}

/// Such as `own-body 3, stalled 1; a safe move existed in 2`.
pub(super) fn list_endings(endings: &BTreeMap<&str, u64>, avoidable: u64) -> String {
    let counts =
        Vec::from_iter(endings.iter().map(|(name, count)| format!("{name} {count}"))).join(", ");
    match avoidable {
        0 => counts,
        _ => format!("{counts}; a safe move existed in {avoidable}"),
    }
}
