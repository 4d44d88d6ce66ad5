//! Later blocks under the rules of 1.8.9.

use tickloom_shapes::{v1_8, v1_16_1};

const LAST_LEGACY_ID: u16 = 197;

/// A block's id and metadata before 1.13.
type Number = (u16, u8);

/// A block's state in 1.8.9, or as the error one that stands in for it. `number_of` looks up a block by name.
pub fn legacy_state(
    state: &str,
    number: Option<Number>,
    number_of: impl FnOnce(&str) -> Option<Number>,
) -> Result<v1_8::State, v1_8::State> {
    let exact = |number: Option<Number>| number.and_then(|(id, meta)| v1_8::State::new(id, meta));
    exact(number).ok_or_else(|| {
        // The game's client reads an id or metadata that it does not know as air.
        let unused = state.starts_with("unknown:") || number.is_some_and(|(id, _)| id <= LAST_LEGACY_ID);
        let like = if unused { "air".to_owned() } else { legacy_stand_in(state) };
        exact(number_of(&like)).unwrap_or(v1_8::State::AIR)
    })
}

/// A block of 1.8 that is like a later one.
fn legacy_stand_in(state: &str) -> String {
    let like = v1_16_1::State::nearest(state);
    let known = v1_16_1::State::named(state).unwrap_or(like);
    if known.shape().boxes.is_empty() {
        return if known.fluid().is_some() { "water" } else { "air" }.to_owned();
    }
    let kept = ["facing", "half", "hinge", "open", "type"].into_iter();
    let properties: Vec<_> = kept.filter_map(|key| Some(format!("{key}={}", like.property(key)?))).collect();
    // A name such as `crimson_stem` ends like a plant's, but the block has boxes.
    let name = if matches!(like.name(), "air" | "chain" | "lantern") { "stone" } else { like.name() };
    format!("{name}[{}]", properties.join(","))
}
