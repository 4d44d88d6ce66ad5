//! What a block does to light.

use super::LegacyId;
use super::kind::Kind;
use crate::table::Table;
use tickloom_shapes::v26_2::State;

const LIGHT_1_8: Table = Table(include_str!("../../data/light-1.8.tsv"));
const OPAQUE: Optics = Optics { opacity: 15, emission: 0, shape: 0 };
const WATER_OPACITY: u8 = 3;

/// How much light a block takes away and gives, each from 0 to 15.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Optics {
    pub opacity: u8,
    pub emission: u8,
    /// The faces that stop light, for [`tickloom_shapes::v26_2::seals_light`]; 0 for none.
    pub shape: u8,
}

impl Optics {
    pub fn classic<'a>(
        name: &str,
        old: Option<LegacyId>,
        property: impl Fn(&str) -> Option<&'a str>,
    ) -> Self {
        let mut optics =
            old.and_then(Self::in_1_8).or_else(|| Self::later(name, &property)).unwrap_or(OPAQUE);
        if property("waterlogged") == Some("true") {
            optics.opacity = optics.opacity.max(WATER_OPACITY);
        }
        optics
    }

    pub fn modern(state: &str) -> Self {
        let state = State::named(state).unwrap_or_else(|| State::nearest(state));
        Self { opacity: state.opacity, emission: state.emission, shape: state.light_shape }
    }

    fn in_1_8(old: LegacyId) -> Option<Self> {
        let [opacity, emission] = LIGHT_1_8.get(&old.id.to_string())?;
        Some(Self { opacity: opacity.parse().ok()?, emission: emission.parse().ok()?, shape: 0 })
    }

    fn later<'a>(name: &str, property: impl Fn(&str) -> Option<&'a str>) -> Option<Self> {
        let kind = Kind::of(name)?;
        let emission = kind.emission.split(' ').find_map(|clause| {
            let Some((condition, level)) = clause.split_once(':') else { return clause.parse().ok() };
            let (key, value) = condition.split_once('=')?;
            level.parse().ok().filter(|_| property(key) == Some(value))
        });
        Some(Self { opacity: kind.opacity.parse().ok()?, emission: emission.unwrap_or(0), shape: 0 })
    }
}
