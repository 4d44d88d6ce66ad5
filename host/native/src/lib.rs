//! Runs a mechanic's source natively, as the benchmarks' ceiling and for the fuzzer to see into.
//! The product runs only the Wasm.
//!
//! The mechanic gets the same stage as in the sandbox, through the SDK's native [`Host`]. There are no
//! mods, observers or scripted events, and a broken rule panics.

use anyhow::{Result, anyhow};
use std::cell::RefCell;
use std::rc::Rc;
use tickloom_run::{Answer, Recording, Setup};
use tickloom_sdk::host::{self, Biomes, Change, Chunk, Disturbance, Host, Section, SectionLight};
use tickloom_sdk::{
    Biome, Block, BlockBox, BlockId, BlockPos, Body, EntityId, Launch, Level, Mechanic, PhaseEntry, Problem,
    Step, Structure, Value, Vec3,
};
use tickloom_stage::{Call, Stage};
use tickloom_world as world;

tickloom_stage::conversions!();

/// The mechanic is the first plugin of the lineup.
const CALLER: usize = 0;
const LARGEST_BATCH: u64 = 256;
/// Batches grow while they use less than this share of a tick's allowances.
const SLACK: f64 = 0.05;

/// A finished native run.
pub struct Finished {
    /// The last tick that was run.
    pub ticks: u64,
    /// What the mechanic reports.
    pub answer: Answer,
    stage: Rc<RefCell<Stage>>,
}

impl Finished {
    /// The same as the sandboxed run's, which shows that both did the same work.
    pub fn digest(&self) -> String {
        self.stage.borrow().digest().unwrap()
    }
}

/// Runs `M` as the setup's only mechanic, to the scenario's stop.
pub fn run<M: Mechanic>(setup: &Setup, seed: u64) -> Result<Finished> {
    let refusal = |problem: Problem| anyhow!(problem.message);
    let stage = Rc::new(RefCell::new(setup.stage(seed, Recording::default())?));
    host::install(Box::new(Native(stage.clone())));
    let mut mechanic = M::start(&Launch { tick: 0, saved: None, hooked: Vec::new() }).map_err(refusal)?;
    let (mut tick, mut batch, last) = (0, 1, setup.last_tick());
    while tick < last {
        let ticks = (last - tick).min(batch);
        let step = {
            let stage = &mut stage.borrow_mut();
            stage.begin(Call::Play, tick + 1, tick + ticks);
            Step {
                first: tick + 1,
                ticks: ticks as u32,
                revision: stage.revision(),
                disturbed: stage.take_disturbed(CALLER),
            }
        };
        tickloom_sdk::begin_step();
        let progress = mechanic.advance(step).map_err(refusal)?;
        tick += u64::from(progress.ticks);
        if stage.borrow().share_spent() < SLACK {
            batch = LARGEST_BATCH.min(batch * 2);
        }
        if progress.finished || stage.borrow_mut().take_stopped() {
            break;
        }
    }
    stage.borrow_mut().begin(Call::Report, tick, tick);
    mechanic.report();
    let answer = stage.borrow_mut().take_answer();
    Ok(Finished { ticks: tick, answer, stage })
}

struct Native(Rc<RefCell<Stage>>);

macro_rules! forward {
    ($stage:ident; $(fn $name:ident($($argument:ident: $type:ty),*) $(-> $result:ty)? = $body:expr;)*) => {$(
        fn $name(&mut self, $($argument: $type),*) $(-> $result)? {
            let $stage = &mut *self.0.borrow_mut();
            $body
        }
    )*};
}

impl Host for Native {
    forward! { stage;
        fn setting(name: &str) -> Value = value_to_wit(stage.setting(CALLER, name).unwrap());
        fn names_under(prefix: &str) -> Vec<String> = stage.names_under(CALLER, prefix);
        fn use_version(version: &str) = stage.use_version(CALLER, version).unwrap();
        fn writer(id: EntityId) -> String = stage.writer(id).to_owned();
        fn fact(name: &str) -> Value = value_to_wit(stage.fact(name).unwrap());
        fn structures(area: BlockBox) -> Vec<Structure> = stage.structures(box_from_wit(area)).unwrap().iter().map(structure_to_wit).collect();
        fn resolve(block: &str) -> Result<BlockId, String> = stage.resolve(block).unwrap();
        fn describe(id: BlockId) -> Block = block_to_wit(stage.describe(id).unwrap());
        fn stand_in(id: BlockId, taken_for: &str) = stage.stand_in(CALLER, id, taken_for.to_owned()).unwrap();
        fn block(pos: BlockPos) -> BlockId = stage.block(pos_from_wit(pos)).unwrap();
        fn fill(area: BlockBox, id: BlockId) -> u32 = stage.fill(CALLER, box_from_wit(area), id).unwrap();
        fn fill_all(fills: &[(BlockBox, BlockId)]) -> u32 = stage.fill_all(CALLER, fills.iter().map(|&(area, id)| (box_from_wit(area), id))).unwrap();
        fn revision() -> u32 = stage.revision();
        fn section(x: i32, y: i32, z: i32) -> Section = stage.section(x, y, z).map(|(palette, cells)| Section { palette, cells }).unwrap();
        fn light(x: i32, y: i32, z: i32) -> Option<SectionLight> = stage.light(x, y, z).unwrap().map(|(sky, block)| SectionLight { sky, block });
        fn heights(x: i32, z: i32) -> Vec<i16> = stage.heights(x, z).unwrap();
        fn height_map(x: i32, z: i32, bottom: i16, top: i16, ignored: &[BlockId]) -> Vec<i16> = stage.height_map(x, z, bottom..top, ignored).unwrap();
        fn biome_cells(x: i32, z: i32, bottom: i16, top: i16) -> Biomes = biomes_to_wit(stage.biome_cells(x, z, bottom..top).unwrap());
        fn chunk(x: i32, z: i32) -> Option<Chunk> = stage.chunk_summary(x, z).unwrap().map(chunk_to_wit);
        fn biomes(x: i32, z: i32, y: i32) -> Biomes = biomes_to_wit(stage.biomes(x, z, y).unwrap());
        fn load_chunks(x: i32, z: i32, last_x: i32, last_z: i32) = stage.load_chunks(CALLER, world::ChunkPos { x, z }, world::ChunkPos { x: last_x, z: last_z }).unwrap();
        fn bodies(kind: &str) -> Vec<Body> = stage.bodies(CALLER, kind).unwrap().into_iter().map(body_to_wit).collect();
        fn body(id: EntityId) -> Option<Body> = stage.body(CALLER, id).unwrap().map(|body| body_to_wit((id, body)));
        fn kind(id: EntityId) -> String = stage.kind(CALLER, id).unwrap();
        fn tag(id: EntityId, name: &str) -> Value = value_to_wit(stage.tag(CALLER, id, name).unwrap());
        fn set_tag(id: EntityId, name: &str, value: &Value) = stage.set_tag(CALLER, id, name.to_owned(), value_from_wit(value.clone())).unwrap();
        fn spawn(kind: &str, body: Body) -> EntityId = stage.spawn(CALLER, kind.to_owned(), body_from_wit(body)).unwrap();
        fn put_body(body: Body) = stage.put(CALLER, body.id, body_from_wit(body)).unwrap();
        fn put_bodies(bodies: &[Body]) = bodies.iter().for_each(|&body| stage.put(CALLER, body.id, body_from_wit(body)).unwrap());
        fn remove(tick: u64, id: EntityId) = stage.remove(CALLER, tick, id).unwrap();
        fn watch(kind: &str) = stage.watch(CALLER, kind).unwrap();
        fn take_change() -> Option<Change> = stage.take_change(CALLER).map(change_to_wit);
        fn take_disturbance() -> Disturbance = disturbance_to_wit(stage.take_disturbance(CALLER));
        fn take_changes() -> Vec<Change> = std::iter::from_fn(|| stage.take_change(CALLER)).map(change_to_wit).collect();
        fn next_int(name: &str, bound: i32) -> i32 = stage.next_int(CALLER, name, bound).unwrap();
        fn next_float(name: &str) -> f32 = stage.next_float(CALLER, name).unwrap();
        fn next_double(name: &str) -> f64 = stage.next_double(CALLER, name).unwrap();
        fn take_stream(name: &str) -> u64 = stage.take_stream(CALLER, name).unwrap();
        fn put_stream(name: &str, state: u64) = stage.put_stream(CALLER, name, state).unwrap();
        fn open(kind: &str, fields: &[String]) -> Option<u32> = stage.open(CALLER, kind.to_owned(), fields.to_vec()).unwrap();
        fn emit(channel: u32, tick: u64, entity: EntityId, values: &[Value]) -> bool =
            stage.emit(CALLER, channel, tick, entity, values.iter().cloned().map(value_from_wit).collect()).unwrap();
        fn enter_phase(tick: u64, entity: EntityId, phase: &str, number: Option<u32>, cause: &str) -> bool =
            stage.enter_phase(CALLER, tick, entity, phase, number, cause).unwrap();
        fn prepare_transition(phase: &str, cause: &str) -> u32 = stage.prepare_transition(phase, cause.to_owned()).unwrap();
        fn enter_phases(tick: u64, entries: &[PhaseEntry]) -> bool =
            stage.enter_phases(CALLER, tick, entries.iter().map(|entry| (entry.entity, entry.transition))).unwrap();
        fn can_phases_wait() -> bool = stage.can_phases_wait();
        fn enter_past_phases(entries: &[(u64, PhaseEntry)]) =
            stage.enter_past_phases(CALLER, entries.iter().map(|(tick, entry)| (*tick, (entry.entity, entry.transition)))).unwrap();
        fn is_read() -> bool = stage.recording().text;
        fn say(tick: u64, text: &str) = stage.say(CALLER, tick, text).unwrap();
        fn measure(name: &str, value: f64) = stage.measure(CALLER, name.to_owned(), value).unwrap();
        fn warn(key: &str, text: &str) = stage.note(CALLER, tickloom_run::Topic::Warning, key, text).unwrap();
        fn assume(text: &str) = stage.note(CALLER, tickloom_run::Topic::Assumption, text, text).unwrap();
        fn wants_what_ifs() -> Option<host::WhatIfKind> = stage.recording().what_ifs.and(None);
        fn wants_document(name: &str) -> bool = stage.wants_document(name);
        fn wants_overlays() -> bool = stage.recording().keeps_overlays();
    }

    fn log(&mut self, _: Level, _: &str) {}
}
