//! The parts that a plugin can play in a run.

use crate::{Event, Field, Launch, Problem, Progress, Step};

/// A result whose error is shown to the user.
pub type Result<T = ()> = std::result::Result<T, Problem>;

/// What every plugin has. Only [`Plugin::start`] must be written.
pub trait Plugin: Sized + 'static {
    /// Makes the plugin for one run. If the run is resumed, [`crate::SavedState::restore`] gives what was saved.
    fn start(launch: &Launch) -> Result<Self>;

    /// Carries out a command from the manifest, before tick `tick`.
    fn act(&mut self, tick: u64, command: &str, arguments: &[Field]) -> Result {
        let _ = (tick, arguments);
        Err(Problem::new(format!("the manifest declares the command `{command}`, but the plugin has none")))
    }

    /// The state that a resumed run needs: see [`crate::SavedState`]. A plugin that derives
    /// [`crate::Saved`] leaves this out.
    fn save(&self) -> Vec<u8> {
        Vec::new()
    }

    /// Gives lines, measures, overlays and documents through [`crate::host::report`].
    fn report(&self) {}
}

/// A plugin that moves time on. Implement [`crate::Tickable`], and the SDK gives this.
pub trait Mechanic: Plugin {
    /// Runs up to `step.ticks` ticks, stopping early after a tick in which [`crate::must_return`]
    /// holds, and then writes entities and streams back.
    fn advance(&mut self, step: Step) -> Result<Progress>;
}

/// A plugin that watches.
pub trait Observer: Plugin {
    /// Receives one event of a kind subscribed to in [`Plugin::start`].
    fn observe(&mut self, event: &Event);
}

impl Problem {
    /// A problem with this cause and next step.
    pub fn new(message: impl Into<String>) -> Self {
        Self { message: message.into(), setting: None }
    }

    /// A problem with one of the plugin's settings. The host adds the place where it was set.
    pub fn with_setting(setting: impl Into<String>, message: impl Into<String>) -> Self {
        Self { message: message.into(), setting: Some(setting.into()) }
    }
}
