//! The host's calls, as `wit/world` describes them.
//!
//! In Wasm each is the import itself. Built natively, for tests and benchmarks, each goes to the
//! [`Host`] that [`install`] has set for the thread.

pub use crate::bindings::tickloom::world::blocks::{Biomes, Chunk, Section, SectionLight};
pub use crate::bindings::tickloom::world::entities::{Change, Disturbance};
pub use crate::bindings::tickloom::world::hooks::{Narrowing, Subject};
pub use crate::bindings::tickloom::world::physics::{BlockHit, Slide};
pub use crate::bindings::tickloom::world::report::{OtherRun, WhatIfKind};
use crate::{
    Aabb, Block, BlockBox, BlockId, BlockPos, Body, EntityId, Field, Level, PhaseEntry, Shape, Structure,
    Value, Vec3,
};

macro_rules! calls {
    ($($interface:ident { $($method:ident = fn $name:ident($($argument:ident: $type:ty),*) $(-> $result:ty)?;)* })*) => {
        $(
            #[tickloom_sdk_macros::documented_by("../../wit/world")]
            pub mod $interface {
                #[allow(unused_imports)]
                use super::*;
                $(
                    #[inline]
                    pub fn $name($($argument: $type),*) $(-> $result)? {
                        #[cfg(target_family = "wasm")]
                        return crate::bindings::tickloom::world::$interface::$name($($argument),*);
                        #[cfg(not(target_family = "wasm"))]
                        HOST.with_borrow_mut(|host| host.as_mut().expect("no host is installed").$method($($argument),*))
                    }
                )*
            }
        )*

        /// Stands in for the host in a native build. A call that it does not implement panics.
        #[cfg(not(target_family = "wasm"))]
        #[allow(missing_docs, unused_variables)]
        pub trait Host {
            $($(
                fn $method(&mut self, $($argument: $type),*) $(-> $result)? {
                    panic!(concat!("the installed host has no `", stringify!($method), "`"))
                }
            )*)*
        }
    };
}

calls! {
    settings {
        setting = fn get(name: &str) -> Value;
        names_under = fn names_under(prefix: &str) -> Vec<String>;
    }
    facts {
        fact = fn get(name: &str) -> Value;
        structures = fn structures(area: BlockBox) -> Vec<Structure>;
    }
    blocks {
        resolve = fn resolve(block: &str) -> Result<BlockId, String>;
        describe = fn describe(id: BlockId) -> Block;
        stand_in = fn stand_in(id: BlockId, taken_for: &str);
        block = fn get(pos: BlockPos) -> BlockId;
        fill = fn fill(area: BlockBox, id: BlockId) -> u32;
        fill_all = fn fill_all(fills: &[(BlockBox, BlockId)]) -> u32;
        revision = fn revision() -> u32;
        section = fn get_section(x: i32, y: i32, z: i32) -> Section;
        light = fn get_light(x: i32, y: i32, z: i32) -> Option<SectionLight>;
        heights = fn get_heights(x: i32, z: i32) -> Vec<i16>;
        height_map = fn get_height_map(x: i32, z: i32, bottom: i16, top: i16, ignored: &[BlockId]) -> Vec<i16>;
        biome_cells = fn get_biome_cells(x: i32, z: i32, bottom: i16, top: i16) -> Biomes;
        chunk = fn get_chunk(x: i32, z: i32) -> Option<Chunk>;
        biomes = fn get_biomes(x: i32, z: i32, y: i32) -> Biomes;
    }
    entities {
        load_chunks = fn load_chunks(min_x: i32, min_z: i32, max_x: i32, max_z: i32);
        bodies = fn all(kind: &str) -> Vec<Body>;
        body = fn get(id: EntityId) -> Option<Body>;
        kind = fn kind(id: EntityId) -> String;
        tag = fn tag(id: EntityId, name: &str) -> Value;
        set_tag = fn set_tag(id: EntityId, name: &str, value: &Value);
        spawn = fn spawn(kind: &str, body: Body) -> EntityId;
        put_body = fn put(body: Body);
        put_bodies = fn put_all(bodies: &[Body]);
        remove = fn remove(tick: u64, id: EntityId);
        watch = fn watch(kind: &str);
        take_change = fn take_change() -> Option<Change>;
        take_disturbance = fn take_disturbance() -> Disturbance;
        take_changes = fn take_changes() -> Vec<Change>;
        writer = fn writer(id: EntityId) -> String;
    }
    random {
        next_int = fn next_int(name: &str, bound: i32) -> i32;
        next_float = fn next_float(name: &str) -> f32;
        next_double = fn next_double(name: &str) -> f64;
        next_gaussian = fn next_gaussian(name: &str) -> f64;
        take_stream = fn take(name: &str) -> u64;
        put_stream = fn put(name: &str, state: u64);
    }
    events {
        open = fn open(kind: &str, fields: &[String]) -> Option<u32>;
        emit = fn emit(channel: u32, tick: u64, entity: EntityId, values: &[Value]) -> bool;
        enter_phase = fn enter_phase(tick: u64, entity: EntityId, phase: &str, number: Option<u32>, cause: &str) -> bool;
        prepare_transition = fn prepare_transition(phase: &str, cause: &str) -> u32;
        enter_phases = fn enter_phases(tick: u64, entries: &[PhaseEntry]) -> bool;
        can_phases_wait = fn can_phases_wait() -> bool;
        enter_past_phases = fn enter_past_phases(entries: &[(u64, PhaseEntry)]);
        subscribe = fn subscribe(kind: &str);
    }
    report {
        is_read = fn is_read() -> bool;
        say = fn say(tick: u64, text: &str);
        measure = fn measure(name: &str, value: f64);
        warn = fn warn(key: &str, text: &str);
        assume = fn assume(text: &str);
        wants_details = fn wants_details() -> bool;
        wants_what_ifs = fn wants_what_ifs() -> Option<WhatIfKind>;
        what_if = fn what_if(run: &OtherRun);
        wants_document = fn wants_document(name: &str) -> bool;
        document = fn document(name: &str, text: &str);
        wants_overlays = fn wants_overlays() -> bool;
        overlay = fn overlay(name: &str, shapes: &[Shape]);
        log = fn log(level: Level, message: &str);
        fail = fn fail(message: &str);
    }
    clock {
        tick = fn tick() -> u64;
    }
    commands {
        give = fn give(command: &str, arguments: &[Field]);
    }
    physics {
        use_version = fn use_version(version: &str);
        obstructs = fn obstructs(bounds: Aabb) -> bool;
        collide = fn collide(bounds: Aabb, wanted: Vec3, on_ground: bool, step_height: f32) -> Slide;
        ray_to_block = fn ray_to_block(start: Vec3, end: Vec3) -> Option<BlockHit>;
        ray_to_box = fn ray_to_box(start: Vec3, end: Vec3, bounds: Aabb) -> Option<Vec3>;
        entities_in = fn entities_in(bounds: Aabb, kind: &str) -> Vec<Body>;
    }
    hooks {
        narrow = fn narrow(hook: &str, subjects: &[Subject]) -> Result<Narrowing, String>;
        select = fn select(id: u32);
        refuse = fn refuse(hook: &str, message: &str);
    }
}

#[cfg(not(target_family = "wasm"))]
thread_local!(static HOST: std::cell::RefCell<Option<Box<dyn Host>>> = const { std::cell::RefCell::new(None) });

/// Sets the host that this thread's calls go to.
#[cfg(not(target_family = "wasm"))]
pub fn install(host: Box<dyn Host>) {
    HOST.set(Some(host));
}
