//! Where the fight takes place: the pillars, the fountain, the portal and the gateways.

mod build;

pub use tickloom_end as pillars;

use crate::terrain::{Surface, Terrain};
use serde::{Deserialize, Serialize};
use std::f64::consts::PI;
use tickloom_dragon::Column;
use tickloom_sdk::math::floor;
use tickloom_sdk::{Aabb, BlockBox, BlockPos, Vec3, host};

/// The lowest level to which a fountain is sunk into bedrock.
const SEA_LEVEL: i32 = 63;

#[derive(Serialize, Deserialize)]
pub struct Arena {
    origin: Column,
    has_fight: bool,
    was_beaten: bool,
    fountain_y: i32,
    /// The revision of the blocks at which the perch was last measured, and its height.
    #[serde(skip)]
    perch: Option<(u32, i32)>,
}

impl Arena {
    pub fn new(origin: Column) -> Self {
        let has_fight = host::facts::get("dimension").text() == Some("end");
        Self { origin, has_fight, was_beaten: false, fountain_y: 0, perch: None }
    }

    pub fn origin(&self) -> Column {
        self.origin
    }

    /// Only the End has a fight, with a fountain and a crystal count.
    pub fn has_fight(&self) -> bool {
        self.has_fight
    }

    /// Whether there is a fight in which no dragon has died yet.
    pub fn is_first_fight(&self) -> bool {
        self.has_fight && !self.was_beaten
    }

    /// The y of the fountain's rim.
    pub fn fountain_y(&self) -> i32 {
        self.fountain_y
    }

    /// The origin, at height 0.
    pub fn centre(&self) -> Vec3 {
        self.at(0, 0, 0).corner()
    }

    /// Where a new dragon appears.
    pub fn spawn_point(&self) -> Vec3 {
        self.at(0, 128, 0).corner()
    }

    /// The first free cell above the origin.
    #[inline]
    pub fn perch(&mut self, terrain: &mut Terrain) -> BlockPos {
        let Column { x, z } = self.origin;
        let height = match self.perch {
            Some((revision, height)) if revision == terrain.revision() => height,
            _ => self.perch.insert((terrain.revision(), terrain.height(x, z, Surface::Solid))).1,
        };
        BlockPos::new(x, height, z)
    }

    /// Finds the fountain and says so, or else chooses the level at which the game would build it.
    pub fn locate_fountain(&mut self, terrain: &mut Terrain) -> bool {
        let perch_y = self.perch(terrain).y;
        let mut is_bedrock = |x, y| terrain.peek(self.at(x, y, 0)).is("bedrock");
        let saved = host::facts::get("DragonFight.ExitPortalLocation.Y").int();
        let mut levels = saved.map(|y| y.clamp(1, 250) as i32).into_iter().chain([perch_y - 4]);
        if let Some(y) = levels.find(|&y| is_bedrock(3, y) && is_bedrock(-3, y) && is_bedrock(0, y + 3)) {
            self.fountain_y = y;
            // The saved flags say "killed" until the first fight begins, so the game trusts the blocks.
            self.was_beaten = terrain.peek(self.at(1, y, 0)).is("end_portal")
                || (0..20).any(|number| terrain.peek(self.gateway(number)).is("end_gateway"));
            return true;
        }
        let mut y = perch_y - 1;
        while y > SEA_LEVEL && is_bedrock(0, y) {
            y -= 1;
        }
        self.fountain_y = y;
        false
    }

    /// `basin` is the block inside the rim.
    pub fn build_fountain(&self, terrain: &mut Terrain, basin: &str) {
        terrain.build(|fill| build::fountain(fill, self.at(0, self.fountain_y, 0), basin));
    }

    /// Builds a pillar, and gives the position of its crystal.
    pub fn build_pillar(&self, terrain: &mut Terrain, pillar: pillars::Pillar) -> Vec3 {
        terrain.build(|mut fill| pillars::pillar_blocks(&mut fill, self.at(0, 0, 0), pillar));
        self.at(pillar.x, pillar.height + 1, pillar.z).corner() + Vec3::new(0.5, 0.0, 0.5)
    }

    /// The number of the pillar whose column an entity of this width and height overlaps.
    pub fn pillar_under(&self, pos: Vec3, size: f32, world_seed: i64) -> Option<u8> {
        let bounds = Aabb::standing(pos - self.centre(), size, size);
        let index = pillars::of_seed(world_seed).iter().position(|pillar| {
            let corner = |side: i32, y| Vec3::new((pillar.x + side).into(), y, (pillar.z + side).into());
            bounds.overlaps(&Aabb { min: corner(-pillar.radius, 0.0), max: corner(pillar.radius, 256.0) })
        });
        index.map(|index| index as u8)
    }

    /// Stacks obsidian on the perch.
    pub fn raise_perch(&mut self, terrain: &mut Terrain, blocks: i32) {
        let perch = self.perch(terrain);
        terrain.fill(BlockBox { min: perch, max: perch.offset(0, blocks - 1, 0) }, "obsidian");
    }

    /// Opens the portal and a gateway, and the first time lays the egg.
    pub fn open_portal(&mut self, terrain: &mut Terrain, world_seed: i64) {
        self.build_fountain(terrain, "end_portal");
        let gateway = match host::facts::get("DragonFight.Gateways").numbers() {
            Some(unopened) => unopened.last().map(|&number| number as i32),
            None => pillars::shuffled::<20>(world_seed).last().copied(),
        };
        if let Some(number) = gateway {
            terrain.set(self.gateway(number), "end_gateway");
        }
        if !self.was_beaten {
            let egg = self.perch(terrain);
            terrain.set(egg, "dragon_egg");
        }
        self.was_beaten = true;
    }

    fn gateway(&self, number: i32) -> BlockPos {
        let angle = 2.0 * (-PI + PI / 20.0 * f64::from(number));
        self.at(floor(96.0 * angle.cos()), 75, floor(96.0 * angle.sin()))
    }

    /// The cell at this offset from the origin.
    fn at(&self, x: i32, y: i32, z: i32) -> BlockPos {
        BlockPos::new(self.origin.x + x, y, self.origin.z + z)
    }
}
