//! Builds the pillars, the fountain and the way out.

use super::material::Footing;
use super::pillars::{self, Pillar};
use crate::Fight;
use std::f64::consts::PI;
use tickloom_sdk::math::floor;
use tickloom_sdk::{BlockBox, BlockPos, host};

/// The squared radii, rounded down, of the fountain's basin and of its rim.
const BASIN: i32 = 6;
const RIM: i32 = 12;
/// The lowest level to which a fountain is sunk into bedrock.
const SEA_LEVEL: i32 = 63;

impl Fight {
    pub(crate) fn build_pillar(&mut self, Pillar { x, z, radius, height, is_caged }: Pillar) {
        let foot = self.scene.at(x, 0, z);
        self.ground.fill(slab(foot, radius, radius, 66, height + 10), "air");
        self.fill_disc(foot, radius, radius * radius + 1, (0, height - 1), "obsidian");
        let top = foot.offset(0, height, 0);
        self.ground.set(top, "bedrock");
        if is_caged {
            self.build_cage(top);
        }
    }

    /// Each wall, corner and part of the roof is one box of bars that join alike.
    fn build_cage(&mut self, floor: BlockPos) {
        const SPANS: [(i32, i32); 3] = [(-2, -2), (-1, 1), (2, 2)];
        for ((west, east), (north, south)) in SPANS.into_iter().flat_map(|x| SPANS.map(|z| (x, z))) {
            let mut fill = |bottom, top, along_x: bool, along_z: bool| {
                let area =
                    BlockBox { min: floor.offset(west, bottom, north), max: floor.offset(east, top, south) };
                let (east, west) = (along_x && east < 2, along_x && west > -2);
                let (south, north) = (along_z && south < 2, along_z && north > -2);
                let bars = format!(
                    "iron_bars[east={east},north={north},south={south},waterlogged=false,west={west}]"
                );
                self.ground.fill(area, &bars);
            };
            fill(3, 3, true, true);
            if west == east || north == south {
                fill(0, 2, north == south, west == east);
            }
        }
    }

    /// The level of the fountain that stands at the origin, if one does.
    pub(crate) fn find_fountain(&mut self) -> Option<i32> {
        let saved = host::facts::get("DragonFight.ExitPortalLocation.Y")
            .int()
            .map(|level| level.clamp(1, 250) as i32);
        let levels = [saved, Some(self.perch_cell().y - 4)];
        levels.into_iter().flatten().find(|&level| {
            [(3, 0, 0), (-3, 0, 0), (0, 3, 0)]
                .into_iter()
                .all(|(x, y, z)| self.ground.peek(self.scene.at(x, level + y, z)).is("bedrock"))
        })
    }

    /// The level at which the game builds a new fountain.
    pub(crate) fn site_fountain(&mut self) -> i32 {
        let mut level = self.perch_cell().y - 1;
        while level > SEA_LEVEL && self.ground.peek(self.scene.at(0, level, 0)).is("bedrock") {
            level -= 1;
        }
        level
    }

    pub(crate) fn build_fountain(&mut self, basin: &str) {
        let centre = self.scene.at(0, self.scene.fountain, 0);
        // The fountain is a ball, so its layers shrink away from the rim.
        for (y, square, block) in [
            (-1, RIM, "end_stone"),
            (-1, BASIN, "bedrock"),
            (0, RIM, "bedrock"),
            (0, BASIN, basin),
            (1, RIM, "air"),
            (2, RIM, "air"),
            (3, RIM, "air"),
        ] {
            self.fill_disc(centre, 3, square - y * y, (y, y), block);
        }
        self.ground.fill(slab(centre, 0, 0, 0, 3), "bedrock");
        for (x, z, facing) in [(1, 0, "east"), (-1, 0, "west"), (0, 1, "south"), (0, -1, "north")] {
            self.ground.set(centre.offset(x, 2, z), &format!("wall_torch[facing={facing}]"));
        }
    }

    /// Stacks obsidian on the perch.
    pub(crate) fn raise_perch(&mut self, blocks: i32) {
        let perch = self.perch_cell();
        self.ground.fill(slab(perch, 0, 0, 0, blocks - 1), "obsidian");
    }

    /// Opens the portal and a gateway, and the first time lays the egg.
    pub(crate) fn open_the_way_out(&mut self) {
        self.build_fountain("end_portal");
        let order = match host::facts::get("DragonFight.Gateways").numbers() {
            Some(left) => left.iter().map(|&number| number as i32).collect(),
            None => pillars::shuffled::<20>(self.rules.world_seed).to_vec(),
        };
        if let Some(&number) = order.last() {
            self.ground.set(self.gateway(number), "end_gateway");
        }
        if !std::mem::replace(&mut self.scene.was_beaten, true) {
            let BlockPos { x, z, .. } = self.scene.at(0, 0, 0);
            let egg = BlockPos::new(x, self.ground.height(x, z, Footing::Firm), z);
            self.ground.set(egg, "dragon_egg");
        }
    }

    /// Whether the portal or a gateway is open, by which the game knows that a dragon has died.
    pub(crate) fn has_way_out(&mut self) -> bool {
        self.ground.peek(self.scene.at(1, self.scene.fountain, 0)).is("end_portal")
            || (0..20).any(|number| self.ground.peek(self.gateway(number)).is("end_gateway"))
    }

    fn gateway(&self, number: i32) -> BlockPos {
        let angle = 2.0 * (-PI + PI / 20.0 * f64::from(number));
        self.scene.at(floor(96.0 * angle.cos()), 75, floor(96.0 * angle.sin()))
    }

    /// Fills the cells whose squared distance from the axis is at most `square`, with a few overlapping boxes.
    fn fill_disc(
        &mut self,
        centre: BlockPos,
        radius: i32,
        square: i32,
        (bottom, top): (i32, i32),
        block: &str,
    ) {
        let mut covered = -1;
        for x in (0..=radius).rev().filter(|x| x * x <= square) {
            let z = (square - x * x).isqrt().min(radius);
            if z > covered {
                self.ground.fill(slab(centre, x, z, bottom, top), block);
                covered = z;
            }
        }
    }
}

/// The box that reaches `x` and `z` to each side of a cell, between two heights above it.
fn slab(centre: BlockPos, x: i32, z: i32, bottom: i32, top: i32) -> BlockBox {
    BlockBox { min: centre.offset(-x, bottom, -z), max: centre.offset(x, top, z) }
}
