//! Names and properties from before 1.13, which old structure files and litematics hold.

use super::{Block, LegacyId};
use crate::name;
use crate::table::Table;

const OLD_NAMES: Table = Table(include_str!("../../data/old-names.tsv"));
const COLOURS: &str =
    "white orange magenta light_blue yellow lime pink gray silver cyan purple blue brown green red black";
const WOODS: &str = "oak spruce birch jungle acacia dark_oak";

/// For a property that became part of the name or changed its meaning: its values in order, and
/// how much each step adds to the metadata. Other properties go by their present names.
fn steps(id: u16, key: &str) -> Option<(&'static str, u8)> {
    Some(match (id, key) {
        (_, "color") => (COLOURS, 1),
        (5 | 17 | 18 | 125 | 126, "variant") | (6, "type") => (WOODS, 1),
        (161 | 162, "variant") => ("acacia dark_oak", 1),
        (17 | 162, "axis") => ("y x z none", 4),
        (_, "decayable") => ("true false", 4),
        (_, "check_decay" | "seamless" | "nodrop") => ("false true", 8),
        (_, "wet" | "explode") => ("false true", 1),
        (44 | 126 | 182 | 205, "half") => ("bottom top", 8),
        (1, "variant") => ("stone granite smooth_granite diorite smooth_diorite andesite smooth_andesite", 1),
        (3, "variant") => ("dirt coarse_dirt podzol", 1),
        (12, "variant") => ("sand red_sand", 1),
        (24, "type") => ("sandstone chiseled_sandstone smooth_sandstone", 1),
        (31, "type") => ("dead_bush tall_grass fern", 1),
        (38, "type") => (
            "poppy blue_orchid allium houstonia red_tulip orange_tulip white_tulip pink_tulip oxeye_daisy",
            1,
        ),
        (43 | 44, "variant") => {
            ("stone sandstone wood_old cobblestone brick stone_brick nether_brick quartz", 1)
        }
        (50 | 75 | 76 | 77 | 143, "facing") => ("down east west south north up", 1),
        (69, "facing") => ("down_x east west south north up_z up_x down_z", 1),
        (97, "variant") => ("stone cobblestone stone_brick mossy_brick cracked_brick chiseled_brick", 1),
        (98, "variant") => ("stonebrick mossy_stonebrick cracked_stonebrick chiseled_stonebrick", 1),
        (99 | 100, "variant") => (
            "all_inside north_west north north_east west center east south_west south south_east stem - - - all_outside all_stem",
            1,
        ),
        (139, "variant") => ("cobblestone mossy_cobblestone", 1),
        (140, "legacy_data") => ("0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15", 1),
        (144, "facing") => ("down up north south west east", 1),
        (145, "damage") => ("0 1 2", 4),
        (155, "variant") => ("default chiseled lines_y lines_x lines_z", 1),
        (168, "variant") => ("prismarine prismarine_bricks dark_prismarine", 1),
        (175, "variant") => ("sunflower syringa double_grass double_fern double_rose paeonia", 1),
        (179, "type") => ("red_sandstone chiseled_red_sandstone smooth_red_sandstone", 1),
        _ => return None,
    })
}

impl LegacyId {
    /// The id that went with a name in 1.12, such as 35 for `minecraft:wool`.
    pub fn id_named(name: &str) -> Option<u16> {
        OLD_NAMES.get(name::vanilla(name)?).and_then(|[id]| id.parse().ok())
    }
}

impl Block {
    /// Takes this for a state of 1.12 or earlier, such as `minecraft:wool[color=red]`, and gives
    /// the block that it stood for. `None` if the game had no block of that name then.
    pub fn flattened(&self) -> Option<Self> {
        let id = LegacyId::id_named(self.name())?;
        let (mut meta, mut others) = (0, Vec::new());
        for (key, value) in self.properties() {
            match steps(id, key) {
                Some((values, step)) => {
                    meta |= values.split(' ').position(|known| known == value)? as u8 * step
                }
                None => others.push((key, value)),
            }
        }
        let old = LegacyId { id, meta };
        Some(Self::new(self.name(), others).closest_variant(old))
    }
}
