//! The entities of a schematic. Each format has its own way to say where they stand.

use super::budget::Budget;
use crate::java::entity;
use crate::nbt::{Compound, Fault};
use tickloom_world::{BlockBox, Entity};

pub(super) fn shift(entities: &mut [Entity], by: [f64; 3]) {
    for entity in entities {
        entity.body.pos = [0, 1, 2].map(|i| entity.body.pos[i] + by[i]);
    }
}

/// Reads entities as a chunk holds them, and moves each to the position beside it, if there is one.
pub(super) fn read<'a>(
    list: impl Iterator<Item = (Compound<'a>, Option<[f64; 3]>)>,
    budget: &mut Budget,
) -> Result<Vec<Entity>, Fault> {
    let mut all = Vec::new();
    for (saved, pos) in list {
        let mut stack = entity::read_all([saved].into_iter())?;
        if let Some((pos, first)) = pos.and_then(entity::in_world).zip(stack.first()) {
            let by = [0, 1, 2].map(|i| pos[i] - first.body.pos[i]);
            shift(&mut stack, by);
            stack[0].body.pos = pos;
        }
        budget.take_entities(&stack)?;
        all.append(&mut stack);
    }
    Ok(all)
}

/// WorldEdit's older formats keep the positions that entities had in the world, where the minimum
/// corner was at `origin`. Other tools count from that corner, in files that look the same.
pub(super) fn make_relative(entities: &mut [Entity], origin: [f64; 3], bounds: BlockBox) {
    let inside = |origin: [f64; 3]| {
        let is_inside = |pos: [f64; 3]| {
            (0..3).all(|i| (-1.0..=f64::from(bounds.max[i]) + 2.0).contains(&(pos[i] - origin[i])))
        };
        entities.iter().filter(|entity| is_inside(entity.body.pos)).count()
    };
    if inside(origin) >= inside([0.0; 3]).max(1) {
        shift(entities, origin.map(|c| -c));
    }
}
