//! Format 1, as it was released. Postcard stores no names, so no field or variant here may be added,
//! removed, moved or given another type.
#![allow(missing_docs, reason = "the program's types of the same names say what the fields mean")]

use crate::decode::{list_within, map_within, short_list};
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;
use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;
use std::sync::Arc;

// Snapshots

#[derive(Serialize, Deserialize)]
pub struct Index {
    pub version: Option<String>,
    pub dimension: Dimension,
    pub facts: Tags,
    pub structures: Vec<Structure>,
    pub entities: BTreeMap<u32, Entity>,
    pub progress: Option<Progress>,
    pub blocks: BlockTable,
    #[serde(deserialize_with = "list_within::<{ 1 << 24 }, _, _>")]
    pub chunks: Vec<(Option<ChunkPos>, u32)>,
    #[serde(deserialize_with = "map_within::<{ 1 << 19 }, _, _>")]
    pub left_out: ChunkSet,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Dimension {
    Overworld,
    Nether,
    End,
}

pub type Tags = BTreeMap<String, Value>;

#[derive(Serialize, Deserialize)]
pub enum Value {
    None,
    Flag(bool),
    Int(i64),
    Float(f64),
    Text(String),
    Numbers(Vec<f64>),
}

#[derive(Serialize, Deserialize)]
pub struct Structure {
    pub kind: String,
    pub bounds: BlockBox,
    pub pieces: Vec<BlockBox>,
}

#[derive(Serialize, Deserialize)]
pub struct BlockBox {
    pub min: [i32; 3],
    pub max: [i32; 3],
}

#[derive(Serialize, Deserialize)]
pub struct Entity {
    pub kind: String,
    pub body: Body,
    pub tags: Tags,
}

#[derive(Serialize, Deserialize)]
pub struct Body {
    pub pos: [f64; 3],
    pub velocity: [f64; 3],
    pub yaw: f32,
    pub pitch: f32,
    pub health: f32,
    pub width: f32,
    pub height: f32,
}

#[derive(Serialize, Deserialize)]
pub struct Progress {
    pub tick: u64,
    pub ended: bool,
    pub seed: u64,
    pub streams: BTreeMap<String, u64>,
    pub plugins: BTreeMap<String, Vec<u8>>,
    pub settings: Tags,
    pub last_entity: u32,
    pub kind_counts: BTreeMap<String, u32>,
    #[serde(deserialize_with = "map_within::<{ 1 << 20 }, _, _>")]
    pub labels: BTreeMap<u32, (u32, Option<(String, u64)>)>,
    #[serde(deserialize_with = "list_within::<{ 1 << 22 }, _, _>")]
    pub loaded_chunks: BTreeSet<ChunkPos>,
    pub edit_hash: u64,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct ChunkPos {
    pub x: i32,
    pub z: i32,
}

/// One bit for each chunk, in squares of 32 × 32.
pub type ChunkSet = BTreeMap<(i32, i32), [u32; 32]>;

/// The blocks that the chunks of a file refer to by number.
#[derive(Serialize, Deserialize)]
pub struct BlockTable {
    /// The states of the named blocks, end to end.
    pub states: String,
    #[serde(deserialize_with = "list_within::<{ 1 << 22 }, _, _>")]
    pub blocks: Vec<Block>,
}

#[derive(Serialize, Deserialize)]
pub enum Block {
    Numbered { id: u16, meta: u8 },
    Named { name_length: u32, length: u32 },
}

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
}

#[derive(Serialize, Deserialize)]
pub struct Biome {
    pub name: String,
    pub legacy: Option<u16>,
}

#[derive(Serialize, Deserialize)]
pub struct Light<'a> {
    pub heights: Cow<'a, [i16]>,
    /// Section y, sky light and block light. A single byte stands for 2048 like it.
    #[serde(borrow)]
    pub sections: Vec<(i32, Blob<'a>, Blob<'a>)>,
}

/// Bytes that are copied whole and not one by one.
#[derive(Serialize, Deserialize)]
pub struct Blob<'a>(#[serde(borrow, with = "serde_bytes")] pub Cow<'a, [u8]>);

// Traces and reproductions

#[derive(Serialize, Deserialize)]
pub enum TraceRecord {
    Header(Box<TraceHeader>),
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
pub struct TraceHeader {
    pub recipe: Recipe,
    pub plugins: Vec<PluginStamp>,
    pub notes: Vec<String>,
}

#[derive(Serialize, Deserialize)]
pub struct Recipe {
    pub scenario: Source,
    pub world: Option<String>,
    pub pastes: Vec<Paste>,
    pub mods: Vec<String>,
    pub without: Vec<String>,
    pub settings: Vec<(String, String)>,
    pub seed: Option<u64>,
    pub ticks: Option<u64>,
    pub any_version: bool,
    pub folder: String,
}

#[derive(Serialize, Deserialize)]
pub struct Source {
    pub name: String,
    pub text: String,
    pub folder: String,
}

#[derive(Serialize, Deserialize)]
pub struct Paste {
    pub path: String,
    #[serde(deserialize_with = "short_list")]
    pub at: Vec<i32>,
    pub turn: i32,
    pub mirror: Option<Mirror>,
    pub air: Option<bool>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mirror {
    X,
    Z,
}

#[derive(Serialize, Deserialize)]
pub struct PluginStamp {
    pub id: String,
    pub version: String,
    pub hash: String,
    pub is_mechanic: bool,
}

#[derive(Serialize, Deserialize)]
pub struct Kind {
    pub plugin: String,
    pub name: String,
    pub fields: Vec<String>,
}

#[derive(Serialize, Deserialize)]
pub struct EntityName {
    pub id: u32,
    pub kind: Arc<str>,
    pub number: u32,
}

#[derive(Serialize, Deserialize)]
pub struct Summary {
    pub outcome: Outcome,
    pub digest: String,
    pub stand_ins: Vec<StandIn>,
    pub remarks: Vec<String>,
    pub chunks: Vec<ChunkPos>,
    pub world_hash: Option<String>,
}

#[derive(Serialize, Deserialize)]
pub struct Outcome {
    pub ticks: u64,
    pub ending: Option<Ending>,
    pub answer: Answer,
    pub phases: BTreeMap<String, PhaseTally>,
}

#[derive(Serialize, Deserialize)]
pub enum Ending {
    StopCondition,
    Finished,
    LastTick,
    AlreadyOver,
    Failed(String),
}

#[derive(Serialize, Deserialize)]
pub struct Answer {
    pub lines: Vec<String>,
    pub measures: BTreeMap<String, f64>,
    pub overlays: Vec<Overlay>,
    pub documents: BTreeMap<String, String>,
}

#[derive(Serialize, Deserialize)]
pub struct Overlay {
    pub plugin: String,
    pub name: String,
    pub shapes: Vec<Shape>,
}

#[derive(Serialize, Deserialize)]
pub struct Shape {
    pub figure: Figure,
    pub a: [f64; 3],
    pub b: [f64; 3],
    pub label: String,
    pub weight: Option<f64>,
}

#[derive(Serialize, Deserialize)]
pub enum Figure {
    Point,
    Line,
    Box,
}

#[derive(Serialize, Deserialize)]
pub struct PhaseTally {
    pub ticks: BTreeMap<String, u64>,
    pub changes: BTreeMap<(String, String), u64>,
}

#[derive(Serialize, Deserialize)]
pub struct StandIn {
    pub plugin: String,
    pub block: String,
    pub taken_for: String,
    pub count: u64,
}

#[derive(Serialize, Deserialize)]
pub struct Pack {
    #[serde(deserialize_with = "short_list")]
    pub plugins: Vec<ByteBuf>,
    pub world: ByteBuf,
    pub world_path: Option<String>,
    pub notes: Vec<String>,
    pub texts: BTreeMap<String, String>,
}

// Results

#[derive(Serialize, Deserialize)]
pub struct ResultsHeader {
    pub recipe: Recipe,
    pub description: String,
    pub measure: Option<String>,
    pub plugins: Vec<PluginStamp>,
    pub world_hash: String,
    pub notes: Vec<String>,
    pub grid: Grid,
    pub shard: Shard,
}

#[derive(Serialize, Deserialize)]
pub struct Grid {
    pub axes: Vec<Axis>,
    pub seeds: Range<u64>,
}

#[derive(Serialize, Deserialize)]
pub struct Axis {
    pub key: String,
    pub values: Values,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Values {
    List(Vec<String>),
    Steps { first: i64, step: i64, count: u64, decimals: u8 },
}

#[derive(Serialize, Deserialize)]
pub struct Shard {
    pub number: u64,
    pub count: u64,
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
}
