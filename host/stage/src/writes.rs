//! The changes that plugins ask for, which may have to wait for the end of the tick.

use tickloom_world::{Block, BlockBox, Body, Entity, EntityId, Value};

pub(crate) enum Write {
    Fill(BlockBox, Block),
    Spawn(EntityId, Entity),
    Put(EntityId, Body),
    /// Only the fields in which the second differs from the first.
    Change(EntityId, Box<[Body; 2]>),
    Tag(EntityId, String, Value),
    Remove(u64, EntityId),
}

/// A command that a plugin has given, and that waits for the end of the tick.
#[allow(missing_docs)]
pub struct GivenCommand {
    pub plugin: String,
    pub name: String,
    pub arguments: Vec<(String, Value)>,
}

pub(crate) fn with_changes(now: Body, [read, written]: [Body; 2]) -> Body {
    fn pick<T: PartialEq>(now: T, read: T, written: T) -> T {
        if written == read { now } else { written }
    }
    let triple = |of: fn(&Body) -> [f64; 3]| {
        std::array::from_fn(|axis| pick(of(&now)[axis], of(&read)[axis], of(&written)[axis]))
    };
    Body {
        pos: triple(|body| body.pos),
        velocity: triple(|body| body.velocity),
        yaw: pick(now.yaw, read.yaw, written.yaw),
        pitch: pick(now.pitch, read.pitch, written.pitch),
        health: pick(now.health, read.health, written.health),
        width: pick(now.width, read.width, written.width),
        height: pick(now.height, read.height, written.height),
    }
}
