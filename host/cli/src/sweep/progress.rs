//! Progress, on standard error.

use crate::terminal::tell;
use indicatif::{HumanDuration, ProgressBar, ProgressStyle};
use std::sync::{Once, OnceLock};
use std::time::{Duration, Instant};

/// Where no bar can be drawn, one estimate is given after this long.
const ESTIMATE_AFTER: Duration = Duration::from_secs(3);

/// A bar that counts runs, and vanishes when it is dropped.
pub struct Progress {
    bar: ProgressBar,
    is_hidden: bool,
    /// When the first new run was done, and how many were done then. Reading a journal takes time too.
    began: OnceLock<(Instant, u64)>,
    estimate: Once,
}

impl Progress {
    pub fn new(done_before: u64) -> Self {
        let style = ProgressStyle::with_template("{wide_bar} {human_pos} of {human_len} runs, {eta} left");
        let bar = ProgressBar::no_length().with_style(style.expect("the template is valid"));
        let bar = bar.with_position(done_before);
        Self { is_hidden: bar.is_hidden(), bar, began: OnceLock::new(), estimate: Once::new() }
    }

    pub fn show(&self, done: u64, total: u64) {
        let &(began, done_then) = self.began.get_or_init(|| {
            self.bar.reset_eta();
            (Instant::now(), done)
        });
        if !self.is_hidden {
            if self.bar.length() != Some(total) {
                self.bar.set_length(total);
            }
            self.bar.set_position(done);
        } else if !self.estimate.is_completed()
            && began.elapsed() >= ESTIMATE_AFTER
            && (done_then + 1..total).contains(&done)
        {
            let left = began.elapsed().mul_f64((total - done) as f64 / (done - done_then) as f64);
            self.estimate.call_once(|| {
                if left >= ESTIMATE_AFTER {
                    tell(&format!("At this rate, {} to go.", HumanDuration(left)));
                }
            });
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.bar.finish_and_clear();
    }
}
