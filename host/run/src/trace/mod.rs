//! Traces: all that happened in a run, with what it takes to run it again.

mod export;
mod file;

pub use export::{EXPORT, Format, export};
pub use file::{Reader, Writer, is_trace};

use crate::{Recipe, Summary};
use tickloom_formats::{stored, v2};
use tickloom_plugins::Plugin;
use tickloom_stage::Event;

/// How a run was made.
#[derive(Clone, Debug, PartialEq)]
pub struct Header {
    /// The scenario, settings and seed.
    pub recipe: Recipe,
    /// The plugins, in order.
    pub plugins: Vec<PluginStamp>,
    /// See [`Run::notes`](crate::Run::notes).
    pub notes: Vec<String>,
}

/// Which build of a plugin ran.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct PluginStamp {
    pub id: String,
    pub version: String,
    pub hash: String,
    pub is_mechanic: bool,
}

stored! { struct Header as v2::TraceHeader { recipe, plugins, notes } }
stored! { struct PluginStamp as v2::PluginStamp { id, version, hash, is_mechanic } }

impl From<&Plugin> for PluginStamp {
    fn from(plugin: &Plugin) -> Self {
        Self {
            id: plugin.id().to_owned(),
            version: plugin.manifest().version.to_string(),
            hash: plugin.hash().to_hex().to_string(),
            is_mechanic: plugin.is_mechanic(),
        }
    }
}

/// What follows a header: events, and last of all the summary.
#[derive(Clone, Debug, PartialEq)]
pub enum Entry {
    /// Something happened.
    Event(Event),
    /// The run is over, perhaps by [`Ending::Failed`](crate::Ending::Failed).
    End(Box<Summary>),
}
