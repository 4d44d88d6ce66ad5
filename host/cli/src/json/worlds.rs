//! `world info` and `world import`.

use serde::Serialize;
use std::collections::BTreeMap;
use tickloom_saves::{Found, Survey};
use tickloom_world::{Dimension, GameVersion, Snapshot, Structure, Value};

#[derive(Serialize)]
pub struct World<'a> {
    #[serde(flatten)]
    kind: Kind<'a>,
    version: Option<GameVersion>,
    /// As text, since most readers of JSON would round it.
    seed: Option<String>,
    facts: BTreeMap<&'a String, &'a Value>,
    players: Vec<Player<'a>>,
    /// The dimension that a run would open.
    #[serde(flatten)]
    first: Option<&'a Contents>,
    dimensions: &'a [Contents],
    notes: &'a [String],
}

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
enum Kind<'a> {
    Save { name: Option<String> },
    Schematic { format: &'a str, size: [i32; 3], non_air: u64 },
    Snapshot { tick: Option<u64> },
}

#[derive(Serialize)]
struct Player<'a> {
    name: &'a str,
    uuid: &'a Option<String>,
    dimension: Option<Dimension>,
    pos: [f64; 3],
}

impl<'a> World<'a> {
    pub fn new(
        found: &'a Found,
        world: &'a Snapshot,
        players: &'a [tickloom_saves::Player],
        dimensions: &'a [Contents],
        notes: &'a [String],
    ) -> Self {
        let kind = match found {
            Found::Save(save) => Kind::Save { name: save.name() },
            Found::Schematic(schematic) => Kind::Schematic {
                format: &schematic.format,
                size: schematic.size,
                non_air: schematic.non_air(),
            },
            Found::Snapshot(_) => {
                Kind::Snapshot { tick: world.progress.as_ref().map(|progress| progress.tick) }
            }
        };
        let players = players.iter().map(|player| Player {
            name: &player.name,
            uuid: &player.uuid,
            dimension: player.dimension,
            pos: player.entity.body.pos,
        });
        Self {
            kind,
            version: world.version,
            seed: world.facts.get("seed").map(Value::to_string),
            facts: world.facts.iter().filter(|(name, _)| *name != "seed").collect(),
            players: players.collect(),
            first: dimensions.first(),
            dimensions,
            notes,
        }
    }
}

/// What one dimension holds.
#[derive(Serialize)]
pub struct Contents {
    dimension: Dimension,
    chunks: u64,
    finished_chunks: u64,
    relocated_chunks: u64,
    area: Option<[i32; 4]>,
    entities: BTreeMap<String, u64>,
    dragons: Vec<Dragon>,
    crystals: Vec<[f64; 3]>,
    structures: Vec<Structure>,
    damaged: u64,
    damage: Vec<String>,
}

#[derive(Serialize)]
struct Dragon {
    pos: [f64; 3],
    health: f64,
    phase: Option<Value>,
}

impl Contents {
    pub fn new(dimension: Dimension, survey: Survey) -> Self {
        let dragons = survey.dragons.into_iter().map(|mut dragon| Dragon {
            pos: dragon.body.pos,
            health: dragon.body.health.into(),
            phase: dragon.tags.remove("DragonPhase"),
        });
        Self {
            dimension,
            chunks: survey.chunks,
            finished_chunks: survey.finished,
            relocated_chunks: survey.relocated,
            area: survey.extent.map(|area| [area.min[0], area.min[2], area.max[0], area.max[2]]),
            entities: survey.entities,
            dragons: dragons.collect(),
            crystals: survey.crystals,
            structures: survey.structures,
            damaged: survey.damaged,
            damage: survey.damage,
        }
    }
}

#[derive(Serialize)]
pub struct Import {
    pub file: String,
    pub bytes: u64,
    pub version: Option<GameVersion>,
    pub dimension: Dimension,
    pub chunks: usize,
    pub unfinished_chunks: usize,
    pub notes: Vec<String>,
}
