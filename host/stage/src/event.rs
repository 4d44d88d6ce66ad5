//! One thing that happened.

use std::fmt;
use std::sync::Arc;
use tickloom_world::{EntityId, Value};

/// One thing that happened in a run.
///
/// Besides the plugins' own kinds, there are these:
///
/// | Kind | Fields |
/// | --- | --- |
/// | `phase` | `from`, `to`, `number`, `cause` |
/// | `spawn` | those of `body`; in a trace also at the start, for each entity already in play |
/// | `body` | `x`, `y`, `z`, `vx`, `vy`, `vz`, `yaw`, `pitch`, `health`, `width`, `height` |
/// | `remove` | none |
/// | `fill` | `from`, `to`, `block` |
/// | `hook` | `hook`, `change`: how a mod altered a hook's call in this tick |
/// | `say` | `text`: a line for the user |
/// | `log` | `level`, `text` |
#[derive(Clone, Debug, PartialEq)]
pub struct Event {
    /// The tick in or before which it happened; 0 for the start.
    pub tick: u64,
    /// What sort of event it is, and who made it.
    pub kind: Arc<Kind>,
    /// The entity that it concerns.
    pub entity: Option<EntityName>,
    /// One for each of the kind's fields.
    pub values: Vec<Value>,
}

/// A sort of event, from one plugin.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Kind {
    /// The plugin's id, or `host`.
    pub plugin: String,
    /// Such as `phase`.
    pub name: String,
    /// The names of the values.
    pub fields: Vec<String>,
}

/// An entity as users and files name it: `zombie` for the first of its kind, then `zombie#2`.
/// Unlike the id, this does not depend on what other mechanics have spawned.
#[derive(Clone, Debug)]
pub struct EntityName {
    /// Its id in the run.
    pub id: EntityId,
    /// Such as `minecraft:zombie`.
    pub kind: Arc<str>,
    /// Counts from 1 within the kind.
    pub number: u32,
}

impl Event {
    /// The value of a field, or [`Value::None`].
    pub fn get(&self, field: &str) -> &Value {
        self.fields().find(|(name, _)| *name == field).map_or(&Value::None, |(_, value)| value)
    }

    /// The text in a field, or "".
    pub fn text(&self, field: &str) -> &str {
        self.get(field).as_str().unwrap_or_default()
    }

    /// Each field's name and value.
    pub fn fields(&self) -> impl Iterator<Item = (&str, &Value)> {
        self.kind.fields.iter().map(String::as_str).zip(&self.values)
    }

    /// Whether it is of this kind.
    pub fn is(&self, kind: &str) -> bool {
        self.kind.name == kind
    }
}

impl EntityName {
    /// Whether a user who types this means the entity.
    pub fn is_called(&self, text: &str) -> bool {
        Self::matcher(text)(self)
    }

    /// [`Self::is_called`], with the text read once for many entities.
    pub(crate) fn matcher(text: &str) -> impl Fn(&Self) -> bool {
        let (kind, number) = text.split_once('#').unwrap_or((text, "1"));
        let number = number.parse().ok();
        move |name: &Self| {
            number == Some(name.number)
                && (*name.kind == *kind || name.kind.strip_prefix("minecraft:") == Some(kind))
        }
    }
}

impl PartialEq for EntityName {
    fn eq(&self, other: &Self) -> bool {
        self.number == other.number && self.kind == other.kind
    }
}

impl fmt::Display for EntityName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.kind.strip_prefix("minecraft:").unwrap_or(&self.kind))?;
        if self.number > 1 { write!(f, "#{}", self.number) } else { Ok(()) }
    }
}
