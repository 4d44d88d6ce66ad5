//! Puts a schematic into a world.

use super::region::index;
use super::{PasteBudget, Region};
use crate::Error;
use std::sync::Arc;
use tickloom_world::{Block, BlockBox, BlockPos, ChunkPos, Entity, Memory, Orientation, Section, Terrain};

/// Where and how a schematic is pasted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Placement {
    /// Where the minimum corner comes to lie, after any turning and mirroring.
    pub at: BlockPos,
    /// How it is turned and mirrored.
    pub orientation: Orientation,
    /// Whether the world's blocks stay where the schematic has air.
    pub skip_air: bool,
}

/// Takes the schematic's cells to the world's, and back.
pub(super) struct Mapping {
    orientation: Orientation,
    /// Where the schematic's cell 0, 0, 0 comes to lie.
    origin: BlockPos,
    /// Where the schematic's own axes point.
    axes: [BlockPos; 3],
}

impl Mapping {
    pub fn new(size: BlockPos, Placement { at, orientation, .. }: Placement) -> Self {
        let far_corner = orientation.vector(size.map(|side| side - 1));
        let origin = [0, 1, 2].map(|i| at[i] - far_corner[i].min(0));
        Self {
            orientation,
            origin,
            axes: [[1, 0, 0], [0, 1, 0], [0, 0, 1]].map(|axis| orientation.vector(axis)),
        }
    }

    fn cell(&self, pos: BlockPos) -> BlockPos {
        let turned = self.orientation.vector(pos);
        [0, 1, 2].map(|i| self.origin[i] + turned[i])
    }

    pub fn area(&self, region: &Region) -> BlockBox {
        BlockBox::between(self.cell(region.bounds.min), self.cell(region.bounds.max))
    }

    fn back(&self, pos: BlockPos) -> BlockPos {
        self.axes.map(|axis| (0..3).map(|i| axis[i] * (pos[i] - self.origin[i])).sum())
    }

    pub fn entity(&self, entity: &Entity) -> Entity {
        let mut body = entity.body;
        // Cells turn about their centres.
        let turned = self.orientation.vector([body.pos[0] - 0.5, body.pos[1], body.pos[2] - 0.5]);
        body.pos = [0, 1, 2].map(|i| f64::from(self.origin[i]) + turned[i] + [0.5, 0.0, 0.5][i]);
        body.velocity = self.orientation.vector(body.velocity);
        body.yaw = self.orientation.yaw(body.yaw);
        Entity { body, ..entity.clone() }
    }
}

/// Writes either the region's air or the rest of it.
pub(super) fn overlay(
    terrain: &mut Terrain,
    region: &Region,
    mapping: &Mapping,
    palette: &[Block],
    is_air: bool,
    budget: &mut PasteBudget,
) -> Result<(), Error> {
    let is_written = |block: &Block| block.is_air() == is_air && block.name() != "minecraft:structure_void";
    let is_written: Vec<_> = palette.iter().map(is_written).collect();
    let area = mapping.area(region);
    let mut changes = Vec::new();
    for chunk in area.chunks() {
        let before = terrain.chunk(chunk)?.ok_or_else(|| missing(chunk))?;
        let occupied = Vec::from_iter(before.sections.keys().copied());
        for (section_y, BlockBox { min, max }) in area.parts_in(chunk) {
            if is_air && !occupied.contains(&section_y) {
                continue;
            }
            changes.clear();
            for (y, z) in (min[1]..=max[1]).flat_map(|y| (min[2]..=max[2]).map(move |z| (y, z))) {
                changes.extend((min[0]..=max[0]).filter_map(|x| {
                    let entry = region.cells[index(region.bounds, mapping.back([x, y, z]))?];
                    is_written.get(usize::from(entry))?.then(|| (Section::index([x, y, z]) as u16, entry))
                }));
            }
            if !changes.is_empty() {
                let section = terrain.chunk_mut(chunk)?.section_mut(section_y);
                let overlaid = section.overlaid(palette, &changes);
                // A section that a paste has written already is replaced, and takes no more memory.
                let freed = Arc::get_mut(section).map_or(0, |own| own.memory());
                budget.take_memory(overlaid.memory().saturating_sub(freed))?;
                *section = overlaid.into();
            }
        }
    }
    Ok(())
}

fn missing(ChunkPos { x, z }: ChunkPos) -> Error {
    let place = format!("chunk {x}, {z} (from block x {}, z {})", x << 4, z << 4);
    Error(format!(
        "the schematic reaches into {place}, which the world lacks. Paste it where the game has generated the land"
    ))
}
