//! Format 2, which is the one that is written. Once it is released, it is as frozen as [`crate::v1`], and
//! so are the names of the fields in its headers, which are JSON.
#![allow(missing_docs, reason = "the program's types of the same names say what the fields mean")]

use crate::decode::{list_within, map_within, short_list};
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;
use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};

// What has not changed
pub use crate::v1::{
    Answer, Axis, Biome, Blob, Block, BlockBox, BlockTable, Body, ChunkPos, ChunkSet, Dimension, Ending,
    Entity, EntityName, Figure, Grid, Kind, Light, Mirror, Outcome, Overlay, PhaseTally, PluginStamp, Shape,
    Shard, StandIn, Structure, Tags, Value, Values,
};

// Snapshots

#[derive(Serialize, Deserialize)]
pub struct SnapshotHeader {
    pub game_version: Option<String>,
    pub dimension: Dimension,
}

#[derive(Serialize, Deserialize)]
pub struct Index {
    pub facts: Tags,
    pub structures: Vec<Structure>,
    pub entities: BTreeMap<u32, Entity>,
    pub progress: Option<Progress>,
    pub blocks: BlockTable,
    /// The length of each chunk's frame, in order.
    #[serde(deserialize_with = "list_within::<{ 1 << 24 }, _, _>")]
    pub chunks: Vec<(Option<ChunkPos>, u32)>,
    #[serde(deserialize_with = "map_within::<{ 1 << 19 }, _, _>")]
    pub left_out: ChunkSet,
}

#[derive(Serialize, Deserialize)]
pub struct Progress {
    pub tick: u64,
    pub ended: bool,
    pub seed: u64,
    pub streams: BTreeMap<String, u64>,
    pub plugins: BTreeMap<String, Vec<u8>>,
    pub settings: BTreeMap<String, SavedSetting>,
    pub without: BTreeSet<String>,
    pub last_entity: u32,
    pub kind_counts: BTreeMap<String, u32>,
    #[serde(deserialize_with = "map_within::<{ 1 << 20 }, _, _>")]
    pub labels: BTreeMap<u32, (u32, Option<(String, u64)>)>,
    #[serde(deserialize_with = "list_within::<{ 1 << 22 }, _, _>")]
    pub loaded_chunks: BTreeSet<ChunkPos>,
    pub edit_hash: u64,
}

#[derive(Serialize, Deserialize)]
pub struct SavedSetting {
    pub value: Value,
    pub order: Option<u32>,
    pub is_typed: bool,
}

/// It only adds a last variant to [`Biomes`], so a chunk of format 1 is read as this too.
#[derive(Serialize, Deserialize)]
pub struct Chunk<'a> {
    /// Section y, palette and cells. The cells' length tells how wide each is.
    #[serde(borrow)]
    pub sections: Vec<(i32, Vec<u32>, Blob<'a>)>,
    pub biomes: Biomes<'a>,
    pub light: Option<Light<'a>>,
    pub entities: Vec<Entity>,
    pub inhabited_time: i64,
}

#[derive(Serialize, Deserialize)]
pub enum Biomes<'a> {
    Unknown,
    Columns(Vec<Biome>, #[serde(borrow)] Blob<'a>),
    Cubes(Vec<Biome>, i32, Cow<'a, [u16]>),
    Blocks(Vec<Biome>, #[serde(borrow)] Vec<(i32, Blob<'a>)>),
}

// Traces and reproductions

#[derive(Serialize, Deserialize)]
pub struct TraceHeader {
    pub recipe: Recipe,
    pub plugins: Vec<PluginStamp>,
    pub notes: Vec<String>,
}

#[derive(Serialize, Deserialize)]
pub enum TraceRecord {
    /// Introduces the next number for the `kind` of an event.
    Kind(Kind),
    Event {
        tick: u64,
        kind: usize,
        entity: Option<EntityName>,
        #[serde(deserialize_with = "short_list")]
        values: Vec<Value>,
    },
    End(Box<Summary>),
}

#[derive(Serialize, Deserialize)]
pub struct Summary {
    pub outcome: Outcome,
    pub digest: String,
    pub stand_ins: Vec<StandIn>,
    pub notes: Vec<Note>,
    pub chunks: Vec<ChunkPos>,
    pub world_hash: Option<String>,
}

#[derive(Serialize, Deserialize)]
pub struct Note {
    pub topic: Topic,
    pub key: String,
    pub text: String,
}

#[derive(Serialize, Deserialize)]
pub enum Topic {
    World,
    Seeds,
    Player,
    Run,
    StandIns,
    Warning,
    Assumption,
}

#[derive(Serialize, Deserialize)]
pub struct Recipe {
    pub scenario: Source,
    pub world: Option<Path>,
    pub pastes: Vec<Paste>,
    pub mods: Vec<String>,
    pub without: Vec<String>,
    pub settings: Vec<(String, String)>,
    pub seed: Option<u64>,
    pub ticks: Option<u64>,
    pub any_version: bool,
    pub is_of_format_1: bool,
    pub folder: Path,
}

#[derive(Serialize, Deserialize)]
pub struct Source {
    pub name: String,
    pub text: String,
    pub folder: Path,
}

#[derive(Serialize, Deserialize)]
pub struct Paste {
    pub path: Path,
    pub at: [i32; 3],
    pub turn: i32,
    pub mirror: Option<Mirror>,
    pub air: Option<bool>,
}

#[derive(PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Path {
    Text(String),
    /// A path that is not UTF-8.
    Bytes(#[serde(with = "serde_bytes")] Vec<u8>),
}

#[derive(Serialize, Deserialize)]
pub struct Pack {
    #[serde(deserialize_with = "short_list")]
    pub plugins: Vec<ByteBuf>,
    pub world: ByteBuf,
    pub world_path: Option<Path>,
    pub notes: Vec<String>,
    pub texts: BTreeMap<Path, String>,
}

// Results

#[derive(Serialize, Deserialize)]
pub struct ResultsHeader {
    pub recipe: Recipe,
    pub description: String,
    pub measure: Option<String>,
    pub plugins: Vec<PluginStamp>,
    pub measures: BTreeMap<String, Measure>,
    pub world_hash: String,
    pub fingerprint: Option<Fingerprint>,
    pub notes: Vec<String>,
    pub grid: Grid,
    pub shard: Shard,
}

#[derive(Serialize, Deserialize)]
pub struct Measure {
    pub help: String,
    pub kind: MeasureKind,
    pub unit: Option<String>,
    pub headline: bool,
}

#[derive(Serialize, Deserialize)]
pub enum MeasureKind {
    Time,
    Rate,
    Count,
    Flag,
    Number,
}

#[derive(Serialize, Deserialize)]
pub struct Fingerprint {
    pub scenario: String,
    pub varied: String,
    pub settings: String,
    pub options: String,
}

#[derive(Serialize, Deserialize)]
pub struct Row {
    pub group: u64,
    pub seed: u64,
    pub ticks: u64,
    pub ending: Ending,
    pub is_stranded: bool,
    pub measures: BTreeMap<String, f64>,
    pub phases: BTreeMap<String, PhaseTally>,
    pub notes: Vec<Note>,
}
