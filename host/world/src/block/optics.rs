//! What a block does to light.

use super::{Block, Kind};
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

impl Block {
    /// As in 1.8 for the blocks of that version. Unknown blocks are opaque.
    pub(crate) fn optics(&self) -> Optics {
        *self.0.optics.get_or_init(|| {
            let mut optics = self.optics_in_1_8().or_else(|| self.later_optics()).unwrap_or(OPAQUE);
            if self.property("waterlogged") == Some("true") {
                optics.opacity = optics.opacity.max(WATER_OPACITY);
            }
            optics
        })
    }

    /// As in 26.2. An unknown block is taken for one of its family.
    pub(crate) fn modern_optics(&self) -> Optics {
        *self.0.modern_optics.get_or_init(|| {
            let state = State::named(self.state()).unwrap_or_else(|| State::nearest(self.state()));
            Optics { opacity: state.opacity, emission: state.emission, shape: state.light_shape }
        })
    }

    fn optics_in_1_8(&self) -> Option<Optics> {
        let [opacity, emission] = LIGHT_1_8.get(&self.legacy()?.id.to_string())?;
        Some(Optics { opacity: opacity.parse().ok()?, emission: emission.parse().ok()?, shape: 0 })
    }

    fn later_optics(&self) -> Option<Optics> {
        let kind = Kind::of(self.name())?;
        let emission = kind.emission.split(' ').find_map(|clause| {
            let Some((condition, level)) = clause.split_once(':') else { return clause.parse().ok() };
            let (key, value) = condition.split_once('=')?;
            level.parse().ok().filter(|_| self.property(key) == Some(value))
        });
        Some(Optics { opacity: kind.opacity.parse().ok()?, emission: emission.unwrap_or(0), shape: 0 })
    }
}
