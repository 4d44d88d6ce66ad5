//! Roughly what a block offers to stand on: enough to place a player, not to move one.

use super::Block;
use crate::name;
use crate::table::Table;

const TOPS: Table = Table(include_str!("../../data/tops.tsv"));

impl Block {
    /// The height above its cell's floor at which a player stands on it, if one can.
    pub fn top(&self) -> Option<f64> {
        let Some([usual]) = self.partial_shape() else { return Some(1.0) };
        match (self.property("type"), self.property("half"), self.property("layers")) {
            (Some("top" | "double"), ..) | (_, Some("top"), _) => Some(1.0),
            (.., Some(layers)) => {
                layers.parse().ok().filter(|&layers: &f64| layers > 1.0).map(|layers| (layers - 1.0) / 8.0)
            }
            _ => usual.parse().ok(),
        }
    }

    /// Whether it fills its cell. Unknown blocks are taken to.
    pub fn is_whole_cube(&self) -> bool {
        self.partial_shape().is_none() || self.property("type") == Some("double")
    }

    fn partial_shape(&self) -> Option<[&'static str; 1]> {
        TOPS.get(name::vanilla(self.name())?)
    }
}

#[cfg(test)]
mod tests {
    use crate::Block;

    #[test]
    fn players_stand_on_shapes_and_fall_through_plants() {
        let top = |text| Block::parse(text).unwrap().top();
        let blocks = [
            "stone",
            "mod:ore",
            "oak_slab",
            "oak_slab[type=top]",
            "oak_fence",
            "snow[layers=3]",
            "snow",
            "poppy",
            "water",
        ];
        assert_eq!(
            blocks.map(top),
            [Some(1.0), Some(1.0), Some(0.5), Some(1.0), Some(1.5), Some(0.25), None, None, None]
        );
    }
}
