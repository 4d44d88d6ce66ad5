//! Progress, on standard error.

use crate::terminal::tell;
use indicatif::{HumanDuration, ProgressBar, ProgressStyle};
use std::sync::Once;
use std::time::{Duration, Instant};

/// Where no bar can be drawn, one estimate is given after this long.
const ESTIMATE_AFTER: Duration = Duration::from_secs(3);

/// A bar that counts runs, and vanishes when it is dropped.
pub struct Progress {
    bar: ProgressBar,
    is_hidden: bool,
    done_before: u64,
    began: Instant,
    estimate: Once,
}

impl Progress {
    pub fn new(done_before: u64) -> Self {
        let style = ProgressStyle::with_template("{wide_bar} {human_pos} of {human_len} runs, {eta} left");
        let bar = ProgressBar::no_length().with_style(style.expect("the template is valid"));
        let bar = bar.with_position(done_before);
        bar.reset_eta();
        Self { is_hidden: bar.is_hidden(), bar, done_before, began: Instant::now(), estimate: Once::new() }
    }

    pub fn show(&self, done: u64, total: u64) {
        if !self.is_hidden {
            if self.bar.length() != Some(total) {
                self.bar.set_length(total);
            }
            self.bar.set_position(done);
        } else if !self.estimate.is_completed() && self.began.elapsed() >= ESTIMATE_AFTER && done < total {
            let left = self.began.elapsed().mul_f64((total - done) as f64 / (done - self.done_before) as f64);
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
