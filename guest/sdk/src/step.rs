//! The loop of a step, which every mechanic needs and which must make no difference to a run.

use crate::{Changes, Mechanic, Plugin, Progress, Result, Step, Stream, host, must_return};
use std::cell::RefCell;

thread_local! {
    /// Kept between steps, since mechanics that share a world have changes in every tick.
    static CHANGES: RefCell<Changes> =
        const { RefCell::new(Changes { changed: Vec::new(), retagged: Vec::new(), removed: Vec::new() }) };
}

/// What others have done to the world since a mechanic last ran.
#[derive(Debug)]
pub struct Update<'a> {
    /// The tick that comes next.
    pub tick: u64,
    /// The blocks' revision, for [`crate::Blocks::sync`].
    pub revision: u32,
    /// What happened to the entities that the mechanic watches. Mostly `None`.
    pub changes: Option<&'a Changes>,
}

/// A mechanic that keeps its own copy of what it moves. For each step the SDK calls `catch_up`, then
/// `tick` for as many ticks as the host allows, then `write_back`.
pub trait Tickable: Plugin {
    /// Takes in what others have done.
    fn catch_up(&mut self, update: Update) -> Result;

    /// Runs one tick. Entities are spawned and removed here, in the tick in which that happens.
    fn tick(&mut self, tick: u64) -> Result;

    /// Gives the host the bodies and tags that have changed.
    fn write_back(&mut self);

    /// Whether there is nothing left to do. Ticks go on while another mechanic has something.
    fn is_finished(&self) -> bool {
        false
    }

    /// The streams that it keeps between steps. The SDK takes them anew before `catch_up` if others
    /// may have touched them, and hands them back after `write_back`.
    fn streams(&mut self) -> impl IntoIterator<Item = &mut Stream> {
        []
    }

    /// The most ticks in a step, for a mechanic whose ticks can suddenly cost far more fuel.
    fn max_ticks(&self) -> u32 {
        u32::MAX
    }

    /// Catches up, carries out a command and writes back: the body of [`Plugin::act`].
    fn between_ticks(&mut self, tick: u64, command: impl FnOnce(&mut Self) -> Result) -> Result {
        enter(self, tick, host::blocks::revision(), true)?;
        command(self)?;
        leave(self);
        Ok(())
    }
}

impl<M: Tickable> Mechanic for M {
    fn advance(&mut self, step: Step) -> Result<Progress> {
        enter(self, step.first, step.revision, step.disturbed)?;
        let max_ticks = step.ticks.min(self.max_ticks());
        let mut ticks = 0;
        loop {
            self.tick(step.first + u64::from(ticks))?;
            ticks += 1;
            let finished = self.is_finished();
            if finished || ticks >= max_ticks || must_return() {
                leave(self);
                return Ok(Progress { ticks, finished });
            }
        }
    }
}

#[inline(always)]
fn enter(mechanic: &mut impl Tickable, tick: u64, revision: u32, is_disturbed: bool) -> Result {
    CHANGES.with_borrow_mut(|changes| {
        if is_disturbed {
            let host::Disturbance { change, streams } = host::entities::take_disturbance();
            if streams {
                mechanic.streams().into_iter().for_each(Stream::retake);
            }
            changes.refill(change);
        }
        mechanic.catch_up(Update { tick, revision, changes: is_disturbed.then_some(changes) })
    })
}

#[inline(always)]
fn leave(mechanic: &mut impl Tickable) {
    mechanic.write_back();
    mechanic.streams().into_iter().for_each(Stream::put);
}
