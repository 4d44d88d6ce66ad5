//! Everything that a run starts from.

use crate::{
    Biome, Chunk, ChunkPos, Entity, EntityId, GameVersion, Lighting, Memory, PLAYER, Progress, Structure,
    Tags, Terrain,
};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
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
    /// The player with the least id.
    pub fn first_player(&self) -> Option<&Entity> {
        self.entities.values().find(|entity| entity.kind == PLAYER)
    }

    /// The entities that wait in a chunk. A run has taken in those of the chunks that it loaded.
    pub fn waiting_in<'a>(&self, pos: ChunkPos, chunk: &'a Chunk) -> &'a [Entity] {
        let is_loaded = self.progress.as_ref().is_some_and(|progress| progress.loaded_chunks.contains(&pos));
        if is_loaded { &[] } else { &chunk.entities }
    }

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

/// Without its terrain: what each clone copies.
impl Memory for Snapshot {
    fn memory(&self) -> usize {
        let entities: usize = self.entities.values().map(Entity::memory).sum();
        let progress = self.progress.as_ref().map_or(0, Progress::memory);
        self.facts.memory() + self.structures.memory() + entities + progress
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
