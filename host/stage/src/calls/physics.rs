//! `wit/world/physics.wit`

use crate::shapes::ShapeReader;
use crate::{Call, Caller, Stage};
use anyhow::{Result, ensure};
use tickloom_math::{Aabb, BlockPos, Vec3};
use tickloom_physics::{Attempt, Obstacles, ray, within};
use tickloom_world::{Body, EntityId, GameVersion, MAX_COORDINATE};

const MAX_BOX: f64 = 16.0;
const MAX_MOVE: f64 = 100.0;
const MAX_RAY: f64 = 1024.0;
const FIRST_MODERN: GameVersion = GameVersion(1, 13, 0);

impl Stage {
    /// `physics.use-version`
    pub fn use_version(&mut self, caller: Caller, version: &str) -> Result<()> {
        ensure!(
            self.config.is_mechanic(caller) && self.step.call == Call::Start,
            "chose a version, which only a mechanic may, in `start`"
        );
        let version = version.parse().map_err(anyhow::Error::msg)?;
        self.shapes.versions.retain(|(mechanic, _)| *mechanic != caller);
        self.shapes.versions.push((caller, version));
        Ok(())
    }

    /// `physics.obstructs`
    pub fn obstructs(&mut self, caller: Caller, bounds: Aabb) -> Result<bool> {
        check_box(&bounds)?;
        Ok(self.shape_reader(caller).gather(bounds)?.obstructs(&bounds))
    }

    /// `physics.collide`: the box afterwards, and the move that it made.
    pub fn collide(
        &mut self,
        caller: Caller,
        from: Aabb,
        wanted: Vec3,
        on_ground: bool,
        step_height: f32,
    ) -> Result<(Aabb, Vec3)> {
        check_box(&from)?;
        let step_height = f64::from(step_height);
        ensure!(
            within(wanted, MAX_MOVE),
            "asked for a move that is not finite, or over {MAX_MOVE} on an axis"
        );
        ensure!(
            (0.0..=MAX_BOX).contains(&step_height),
            "asked for the step height {step_height}; it must be from 0 to {MAX_BOX}"
        );
        let region = from.stretched(wanted).stretched(Vec3::new(0.0, step_height, 0.0));
        Ok(tickloom_physics::collide(
            &mut self.shape_reader(caller).gather(region)?,
            &Attempt { from, wanted, on_ground, step_height },
        ))
    }

    /// `physics.ray-to-block`
    pub fn ray_to_block(
        &mut self,
        caller: Caller,
        start: Vec3,
        end: Vec3,
    ) -> Result<Option<(BlockPos, Vec3)>> {
        let along = check_ray(start, end)?;
        let mut reader = self.shape_reader(caller);
        let hit = ray::through_cells(start, end, |cell| {
            reader
                .boxes(cell)
                .map(|boxes| ray::hit_block(&boxes, cell, start, along).map(|pos| (cell, pos)))
                .transpose()
        });
        hit.transpose()
    }

    /// `physics.entities-in`
    pub fn bodies_in(&self, caller: Caller, bounds: Aabb, kind: &str) -> Result<Vec<(EntityId, Body)>> {
        ensure!(
            within(bounds.min, f64::MAX) && within(bounds.max, f64::MAX),
            "asked about a box that is not finite"
        );
        let mut bodies = self.bodies(caller, kind)?;
        bodies.retain(|&(_, Body { pos: [x, y, z], width, height, .. })| {
            let feet = Vec3::new(x, y, z);
            if width == 0.0 {
                bounds.contains(feet)
            } else {
                Aabb::standing(feet, width, height).overlaps(&bounds)
            }
        });
        Ok(bodies)
    }

    /// How many cells collisions and rays have read since this was last asked.
    pub fn take_cells_read(&mut self) -> u64 {
        std::mem::take(&mut self.shapes.cells_read)
    }

    fn shape_reader(&mut self, caller: Caller) -> ShapeReader<'_> {
        let is_modern = self.has_modern_shapes(caller);
        ShapeReader {
            known: &mut self.shapes,
            blocks: &mut self.blocks,
            spent: &mut self.spent,
            caller,
            is_modern,
        }
    }

    /// A mod goes by the mechanic that it depends on, or else by the first that has chosen.
    fn has_modern_shapes(&self, caller: Caller) -> bool {
        let plugins = &self.config.plugins;
        let depends = &plugins[caller].manifest.depends;
        let is_for = |mechanic: Caller| match self.config.is_mechanic(caller) {
            true => mechanic == caller,
            false => {
                depends.is_empty() || plugins[mechanic].manifest.ids().any(|id| depends.contains_key(id))
            }
        };
        let chosen = self.shapes.versions.iter().find(|(mechanic, _)| is_for(*mechanic));
        chosen
            .map(|(_, version)| *version)
            .or_else(|| self.config.world.rules_version())
            .is_none_or(|version| version >= FIRST_MODERN)
    }
}

/// `physics.ray-to-box`
pub fn ray_to_box(start: Vec3, end: Vec3, bounds: Aabb) -> Result<Option<Vec3>> {
    let along = check_ray(start, end)?;
    Ok(ray::entry(&bounds, start, along).map(|fraction| start + along * fraction))
}

fn check_box(bounds: &Aabb) -> Result<()> {
    let size = bounds.max - bounds.min;
    let is_valid = within(bounds.min, MAX_COORDINATE.into())
        && [size.x, size.y, size.z].iter().all(|side| (0.0..=MAX_BOX).contains(side));
    ensure!(
        is_valid,
        "asked about a box that is outside the world, or not from 0 to {MAX_BOX} across from `min` to `max`"
    );
    Ok(())
}

/// Gives the way from start to end.
fn check_ray(start: Vec3, end: Vec3) -> Result<Vec3> {
    let is_valid =
        within(start, MAX_COORDINATE.into()) && (end - start).length_squared() <= MAX_RAY * MAX_RAY;
    ensure!(is_valid, "asked about a ray that is outside the world, or longer than {MAX_RAY}");
    Ok(end - start)
}
