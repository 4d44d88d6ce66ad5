//! Finds a version's state for a block as any version since 1.13 writes it.

use crate::names::{family, split, value};
use crate::states::{State, Version};

/// Where the table has no defaults, a property that is left out takes the first of these that it has, or else its first value.
const DEFAULT_VALUES: [&str; 7] = ["false", "bottom", "none", "lower", "foot", "wall", "y"];

impl<V: Version> State<V> {
    /// The state written as `minecraft:name[key=value,…]`, if this version has one with that meaning.
    /// Properties of other versions are passed over, and those left out take their usual values.
    pub fn named(text: &str) -> Option<Self> {
        let (name, properties) = split(text);
        let name = renamed::<V>(name);
        let lying_chain = name == "chain" && value(properties, "axis").is_some_and(|axis| axis != "y");
        if lying_chain { None } else { with_properties(name, properties) }
    }

    /// A stand-in for a block that [`State::named`] does not know: one of its family, with the same
    /// properties, or else stone.
    pub fn nearest(text: &str) -> Self {
        let (name, properties) = split(text);
        let name = renamed::<V>(family(name));
        with_properties(name, properties)
            .or_else(|| with_properties(name, ""))
            .expect("each version has every stand-in")
    }
}

fn renamed<V: Version>(name: &str) -> &str {
    V::RENAMED.iter().find(|(other, _)| *other == name).map_or(name, |renamed| renamed.1)
}

fn with_properties<V: Version>(name: &str, properties: &str) -> Option<State<V>> {
    let (block, entry) = V::TABLE.block(name)?;
    let default = entry.default.map(|default| State::<V>::new(block, entry.first + default, false));
    let mut offset = 0;
    for &(key, values) in entry.properties {
        let index_of = |wanted: &str| values.iter().position(|&value| value == wanted);
        let index = match value(properties, key) {
            // Before 1.16 the sides of a wall were flags.
            Some("true") => index_of("true").or_else(|| index_of("low"))?,
            Some("false") => index_of("false").or_else(|| index_of("none"))?,
            Some(given) => index_of(given)?,
            None if default.is_some() => index_of(default?.property(key)?)?,
            None if key == "up" && name.ends_with("_wall") => index_of("true")?,
            None => DEFAULT_VALUES.into_iter().find_map(index_of).unwrap_or(0),
        };
        offset = offset * values.len() + index;
    }
    // Later versions let more blocks hold water.
    let has_own = entry.properties.iter().any(|(key, _)| *key == "waterlogged");
    let waterlogged = !has_own && value(properties, "waterlogged") == Some("true");
    Some(State::new(block, entry.first + offset as u16, waterlogged))
}

#[cfg(test)]
mod tests {
    use crate::v1_16_1::State;
    use crate::v26_2::collision;

    #[test]
    fn states_have_the_games_numbers() {
        assert_eq!(State::named("minecraft:air"), Some(State::AIR));
        let ladder = State::named("minecraft:ladder[facing=west,waterlogged=false]").unwrap();
        assert_eq!(
            (ladder.number(), ladder.property("facing"), ladder.climbable()),
            (3642, Some("west"), true)
        );
    }

    #[test]
    fn every_state_is_found_by_its_text() {
        let states: Vec<_> = (0..).map_while(State::numbered).collect();
        assert_eq!(states.len(), 17_104);
        for state in states {
            let properties: Vec<_> =
                state.properties().map(|(key, value)| format!("{key}={value}")).collect();
            assert_eq!(State::named(&format!("{}[{}]", state.name(), properties.join(","))), Some(state));
        }
    }

    #[test]
    fn a_bare_name_of_26_2_is_its_default_state() {
        assert_eq!((0..).map_while(collision::State::numbered).count(), 32_366);
        assert_eq!(collision::State::named("red_bed").unwrap().number(), 2158);
        assert_eq!(collision::State::nearest("mymod:tin_chain").name(), "iron_chain");
    }

    #[test]
    fn other_versions_are_understood() {
        assert_eq!(State::named("dirt_path"), State::named("grass_path"));
        assert_eq!(
            State::named("cobblestone_wall[east=true]"),
            State::named("cobblestone_wall[east=low,up=true]")
        );
        assert_eq!(State::named("oak_leaves[waterlogged=true]").unwrap().fluid().unwrap().amount, 8);
        assert_eq!(State::named("chain[axis=x]"), None);
        assert_eq!(State::named("oak_slab[type=sideways]"), None);
    }

    #[test]
    fn a_stand_in_keeps_the_family_and_the_properties() {
        assert_eq!(
            Some(State::nearest("minecraft:cherry_slab[type=top]")),
            State::named("oak_slab[type=top]")
        );
        assert_eq!(State::nearest("mymod:ore").name(), "stone");
        assert!(crate::names::FAMILIES.iter().all(|(name, _)| State::named(name).is_some()));
    }
}
