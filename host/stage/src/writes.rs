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
            Write::Tag(id, name, value) => self.apply_tag(caller, id, name, value)?,
            Write::Remove(tick, id) => self.apply_remove(caller, tick, id),
        }
        Ok(())
    }
}
