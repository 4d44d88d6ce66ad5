//! What a block is to a mob that walks, swims or falls.

use std::ops::Deref;
use tickloom_physics::fluid::Fluid;
use tickloom_sdk::{Block, BlockId, Classify, host};
use tickloom_shapes::{v1_8, v26_2};

const WALKING: &str = include_str!("../../data/walking-26.2.csv");
const LIKE_STONE: &str = "wall,1,1,0.6,1.0";

/// What a walking mob takes a block for.
#[derive(Clone, Copy, PartialEq)]
pub enum Walk {
    Open,
    /// Open, with water in it.
    Watery,
    /// It counts as floor, open or not.
    Trapdoor,
    Wall,
    Fence,
    Hot,
    Prickly,
    Lava,
}

/// What a block does to a mob in it or on it.
#[derive(Clone, Copy, PartialEq)]
pub enum Effect {
    None,
    Magma,
    Campfire(f32),
    Fire(f32),
    Cactus,
    WitherRose,
    Portal,
    Bubbles { drags: bool },
    Ladder,
    Hay,
    Bed,
}

/// What some cells hold, so that a mob far from all of it skips the closer looks.
#[derive(Clone, Copy, Default)]
pub struct Near(pub u8);

impl Near {
    pub const WATER: u8 = 1;
    pub const LAVA: u8 = 2;
    pub const EFFECT: u8 = 4;
    pub const OPAQUE: u8 = 8;
    pub const BOXES: u8 = 16;

    #[inline(always)]
    pub fn has(self, any: u8) -> bool {
        self.0 & any != 0
    }
}

/// One for each block state that a run meets.
#[derive(Clone, Copy)]
pub struct Material {
    pub near: Near,
    details: &'static Details,
}

pub struct Details {
    pub state: v26_2::State,
    /// Its state in 1.8; air for a later block.
    pub legacy: v1_8::State,
    pub walk: Walk,
    pub is_solid: bool,
    pub friction: f32,
    pub speed_factor: f32,
    pub fluid: Option<Fluid>,
    pub effect: Effect,
}

impl Deref for Material {
    type Target = Details;

    #[inline(always)]
    fn deref(&self) -> &Details {
        self.details
    }
}

impl Material {
    #[inline(always)]
    pub fn is_opaque(self) -> bool {
        self.near.has(Near::OPAQUE)
    }

    #[inline(always)]
    pub fn has_boxes(self) -> bool {
        self.near.has(Near::BOXES)
    }
}

impl Classify for Material {
    fn classify(id: BlockId, block: &Block) -> Self {
        let state = v26_2::State::named(&block.state).unwrap_or_else(|| {
            let nearest = v26_2::State::nearest(&block.state);
            // A spawner names the same stand-in.
            if host::facts::get("loaded.spawning").flag() != Some(true) {
                host::blocks::stand_in(id, nearest.name());
            }
            nearest
        });
        let given =
            block.state.trim_end_matches(']').split(['[', ',']).filter_map(|pair| pair.split_once('='));
        let property = |key: &str| {
            let default = || state.defaults().find(|pair| pair.0 == key).map(|pair| pair.1);
            given.clone().find(|pair| pair.0 == key).map(|pair| pair.1).or_else(default)
        };

        let level = property("level").and_then(|level| level.parse().ok()).unwrap_or(0_u8);
        let fluid = state.fluid.map(|kind| Fluid {
            lava: kind == v26_2::Fluid::Lava,
            amount: if state.is_liquid_block && level < 8 { 8 - level } else { 8 },
            falling: state.is_liquid_block && level >= 8,
        });
        let row = row_of(state.name(), |condition| {
            condition.split_once('=').is_none_or(|(key, value)| property(key) == Some(value))
        });
        let [walk, opaque, solid, friction, speed_factor] = Vec::from_iter(row.split(','))[..] else {
            unreachable!("every row has every column")
        };
        let effect = effect(state.name(), |key| property(key) == Some("true"));
        let flags = [
            (Near::WATER, fluid.is_some_and(|fluid| !fluid.lava)),
            (Near::LAVA, fluid.is_some_and(|fluid| fluid.lava)),
            (Near::EFFECT, effect != Effect::None),
            (Near::OPAQUE, opaque == "1"),
            (Near::BOXES, !state.boxes.is_empty()),
        ];
        let legacy = block.legacy.and_then(|(id, meta)| v1_8::State::new(id, meta));
        let details = Details {
            state,
            legacy: legacy.unwrap_or(v1_8::State::AIR),
            walk: match walk {
                "open" if fluid.is_some() => Walk::Watery,
                "open" => Walk::Open,
                "trapdoor" => Walk::Trapdoor,
                "fence" => Walk::Fence,
                "hot" => Walk::Hot,
                "prickly" => Walk::Prickly,
                "lava" => Walk::Lava,
                _ => Walk::Wall,
            },
            is_solid: solid == "1" && !matches!(state.name(), "cobweb" | "bamboo_sapling"),
            friction: friction.parse().expect("the table has numbers"),
            speed_factor: speed_factor.parse().expect("the table has numbers"),
            fluid,
            effect,
        };
        Self {
            near: Near(flags.into_iter().filter(|flag| flag.1).map(|flag| flag.0).sum()),
            details: Box::leak(Box::new(details)),
        }
    }
}

/// The columns after `when`, of the block's row whose condition holds.
fn row_of(name: &str, holds: impl Fn(&str) -> bool) -> &'static str {
    let start = format!("\n{name},");
    let rows = WALKING.match_indices(&start).filter_map(|(at, _)| WALKING[at + start.len()..].lines().next());
    rows.filter_map(|row| row.split_once(',')).find(|row| holds(row.0)).map_or(LIKE_STONE, |row| row.1)
}

fn effect(name: &str, is_set: impl Fn(&str) -> bool) -> Effect {
    match name {
        "magma_block" => Effect::Magma,
        "campfire" if is_set("lit") => Effect::Campfire(1.0),
        "soul_campfire" if is_set("lit") => Effect::Campfire(2.0),
        "fire" => Effect::Fire(1.0),
        "soul_fire" => Effect::Fire(2.0),
        "cactus" => Effect::Cactus,
        "wither_rose" => Effect::WitherRose,
        "nether_portal" => Effect::Portal,
        "bubble_column" => Effect::Bubbles { drags: is_set("drag") },
        "ladder" | "vine" => Effect::Ladder,
        "hay_block" => Effect::Hay,
        _ if name.ends_with("_bed") => Effect::Bed,
        _ => Effect::None,
    }
}
