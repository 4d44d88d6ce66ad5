//! The model's behaviour for each hook, and the check of what a mod answers in its place.

use crate::species::{self, Gait, Traits};
use crate::world::{Terrain, Walk};
use std::borrow::BorrowMut;
use tickloom_farm::facts::Facts;
use tickloom_mobs::{Choice, Destination, Hit, Outlook, Species, Stride, VanillaHooks};
use tickloom_physics::{Attempt, slide_and_step, within};
use tickloom_sdk::{Aabb, BlockPos, CheckResult, Launch, Plugin, Random, Result, Vec3, ensure};

/// The farthest that a mob gets in a tick, along each axis.
pub const MAX_MOVE: f64 = 100.0;
pub const MAX_SIZE: f32 = 16.0;
const WORLD_EDGE: f64 = 3e7;
/// A piglin looks for a goal once in so many ticks.
const RESTLESS_INTERVAL: i32 = 20;

/// The mechanic lends it the terrain. At the end of a chain of mods it has its own.
pub struct Vanilla<T = Terrain>(pub T);

impl Plugin for Vanilla {
    fn start(_: &Launch) -> Result<Self> {
        Ok(Self(Terrain::new(&Facts::read())))
    }
}

impl<T: BorrowMut<Terrain>> VanillaHooks for Vanilla<T> {
    #[inline(always)]
    fn goal(&mut self, outlook: Outlook) -> Choice {
        let (traits, terrain) = (&species::ALL[outlook.species as usize], self.0.borrow_mut());
        let mut random = Random::from_state(outlook.random);
        let looks = match traits.is_restless {
            true => random.int(RESTLESS_INTERVAL) == 0,
            false => !outlook.is_idle && random.int(terrain.rules.stroll_interval) == 0,
        };
        let goal = (looks && (outlook.has_footing || traits.gait == Gait::Climbs))
            .then(|| darkest_of_ten(&outlook, traits, &mut random, terrain));
        let destination = goal.flatten().map(|cell| Destination { cell, speed_factor: traits.stroll_factor });
        Choice { destination, random: random.state() }
    }

    fn accept_goal(&mut self, outlook: &Outlook) -> CheckResult {
        self.0.borrow_mut().sync(outlook.revision);
        check_place(outlook.pos)
    }

    fn check_goal(&self, _: &Outlook, choice: &Choice) -> CheckResult {
        let Some(Destination { cell, speed_factor }) = choice.destination else { return Ok(()) };
        ensure!(
            (0.0..=10.0).contains(&speed_factor),
            "the speed factor {speed_factor}; it must be from 0 to 10"
        );
        check_place(cell.corner())
    }

    #[inline(always)]
    fn motion(&mut self, Stride { species, pos, wanted, width, height, on_ground, .. }: Stride) -> Vec3 {
        let step_height = species::ALL[species as usize].step_height.into();
        let attempt = Attempt { from: Aabb::standing(pos, width, height), wanted, on_ground, step_height };
        slide_and_step(self.0.borrow_mut(), &attempt)
    }

    fn accept_motion(&mut self, stride: &Stride) -> CheckResult {
        self.0.borrow_mut().sync(stride.revision);
        let is_size = |size: f32| size > 0.0 && size <= MAX_SIZE;
        ensure!(
            is_size(stride.width) && is_size(stride.height),
            "a size that is not above 0 and at most {MAX_SIZE}"
        );
        check_place(stride.pos).and(check_move(stride.wanted))
    }

    fn check_motion(&self, stride: &Stride, &achieved: &Vec3) -> CheckResult {
        check_move(achieved).and(check_place(stride.pos + achieved))
    }

    #[inline(always)]
    fn damage(&mut self, hit: Hit) -> f32 {
        if hit.is_immune { 0.0 } else { hit.amount }
    }

    fn check_damage(&self, _: &Hit, &amount: &f32) -> CheckResult {
        ensure!(amount >= 0.0 && amount.is_finite(), "the amount {amount}; it must be a number from 0 up");
        Ok(())
    }
}

fn check_place(pos: Vec3) -> CheckResult {
    ensure!(within(pos, WORLD_EDGE), "a place that is not finite, or beyond the world's edge");
    Ok(())
}

fn check_move(along: Vec3) -> CheckResult {
    ensure!(within(along, MAX_MOVE), "a move that is not finite, or of more than {MAX_MOVE} blocks");
    Ok(())
}

/// An enderman takes the first.
#[inline(never)]
fn darkest_of_ten(
    outlook: &Outlook,
    traits: &Traits,
    random: &mut Random,
    terrain: &mut Terrain,
) -> Option<BlockPos> {
    let reach = if outlook.is_in_water && terrain.rules.vets_goals { 15 } else { 10 };
    let mut best = None;
    for _ in 0..10 {
        let [x, y, z] = [reach, 7, reach].map(|reach| random.int(2 * reach + 1) - reach);
        let drawn = outlook.pos.cell().offset(x, y, z);
        let vetted =
            if terrain.rules.vets_goals { place_to_stand(drawn, traits, terrain) } else { Some(drawn) };
        let Some(cell) = vetted else { continue };
        if traits.species == Species::Enderman {
            return Some(cell);
        }
        let light = terrain.lights.at(cell).felt(outlook.sky_subtraction);
        best = best.filter(|&(darkest, _)| darkest <= light).or(Some((light, cell)));
    }
    best.map(|(_, cell)| cell)
}

/// The first cell from this one up that is not solid, if it has ground under it and no danger beside it.
fn place_to_stand(mut cell: BlockPos, traits: &Traits, terrain: &mut Terrain) -> Option<BlockPos> {
    if !terrain.at(cell.offset(0, -1, 0)).is_opaque() {
        return None;
    }
    while terrain.at(cell).is_solid {
        cell.y += 1;
    }
    let (feet, floor) = (terrain.at(cell), terrain.at(cell.offset(0, -1, 0)));
    let minds_water = traits.species != Species::Drowned;
    if minds_water && feet.fluid.is_some() || matches!(floor.walk, Walk::Hot | Walk::Prickly) {
        return None;
    }
    let is_danger = |at: i32| {
        let (x, y, z) = (at % 3 - 1, at / 9 - 1, at / 3 % 3 - 1);
        (x, z) != (0, 0)
            && matches!(
                terrain.at(cell.offset(x, y, z)).walk,
                Walk::Watery | Walk::Lava | Walk::Hot | Walk::Prickly
            )
    };
    let is_careless = !minds_water || feet.walk == Walk::Trapdoor || floor.walk == Walk::Trapdoor;
    (is_careless || !(0..27).any(is_danger)).then_some(cell)
}
