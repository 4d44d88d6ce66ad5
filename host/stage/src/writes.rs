//! Who may change the world, and when the change takes effect.

use crate::limits::Allowance;
use crate::{Call, Caller, HOST, Stage};
use anyhow::{Result, bail};
use tickloom_manifest::Access;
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

impl Stage {
    /// Applies a mechanic's write at once, and keeps a mod's for the end of the tick.
    #[inline(always)]
    pub(crate) fn write(&mut self, caller: Caller, write: Write) -> Result<()> {
        if caller == HOST {
            return self.apply(caller, write);
        }
        self.ensure_not_reporting()?;
        let plugin = &self.config.plugins[caller];
        match (plugin.may(Access::WriteWorld), plugin.is_mod()) {
            (true, true) if self.call != Call::Start => {
                self.spent.spend(Allowance::Events, 1)?;
                // The entity moves on before the write takes effect, and must not be put back.
                let write = match write {
                    Write::Put(id, body) if let Some(live) = self.entities.live.get(&id) => {
                        Write::Change(id, Box::new([live.body, body]))
                    }
                    other => other,
                };
                self.deferred.push((caller, write));
                Ok(())
            }
            (true, _) => self.apply(caller, write),
            (false, true) => {
                bail!("changed the world without saying so; add `write-world` to `access` in its manifest")
            }
            (false, false) => bail!("changed the world, which an observer may only read"),
        }
    }

    pub(crate) fn apply_deferred(&mut self) -> Result<(), (Caller, anyhow::Error)> {
        for (caller, write) in std::mem::take(&mut self.deferred) {
            self.apply(caller, write).map_err(|error| (caller, error))?;
        }
        Ok(())
    }

    #[inline(always)]
    fn apply(&mut self, caller: Caller, write: Write) -> Result<()> {
        match write {
            Write::Fill(area, block) => self.apply_fill(caller, area, &block)?,
            Write::Spawn(id, entity) => self.apply_spawn(caller, id, entity)?,
            Write::Put(id, body) => self.apply_put(caller, id, body),
            Write::Change(id, bodies) => {
                if let Some(live) = self.entities.live.get(&id) {
                    self.apply_put(caller, id, with_changes(live.body, *bodies));
                }
            }
            Write::Tag(id, name, value) => self.apply_tag(caller, id, name, value)?,
            Write::Remove(tick, id) => self.apply_remove(caller, tick, id),
        }
        Ok(())
    }
}

fn with_changes(now: Body, [read, written]: [Body; 2]) -> Body {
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
