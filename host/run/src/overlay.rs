//! A plugin's table of cells as a schematic, to be laid over the world in the game.

use anyhow::{Context, Result};
use serde::Deserialize;
use tickloom_world::Block;

#[derive(Deserialize)]
struct Row {
    x: i32,
    y: i32,
    z: i32,
    block: String,
}

/// `table` is CSV with the columns `x`, `y`, `z` and `block`, among others.
pub(crate) fn litematic(name: &str, table: &str) -> Result<Vec<u8>> {
    let read = |row: csv::Result<Row>| {
        let Row { x, y, z, block } = row?;
        anyhow::Ok(([x, y, z], Block::parse(&block).map_err(anyhow::Error::msg)?))
    };
    let cells: Result<Vec<_>> = csv::Reader::from_reader(table.as_bytes()).deserialize().map(read).collect();
    let cells = cells.with_context(|| {
        format!("`{name}` is no table of cells, so it cannot be a .litematic; choose another ending")
    })?;
    tickloom_saves::write_litematic(name, &cells)
        .map_err(|cause| anyhow::anyhow!("cannot write `{name}` as a .litematic: {cause}"))
}
