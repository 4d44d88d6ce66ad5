//! Joins shards.

use super::{Header, Reader, Row, Shard};
use anyhow::{Context, Result, bail, ensure};

const MAX_NAMED: usize = 12;

/// The header and rows of the whole sweep, as if it had run in one piece.
/// Refuses shards of different sweeps, and shards that are doubled or missing.
pub fn merge(mut shards: Vec<Reader>) -> Result<(Header, impl Iterator<Item = Result<Row>>)> {
    shards.sort_by_key(|shard| shard.header.shard.number);
    let first = shards.first().context("there are no shards to merge")?;
    for other in &shards {
        if let Some(what) = first.header.difference(&other.header) {
            bail!(
                "{} and {} are not shards of one sweep: they differ in {what}; run every shard with the same command, plugins and world",
                first.name(),
                other.name()
            );
        }
    }
    if let Some([a, b]) = shards.windows(2).find(|pair| pair[0].header.shard == pair[1].header.shard) {
        bail!("shard {} is doubled, in {} and in {}; give it once", a.header.shard, a.name(), b.name());
    }
    let count = first.header.shard.count;
    let is_missing = |number: &u64| shards.binary_search_by_key(number, |it| it.header.shard.number).is_err();
    let missing = (1..=count).filter(is_missing).take(MAX_NAMED);
    let missing: Vec<_> = missing.map(|number| Shard { number, count }.to_string()).collect();
    ensure!(
        missing.is_empty(),
        "missing {} of the {count} shards: {}{}; sweep each with --shard, and give all the files",
        count - shards.len() as u64,
        missing.join(", "),
        if count - shards.len() as u64 > MAX_NAMED as u64 { " and more" } else { "" }
    );

    let header = Header { shard: Shard::WHOLE, ..first.header.clone() };
    // The extra round asks each shard for its end, where it may yet prove damaged.
    let turns = 0..header.grid.runs(Shard::WHOLE).saturating_add(count);
    Ok((header, turns.filter_map(move |turn| shards[(turn % count) as usize].next())))
}
