//! What a search has found.

mod finding;
mod ranking;

pub use finding::finding;
pub use ranking::ranking;

use crate::Text;
use crate::words::{roughly, settings};
use tickloom_experiments::results::Settings;
use tickloom_experiments::search::Search;

/// For a search that is still going on.
pub fn so_far(search: &Search, (best, mean): &(Settings, f64)) -> Text {
    let mut text = Text::default();
    text.line(format!(
        "So far the best is {}, where {} is about {}.",
        settings(best),
        search.measure,
        roughly(*mean, 3)
    ));
    text.line("It has not been confirmed on fresh seeds.");
    text
}
