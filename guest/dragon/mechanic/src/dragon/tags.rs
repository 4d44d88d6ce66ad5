//! The dragon's tags: those that show others what it does, and those by which others steer it.

use super::brain::Brain;
use super::navigator::cells_as_tag;
use super::parts;
use crate::events::PARTS;
use crate::world::World;
use tickloom_dragon::{Part, PhaseId};
use tickloom_sdk::{Aabb, BlockPos, EntityId, Result, Value, Vec3, host, writes};

/// What the tags show, so that they are set only when that changes.
#[derive(Default)]
pub struct ShownTags {
    dragon: Option<EntityId>,
    target: Option<Vec3>,
    ahead: Vec<BlockPos>,
}

impl ShownTags {
    #[inline]
    pub fn show_path(&mut self, id: EntityId, brain: &Brain) {
        let path = brain.path();
        let is_new = self.dragon.replace(id) != Some(id);
        if is_new || self.target != path.target() {
            self.target = path.target();
            host::entities::set_tag(id, "PathTarget", &path.target().into());
        }
        if is_new || !self.ahead.iter().copied().eq(path.waypoints()) {
            self.ahead = path.waypoints().collect();
            host::entities::set_tag(id, "PathAhead", &cells_as_tag(path.waypoints()));
        }
    }

    /// The least and the greatest corner of each part, head first.
    #[inline(never)]
    pub fn show_parts(id: EntityId, pos: impl Fn(Part) -> Vec3) {
        let boxes = PARTS.map(|(part, _)| parts::bounds(part, pos(part)));
        let numbers = boxes.iter().flat_map(|Aabb { min, max }| [min.x, min.y, min.z, max.x, max.y, max.z]);
        host::entities::set_tag(id, "PartBoxes", &Value::Numbers(numbers.collect()));
    }
}

/// What others ask of the dragon.
pub struct WrittenTags {
    pub has_no_ai: bool,
    pub is_invulnerable: bool,
    pub hurt_time: Option<u32>,
    /// If it is not the present one, and so with the target.
    pub phase: Option<PhaseId>,
    pub target: Option<Vec3>,
}

impl WrittenTags {
    pub fn read(id: EntityId, brain: &Brain, world: &World) -> Result<Self> {
        writes::keep_tag(id, "PathAhead", &cells_as_tag(brain.path().waypoints()), "use the hook `route`")?;
        if !brain.nodes().is_empty() {
            let nodes = cells_as_tag(brain.nodes().iter().map(|node| node.pos));
            writes::keep_tag(id, "PathNodes", &nodes, "use the hook `nodes`")?;
        }
        let flag = |name| writes::tag(id, name, "true or false", Value::flag).map(Option::unwrap_or_default);
        let below = |bound: usize| {
            move |value: &Value| value.int().filter(|&number| (0..bound as i64).contains(&number))
        };
        let count = world.phases.len();
        let phase =
            writes::tag(id, "DragonPhase", &format!("a number from 0 to {}", count - 1), below(count))?;
        let hurt_time = writes::take_tag(id, "HurtTime", "a number of ticks up to 32767", below(32_768))?;
        let target = writes::tag(id, "PathTarget", "three numbers", Value::vec3)?;
        Ok(Self {
            has_no_ai: flag("NoAI")?,
            is_invulnerable: flag("Invulnerable")?,
            hurt_time: hurt_time.map(|ticks| ticks as u32),
            phase: phase.map(|phase| phase as PhaseId).filter(|&phase| phase != brain.phase()),
            target: target.filter(|&target| Some(target) != brain.path().target()),
        })
    }
}
