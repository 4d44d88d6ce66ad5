//! Sensing water and lava, and their currents.

use super::{Physics, Player};
use crate::cell::{Cell, traits};
use tickloom_sdk::{Aabb, BlockBox, BlockPos, Vec3, math};

const WATER_CURRENT: f64 = 0.014;
const LAVA_CURRENT: f64 = 0.002_333_333_333_333_333_5;
const NETHER_LAVA_CURRENT: f64 = 0.007;
const MIN_PUSH: f64 = 0.004_500_000_000_000_000_5;
/// North, east, south and west, each with its bit in a block's `sturdy`.
const SIDES: [(i32, i32, u8); 4] = [(0, -1, 8), (1, 0, 1), (0, 1, 4), (-1, 0, 2)];

/// The cells that a probe covers in 1.8.9.
fn cells_before_floor_of_next(probe: &Aabb) -> BlockBox {
    BlockBox { min: probe.min.cell(), max: (probe.max + Vec3::new(1.0, 1.0, 1.0)).cell().offset(-1, -1, -1) }
}

/// The cells that a probe covers in 1.16.1.
pub fn cells_before_ceiling(probe: &Aabb) -> BlockBox {
    let last = |max: f64| -math::floor(-max) - 1;
    BlockBox {
        min: probe.min.cell(),
        max: BlockPos::new(last(probe.max.x), last(probe.max.y), last(probe.max.z)),
    }
}

impl Physics {
    /// The first thing in a tick.
    #[inline(always)]
    pub(super) fn sense_liquids(&mut self) {
        self.sense_water();
        if self.is_modern() {
            self.sense_lava_and_depth();
        }
    }

    #[inline(never)]
    fn sense_lava_and_depth(&mut self) {
        self.player.lava_height = 0.0;
        if !self.player.in_water && self.is_near(traits::LAVA) {
            let strength = if self.in_nether { NETHER_LAVA_CURRENT } else { LAVA_CURRENT };
            self.player.lava_height = self.apply_current(traits::LAVA, strength).unwrap_or(0.0);
        }
        self.player.submerged = self.player.eyes_wet;
        self.player.eyes_wet = self.is_near(traits::WATER) && self.has_wet_eyes();
        let Player { sprinting, swimming, in_water, submerged, .. } = self.player;
        self.player.swimming = sprinting && if swimming { in_water } else { submerged };
    }

    #[inline(always)]
    pub(super) fn sense_water(&mut self) {
        let height = match (self.is_near(traits::WATER), self.is_modern()) {
            (false, _) => None,
            (true, true) => self.apply_current(traits::WATER, WATER_CURRENT),
            (true, false) => self.apply_legacy_current().then_some(0.0),
        };
        self.player.in_water = height.is_some();
        self.player.water_height = height.unwrap_or(0.0);
    }

    #[inline(always)]
    pub fn is_in_lava(&mut self) -> bool {
        if !self.is_near(traits::LAVA) || self.is_modern() {
            self.player.in_lava
        } else {
            self.is_in_legacy_lava()
        }
    }

    #[inline(never)]
    fn is_in_legacy_lava(&mut self) -> bool {
        let (side, end) = (f64::from(-0.1f32), f64::from(-0.4f32));
        let cells = cells_before_floor_of_next(&self.player.bounds.grown(side, end, side));
        self.terrain.traits_in(cells) & traits::LAVA != 0
    }

    /// Lets the current of 1.8.9 push, and says whether the player is in water.
    #[inline(never)]
    fn apply_legacy_current(&mut self) -> bool {
        let probe = self.player.bounds.grown(0.0, f64::from(-0.4f32), 0.0).grown(-0.001, -0.001, -0.001);
        let mut sum = Vec3::ZERO;
        let mut wet = false;
        cells_before_floor_of_next(&probe).each_cell(|pos| {
            let cell = self.terrain.get(pos);
            if cell.has(traits::WATER) {
                sum = sum + self.flow(pos, cell);
                wet = true;
            }
        });
        self.player.velocity = self.player.velocity + sum.unit() * WATER_CURRENT;
        wet
    }

    /// Lets a current of 1.16.1 push, and gives the liquid's height if the player reaches it.
    #[inline(never)]
    fn apply_current(&mut self, liquid: u8, strength: f64) -> Option<f64> {
        let probe = self.player.bounds.grown(-0.001, -0.001, -0.001);
        let mut sum = Vec3::ZERO;
        let mut height = 0.0f64;
        let mut reached = 0;
        cells_before_ceiling(&probe).each_cell(|pos| {
            let cell = self.terrain.get(pos);
            if let Some(surface) = cell.has(liquid).then(|| self.surface(pos, cell))
                && surface >= probe.min.y
            {
                height = height.max(surface - probe.min.y);
                sum = sum + self.flow(pos, cell) * if height < 0.4 { height } else { 1.0 };
                reached += 1;
            }
        });
        if sum.length() > 0.0 {
            let velocity = self.player.velocity;
            let mut push = sum * (1.0 / f64::from(reached)) * strength;
            if velocity.x.abs() < 0.003 && velocity.z.abs() < 0.003 && push.length() < MIN_PUSH {
                push = push.unit() * MIN_PUSH;
            }
            self.player.velocity = velocity + push;
        }
        (reached > 0).then_some(height)
    }

    fn has_wet_eyes(&mut self) -> bool {
        let Player { pos, pose, .. } = self.player;
        let eyes = Vec3 { y: pos.y + f64::from(pose.eye_height()) - f64::from(0.111_111_11f32), ..pos };
        let cell = self.terrain.get(eyes.cell());
        cell.has(traits::WATER) && eyes.y < self.surface(eyes.cell(), cell)
    }

    /// The height in the world of the surface of a cell of liquid.
    pub(super) fn surface(&mut self, pos: BlockPos, cell: Cell) -> f64 {
        let covered = self.terrain.get(pos.offset(0, 1, 0)).has(liquid_of(cell));
        f64::from(pos.y as f32 + if covered { 1.0 } else { self.level(cell) })
    }

    /// How full a cell of liquid is: in eighths in 1.8.9, and as a height in 1.16.1.
    fn level(&self, cell: Cell) -> f32 {
        self.level_of(cell.fluid().map_or(0, |fluid| fluid.amount))
    }

    fn level_of(&self, amount: u8) -> f32 {
        if self.is_modern() { f32::from(amount) / 9.0 } else { f32::from(amount) }
    }

    /// The direction in which a cell of liquid flows.
    fn flow(&mut self, pos: BlockPos, cell: Cell) -> Vec3 {
        let liquid = liquid_of(cell);
        let own = self.level(cell);
        let mut sum = Vec3::ZERO;
        for (x, z, _) in SIDES {
            let beside = self.terrain.get(pos.offset(x, 0, z));
            let weight = if beside.has(liquid) {
                own - self.level(beside)
            } else if beside.stops_flow() || (self.is_modern() && liquid_of(beside) != 0) {
                continue;
            } else {
                let below = self.terrain.get(pos.offset(x, -1, z));
                if below.has(liquid) { own - (self.level(below) - self.level_of(8)) } else { continue }
            };
            sum = sum + Vec3::new(x.into(), 0.0, z.into()) * f64::from(weight);
        }
        let backs = |(x, z, direction)| {
            (0..2).any(|y| {
                let beside = self.terrain.get(pos.offset(x, y, z));
                !beside.has(liquid) && beside.backs_waterfall(direction)
            })
        };
        if cell.fluid().is_some_and(|fluid| fluid.falling) && SIDES.into_iter().any(backs) {
            sum = sum.unit() + Vec3::new(0.0, -6.0, 0.0);
        }
        sum.unit()
    }
}

fn liquid_of(cell: Cell) -> u8 {
    cell.traits & (traits::WATER | traits::LAVA)
}
