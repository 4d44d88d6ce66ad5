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
        while let Some(change) = host::entities::take_change() {
            if change.removed {
                changes.removed.push(change.body.id);
            } else {
                changes.changed.push(change.body);
                changes.retagged.extend(change.retagged.then_some(change.body.id));
            }
            if change.last {
                break;
            }
        }
        changes
    }
}
