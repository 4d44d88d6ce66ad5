//! For a mechanic that cannot obey what another plugin has written to one of its entities.

use crate::{Body, EntityId, Problem, Result, Value, host};

/// Names the writer and the entity. `what` completes "wrote …", and `why` says what would do instead.
#[cold]
pub fn refuse(id: EntityId, what: &str, why: &str) -> Problem {
    let writer = match host::entities::writer(id) {
        host if host == "host" => "the scenario".to_owned(),
        plugin => format!("`{plugin}`"),
    };
    Problem::new(format!("{writer} wrote {what} to a {}, but {why}", host::entities::kind(id)))
}

/// Refuses a body of another size than the mechanic's. One with no size leaves that to the mechanic.
pub fn keep_size(written: &Body, width: f32, height: f32) -> Result {
    if [(width, height), (0.0, 0.0)].contains(&(written.width, written.height)) {
        return Ok(());
    }
    let what = format!("the size {} by {}", written.width, written.height);
    Err(refuse(written.id, &what, &format!("its size is {width} by {height}; leave that as it is")))
}

/// A tag as `read` takes it, or `None` if it is not set. Any other value is refused; `wanted` says what would do.
pub fn tag<T>(
    id: EntityId,
    name: &str,
    wanted: &str,
    read: impl Fn(&Value) -> Option<T>,
) -> Result<Option<T>> {
    match host::entities::tag(id, name) {
        Value::None => Ok(None),
        value => read(&value).map(Some).ok_or_else(|| {
            refuse(id, &format!("{value} as the tag {name}"), &format!("that takes {wanted}"))
        }),
    }
}

/// As [`tag`], for a number that the mechanic counts on from there. The tag is cleared, since it would go stale.
pub fn take_tag<T>(
    id: EntityId,
    name: &str,
    wanted: &str,
    read: impl Fn(&Value) -> Option<T>,
) -> Result<Option<T>> {
    let value = tag(id, name, wanted, read)?;
    if value.is_some() {
        host::entities::set_tag(id, name, &Value::None);
    }
    Ok(value)
}

/// Refuses another value in a tag that only shows what the mechanic does.
pub fn keep_tag(id: EntityId, name: &str, shown: &Value, instead: &str) -> Result {
    if host::entities::tag(id, name) == *shown {
        return Ok(());
    }
    Err(refuse(id, &format!("the tag {name}"), &format!("that is only there to be read; {instead}")))
}
