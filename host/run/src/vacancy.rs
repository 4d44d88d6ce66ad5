//! A world without a player, for a mechanic that places one.

use anyhow::{Result, anyhow};
use std::sync::OnceLock;
use tickloom_world::{ChunkPos, PLAYER, Snapshot, Value};

/// So many chunks are tried for a finished one amid a save.
const MAX_CHUNKS_TRIED: usize = 2048;

/// Serves all variants of one world, whose chunks it lists and sorts at most once.
#[derive(Default)]
pub(crate) struct Vacancy {
    middle: OnceLock<Option<ChunkPos>>,
}

impl Vacancy {
    /// Where nobody stands within the stored chunks, tells the mechanic where those lie.
    pub fn leave_room_for_player(
        &self,
        mut world: Snapshot,
        mut note: Option<String>,
    ) -> Result<(Snapshot, Option<String>)> {
        let players = Vec::from_iter(
            world.entities.values().filter(|entity| entity.kind == PLAYER).map(|it| it.body.pos),
        );
        let mut stored = players.iter().map(|&pos| world.terrain.peek(ChunkPos::of_point(pos)));
        if !players.is_empty() && stored.all(|chunk| matches!(chunk, Ok(None))) {
            world.entities.retain(|_, entity| entity.kind != PLAYER);
            note = Some("The save's player is outside the stored chunks, and is left out.".to_owned());
        }
        if world.entities.values().all(|entity| entity.kind != PLAYER) && !world.facts.contains_key("build") {
            let middle = self.middle(&world)?.ok_or_else(|| anyhow!("the {} of this world has no finished chunk for a player to stand in; visit it in the game first", world.dimension))?;
            world.facts.insert(
                "middle".to_owned(),
                Value::Numbers([middle.x * 16 + 8, 0, middle.z * 16 + 8].map(f64::from).into()),
            );
        }
        Ok((world, note))
    }

    fn middle(&self, world: &Snapshot) -> Result<Option<ChunkPos>> {
        if let Some(&middle) = self.middle.get() {
            return Ok(middle);
        }
        let middle = middle_chunk(world)?;
        Ok(*self.middle.get_or_init(|| middle))
    }
}

/// The finished chunk that is nearest to the median of all.
fn middle_chunk(world: &Snapshot) -> Result<Option<ChunkPos>> {
    let mut all = Vec::from_iter(world.terrain.positions()?);
    let Some(x) = all.get(all.len() / 2).map(|pos| pos.x) else {
        return Ok(world.terrain.filler().map(|_| ChunkPos { x: 0, z: 0 }));
    };
    all.sort_by_key(|pos| pos.z);
    let z = all[all.len() / 2].z;
    all.sort_by_key(|pos| u64::from(pos.x.abs_diff(x)).pow(2) + u64::from(pos.z.abs_diff(z)).pow(2));
    let step = all.len().div_ceil(MAX_CHUNKS_TRIED);
    for pos in all.into_iter().step_by(step) {
        if world.terrain.peek(pos)?.is_some() {
            return Ok(Some(pos));
        }
    }
    Ok(None)
}
