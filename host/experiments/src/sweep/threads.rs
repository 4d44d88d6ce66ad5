//! Spreads numbered jobs over threads, and hands their results on in order.

use anyhow::Result;
use std::collections::BTreeMap;
use std::num::NonZeroUsize;
use std::ops::Range;
use std::sync::{Condvar, Mutex, PoisonError};
use std::time::{Duration, Instant};

/// A thread takes jobs for about this long at a time, so that threads seldom meet.
const STINT: Duration = Duration::from_millis(5);
const MAX_IN_A_STINT: u64 = 256;
/// How many results may wait behind one slow job.
const MAX_WAITING: u64 = 1 << 14;

struct Queue<T, S> {
    unclaimed: Range<u64>,
    due: u64,
    waiting: BTreeMap<u64, Vec<T>>,
    sink: S,
    outcome: Result<()>,
}

/// Does `job` for each number, and gives the results to `sink` in order, until that fails or says `false`.
/// Each thread has a `State` of its own to keep things in.
pub(crate) fn in_order<State: Default, T: Send>(
    numbers: Range<u64>,
    threads: NonZeroUsize,
    job: impl Fn(&mut State, u64) -> T + Sync,
    sink: impl FnMut(T) -> Result<bool> + Send,
) -> Result<()> {
    let threads = (threads.get() as u64).min(numbers.end - numbers.start);
    let queue =
        Queue { due: numbers.start, unclaimed: numbers, waiting: BTreeMap::new(), sink, outcome: Ok(()) };
    let (queue, has_room) = (Mutex::new(queue), Condvar::new());
    let work = || {
        let (mut state, mut size) = (State::default(), 1);
        let is_full = |queue: &mut Queue<T, _>| {
            !queue.unclaimed.is_empty() && queue.unclaimed.start - queue.due > MAX_WAITING
        };
        loop {
            let mut shared = has_room.wait_while(queue.lock().ok()?, is_full).ok()?;
            let Range { start, end } = shared.unclaimed;
            // Stints shrink towards the end, so that all threads finish together.
            let end = start + size.min((end - start).div_ceil(2 * threads));
            shared.unclaimed.start = Some(end).filter(|&end| end > start)?;
            drop(shared);

            let began = Instant::now();
            let results = (start..end).map(|number| job(&mut state, number)).collect();
            size = if began.elapsed() < STINT { (size * 2).min(MAX_IN_A_STINT) } else { size.div_ceil(2) };
            queue.lock().ok()?.hand_in(start, results);
            has_room.notify_all();
        }
    };
    let work = || -> Option<()> {
        // Whatever ends one thread, a panic included, must not leave the others waiting.
        let _closer = OnDrop(|| {
            let mut shared = queue.lock().unwrap_or_else(PoisonError::into_inner);
            shared.unclaimed.start = shared.unclaimed.end;
            has_room.notify_all();
        });
        work()
    };
    std::thread::scope(|scope| {
        // The results do not depend on how many threads the system grants.
        (1..threads).try_for_each(|_| std::thread::Builder::new().spawn_scoped(scope, work).map(drop)).ok();
        (threads > 0).then(work);
    });
    queue.into_inner().unwrap_or_else(PoisonError::into_inner).outcome
}

impl<T, S: FnMut(T) -> Result<bool>> Queue<T, S> {
    fn hand_in(&mut self, start: u64, results: Vec<T>) {
        self.waiting.insert(start, results);
        while let Some(results) = self.waiting.remove(&self.due) {
            self.due += results.len() as u64;
            if let Some(last) = results.into_iter().map(&mut self.sink).find(|said| !matches!(said, Ok(true)))
            {
                // No stint begins at the greatest number, so nothing more comes due.
                (self.outcome, self.due, self.unclaimed.start) =
                    (last.map(drop), u64::MAX, self.unclaimed.end);
            }
        }
    }
}

struct OnDrop<F: FnMut()>(F);

impl<F: FnMut()> Drop for OnDrop<F> {
    fn drop(&mut self) {
        self.0();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn results_come_in_order_past_a_slow_job_and_stop_when_told() {
        let mut seen = Vec::new();
        let job = |(): &mut (), number| {
            std::thread::sleep(Duration::from_millis(if number == 5 { 50 } else { 0 }));
            number
        };
        let sink = |number| {
            seen.push(number);
            Ok(number < 40_000)
        };
        in_order(3..u64::MAX, NonZeroUsize::new(4).unwrap(), job, sink).unwrap();
        assert!(seen.into_iter().eq(3..=40_000));
    }
}
