//! What the player hit, and where the world did not go along with the plan. Only the first few of
//! each are kept, so that a long plan runs in flat memory.

use crate::physics::{LastMove, Physics, Surroundings};
use crate::plan::{Assumption, Span, Stance};
use serde::{Deserialize, Serialize};
use tickloom_movement::{Keys, Medium};
use tickloom_physics::Axis;
use tickloom_sdk::{Aabb, Vec3};

const MAX_KEPT: usize = 12;

#[derive(Default, Serialize, Deserialize)]
pub struct Journal {
    pub hits: Vec<Hit>,
    pub hits_in_all: u32,
    pub disagreements: Vec<Disagreement>,
    pub ticks_in_disagreement: u32,
    /// The first tick after which the plan put the player inside a block.
    pub first_inside_block: Option<u64>,
    /// For each axis, whether the last tick hit something, since pressing on is not another hit.
    touching: [bool; 3],
}

#[derive(Serialize, Deserialize)]
pub struct Hit {
    pub tick: u64,
    pub axis: Axis,
    pub ascending: bool,
    /// A thin box that reaches into the block.
    pub contact: Aabb,
}

#[derive(Serialize, Deserialize)]
pub struct Disagreement {
    pub word: Span,
    pub fact: Fact,
    pub first_tick: u64,
    pub ticks: u32,
}

/// What really happened in a tick, where its word assumes otherwise.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Fact {
    InAir,
    OnGround,
    InLiquid,
    NoJump,
    Sprinting,
    NotSprinting,
    Slipperiness { real: f32, assumed: f32 },
}

impl Journal {
    #[inline]
    pub fn note_hits(&mut self, tick: u64, physics: &Physics) {
        let LastMove { wanted, achieved, .. } = physics.last_move;
        let ceiling = achieved.y < wanted.y && wanted.y > 0.0;
        if physics.player.hit_wall || ceiling {
            let wall = |axis: Axis| physics.player.hit_wall && axis.of(achieved) != axis.of(wanted);
            self.note_touching(tick, physics, [wall(Axis::X), ceiling, wall(Axis::Z)]);
        } else {
            self.touching = [false; 3];
        }
    }

    #[inline(never)]
    fn note_touching(&mut self, tick: u64, physics: &Physics, mut touching: [bool; 3]) {
        let LastMove { from, wanted, .. } = &physics.last_move;
        let to = physics.player.bounds;
        // A step in the tick of a jump also cuts the rise short, though nothing is overhead.
        touching[1] &=
            physics.last_move.achieved.y == to.min.y - from.min.y || physics.last_move.achieved.y > 0.0;
        for axis in [Axis::X, Axis::Y, Axis::Z] {
            if !touching[axis as usize] || self.touching[axis as usize] {
                continue;
            }
            self.hits_in_all += 1;
            if self.hits.len() < MAX_KEPT {
                // The box may have gone on along the other axes since.
                let ascending = axis.of(*wanted) > 0.0;
                let mut contact = to.stretched(Vec3 { y: 0.0, ..from.min - to.min });
                let face =
                    axis.of(if ascending { to.max } else { to.min }) + if ascending { 0.0 } else { -0.001 };
                *axis.of_mut(&mut contact.min) = face;
                *axis.of_mut(&mut contact.max) = face + 0.001;
                self.hits.push(Hit { tick, axis, ascending, contact: contact.grown(-1e-6, -1e-6, -1e-6) });
            }
        }
        self.touching = touching;
    }

    #[inline]
    pub fn check(
        &mut self,
        tick: u64,
        assumption: &Assumption,
        keys: Keys,
        around: Surroundings,
        physics: &Physics,
    ) {
        let LastMove { medium, slipperiness, jumped, .. } = physics.last_move;
        let fact = match (assumption.stance, medium) {
            (_, Medium::Water | Medium::Lava) if !(around.water || around.lava) => Fact::InLiquid,
            (Stance::Air, Medium::Ground) => Fact::OnGround,
            (Stance::Ground | Stance::Jump, Medium::Air) if !jumped => Fact::InAir,
            (Stance::Jump, _) if !jumped => Fact::NoJump,
            (_, Medium::Ground) if slipperiness != assumption.slipperiness => {
                Fact::Slipperiness { real: slipperiness, assumed: assumption.slipperiness }
            }
            _ if physics.player.sprinting == keys.sprint => return,
            _ if keys.sprint => Fact::NotSprinting,
            _ => Fact::Sprinting,
        };
        self.disagree(tick, assumption.word, fact);
    }

    #[inline(never)]
    fn disagree(&mut self, tick: u64, word: Span, fact: Fact) {
        self.ticks_in_disagreement += 1;
        if let Some(known) =
            self.disagreements.iter_mut().find(|known| known.word == word && known.fact == fact)
        {
            known.ticks += 1;
        } else if self.disagreements.len() < MAX_KEPT {
            self.disagreements.push(Disagreement { word, fact, first_tick: tick, ticks: 1 });
        }
    }
}
