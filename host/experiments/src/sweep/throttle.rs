//! Makes fewer runs at once when the machine has too little memory for all.

use anyhow::Result;
use std::sync::{Condvar, Mutex, PoisonError};
use tickloom_run::Error;

#[derive(Default)]
pub(crate) struct Throttle {
    load: Mutex<Load>,
    has_room: Condvar,
}

#[derive(Default)]
struct Load {
    running: usize,
    /// None until the first shortage.
    max: Option<usize>,
}

/// An index among the running jobs, which is given back even on a panic.
struct Permit<'a>(&'a Throttle);

impl Throttle {
    /// Does a job, and again after each shortage, until it has met one while it ran alone.
    pub fn run<T>(&self, mut job: impl FnMut() -> Result<T>) -> Result<T> {
        loop {
            let load = self.load.lock().unwrap_or_else(PoisonError::into_inner);
            let is_full = |load: &mut Load| load.max.is_some_and(|max| load.running >= max);
            let mut load = self.has_room.wait_while(load, is_full).unwrap_or_else(PoisonError::into_inner);
            load.running += 1;
            let (is_alone, _permit) = (load.max == Some(1), Permit(self));
            drop(load);
            match job() {
                Err(error) if Error::is_shortage(&error) && !is_alone => {
                    let mut load = self.load.lock().unwrap_or_else(PoisonError::into_inner);
                    load.max = Some((load.running - 1).clamp(1, load.max.unwrap_or(usize::MAX)));
                }
                result => return result,
            }
        }
    }
}

impl Drop for Permit<'_> {
    fn drop(&mut self) {
        let mut load = self.0.load.lock().unwrap_or_else(PoisonError::into_inner);
        load.running -= 1;
        if load.max.is_some() {
            self.0.has_room.notify_one();
        }
    }
}
