//! What a block says of the build that it is in.

use tickloom_sdk::{Block, BlockId, Classify};
use tickloom_shapes::v26_2::{FloorFor, Fluid, State};

/// The floors that the game's terrain is made of, by how their names end.
const NATURAL: [&str; 39] = [
    ":stone",
    ":granite",
    ":diorite",
    ":andesite",
    ":deepslate",
    ":tuff",
    "calcite",
    "dirt",
    "podzol",
    "grass_block",
    "mycelium",
    ":mud",
    "clay",
    "gravel",
    "sand",
    ":sandstone",
    ":red_sandstone",
    "terracotta",
    "snow",
    "snow_block",
    "ice",
    "moss_block",
    "dripstone_block",
    "sculk",
    "_ore",
    "basalt",
    "netherrack",
    "soul_soil",
    ":blackstone",
    "nylium",
    "wart_block",
    "magma_block",
    "end_stone",
    ":obsidian",
    "amethyst_block",
    "_log",
    "_stem",
    "mushroom_block",
    "coral_block",
];

/// What the model of mobs does not follow, by how the blocks' names end.
const SIGNS: [(Sign, &[&str]); 3] = [
    (Sign::Redstone, &["dispenser", "piston", "observer", "tripwire", "pressure_plate"]),
    (Sign::Lure, &["turtle_egg"]),
    (
        Sign::Snare,
        &[
            "cobweb",
            "powder_snow",
            "sweet_berry_bush",
            "honey_block",
            "slime_block",
            "scaffolding",
            "pointed_dripstone",
        ],
    ),
];
/// What may kill a mob, or bring it to its death.
const MEANS: [&str; 8] =
    ["trapdoor", "magma_block", "campfire", "cactus", "wither_rose", "nether_portal", ":fire", "soul_fire"];
/// What players put into farms, and the game hardly anywhere.
const FITTINGS: [&str; 5] = ["hopper", "observer", "wither_rose", "nether_portal", "turtle_egg"];

#[derive(Clone, Copy, PartialEq)]
pub enum Sign {
    Redstone,
    Lure,
    Snare,
}

#[derive(Clone, Copy)]
pub struct Part {
    pub flags: u8,
    pub sign: Option<Sign>,
    pub name: &'static str,
}

impl Part {
    /// Some monster can spawn on it.
    pub const FLOOR: u8 = 1;
    pub const FULL: u8 = 2;
    /// It is a floor that terrain does not have.
    pub const CRAFTED: u8 = 4;
    pub const WATER: u8 = 8;
    pub const MEANS: u8 = 16;
    pub const FITTING: u8 = 32;
    pub const TRAPDOOR: u8 = 64;
    pub const SPAWNER: u8 = 128;

    #[inline(always)]
    pub fn has(self, any: u8) -> bool {
        self.flags & any != 0
    }
}

impl Classify for Part {
    fn classify(_: BlockId, block: &Block) -> Self {
        let state = State::named(&block.state).unwrap_or_else(|| State::nearest(&block.state));
        let name = format!(":{}", state.name());
        let is_any = |endings: &[&str]| endings.iter().any(|ending| name.ends_with(ending));
        let is_floor = matches!(state.floor_for, FloorFor::All | FloorFor::FireImmune);
        let flags = [
            (Self::FLOOR, is_floor),
            (Self::FULL, state.is_full_box),
            (Self::CRAFTED, is_floor && !is_any(&NATURAL)),
            (Self::WATER, state.fluid == Some(Fluid::Water) && state.is_liquid_block),
            (Self::MEANS, state.fluid.is_some() || is_any(&MEANS)),
            (Self::FITTING, is_any(&FITTINGS) || block.state.ends_with("bubble_column[drag=false]")),
            (Self::TRAPDOOR, is_any(&["trapdoor"])),
            (Self::SPAWNER, is_any(&[":spawner", "trial_spawner"])),
        ];
        Self {
            flags: flags.into_iter().filter(|flag| flag.1).map(|flag| flag.0).sum(),
            sign: SIGNS.into_iter().find(|(_, endings)| is_any(endings)).map(|sign| sign.0),
            name: state.name(),
        }
    }
}
