//! What others have done to the entities that a mechanic watches.

use crate::host::Change;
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
        changes.refill(host::entities::take_change());
        changes
    }

    /// Becomes this change and all that wait after it. A list costs more than a single change, which is the usual case.
    #[inline]
    pub(crate) fn refill(&mut self, first: Option<Change>) {
        self.changed.clear();
        self.retagged.clear();
        self.removed.clear();
        let Some(first) = first else { return };
        self.add(&first);
        if !first.last {
            host::entities::take_changes().iter().for_each(|change| self.add(change));
        }
    }

    #[inline]
    fn add(&mut self, change: &Change) {
        if change.removed {
            return self.removed.push(change.body.id);
        }
        self.changed.push(change.body);
        if change.retagged {
            self.retagged.push(change.body.id);
        }
    }
}
