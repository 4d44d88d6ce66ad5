//! What the fight needs to know about a block.

use tickloom_sdk::{Aabb, Block, BlockId, Classify, host};
use tickloom_shapes::v1_16_1::State;

/// On each line a blast resistance, then the blocks that have it.
const RESISTANCES: &str = include_str!("../../data/resistances.txt");

const UNBREAKABLE: [&str; 16] = [
    "barrier",
    "bedrock",
    "chain_command_block",
    "command_block",
    "crying_obsidian",
    "end_gateway",
    "end_portal",
    "end_portal_frame",
    "end_stone",
    "iron_bars",
    "jigsaw",
    "moving_piston",
    "obsidian",
    "repeating_command_block",
    "respawn_anchor",
    "structure_block",
];

/// Endings of the names of blocks that have a shape, but do not count as ground.
const NOT_GROUND: [&str; 13] = [
    "_carpet",
    "_head",
    "_skull",
    "chorus_flower",
    "chorus_plant",
    "cocoa",
    "comparator",
    "end_rod",
    "flower_pot",
    "ladder",
    "lily_pad",
    "repeater",
    "scaffolding",
];

/// Endings of the names of blocks that have no shape, but count as ground.
const GROUND_WITHOUT_SHAPE: [&str; 3] = ["_banner", "_pressure_plate", "_sign"];

/// What happens when the dragon flies into a block.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Wall {
    Ignored,
    Breaks,
    Stops,
}

/// How far a block counts as ground.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Surface {
    None,
    Leaves,
    Solid,
}

/// What a ray meets in a cell.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shape {
    Nothing,
    Cube,
    /// Iron bars, whose arms follow their neighbours.
    Bars,
    Other,
}

#[derive(Clone, Copy)]
pub struct Material {
    pub wall: Wall,
    pub surface: Surface,
    pub shape: Shape,
    pub state: State,
    pub is_air: bool,
}

impl Material {
    /// Reads through the table, from the end, where the island's blocks are.
    pub fn resistance(self) -> f32 {
        let name = self.state.name();
        let lists = |line: &&str| line.contains(name) && line.split(' ').any(|listed| listed == name);
        let line = RESISTANCES.lines().rfind(lists);
        line.and_then(|line| line.split(' ').next()?.parse().ok()).expect("the table has every block of 1.16")
    }

    pub fn is(self, name: &str) -> bool {
        self.state.name() == name
    }

    pub fn boxes(self) -> &'static [Aabb] {
        self.state.shape().boxes
    }
}

impl Classify for Material {
    fn classify(id: BlockId, block: &Block) -> Self {
        let state = State::named(&block.state).unwrap_or_else(|| {
            let state = State::nearest(&block.state);
            host::blocks::stand_in(id, state.name());
            state
        });
        let name = state.name();
        let is_air = matches!(name, "air" | "cave_air" | "void_air");
        let wall = match name {
            _ if is_air => Wall::Ignored,
            "fire" | "soul_fire" => Wall::Ignored,
            _ if UNBREAKABLE.contains(&name) => Wall::Stops,
            _ => Wall::Breaks,
        };
        let shape = match name {
            "iron_bars" => Shape::Bars,
            _ if state.shape().boxes.is_empty() => Shape::Nothing,
            _ if state.shape().cube => Shape::Cube,
            _ => Shape::Other,
        };
        Self { wall, surface: surface(state), shape, state, is_air }
    }
}

fn surface(state: State) -> Surface {
    let name = state.name();
    let ends_in = |endings: &[&str]| endings.iter().any(|ending| name.ends_with(ending));
    let is_not_ground =
        ends_in(&NOT_GROUND) && name != "piston_head" || name == "snow" || name.starts_with("potted_");
    let obstructs =
        if state.shape().boxes.is_empty() { ends_in(&GROUND_WITHOUT_SHAPE) } else { !is_not_ground };
    if name.ends_with("_leaves") {
        Surface::Leaves
    } else if obstructs || state.fluid().is_some() {
        Surface::Solid
    } else {
        Surface::None
    }
}
