//! Refuses a scene in which the answer would be a silent zero, and finds the boxes worth counting in.

use crate::area::chunk_of;
use crate::config::NamedBox;
use crate::report::{Cell, Corners};
use crate::sites::{self, LAYERS, cells, intersection};
use crate::spawner::Spawner;
use crate::tally::Tally;
use crate::world::Terrain;
use tickloom_sdk::{BlockBox, BlockPos, Problem, Result, Structure, host};

/// A box over more chunks than this is not searched for blocks.
const MAX_CHUNKS_SEARCHED: i64 = 64;
const MAX_STRUCTURES: usize = 8;

impl Spawner {
    pub(crate) fn check_scene(&mut self) -> Result {
        if self.state.players.is_empty() {
            return Err(Problem::new(
                "mobs spawn only around players, and there is none here (spectators do not count); \
                 add one with --set player.pos=X,Y,Z, or X,Z to stand on the ground",
            ));
        }
        for &(_, pos) in &self.state.players {
            let (x, z) = chunk_of(pos);
            if host::blocks::get_chunk(x, z).is_none() {
                return Err(Problem::new(format!(
                    "the player at {} is outside the stored world, which lacks the chunk {x},{z}; move them with \
                     --set player.pos=X,Y,Z (`tickloom world info` shows what is stored)",
                    Cell(pos.cell())
                )));
            }
        }
        let terrain = &mut self.terrain;
        if let Some(NamedBox { name, area, .. }) =
            self.config.boxes.iter().find(|named| is_empty(named.area, terrain))
        {
            let message = format!(
                "the box `{name}` ({}) is empty: there is no block in it or under it for a mob to spawn on; check its corners",
                Corners(*area)
            );
            return Err(Problem::with_setting(format!("boxes.{name}.area"), message));
        }
        Ok(())
    }

    /// Counts in the user's boxes, or without any in the structures within the players' reach.
    pub(crate) fn fresh_tally(&self) -> Tally {
        if !self.config.boxes.is_empty() {
            return Tally::new(&self.mob_types, self.config.boxes.clone(), false);
        }
        let mut boxes: Vec<NamedBox> = Vec::new();
        for &(x, z) in &self.player_chunks {
            let reach = 16 * crate::area::ELIGIBLE_RADIUS;
            let home = BlockPos::new(x * 16, 0, z * 16);
            let area = BlockBox {
                min: home.offset(-reach, 0, -reach),
                max: home.offset(reach + 15, LAYERS as i32, reach + 15),
            };
            let mut structures = sites::structures(area, &self.terrain.facts);
            structures.sort_by_key(|Structure { bounds: BlockBox { min, max }, .. }| {
                min.x.midpoint(max.x).abs_diff(home.x).max(min.z.midpoint(max.z).abs_diff(home.z))
            });
            for found in structures {
                let area = match found.pieces[..] {
                    [piece] if found.kind == "witch_hut" => intersection(found.bounds, piece),
                    _ => found.bounds,
                };
                if boxes.len() < MAX_STRUCTURES && boxes.iter().all(|known| known.area != area) {
                    let name = match boxes.iter().filter(|known| known.name.starts_with(&found.kind)).count()
                    {
                        0 => found.kind,
                        earlier => format!("{}_{}", found.kind, earlier + 1),
                    };
                    boxes.push(NamedBox { name, area, lifetime: None });
                }
            }
        }
        Tally::new(&self.mob_types, boxes, true)
    }
}

fn is_empty(BlockBox { min, max }: BlockBox, terrain: &mut Terrain) -> bool {
    let span = |low: i32, high: i32| i64::from(high >> 4) - i64::from(low >> 4) + 1;
    let floors = BlockBox {
        min: BlockPos { y: (min.y - 1).max(0), ..min },
        max: BlockPos { y: max.y.min(LAYERS as i32), ..max },
    };
    span(min.x, max.x) * span(min.z, max.z) <= MAX_CHUNKS_SEARCHED && {
        let section = |cell: BlockPos| BlockPos::new(cell.x >> 4, cell.y >> 4, cell.z >> 4);
        cells(BlockBox { min: section(floors.min), max: section(floors.max) }).all(|BlockPos { x, y, z }| {
            let corner = BlockPos::new(x * 16, y * 16, z * 16);
            let part = intersection(floors, BlockBox { min: corner, max: corner.offset(15, 15, 15) });
            host::blocks::get_section(x, y, z).palette == [0]
                || cells(part).all(|cell| terrain.material(cell).state.id() == 0)
        })
    }
}
