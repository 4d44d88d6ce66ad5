//! What others have done to the entities that a mechanic watches.

use crate::{Body, EntityId, host};

/// Each list is in order of id.
#[derive(Debug, Default)]
pub struct Changes {
    /// Those that were added or changed.
    pub changed: Vec<Body>,
    /// Those of them of which a tag was set.
    pub retagged: Vec<EntityId>,
    /// Those that are gone.
    pub removed: Vec<EntityId>,
}

impl Changes {
    /// Takes all that wait.
    pub fn take() -> Self {
        let mut changes = Self::default();
        // A list costs more than a single change, which is the usual case.
        let first = host::entities::take_change();
        let rest =
            if first.is_some_and(|first| !first.last) { host::entities::take_changes() } else { Vec::new() };
        changes.changed.reserve(1 + rest.len());
        for change in first.into_iter().chain(rest) {
            if change.removed {
                changes.removed.push(change.body.id);
            } else {
                changes.changed.push(change.body);
                changes.retagged.extend(change.retagged.then_some(change.body.id));
            }
        }
        changes
    }
}
