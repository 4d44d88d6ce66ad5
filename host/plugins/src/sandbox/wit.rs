//! The contract's types, and their conversion to and from the world's.

use tickloom_math as math;
use tickloom_stage as stage;
use tickloom_world as world;

mod generated {
    #![allow(missing_docs)]

    wasmtime::component::bindgen!({
        // `scripts/package` points this at a copy inside the package.
        path: "../../wit/world",
        inline: "
            package tickloom:sandbox;
            world everything {
                include tickloom:%world/host@0.1.1;
                include tickloom:%world/plugin-exports@0.1.1;
                include tickloom:%world/mechanic-exports@0.1.1;
                include tickloom:%world/observer-exports@0.1.1;
                include tickloom:%world/generator-exports@0.1.1;
            }",
        world: "tickloom:sandbox/everything",
    });
}

pub use generated::exports::tickloom::world::generator;
pub use generated::exports::tickloom::world::lifecycle::{HookUse, Launch};
pub use generated::exports::tickloom::world::mechanic::{Progress, Step};
pub use generated::exports::tickloom::world::observer::Event;
pub use generated::tickloom::world::blocks::{Biome, Biomes, Block, Chunk, Section, SectionLight};
pub use generated::tickloom::world::entities::{Body, Change, Disturbance};
pub use generated::tickloom::world::events::PhaseEntry;
pub use generated::tickloom::world::facts::Structure;
pub use generated::tickloom::world::hooks::{Narrowing, Subject};
pub use generated::tickloom::world::physics::{Aabb, BlockHit, Slide};
pub use generated::tickloom::world::report::{Figure, Level, OtherRun, Shape, WhatIfKind};
pub use generated::tickloom::world::types::{BlockBox, BlockPos, Field, Problem, Value, Vec3};

tickloom_stage::conversions!();

impl From<&stage::Event> for Event {
    fn from(event: &stage::Event) -> Self {
        Self {
            tick: event.tick,
            plugin: event.kind.plugin.clone(),
            kind: event.kind.name.clone(),
            entity: event.entity.as_ref().map_or(0, |entity| entity.id),
            entity_kind: event.entity.as_ref().map(|entity| entity.kind.to_string()).unwrap_or_default(),
            fields: event.fields().map(|(name, value)| field(name, value)).collect(),
        }
    }
}

impl From<Vec3> for math::Vec3 {
    fn from(Vec3 { x, y, z }: Vec3) -> Self {
        Self { x, y, z }
    }
}

impl From<math::Vec3> for Vec3 {
    fn from(math::Vec3 { x, y, z }: math::Vec3) -> Self {
        Self { x, y, z }
    }
}

impl From<Aabb> for math::Aabb {
    fn from(Aabb { min, max }: Aabb) -> Self {
        Self { min: min.into(), max: max.into() }
    }
}

pub fn slide((bounds, achieved): (math::Aabb, math::Vec3)) -> Slide {
    Slide { bounds: Aabb { min: bounds.min.into(), max: bounds.max.into() }, achieved: achieved.into() }
}

pub fn block_hit((math::BlockPos { x, y, z }, pos): (math::BlockPos, math::Vec3)) -> BlockHit {
    BlockHit { cell: BlockPos { x, y, z }, pos: pos.into() }
}

pub fn field(name: &str, value: &world::Value) -> Field {
    Field { name: name.to_owned(), value: value_to_wit(value.clone()) }
}

pub fn level(level: Level) -> stage::Level {
    match level {
        Level::Debug => stage::Level::Debug,
        Level::Info => stage::Level::Info,
        Level::Warn => stage::Level::Warn,
    }
}

pub fn shape(Shape { figure, a, b, label, weight }: Shape) -> stage::Shape {
    let figure = match figure {
        Figure::Point => stage::Figure::Point,
        Figure::Line => stage::Figure::Line,
        Figure::Box => stage::Figure::Box,
    };
    stage::Shape { figure, a: [a.x, a.y, a.z], b: [b.x, b.y, b.z], label, weight }
}

pub fn what_if_kind(kind: stage::WhatIfKind) -> WhatIfKind {
    match kind {
        stage::WhatIfKind::Obstacle => WhatIfKind::Obstacle,
        stage::WhatIfKind::Candidate => WhatIfKind::Candidate,
    }
}

pub fn what_if(OtherRun { label, settings, measure, ticks }: OtherRun) -> stage::WhatIf {
    stage::WhatIf { label, settings, measure, ticks }
}
