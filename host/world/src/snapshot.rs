//! Everything that a run starts from.

use crate::{Biome, BlockBox, ChunkPos, Entity, EntityId, GameVersion, Lighting, Tags, Terrain, Value};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::str::FromStr;

/// One dimension of a world at one moment. Clones share their blocks until one is edited.
#[derive(Clone, Debug, Default)]
pub struct Snapshot {
    /// The version of the game that wrote it; `None` for a built scene, which fits any.
    pub version: Option<GameVersion>,
    /// Which dimension this is.
    pub dimension: Dimension,
    /// The seed, time, weather, game rules and so on; `wit/world/facts.wit` lists the names.
    pub facts: Tags,
    /// The blocks, and the entities that wait in chunks.
    pub terrain: Terrain,
    /// The generated structures.
    pub structures: Vec<Structure>,
    /// The entities that are in play from the start: players first, in order of joining.
    pub entities: BTreeMap<EntityId, Entity>,
    /// Present if a run saved this snapshot.
    pub progress: Option<Progress>,
}

impl Snapshot {
    /// The version whose rules hold: its own, unless the fact `version` names another.
    pub fn rules_version(&self) -> Option<GameVersion> {
        self.facts.get("version").and_then(|version| version.as_str()?.parse().ok()).or(self.version)
    }

    /// Its light under those rules.
    pub fn lighting(&self) -> Lighting {
        self.lighting_in(self.rules_version())
    }

    /// Its light under the rules of a version. The game lights a world anew when it takes it up to later rules.
    pub fn lighting_in(&self, version: Option<GameVersion>) -> Lighting {
        let [saved, wanted] =
            [self.version, version].map(|it| (self.dimension.has_sky(it), it >= Some(GameVersion(1, 14, 0))));
        let (has_sky, is_modern) = wanted;
        Lighting {
            has_sky,
            is_modern,
            ignores_stored: is_modern && self.version.is_some() && saved != wanted,
        }
    }
}

/// How far a saved run had come.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Progress {
    /// The last tick that was run.
    pub tick: u64,
    /// Whether the run had met its stop condition or had nothing left to do.
    pub ended: bool,
    /// The run's seed, from which streams not yet used will start.
    pub seed: u64,
    /// The 48-bit state of each random stream in use.
    pub streams: BTreeMap<String, u64>,
    /// What each plugin saved, by its id.
    pub plugins: BTreeMap<String, Vec<u8>>,
    /// The settings that were given, so that the run carries on under the same ones.
    pub settings: BTreeMap<String, SavedSetting>,
    /// The ids of the plugins that were left out, and stay so.
    pub without: BTreeSet<String>,
    /// The id of the latest entity.
    pub last_entity: EntityId,
    /// How many entities of each kind there have been.
    pub kind_counts: BTreeMap<String, u32>,
    /// For each entity in play, its number within its kind, and its phase with the tick of entering it.
    pub labels: BTreeMap<EntityId, (u32, Option<(String, u64)>)>,
    /// The chunks whose saved entities have been taken in.
    pub loaded_chunks: BTreeSet<ChunkPos>,
    /// [`Terrain::edit_hash`] of all that the run has changed so far.
    pub edit_hash: u64,
}

/// A setting of a saved run.
#[derive(Clone, Debug, PartialEq)]
pub struct SavedSetting {
    /// Its value.
    pub value: Value,
    /// Its index among the settings, which plugins can see. Snapshots of format 1 lack it.
    pub order: Option<u32>,
    /// Whether it came from `--set`, and not from the scenario.
    pub is_typed: bool,
}

/// A generated structure.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Structure {
    /// One of [`Structure::kinds`], or the id that a data pack or a later version gives it.
    pub kind: String,
    /// The overall box.
    pub bounds: BlockBox,
    /// The boxes of its pieces.
    pub pieces: Vec<BlockBox>,
}

impl Structure {
    /// Those that have a spawn list of their own in 1.8.
    pub const WITH_SPAWN_LISTS: [&str; 3] = ["witch_hut", "monument", "fortress"];

    /// The game's kinds, of all versions.
    pub fn kinds() -> impl Iterator<Item = &'static str> {
        let others = "ancient_city bastion_remnant buried_treasure desert_pyramid end_city igloo jungle_pyramid mansion \
            mineshaft mineshaft_mesa nether_fossil ocean_ruin ocean_ruin_cold ocean_ruin_warm pillager_outpost ruined_portal \
            ruined_portal_desert ruined_portal_jungle ruined_portal_mountain ruined_portal_nether ruined_portal_ocean \
            ruined_portal_swamp shipwreck shipwreck_beached stronghold trail_ruins trial_chambers village village_desert \
            village_plains village_savanna village_snowy village_taiga";
        Self::WITH_SPAWN_LISTS.into_iter().chain(others.split(' '))
    }

    /// The kind for an id as any version saves it.
    pub fn kind_of(id: &str) -> String {
        let id = id.to_ascii_lowercase();
        match id.strip_prefix("minecraft:").unwrap_or(&id) {
            "swamp_hut" => "witch_hut",
            "endcity" => "end_city",
            kind => kind,
        }
        .to_owned()
    }

    /// Adds those of `more` that the list lacks. Each chunk that a structure reaches into names it.
    pub fn merge<'a>(list: &mut Vec<Self>, more: impl IntoIterator<Item = &'a Self>) {
        for structure in more {
            if !list
                .iter()
                .rev()
                .any(|known| known.bounds == structure.bounds && known.kind == structure.kind)
            {
                list.push(structure.clone());
            }
        }
    }
}

/// One of the game's three dimensions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Dimension {
    /// The Overworld.
    #[default]
    Overworld,
    /// The Nether.
    Nether,
    /// The End.
    End,
}

impl Dimension {
    /// All three.
    pub const ALL: [Self; 3] = [Self::Overworld, Self::Nether, Self::End];

    /// Whether it has sky light in a version of the game. The End has from 1.21.9.
    pub fn has_sky(self, version: Option<GameVersion>) -> bool {
        self == Self::Overworld || self == Self::End && version >= Some(GameVersion(1, 21, 9))
    }

    /// The biome that is assumed where none is given.
    pub fn usual_biome(self) -> Biome {
        Biome::named(match self {
            Self::Overworld => "plains",
            Self::Nether => "nether_wastes",
            Self::End => "the_end",
        })
    }

    /// The name that commands and scenarios use.
    pub fn name(self) -> &'static str {
        match self {
            Self::Overworld => "overworld",
            Self::Nether => "nether",
            Self::End => "end",
        }
    }
}

impl FromStr for Dimension {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let found = Self::ALL.into_iter().find(|dimension| dimension.name() == text);
        found.ok_or_else(|| format!("`{text}` is not a dimension; use overworld, nether or end"))
    }
}

impl fmt::Display for Dimension {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
