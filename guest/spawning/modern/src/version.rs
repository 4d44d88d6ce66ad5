//! How the releases from 1.18.2 on differ. Only 26.2 was recorded; the rest is from reading.

use Change::*;
use std::fmt;
use tickloom_sdk::host::facts;

/// What a release brought.
#[derive(Clone, Copy, PartialEq)]
pub enum Change {
    /// The Nether gets a darkness test of its own: up to 11, with any block light.
    NetherDarkness,
    Frogs,
    /// That limit becomes 7.
    DarkerNether,
    /// Slimes and magma cubes need 2.08 blocks, not 2.04, and only 0.52 free of liquid and mobs.
    CubeBoxes,
    /// Also wolves in more biomes.
    Armadillos,
    Bogged,
    /// Bats spawn on stone at any height under cover, and no longer on any floor below sea level.
    BatFloors,
    Camels,
    EndSky,
    /// Endermen lose the test of comfort.
    EndermenInLight,
    /// The world spawn keeps mobs away only in its own dimension.
    SpawnInOneDimension,
    /// Zombie horses, parched, camel husks, nautiluses and their jockeys.
    Mounts,
    NoBatSeason,
    /// Dusk and dawn follow straight lines, not a cosine.
    LinearSky,
    /// Mobs on a lead neither count nor despawn.
    LeadsExempt,
    LargerRabbits,
    /// Spawn costs go by the biome, and not by the rough biome within the visited chunk.
    CostsByBiome,
    /// A pack of fixed size makes no draw for it.
    NoDrawForFixedPacks,
}

const CHANGES: [(Version, &[Change]); 10] = [
    (Version([1, 19, 0]), &[NetherDarkness, Frogs]),
    (Version([1, 19, 3]), &[DarkerNether]),
    (Version([1, 20, 5]), &[CubeBoxes, Armadillos]),
    (Version([1, 21, 0]), &[Bogged]),
    (Version([1, 21, 2]), &[BatFloors]),
    (Version([1, 21, 5]), &[Camels]),
    (Version([1, 21, 9]), &[EndSky, EndermenInLight, SpawnInOneDimension]),
    (Version([1, 21, 11]), &[Mounts, NoBatSeason, LinearSky]),
    (Version([26, 1, 0]), &[LeadsExempt, LargerRabbits]),
    (Version([26, 3, 0]), &[CostsByBiome, NoDrawForFixedPacks]),
];

/// Before a change, the lists of these biomes had this weight for this mob. 0 is for no entry, and no biomes for all.
const EARLIER_WEIGHTS: [(Change, &[&str], &str, u32); 12] = [
    (Frogs, &[], "frog", 0),
    (Armadillos, &[], "armadillo", 0),
    (Armadillos, &["savanna_plateau", "sparse_jungle", "wooded_badlands"], "wolf", 0),
    (Bogged, &[], "bogged", 0),
    (Bogged, &["swamp", "mangrove_swamp"], "skeleton", 100),
    (Camels, &[], "camel", 0),
    (Camels, &["desert"], "rabbit", 4),
    (Mounts, &[], "zombie_horse", 0),
    (
        Mounts,
        &["plains", "sunflower_plains", "snowy_plains", "savanna", "savanna_plateau", "windswept_savanna"],
        "zombie",
        95,
    ),
    (Mounts, &[], "parched", 0),
    (Mounts, &["desert"], "skeleton", 100),
    (Mounts, &[], "nautilus", 0),
];

#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub struct Version([u16; 3]);

impl Version {
    pub const RECORDED: Self = Self([26, 2, 0]);

    /// The world's, or for a scene with none the recorded one.
    pub fn of_world() -> Self {
        facts::get("version").text().map_or(Self::RECORDED, |text| {
            let mut numbers = text.split('.').map(|number| number.parse().unwrap_or(0));
            Self([(); 3].map(|()| numbers.next().unwrap_or(0)))
        })
    }

    pub fn changes(self) -> Changes {
        let made = CHANGES.iter().filter(|(since, _)| *since <= self).flat_map(|(_, changes)| *changes);
        Changes(made.fold(0, |bits, &change| bits | 1 << change as u32))
    }
}

impl fmt::Display for Version {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            [major, minor, 0] => write!(f, "{major}.{minor}"),
            [major, minor, patch] => write!(f, "{major}.{minor}.{patch}"),
        }
    }
}

/// Those that a version has.
#[derive(Clone, Copy)]
pub struct Changes(u32);

impl Changes {
    #[inline]
    pub fn has(self, change: Change) -> bool {
        self.0 >> change as u32 & 1 != 0
    }

    /// The weight of a mob that has this one in a biome of 26.2; 0 if it is not listed.
    pub fn weight(self, biome: &str, mob: &str, today: u32) -> u32 {
        let applies = |(change, biomes, name, _): &&(Change, &[&str], &str, u32)| {
            !self.has(*change) && *name == mob && (biomes.is_empty() || biomes.contains(&biome))
        };
        EARLIER_WEIGHTS.iter().find(applies).map_or(today, |earlier| earlier.3)
    }
}
