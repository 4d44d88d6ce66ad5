//! The blast of a bed or a crystal.

use super::ground::{Ground, cells, enclose};
use super::listing::Listed;
use super::material::Solid;
use super::{crystals, hazards};
use crate::Fight;
use crate::angle::root;
use crate::dragon::{self, eye, parts};
use crate::fight::{UNSEEDED, WORLD};
use tickloom_dragon::Source;
use tickloom_sdk::{Aabb, BlockBox, BlockPos, Random, Result, Stream, Vec3};

impl Fight {
    /// Entities are affected first, and blocks are removed afterwards.
    pub(crate) fn explode(&mut self, centre: Vec3, power: f32, lights_fires: bool) -> Result {
        let mut random = Stream::take(WORLD);
        let doomed = self.ground.doomed(centre, power, &mut random);
        random.put();

        let reach = power * 2.0;
        let (one, floor) = (Vec3::new(1.0, 1.0, 1.0), |point: Vec3| point.cell().corner());
        let margin = one * f64::from(reach);
        let query = Aabb { min: floor(centre - margin - one), max: floor(centre + margin + one) };
        for (entity, bounds) in self.listed(&query) {
            self.blast(entity, &bounds, centre, reach)?;
        }

        let mut removed = doomed.clone();
        removed.retain(|&cell| !self.ground.get(cell).is_air);
        let broken = removed.iter().copied().filter(|&cell| !self.ground.get(cell).is("fire")).collect();
        self.ground.clear(&removed);
        self.record_broken(broken, "explosion");

        if lights_fires {
            let mut random = Stream::take(UNSEEDED);
            let mut burning = doomed;
            burning.retain(|cell| {
                random.int(3) == 0 && self.ground.get(cell.offset(0, -1, 0)).solid == Solid::Cube
            });
            burning.into_iter().for_each(|cell| self.ground.set(cell, "fire"));
            random.put();
        }
        Ok(())
    }

    fn blast(&mut self, entity: Listed, bounds: &Aabb, centre: Vec3, reach: f32) -> Result {
        let with_eye = |pos, height| (pos, eye(pos, height));
        let (pos, eye) = match entity {
            Listed::Player(place) => (self.scene.players[place].body.pos, self.scene.players[place].eye()),
            Listed::Crystal(place) => with_eye(self.scene.crystals.all[place].pos, crystals::SIZE),
            Listed::Fireball(place) => with_eye(self.scene.hazards[place].pos, hazards::FIREBALL_SIZE),
            Listed::Dragon => with_eye(self.dragon.pos, dragon::HEIGHT),
            Listed::Part(part) => with_eye(self.dragon.part(part), parts::size(part).1),
        };
        let remoteness = root((pos - centre).length_squared()) / reach;
        let (away, length) = (eye - centre, (eye - centre).length());
        if remoteness > 1.0 || length == 0.0 {
            return Ok(());
        }
        let impact = (1.0 - f64::from(remoteness)) * f64::from(self.ground.exposure(bounds, centre));
        let damage = ((impact * impact + impact) / 2.0 * 7.0 * f64::from(reach) + 1.0).trunc() as f32;
        let push = Vec3::new(away.x / length, away.y / length, away.z / length) * impact;
        match entity {
            Listed::Player(place) => {
                self.record_strike(place, "explosion", damage);
                self.push_player(place, "explosion", push);
            }
            Listed::Crystal(place) => self.destroy_crystal(place, false, None)?,
            Listed::Fireball(place) => self.scene.hazards[place].push(push),
            Listed::Dragon => self.dragon.velocity = self.dragon.velocity + push,
            Listed::Part(part) => self.hurt(part, Source::Explosion, damage, None)?,
        }
        Ok(())
    }
}

impl Ground {
    /// The share of rays from points of a box that reach `centre`.
    pub fn exposure(&mut self, bounds @ Aabb { min, max }: &Aabb, centre: Vec3) -> f32 {
        // The rays start up to a quarter of a block outside the box.
        let rays = enclose(*bounds, Aabb { min: centre, max: centre }).grown(0.3, 0.01, 0.3);
        if self.is_clear(rays.cells()) {
            return 1.0;
        }
        let (xs, ys, zs) =
            (samples(min.x, max.x, true), samples(min.y, max.y, false), samples(min.z, max.z, true));
        let mut clear = 0;
        for &x in &xs {
            for &y in &ys {
                clear += zs.iter().filter(|&&z| self.trace(Vec3::new(x, y, z), centre).is_none()).count();
            }
        }
        clear as f32 / (xs.len() * ys.len() * zs.len()) as f32
    }

    /// The cells that a blast reaches with strength to spare, air included, in order.
    fn doomed(&mut self, centre: Vec3, power: f32, random: &mut Random) -> Vec<BlockPos> {
        let mut doomed = Vec::new();
        let mut resistances = Vec::new();
        let grid = cells(BlockBox { min: BlockPos::new(0, 0, 0), max: BlockPos::new(15, 15, 15) });
        for spoke in grid
            .map(|BlockPos { x, y, z }| [x, y, z])
            .filter(|spoke| spoke.contains(&0) || spoke.contains(&15))
        {
            let [x, y, z] = spoke.map(|place| f64::from(place as f32 / 15.0 * 2.0 - 1.0));
            let length = Vec3::new(x, y, z).length_squared().sqrt();
            let step = Vec3::new(x / length, y / length, z / length) * f64::from(0.3f32);
            let (mut point, mut strength) = (centre, power * (0.7 + random.float() * 0.6));
            while strength > 0.0 {
                let (cell, material) = (point.cell(), self.get(point.cell()));
                if !material.is_air {
                    let known = resistances.iter().find(|(state, _)| *state == material.state).copied();
                    let (_, resistance) = known
                        .unwrap_or_else(|| *resistances.push_mut((material.state, material.resistance())));
                    strength -= (resistance + 0.3) * 0.3;
                }
                if strength > 0.0 && doomed.last() != Some(&cell) {
                    doomed.push(cell);
                }
                point = point + step;
                strength -= 0.225_000_01;
            }
        }
        doomed.sort_unstable_by_key(|cell| (cell.x, cell.y, cell.z));
        doomed.dedup();
        doomed
    }
}

/// Where the rays start on one axis of a box.
fn samples(min: f64, max: f64, is_centred: bool) -> Vec<f64> {
    let extent = max - min;
    let step = 1.0 / (extent * 2.0 + 1.0);
    let shift = if is_centred { (1.0 - (1.0 / step).floor() * step) / 2.0 } else { 0.0 };
    let shares = std::iter::successors(Some(0.0f32), |&share| Some((f64::from(share) + step) as f32));
    shares.take_while(|&share| share <= 1.0).map(|share| min + f64::from(share) * extent + shift).collect()
}
