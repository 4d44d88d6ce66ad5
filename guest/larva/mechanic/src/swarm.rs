//! The mechanic: managers, pools and larvae, in the order of a tick.

use crate::cues::{Cause, Cues};
use crate::larva::{Larva, Surroundings};
use crate::phase::Phase;
use crate::players::Players;
use crate::pool::Pool;
use crate::rules::{Manager, Rules};
use crate::tally::Tally;
use serde::{Deserialize, Serialize};
use tickloom_larva::{Hooks, LARVA};
use tickloom_sdk::host::entities;
use tickloom_sdk::{
    Body, EntityId, Field, Fields, Launch, PLAYER, Plugin, Problem, Result, SavedState, Stream, Tickable,
    Update, Vec3, settings, writes,
};

/// All the larvae of a run.
pub struct Swarm {
    managers: Vec<Manager>,
    pools: Vec<Pool>,
    /// The next tick in which any manager has a wave.
    next_wave: Option<u64>,
    around: Surroundings,
    /// The slots of a pool whose larvae went back to it in this tick.
    freed: Vec<usize>,
    /// Room for those that are written back.
    bodies: Vec<Body>,
}

#[derive(Default, Serialize, Deserialize)]
struct Saved {
    managers: Vec<String>,
    pools: Vec<(String, Vec<Larva>)>,
    tally: Tally,
}

impl SavedState for Saved {
    type Previous = ();
}

impl Plugin for Swarm {
    fn start(launch: &Launch) -> Result<Self> {
        let pool_names = settings::names_under("pools");
        let mut managers = settings::names_under("managers")
            .into_iter()
            .map(|name| Manager::read(name, &pool_names))
            .collect::<Result<Vec<_>>>()?;
        if managers.is_empty() {
            return Err(Problem::new(
                "no manager releases larvae; add one under `larva.managers`, as in `tickloom scenario show larva`",
            ));
        }
        let mut saved = Saved::restore(launch)?.unwrap_or_default();
        let mut pools = Vec::new();
        for name in pool_names {
            let key = format!("pools.{name}.size");
            let mut slots =
                saved.pools.extract_if(.., |(saved, _)| *saved == name).next().unwrap_or_default().1;
            let size = settings::int(&key) as usize;
            if slots.len() > size {
                return Err(Problem::with_setting(
                    key,
                    format!("the saved run has used {} slots of this pool, so it cannot shrink", slots.len()),
                ));
            }
            for larva in &mut slots {
                let name = saved.managers.get(larva.manager as usize);
                let index = managers
                    .iter()
                    .position(|manager| Some(&manager.name) == name)
                    .ok_or_else(|| Problem::new("a saved larva has no manager"))?;
                larva.manager = index as u32;
                managers[index].alive += u64::from(larva.phase != Phase::Pooled);
            }
            pools.push(Pool::new(name, size, slots));
        }

        entities::watch(LARVA);
        let mut hooks = Hooks::new(launch)?;
        for hook in [&mut hooks.step, &mut hooks.trigger] {
            hook.narrow(Phase::ALL.map(|phase| (phase.name(), phase as u32)))?;
        }
        let (rules, players, cues) = (Rules::read(), Players::read(), Cues::open());
        let around =
            Surroundings { tick: launch.tick, revision: 0, rules, hooks, players, cues, tally: saved.tally };
        let next_wave = managers.iter().filter_map(|manager| manager.next_wave(launch.tick + 1)).min();
        let mut swarm = Self { managers, pools, next_wave, around, freed: Vec::new(), bodies: Vec::new() };
        // A later mechanic may have touched them in the tick in which the run was saved.
        let bodies = entities::all(LARVA);
        let is_gone = |id: &EntityId| bodies.binary_search_by_key(id, |body| body.id).is_err();
        let removed: Vec<_> = swarm.larvae().map(|larva| larva.id).filter(is_gone).collect();
        swarm.adopt_larvae(&bodies, &removed)?;
        Ok(swarm)
    }

    fn act(&mut self, tick: u64, _: &str, arguments: &[Field]) -> Result {
        let amount = arguments.value("amount").float().unwrap_or(0.0);
        let number = arguments.value("larva").int().map(|number| number as u64);
        self.between_ticks(tick, |swarm| swarm.strike(number, amount as f32))
    }

    fn save(&self) -> Vec<u8> {
        let saved = Saved {
            managers: self.managers.iter().map(|manager| manager.name.clone()).collect(),
            pools: self.pools.iter().map(|pool| (pool.name.clone(), pool.slots.clone())).collect(),
            tally: self.around.tally.clone(),
        };
        saved.save()
    }

    fn report(&self) {
        let alive = self
            .pools
            .iter()
            .flat_map(|pool| &pool.slots)
            .filter(|larva| larva.phase != Phase::Pooled)
            .count();
        self.around.tally.report(alive, self.pools.iter().map(Pool::free).sum());
    }
}

impl Tickable for Swarm {
    fn catch_up(&mut self, update: Update) -> Result {
        self.around.revision = update.revision;
        let Some(changes) = update.changes else { return Ok(()) };
        let (players, mut larvae) = (&mut self.around.players, Vec::new());
        for &body in &changes.changed {
            if players.knows(body.id) || entities::kind(body.id) == PLAYER {
                // A tag may have made them a spectator.
                if changes.retagged.contains(&body.id) {
                    players.forget(body.id);
                }
                players.adopt(body);
            } else {
                larvae.push(body);
            }
        }
        changes.removed.iter().for_each(|&id| players.forget(id));
        players.sort();
        if !larvae.is_empty() || !changes.removed.is_empty() {
            self.adopt_larvae(&larvae, &changes.removed)?;
        }
        Ok(())
    }

    fn tick(&mut self, tick: u64) -> Result {
        self.around.tick = tick;
        if self.next_wave == Some(tick) {
            self.release_waves(tick)?;
        }
        let Hooks { step, trigger, .. } = &self.around.hooks;
        let take_turns =
            if step.has_mods() || trigger.has_mods() { take_turns::<true> } else { take_turns::<false> };
        let mut gone = Vec::new();
        for pool in &mut self.pools {
            take_turns(&mut pool.slots, &mut self.around, &mut self.freed);
            for slot in self.freed.drain(..) {
                self.managers[pool.slots[slot].manager as usize].alive -= 1;
                gone.push(pool.slots[slot].id);
                pool.take_back(slot);
            }
        }
        self.around.cues.send_changes(tick);
        gone.into_iter().for_each(|id| entities::remove(tick, id));
        Ok(())
    }

    fn write_back(&mut self) {
        let mut bodies = std::mem::take(&mut self.bodies);
        for larva in self.larvae().filter(|larva| larva.is_changed) {
            larva.is_changed = false;
            bodies.push(larva.body());
        }
        bodies.extend(self.around.players.take_changed());
        if !bodies.is_empty() {
            entities::put_all(&bodies);
            bodies.clear();
        }
        self.bodies = bodies;
    }

    fn is_finished(&self) -> bool {
        self.next_wave.is_none() && self.managers.iter().all(|manager| manager.alive == 0)
    }
}

impl Swarm {
    /// Hurts the larva with this number, or all.
    fn strike(&mut self, number: Option<u64>, amount: f32) -> Result {
        let released = self.around.tally.released;
        if number.is_some_and(|number| number > released) {
            return Err(Problem::new(format!(
                "only {released} larvae have been released so far; strike an earlier one, or later"
            )));
        }
        for larva in self.larvae().filter(|larva| number.is_none_or(|number| number == larva.number)) {
            larva.health = (larva.health - amount).max(0.0);
            larva.is_changed = true;
        }
        Ok(())
    }

    fn release_waves(&mut self, tick: u64) -> Result {
        let around = &mut self.around;
        let mut stream = Stream::take("larva");
        for (index, manager) in
            self.managers.iter_mut().enumerate().filter(|(_, manager)| manager.next_wave(tick) == Some(tick))
        {
            let no_player = || {
                Problem::with_setting(
                    format!("managers.{}.relative", manager.name),
                    "there is no player for the points to count from",
                )
            };
            let origin =
                if manager.is_relative { around.players.first().ok_or_else(no_player)? } else { Vec3::ZERO };
            let pool = &mut self.pools[manager.pool];
            let supplied = manager
                .per_wave
                .min(pool.free() as u64)
                .min(manager.most_alive.saturating_sub(manager.alive));
            around.tally.dropped += manager.per_wave - supplied;
            manager.alive += supplied;
            for _ in 0..supplied {
                let bound = manager.points.len() as i32;
                let point = stream.int(bound);
                around.cues.draw.emit(tick, 0, || ["spawn point".into(), bound.into(), point.into()]);
                around.tally.released += 1;
                let pos = origin + manager.points[point as usize];
                let mut larva =
                    Larva::new(around.tally.released, index as u32, pos, manager.yaw, around.rules.health);
                larva.id = entities::spawn(LARVA, larva.body());
                larva.enter(Cause::Released, around);
                pool.release(larva);
            }
        }
        stream.put();
        self.next_wave = self.managers.iter().filter_map(|manager| manager.next_wave(tick + 1)).min();
        Ok(())
    }

    /// Those in the world, in slot order.
    fn larvae(&mut self) -> impl Iterator<Item = &mut Larva> {
        self.pools.iter_mut().flat_map(|pool| &mut pool.slots).filter(|larva| larva.phase != Phase::Pooled)
    }

    /// `changed` is in order of id. A larva that somebody has removed goes straight back to its pool.
    /// One that no manager has released is refused.
    fn adopt_larvae(&mut self, changed: &[Body], removed: &[EntityId]) -> Result {
        let mut known = Vec::new();
        for pool in &mut self.pools {
            for slot in 0..pool.slots.len() {
                let larva = &mut pool.slots[slot];
                if let Ok(index) = changed.binary_search_by_key(&larva.id, |body| body.id) {
                    larva.adopt(&changed[index], &self.around.hooks)?;
                    known.push(larva.id);
                } else if larva.phase != Phase::Pooled && removed.contains(&larva.id) {
                    larva.phase = Phase::Pooled;
                    self.managers[larva.manager as usize].alive -= 1;
                    pool.take_back(slot);
                }
            }
        }
        known.sort_unstable();
        let stranger = changed.iter().find(|body| known.binary_search(&body.id).is_err());
        stranger.map_or(Ok(()), |body| {
            Err(writes::refuse(body.id, "a body", "only a manager can release a larva"))
        })
    }
}

/// Adds to `freed` the slots whose larvae go back to the pool. `MODDED` says whether a mod is on a
/// hook that every turn may call.
#[inline(never)]
fn take_turns<const MODDED: bool>(slots: &mut [Larva], around: &mut Surroundings, freed: &mut Vec<usize>) {
    for (slot, larva) in slots.iter_mut().enumerate().filter(|(_, larva)| larva.phase != Phase::Pooled) {
        larva.take_turn::<MODDED>(around);
        if larva.phase == Phase::Pooled {
            freed.push(slot);
        }
    }
}
