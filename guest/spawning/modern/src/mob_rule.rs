//! Each mob's own conditions for spawning, and the test of its comfort.

use crate::version::Change;
use crate::world::biomes::{self, BiomeIndex, has_tag};
use crate::world::{DimensionType, Material, Terrain};
use tickloom_farm::outcome::{Conditions, require};
use tickloom_farm::sky::{SWAMP_HEIGHTS, Sky};
use tickloom_sdk::{BlockPos, Random};
use tickloom_shapes::v26_2::Tag;
use tickloom_spawning::Verdict::{
    NoSlimeChunk, OpenSky, Refused, TooBright, TooDark, Unlucky, WrongFloor, WrongHeight,
};
use tickloom_spawning::mob::*;
use tickloom_spawning::{Light, MobId};

/// Where the light of a cell comes from. Most tries fail before they need it.
#[derive(Clone, Copy)]
pub enum Lighting {
    Known(Light),
    Under(Sky),
}

/// One mob in one cell.
pub struct Trial<'a> {
    pub mob: MobId,
    pub cell: BlockPos,
    /// The height that the rules go by, which is the cell's unless the question is "what if it stood elsewhere?"
    pub y: i32,
    pub biome: BiomeIndex,
    pub dimension: DimensionType,
    pub lighting: Lighting,
    /// In place of the terrain's.
    pub column_height: Option<i32>,
    pub day_time: i64,
    pub is_halloween: bool,
    pub terrain: &'a mut Terrain,
    pub random: Random,
}

impl Trial<'_> {
    #[inline]
    pub fn rule(&mut self) -> Conditions {
        let (y, sea_level) = (self.y, self.dimension.sea_level);
        match self.mob {
            ZOMBIE | ZOMBIE_VILLAGER | SKELETON | BOGGED | WITHER_SKELETON | SPIDER | CAVE_SPIDER
            | CREEPER | WITCH | ENDERMAN | ZOMBIE_HORSE => self.darkness(),
            HUSK | PARCHED | STRAY => {
                self.darkness()?;
                require(self.light().sky == 15, TooDark)
            }
            DROWNED => {
                require(self.floor().properties.is_water(), WrongFloor)?;
                // The next draw is made however light it is.
                let darkness = self.darkness();
                if has_tag(self.biome, biomes::Tag::MoreFrequentDrownedSpawns) {
                    return darkness.and(require(self.random.int(15) == 0, Unlucky));
                }
                let is_lucky = self.random.int(40) == 0;
                darkness.and(require(y < sea_level - 5, WrongHeight)).and(require(is_lucky, Unlucky))
            }
            GUARDIAN => {
                require(self.random.int(20) == 0 || !self.is_under_open_water(), OpenSky)?;
                require(self.floor().properties.is_water(), WrongFloor)
            }
            PILLAGER => require(self.light().block <= 8, TooBright),
            ZOMBIFIED_PIGLIN | PIGLIN | HOGLIN => {
                require(self.floor().name() != "nether_wart_block", WrongFloor)
            }
            GHAST => require(self.random.int(20) == 0, Unlucky),
            SLIME
                if has_tag(self.biome, biomes::Tag::AllowsSurfaceSlimeSpawns)
                    && SWAMP_HEIGHTS.contains(&y) =>
            {
                self.slime_in_swamp().or_else(|verdict| self.slime_in_chunk().map_err(|_| verdict))
            }
            SLIME => self.slime_in_chunk(),
            BAT => self.bat(),
            OCELOT => require(self.random.int(3) != 0, Unlucky),
            SHEEP | PIG | CHICKEN | COW | HORSE | DONKEY | LLAMA | PANDA | CAT => {
                self.daylit_on(Tag::AnimalsSpawnableOn)
            }
            ARMADILLO => self.daylit_on(Tag::ArmadilloSpawnableOn),
            CAMEL => self.daylit_on(Tag::CamelsSpawnableOn),
            FOX => self.daylit_on(Tag::FoxesSpawnableOn),
            FROG => self.daylit_on(Tag::FrogsSpawnableOn),
            GOAT => self.daylit_on(Tag::GoatsSpawnableOn),
            PARROT => self.daylit_on(Tag::ParrotsSpawnableOn),
            RABBIT => self.daylit_on(Tag::RabbitsSpawnableOn),
            WOLF => self.daylit_on(Tag::WolvesSpawnableOn),
            POLAR_BEAR if has_tag(self.biome, biomes::Tag::PolarBearsSpawnOnAlternateBlocks) => {
                self.daylit_on(Tag::PolarBearsSpawnableOnAlternate)
            }
            POLAR_BEAR => self.daylit_on(Tag::AnimalsSpawnableOn),
            MOOSHROOM => self.daylit_on(Tag::MooshroomsSpawnableOn),
            TURTLE => require(y < sea_level + 4, WrongHeight).and_then(|()| self.daylit_on(Tag::Sand)),
            STRIDER => {
                let surface = (1..).map(|up| self.block(up)).find(|block| !block.properties.is_lava());
                require(surface.is_some_and(|block| block.is_air), Refused)
            }
            TROPICAL_FISH if has_tag(self.biome, biomes::Tag::AllowsTropicalFishSpawnsAtAnyHeight) => {
                self.submerged(true)
            }
            COD | SALMON | PUFFERFISH | SQUID | DOLPHIN | TROPICAL_FISH => {
                self.submerged((sea_level - 13..=sea_level).contains(&y))
            }
            NAUTILUS => self.submerged((sea_level - 25..=sea_level - 5).contains(&y)),
            GLOW_SQUID => {
                require(y <= sea_level - 33, WrongHeight)?;
                require(self.light().by_day == 0, TooBright)?;
                require(self.block(0).name() == "water", WrongFloor)
            }
            AXOLOTL => require(self.floor().has(Tag::AxolotlsSpawnableOn), WrongFloor),
            _ => Ok(()),
        }
    }

    /// Comes after the mob has been created, and draws nothing.
    pub fn comfort(&mut self) -> Conditions {
        match self.mob {
            ZOMBIE | ZOMBIE_VILLAGER | SKELETON | BOGGED | WITHER_SKELETON | SPIDER | CAVE_SPIDER
            | CREEPER | WITCH | HUSK | PARCHED | STRAY | DROWNED | BLAZE | ZOMBIFIED_PIGLIN | PIGLIN => {
                self.dim()
            }
            ENDERMAN if !self.terrain.changes.has(Change::EndermenInLight) => self.dim(),
            ZOMBIE_HORSE | SHEEP | PIG | CHICKEN | COW | HORSE | DONKEY | LLAMA | PANDA | CAT | ARMADILLO
            | CAMEL | FOX | FROG | GOAT | PARROT | RABBIT | WOLF | POLAR_BEAR => self.pasture(),
            OCELOT => {
                self.pasture()?;
                require(self.y >= self.dimension.sea_level, WrongHeight)?;
                require(self.floor().name() == "grass_block" || self.floor().has(Tag::Leaves), WrongFloor)
            }
            _ => Ok(()),
        }
    }

    #[inline]
    fn darkness(&mut self) -> Conditions {
        let light = self.light();
        require(i32::from(light.sky) <= self.random.int(32), TooBright)?;
        require(light.block <= self.dimension.block_light_limit, TooBright)?;
        let limit = self.dimension.light_limit.unwrap_or_else(|| self.random.int(8) as u8);
        require(light.felt_by_monsters <= limit, TooBright)
    }

    fn dim(&mut self) -> Conditions {
        require(self.light().felt < self.dimension.bright_from, TooBright)
    }

    fn pasture(&mut self) -> Conditions {
        require(
            self.floor().name() == "grass_block" || self.light().felt >= self.dimension.pasture_from,
            TooDark,
        )
    }

    fn daylit_on(&mut self, floor: Tag) -> Conditions {
        require(self.floor().has(floor), WrongFloor)?;
        require(self.light().by_day >= 9, TooDark)
    }

    #[inline]
    fn submerged(&mut self, is_at_its_depth: bool) -> Conditions {
        require(is_at_its_depth, WrongHeight)?;
        require(self.floor().properties.is_water() && self.block(1).name() == "water", WrongFloor)
    }

    fn slime_in_swamp(&mut self) -> Conditions {
        require(
            self.random.float() < self.dimension.moon_factor(self.day_time).unwrap_or(0.0) / 2.0,
            Unlucky,
        )?;
        require(i32::from(self.light().felt) <= self.random.int(8), TooBright)
    }

    /// The draw comes first, but the position is the more useful reason to give.
    fn slime_in_chunk(&mut self) -> Conditions {
        let is_lucky = self.random.int(10) == 0;
        require(self.terrain.facts.is_slime_chunk(self.cell.x >> 4, self.cell.z >> 4), NoSlimeChunk)?;
        require(self.y <= 39, WrongHeight)?;
        require(is_lucky, Unlucky)
    }

    fn bat(&mut self) -> Conditions {
        let changes = self.terrain.changes;
        if changes.has(Change::BatFloors) {
            require(
                self.cell.y < self.column_height.unwrap_or_else(|| self.terrain.height(self.cell)),
                OpenSky,
            )?;
        } else {
            require(self.y < self.dimension.sea_level, WrongHeight)?;
        }
        let is_season = self.is_halloween && !changes.has(Change::NoBatSeason);
        require(is_season || !self.random.bool(), Unlucky)?;
        require(i32::from(self.light().felt) <= self.random.int(if is_season { 7 } else { 4 }), TooBright)?;
        require(!changes.has(Change::BatFloors) || self.floor().has(Tag::BatsSpawnableOn), WrongFloor)
    }

    fn is_under_open_water(&mut self) -> bool {
        let depth = self.dimension.sea_level - self.y;
        if depth <= 0 {
            return self.light().sky == 15;
        }
        self.terrain.light(self.cell.offset(0, depth, 0)).sky == 15
            && (1..depth)
                .rev()
                .map(|up| self.block(up))
                .all(|block| block.opacity == 0 || block.is_liquid_block)
    }

    #[inline]
    pub fn light(&mut self) -> Light {
        let light = match self.lighting {
            Lighting::Known(light) => light,
            Lighting::Under(sky) => self.dimension.light(self.terrain.light(self.cell), sky),
        };
        self.lighting = Lighting::Known(light);
        light
    }

    #[inline]
    fn block(&mut self, up: i32) -> Material {
        self.terrain.material(self.cell.offset(0, up, 0))
    }

    #[inline]
    fn floor(&mut self) -> Material {
        self.block(-1)
    }
}
