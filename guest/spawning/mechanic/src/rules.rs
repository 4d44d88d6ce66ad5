//! Each mob's own conditions for spawning.

use crate::world::Terrain;
use tickloom_farm::outcome::{Conditions, require};
use tickloom_farm::sky::{SWAMP_HEIGHTS, moon_factor};
use tickloom_sdk::Random;
use tickloom_spawning::Verdict::{
    NoSlimeChunk, OpenSky, Spawns, TooBright, TooDark, Unlucky, WrongFloor, WrongHeight,
};
use tickloom_spawning::{Candidate, Ruling, mob};

const SWAMP: u8 = 6;
const GRASS: u8 = 2;
const MYCELIUM: u8 = 110;
const LAVA: [u8; 2] = [10, 11];

#[inline]
pub fn judge(candidate: &Candidate, terrain: &mut Terrain, is_halloween: bool) -> Ruling {
    let mut check = RuleCheck {
        candidate,
        terrain,
        own: Random::from_state(candidate.mob_random),
        spawners: Random::from_state(candidate.spawner_random),
    };
    let verdict = check.conditions(is_halloween).err().unwrap_or(Spawns);
    Ruling { verdict, mob_random: check.own.state(), spawner_random: check.spawners.state() }
}

struct RuleCheck<'a> {
    candidate: &'a Candidate,
    terrain: &'a mut Terrain,
    own: Random,
    spawners: Random,
}

impl RuleCheck<'_> {
    #[inline]
    fn conditions(&mut self, is_halloween: bool) -> Conditions {
        let Candidate { cell, light, .. } = *self.candidate;
        let sea_level = self.terrain.sea_level();
        match self.candidate.mob {
            mob::ZOMBIE
            | mob::SKELETON
            | mob::WITHER_SKELETON
            | mob::SPIDER
            | mob::CAVE_SPIDER
            | mob::CREEPER
            | mob::ENDERMAN
            | mob::WITCH => {
                self.at_most::<32>(light.sky)?;
                self.at_most::<8>(light.felt_by_monsters)
            }
            mob::BLAZE => require(light.felt <= 11, TooBright),
            mob::GHAST => require(self.own.int(20) == 0, Unlucky),
            mob::GUARDIAN => {
                require(self.own.int(20) == 0 || !self.is_under_open_water(), OpenSky)?;
                require(
                    light.felt <= 11 || !LAVA.contains(&self.terrain.material(cell).state.id()),
                    TooBright,
                )
            }
            mob::SLIME => {
                require(!self.terrain.facts.is_flat || self.own.int(4) == 1, Unlucky)?;
                let in_swamp = self.candidate.biome == SWAMP && SWAMP_HEIGHTS.contains(&cell.y);
                if !in_swamp {
                    return self.slime_in_chunk();
                }
                self.slime_in_swamp().or_else(|verdict| self.slime_in_chunk().map_err(|_| verdict))
            }
            mob::SHEEP | mob::RABBIT | mob::PIG | mob::CHICKEN | mob::COW | mob::HORSE | mob::WOLF => {
                self.stands_on(GRASS)?;
                require(light.by_day >= 9, TooDark)
            }
            mob::MOOSHROOM => {
                self.stands_on(MYCELIUM)?;
                require(light.by_day >= 9 && light.felt >= 12, TooDark)
            }
            mob::OCELOT => {
                require(self.spawners.int(3) != 0, Unlucky)?;
                require(cell.y >= sea_level, WrongHeight)?;
                self.stands_on(GRASS)
            }
            mob::BAT => {
                require(cell.y < sea_level, WrongHeight)?;
                if is_halloween {
                    return self.at_most::<7>(light.felt);
                }
                require(!self.own.bool(), Unlucky)?;
                self.at_most::<4>(light.felt)
            }
            mob::SQUID => require((46..sea_level).contains(&cell.y), WrongHeight),
            _ => Ok(()),
        }
    }

    #[inline]
    fn at_most<const BOUND: i32>(&mut self, light: u8) -> Conditions {
        require(i32::from(light) <= self.own.int(BOUND), TooBright)
    }

    fn stands_on(&mut self, block: u8) -> Conditions {
        require(self.terrain.material(self.candidate.cell.offset(0, -1, 0)).state.id() == block, WrongFloor)
    }

    fn slime_in_swamp(&mut self) -> Conditions {
        require(self.own.float() < 0.5 && self.own.float() < moon_factor(self.candidate.day_time), Unlucky)?;
        self.at_most::<8>(self.candidate.light.felt)
    }

    /// The draw comes first, but the position is the more useful reason to give.
    fn slime_in_chunk(&mut self) -> Conditions {
        let cell = self.candidate.cell;
        let is_lucky = self.own.int(10) == 0;
        require(self.terrain.facts.is_slime_chunk(cell.x >> 4, cell.z >> 4), NoSlimeChunk)?;
        require(cell.y <= 39, WrongHeight)?;
        require(is_lucky, Unlucky)
    }

    fn is_under_open_water(&mut self) -> bool {
        let cell = self.candidate.cell;
        let height = i32::from(self.candidate.column_height);
        let sea_level = self.terrain.sea_level();
        if cell.y >= sea_level {
            return cell.y >= height;
        }
        height <= sea_level
            && (1..height - cell.y).all(|up| {
                let properties = self.terrain.material(cell.offset(0, up, 0)).properties;
                properties.is_liquid() || !properties.dims_light()
            })
    }
}
