//! A block, as far as it matters to a moving player.

use tickloom_physics::Version;
use tickloom_sdk::{Aabb, Block, BlockId, Classify, host};
use tickloom_shapes::states::{self, Fluid, Shape};
use tickloom_shapes::{v1_8, v1_16_1, v26_2};

thread_local! {
    /// Whose table blocks are looked up in. It holds for the whole instance.
    pub static TABLE: std::cell::Cell<Version> = const { std::cell::Cell::new(Version::V1_8_9) };
    /// The [`oddities`] of all blocks that have been looked up.
    pub static SEEN: std::cell::Cell<u8> = const { std::cell::Cell::new(0) };
}

/// What few blocks do. Most courses have none of them, and their ticks need not ask.
pub mod oddities {
    pub const SLIPPERY: u8 = 1;
    /// Has a factor for speed or for jumps.
    pub const SLOWS: u8 = 2;
    pub const BOUNCES: u8 = 4;
    /// Is solid above its own cell, as a fence is.
    pub const JUTS_UP: u8 = 8;
    /// Likewise on another side, as a piston's head is.
    pub const JUTS_AROUND: u8 = 16;
    pub const ACTS: u8 = 32;
}

pub const USUAL_SLIPPERINESS: f32 = 0.6;

pub static NO_SHAPE: Shape = Shape::new(&[], [&[]; 3], false);

/// Bits that can be gathered over many cells, so that a tick skips the rules that cannot apply.
pub mod traits {
    pub const SOLID: u8 = 1;
    pub const WATER: u8 = 2;
    pub const LAVA: u8 = 4;
    pub const PUSHES_OUT: u8 = 8;
    /// A ladder, a vine or an open trapdoor.
    pub const MAY_CLIMB: u8 = 16;
    /// Does something to a player who touches it.
    pub const ACTS: u8 = 32;
    /// Is solid beyond its own cell, as a fence is.
    pub const JUTS_OUT: u8 = 64;
    /// Has a shape that depends on the player, or on where it stands.
    pub const VARIES: u8 = 128;
}

#[derive(Clone, Copy)]
pub struct Cell {
    pub traits: u8,
    pub kind: Kind,
    pub fluid: Option<Fluid>,
    pub stops_flow: bool,
    /// The sides, seen from a falling liquid, on which it pulls that down.
    pub sturdy: u8,
    /// 1 for a fence and 2 for a wall or a gate, in 26.2.
    pub tall: u8,
    /// The first letter of the way in which a ladder or a trapdoor faces.
    pub facing: u8,
    pub slipperiness: f32,
    pub speed_factor: f32,
    pub jump_factor: f32,
    pub bounce: f32,
    pub max_offset: f32,
    /// In 1.8.9, where boxes may depend on neighbours. Otherwise air.
    pub old_state: v1_8::State,
    /// From 1.16.1 on.
    pub shape: &'static Shape,
    pub second_shape: &'static Shape,
}

/// The blocks that have rules of their own.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Other,
    Air,
    Water,
    Ladder,
    /// Vines and the like.
    Climbable,
    /// Only in 26.2. Before, it is climbable and keeps one shape.
    Scaffolding,
    OpenTrapdoor,
    Slime,
    Bed,
    Cobweb,
    /// Only in 1.8.9, where it slows by touch.
    SoulSand,
    BerryBush,
    Honey,
    PowderSnow,
    RisingBubbles,
    SinkingBubbles,
    EndPortal,
}

impl Classify for Cell {
    fn classify(id: BlockId, block: &Block) -> Self {
        match TABLE.get() {
            Version::V1_8_9 => Self::from_1_8(old_state(id, block)),
            Version::V1_16_1 => Self::from_state::<v1_16_1::V1_16_1>(state(id, block)),
            Version::V26_2 => Self::from_state::<v26_2::collision::V26_2>(state(id, block)),
        }
    }
}

fn old_state(id: BlockId, block: &Block) -> v1_8::State {
    let number_of = |like: &str| host::blocks::describe(host::blocks::resolve(like).ok()?).legacy;
    tickloom_physics::legacy_state(&block.state, block.legacy, number_of).unwrap_or_else(|state| {
        host::blocks::stand_in(id, state.name());
        state
    })
}

fn state<V: states::Version>(id: BlockId, block: &Block) -> states::State<V> {
    let known = states::State::named(&block.state);
    let state = known.unwrap_or_else(|| states::State::nearest(&block.state));
    if known.is_none() {
        host::blocks::stand_in(id, state.name());
    } else if state.varies() {
        host::blocks::stand_in(id, "a block that keeps one shape");
    }
    state
}

impl Cell {
    fn from_1_8(state: v1_8::State) -> Self {
        let falling = state.meta() >= 8;
        let amount = if falling { 8 } else { 8 - state.meta() };
        let cell = Self {
            traits: 0,
            kind: match state.name() {
                "ladder" | "vine" => Kind::Climbable,
                "slime" => Kind::Slime,
                "web" => Kind::Cobweb,
                "soul_sand" => Kind::SoulSand,
                _ => Kind::Other,
            },
            fluid: (8..=11).contains(&state.id()).then_some(Fluid {
                amount,
                falling,
                lava: state.id() >= 10,
            }),
            stops_flow: state.stops_flow(),
            sturdy: if state.backs_waterfall() { u8::MAX } else { 0 },
            tall: 0,
            facing: 0,
            slipperiness: state.slipperiness(),
            speed_factor: 1.0,
            jump_factor: 1.0,
            bounce: 0.0,
            max_offset: 0.0,
            old_state: state,
            shape: &NO_SHAPE,
            second_shape: &NO_SHAPE,
        };
        cell.with_traits(state.tabulated(), state.pushes_out())
    }

    fn from_state<V: states::Version>(state: states::State<V>) -> Self {
        let is = |property| state.property(property) == Some("true");
        let kind = match state.name() {
            "air" | "cave_air" | "void_air" => Kind::Air,
            "water" => Kind::Water,
            "ladder" => Kind::Ladder,
            "scaffolding" if !state.varies() => Kind::Scaffolding,
            "slime_block" => Kind::Slime,
            "cobweb" => Kind::Cobweb,
            "sweet_berry_bush" => Kind::BerryBush,
            "honey_block" => Kind::Honey,
            "powder_snow" => Kind::PowderSnow,
            "bubble_column" if is("drag") => Kind::SinkingBubbles,
            "bubble_column" => Kind::RisingBubbles,
            "end_portal" | "end_gateway" => Kind::EndPortal,
            name if name.ends_with("_bed") => Kind::Bed,
            name if name.ends_with("_trapdoor") && is("open") => Kind::OpenTrapdoor,
            _ if state.climbable() => Kind::Climbable,
            _ => Kind::Other,
        };
        let cell = Self {
            traits: 0,
            kind,
            fluid: state.fluid(),
            stops_flow: state.stops_flow(),
            sturdy: state.sturdy(),
            tall: state.tall(),
            facing: state.property("facing").map_or(0, |facing| facing.as_bytes()[0]),
            slipperiness: state.slipperiness(),
            speed_factor: state.speed_factor(),
            jump_factor: state.jump_factor(),
            bounce: state.bounce(),
            max_offset: state.max_offset() as f32,
            old_state: v1_8::State::AIR,
            shape: state.shape(),
            second_shape: state.second_shape(),
        };
        cell.with_traits(state.shape().boxes, state.pushes_out())
    }

    fn with_traits(self, boxes: &[Aabb], pushes_out: bool) -> Self {
        use traits::*;
        let liquid = self.fluid.map_or(0, |fluid| if fluid.lava { LAVA } else { WATER });
        let special = match self.kind {
            Kind::Other | Kind::Air | Kind::Water | Kind::Slime | Kind::Bed | Kind::EndPortal => 0,
            Kind::Ladder | Kind::Climbable | Kind::OpenTrapdoor => MAY_CLIMB,
            Kind::Scaffolding => MAY_CLIMB | VARIES,
            Kind::PowderSnow => ACTS | VARIES,
            _ => ACTS,
        };
        let juts_up = boxes.iter().any(|part| part.max.y > 1.0);
        let juts_around = self.max_offset > 0.0
            || boxes
                .iter()
                .any(|Aabb { min, max }| min.x.min(min.y).min(min.z) < 0.0 || max.x.max(max.z) > 1.0);
        let body = (u8::from(!boxes.is_empty()) * SOLID)
            | (u8::from(juts_up || juts_around) * JUTS_OUT)
            | (u8::from(self.max_offset > 0.0) * VARIES)
            | (u8::from(pushes_out) * PUSHES_OUT);
        let odd = (u8::from(self.slipperiness != USUAL_SLIPPERINESS) * oddities::SLIPPERY)
            | (u8::from(self.speed_factor != 1.0 || self.jump_factor != 1.0) * oddities::SLOWS)
            | (u8::from(matches!(self.kind, Kind::Slime | Kind::Bed)) * oddities::BOUNCES)
            | (u8::from(special & ACTS != 0) * oddities::ACTS)
            | (u8::from(juts_up) * oddities::JUTS_UP)
            | (u8::from(juts_around) * oddities::JUTS_AROUND);
        SEEN.set(SEEN.get() | odd);
        Self { traits: liquid | special | body, ..self }
    }

    /// Whether it has any of these [`traits`].
    #[inline]
    pub fn has(self, traits: u8) -> bool {
        self.traits & traits != 0
    }

    pub fn is_climbable(self) -> bool {
        matches!(self.kind, Kind::Ladder | Kind::Climbable | Kind::Scaffolding)
    }
}
