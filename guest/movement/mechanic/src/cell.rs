//! A block, as far as it matters to a moving player.

use crate::rules::Rules;
use tickloom_sdk::{Aabb, Block, BlockId, Classify, host};
use tickloom_shapes::modern::Fluid;
use tickloom_shapes::{legacy, modern};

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
}

#[derive(Clone, Copy)]
pub struct Cell {
    pub traits: u8,
    pub kind: Kind,
    pub state: State,
}

/// The blocks that have rules of their own.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Other,
    Air,
    Water,
    Climbable,
    OpenTrapdoor,
    Slime,
    Bed,
    Cobweb,
    /// Only in 1.8.9, where it slows by touch.
    SoulSand,
    BerryBush,
    Honey,
    RisingBubbles,
    SinkingBubbles,
}

#[derive(Clone, Copy)]
pub enum State {
    Legacy(legacy::State),
    Modern(modern::State),
}

impl Classify for Cell {
    fn classify(id: BlockId, block: &Block) -> Self {
        match Rules::chosen() {
            Rules::Legacy => Self::from_legacy(legacy_state(id, block)),
            Rules::Modern => Self::from_modern(modern_state(id, block)),
        }
    }
}

fn legacy_state(id: BlockId, block: &Block) -> legacy::State {
    let number_of = |like: &str| host::blocks::describe(host::blocks::resolve(like).ok()?).legacy;
    tickloom_physics::legacy_state(&block.state, block.legacy, number_of).unwrap_or_else(|state| {
        host::blocks::stand_in(id, state.name());
        state
    })
}

fn modern_state(id: BlockId, block: &Block) -> modern::State {
    let known = modern::State::named(&block.state);
    let state = known.unwrap_or_else(|| modern::State::nearest(&block.state));
    if known.is_none() {
        host::blocks::stand_in(id, state.name());
    } else if state.varies() {
        host::blocks::stand_in(id, "a block that keeps one shape");
    }
    state
}

impl Cell {
    fn from_legacy(state: legacy::State) -> Self {
        let kind = match state.name() {
            "ladder" | "vine" => Kind::Climbable,
            "slime" => Kind::Slime,
            "web" => Kind::Cobweb,
            "soul_sand" => Kind::SoulSand,
            _ => Kind::Other,
        };
        Self::new(kind, State::Legacy(state), state.tabulated(), state.pushes_out())
    }

    fn from_modern(state: modern::State) -> Self {
        let is = |property| state.property(property) == Some("true");
        let kind = match state.name() {
            "air" | "cave_air" | "void_air" => Kind::Air,
            "water" => Kind::Water,
            "slime_block" => Kind::Slime,
            "cobweb" => Kind::Cobweb,
            "sweet_berry_bush" => Kind::BerryBush,
            "honey_block" => Kind::Honey,
            "bubble_column" if is("drag") => Kind::SinkingBubbles,
            "bubble_column" => Kind::RisingBubbles,
            name if name.ends_with("_bed") => Kind::Bed,
            name if name.ends_with("_trapdoor") && is("open") => Kind::OpenTrapdoor,
            _ if state.climbable() => Kind::Climbable,
            _ => Kind::Other,
        };
        Self::new(kind, State::Modern(state), state.shape().boxes, state.pushes_out())
    }

    fn new(kind: Kind, state: State, boxes: &[Aabb], pushes_out: bool) -> Self {
        let cell = Self { traits: 0, kind, state };
        let liquid = cell.fluid().map_or(0, |fluid| if fluid.lava { traits::LAVA } else { traits::WATER });
        let special = match kind {
            Kind::Other | Kind::Air | Kind::Water | Kind::Slime | Kind::Bed => 0,
            Kind::Climbable | Kind::OpenTrapdoor => traits::MAY_CLIMB,
            _ => traits::ACTS,
        };
        let juts_out =
            |Aabb { min, max }: &Aabb| min.x.min(min.y).min(min.z) < 0.0 || max.x.max(max.y).max(max.z) > 1.0;
        let body = (u8::from(!boxes.is_empty()) * traits::SOLID)
            | (u8::from(boxes.iter().any(juts_out)) * traits::JUTS_OUT)
            | (u8::from(pushes_out) * traits::PUSHES_OUT);
        Self { traits: liquid | special | body, ..cell }
    }

    /// Whether it has any of these [`traits`].
    #[inline]
    pub fn has(self, traits: u8) -> bool {
        self.traits & traits != 0
    }

    #[inline]
    pub fn fluid(self) -> Option<Fluid> {
        match self.state {
            State::Modern(state) => state.fluid(),
            State::Legacy(state) => (8..=11).contains(&state.id()).then(|| {
                let falling = state.meta() >= 8;
                Fluid { amount: if falling { 8 } else { 8 - state.meta() }, falling, lava: state.id() >= 10 }
            }),
        }
    }

    #[inline]
    pub fn slipperiness(self) -> f32 {
        match self.state {
            State::Legacy(state) => state.slipperiness(),
            State::Modern(state) => state.slipperiness(),
        }
    }

    pub fn stops_flow(self) -> bool {
        match self.state {
            State::Legacy(state) => state.stops_flow(),
            State::Modern(state) => state.stops_flow(),
        }
    }

    /// Whether it pulls down a falling liquid, seen from which it lies in the direction with this bit.
    pub fn backs_waterfall(self, direction: u8) -> bool {
        match self.state {
            State::Legacy(state) => state.backs_waterfall(),
            State::Modern(state) => state.sturdy() & direction != 0,
        }
    }

    /// The state under the rules of 1.8.9.
    #[inline]
    pub fn legacy(self) -> legacy::State {
        if let State::Legacy(state) = self.state { state } else { legacy::State::AIR }
    }

    /// The state under the rules of 1.16.1.
    #[inline]
    pub fn modern(self) -> modern::State {
        if let State::Modern(state) = self.state { state } else { modern::State::AIR }
    }
}
