//! `wit/world/physics.wit`

use crate::{BlockId, Call, Caller, Stage};
use anyhow::{Result, ensure};
use rustc_hash::FxHashMap;
use tickloom_math::{Aabb, BlockPos, Vec3};
use tickloom_physics::{Attempt, Obstacles, Placed, legacy_state, ray, within};
use tickloom_shapes::{legacy, modern};
use tickloom_world::{Block, Body, EntityId, GameVersion, MAX_COORDINATE};

const MAX_BOX: f64 = 16.0;
const MAX_MOVE: f64 = 100.0;
const MAX_RAY: f64 = 1024.0;
const FIRST_MODERN: GameVersion = GameVersion(1, 13, 0);

#[derive(Default)]
pub(crate) struct Physics {
    /// What each mechanic has said with `use-version`.
    versions: Vec<(Caller, GameVersion)>,
    legacy: FxHashMap<(Caller, BlockId), legacy::State>,
    modern: FxHashMap<(Caller, BlockId), modern::State>,
    /// For the price of a call.
    cells_read: u64,
}

/// The blocks in a region, under one version's rules.
#[derive(Default)]
struct Gathered {
    is_modern: bool,
    shapes: Vec<Placed>,
    boxes: Vec<Aabb>,
    overlapping: Vec<Aabb>,
}

impl Obstacles for Gathered {
    fn is_modern(&self) -> bool {
        self.is_modern
    }

    fn boxes_in(&mut self, bounds: &Aabb) -> &[Aabb] {
        self.overlapping = self.boxes.iter().copied().filter(|part| part.overlaps(bounds)).collect();
        &self.overlapping
    }

    fn shapes_near(&mut self, _: &Aabb) -> &[Placed] {
        &self.shapes
    }
}

impl Stage {
    /// `physics.use-version`
    pub fn use_version(&mut self, caller: Caller, version: &str) -> Result<()> {
        ensure!(
            self.is_mechanic(caller) && self.call == Call::Start,
            "chose a version, which only a mechanic may, in `start`"
        );
        let version = version.parse().map_err(anyhow::Error::msg)?;
        self.physics.versions.retain(|(mechanic, _)| *mechanic != caller);
        self.physics.versions.push((caller, version));
        Ok(())
    }

    /// `physics.obstructs`
    pub fn obstructs(&mut self, caller: Caller, bounds: Aabb) -> Result<bool> {
        check_box(&bounds)?;
        Ok(self.gather(caller, bounds)?.obstructs(&bounds))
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
            &mut self.gather(caller, region)?,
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
        let is_modern = self.has_modern_shapes(caller);
        let hit = ray::through_cells(start, end, |cell| {
            let mut boxes = Vec::new();
            let read = match is_modern {
                true => self.modern_state(caller, cell).map(|state| boxes.extend(state.shape().boxes)),
                false => self.legacy_boxes(caller, cell, |part| boxes.push(part)),
            };
            read.map(|()| ray::hit_block(&boxes, cell, start, along).map(|pos| (cell, pos))).transpose()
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
        std::mem::take(&mut self.physics.cells_read)
    }

    /// A mod goes by the mechanic that it depends on, or else by the first that has chosen.
    fn has_modern_shapes(&self, caller: Caller) -> bool {
        let plugins = &self.config.plugins;
        let depends = &plugins[caller].manifest.depends;
        let is_for = |mechanic: Caller| match self.is_mechanic(caller) {
            true => mechanic == caller,
            false => {
                depends.is_empty() || plugins[mechanic].manifest.ids().any(|id| depends.contains_key(id))
            }
        };
        let chosen = self.physics.versions.iter().find(|(mechanic, _)| is_for(*mechanic));
        chosen
            .map(|(_, version)| *version)
            .or_else(|| self.config.world.rules_version())
            .is_none_or(|version| version >= FIRST_MODERN)
    }

    fn gather(&mut self, caller: Caller, region: Aabb) -> Result<Gathered> {
        let mut gathered = Gathered { is_modern: self.has_modern_shapes(caller), ..Gathered::default() };
        // Fences and pistons reach out of their cells.
        let cells = region.grown(1.0, 1.0, 1.0).cells();
        for z in cells.min.z..=cells.max.z {
            for y in cells.min.y..=cells.max.y {
                for cell in (cells.min.x..=cells.max.x).map(|x| BlockPos::new(x, y, z)) {
                    let corner = cell.corner();
                    if !gathered.is_modern {
                        self.legacy_boxes(caller, cell, |part| gathered.boxes.push(part.shifted(corner)))?;
                    } else if let shape @ modern::Shape { boxes: [_, ..], .. } =
                        self.modern_state(caller, cell)?.shape()
                    {
                        gathered.shapes.push(Placed { corner, shape });
                    }
                }
            }
        }
        Ok(gathered)
    }

    fn read_cell(&mut self, BlockPos { x, y, z }: BlockPos) -> Result<BlockId> {
        self.physics.cells_read += 1;
        self.block([x, y, z])
    }

    fn modern_state(&mut self, caller: Caller, cell: BlockPos) -> Result<modern::State> {
        let id = self.read_cell(cell)?;
        if let Some(&state) = self.physics.modern.get(&(caller, id)) {
            return Ok(state);
        }
        let name = self.describe(id)?.state();
        let state = modern::State::named(name).ok_or_else(|| modern::State::nearest(name));
        if let Err(other) = state {
            self.stand_in(caller, id, other.name().to_owned())?;
        }
        Ok(*self.physics.modern.entry((caller, id)).or_insert(state.unwrap_or_else(|other| other)))
    }

    fn legacy_state(&mut self, caller: Caller, cell: BlockPos) -> Result<legacy::State> {
        let id = self.read_cell(cell)?;
        if let Some(&state) = self.physics.legacy.get(&(caller, id)) {
            return Ok(state);
        }
        let number = |block: &Block| block.legacy().map(|old| (old.id, old.meta));
        let block = self.describe(id)?;
        let state = legacy_state(block.state(), number(block), |like| number(&Block::parse(like).ok()?));
        if let Err(other) = state {
            self.stand_in(caller, id, other.name().to_owned())?;
        }
        Ok(*self.physics.legacy.entry((caller, id)).or_insert(state.unwrap_or_else(|other| other)))
    }

    /// Gives `each` the boxes of a cell in 1.8.9, where they may depend on its neighbours.
    fn legacy_boxes(&mut self, caller: Caller, cell: BlockPos, each: impl FnMut(Aabb)) -> Result<()> {
        let mut outcome = Ok(());
        let state = self.legacy_state(caller, cell)?;
        let neighbour = |x, y, z| {
            self.legacy_state(caller, cell.offset(x, y, z)).unwrap_or_else(|error| {
                outcome = Err(error);
                legacy::State::AIR
            })
        };
        state.boxes(neighbour, each);
        outcome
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
