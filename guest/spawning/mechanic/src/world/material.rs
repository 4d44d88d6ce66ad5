//! What the spawner needs to know about a block.

use tickloom_sdk::host::blocks;
use tickloom_sdk::{Block, BlockId, Classify};
use tickloom_shapes::{v1_8, v1_16_1};

const NORMAL_CUBE: u8 = 1;
const SOLID_TOP: u8 = 2;
const LIQUID: u8 = 4;
const BORROWS_LIGHT: u8 = 8;
const DIMS_LIGHT: u8 = 16;
const FORBIDS_SPAWNS: u8 = 32;

const BEDROCK: u8 = 7;
const BARRIER: u8 = 166;
const LAST_BLOCK: u16 = 197;

/// Blocks of 1.8 that stand in, with the same properties, for later ones whose names end likewise.
const FAMILIES: [(&str, &str); 11] = [
    ("_stairs", "oak_stairs"),
    ("_slab", "oak_slab"),
    ("_fence", "oak_fence"),
    ("_fence_gate", "oak_fence_gate"),
    ("_wall", "cobblestone_wall"),
    ("_trapdoor", "oak_trapdoor"),
    ("_door", "oak_door"),
    ("_carpet", "white_carpet"),
    ("_leaves", "oak_leaves"),
    ("_glass", "glass"),
    ("_bars", "iron_bars"),
];

include!(concat!(env!("OUT_DIR"), "/blocks.rs"));

/// A block of 1.8.
#[derive(Clone, Copy)]
pub struct Material {
    pub state: v1_8::State,
    pub properties: Properties,
}

/// How a block bears on spawning.
#[derive(Clone, Copy, Default)]
pub struct Properties(u8);

impl Properties {
    #[inline]
    pub fn is_normal_cube(self) -> bool {
        self.0 & NORMAL_CUBE != 0
    }

    /// Whether a mob may spawn on top of it.
    #[inline]
    pub fn is_floor(self) -> bool {
        self.0 & (SOLID_TOP | FORBIDS_SPAWNS) == SOLID_TOP
    }

    #[inline]
    pub fn is_liquid(self) -> bool {
        self.0 & LIQUID != 0
    }

    #[inline]
    pub fn borrows_light(self) -> bool {
        self.0 & BORROWS_LIGHT != 0
    }

    #[inline]
    pub fn dims_light(self) -> bool {
        self.0 & DIMS_LIGHT != 0
    }
}

impl Material {
    pub const AIR: Self = Self { state: v1_8::State::AIR, properties: Properties(0) };

    fn of(block: &Block) -> Option<Self> {
        let state = block.legacy.and_then(|(id, meta)| v1_8::State::new(id, meta))?;
        let forbids = if matches!(state.id(), BEDROCK | BARRIER) { FORBIDS_SPAWNS } else { 0 };
        let properties = PROPERTIES[usize::from(state.id())][usize::from(state.meta())];
        Some(Self { state, properties: Properties(properties | forbids) })
    }

    fn named(text: &str) -> Option<Self> {
        Self::of(&blocks::describe(blocks::resolve(text).ok()?))
    }
}

impl Classify for Material {
    fn classify(id: BlockId, block: &Block) -> Self {
        Self::of(block).unwrap_or_else(|| {
            if block.legacy.is_some_and(|(id, _)| id <= LAST_BLOCK) {
                blocks::stand_in(id, "air, as the game takes metadata that it does not know");
                return Self::AIR;
            }
            let (name, material) = stand_in(&block.state);
            if !block.state.ends_with("_air") {
                blocks::stand_in(id, name);
            }
            material
        })
    }
}

/// For a block that 1.8 lacks: one of its family, or else one that is as much in the way.
fn stand_in(state: &str) -> (&'static str, Material) {
    let (name, properties) = state.split_at(state.find('[').unwrap_or(state.len()));
    let relative =
        FAMILIES.into_iter().find(|(ending, _)| name.ends_with(ending)).and_then(|(_, relative)| {
            let material =
                Material::named(&format!("{relative}{properties}")).or_else(|| Material::named(relative))?;
            Some((relative, material))
        });
    relative.unwrap_or_else(|| {
        let nearest = v1_16_1::State::named(state).unwrap_or_else(|| v1_16_1::State::nearest(state));
        let name = match nearest.shape() {
            shape if shape.cube => "stone",
            shape if !shape.boxes.is_empty() => "flower_pot",
            _ if nearest.fluid().is_some() => "water",
            _ => "air",
        };
        (name, Material::named(name).expect("1.8 has every stand-in"))
    })
}
