//! What the spawners' hooks have in common: the limits of a mod's answer, and the pick by weight.

use std::ops::RangeInclusive;
use tickloom_sdk::{BlockPos, CheckResult, Random, ensure};
use tickloom_spawning::{Birth, Menu, NewMob, Offset, Picked, Start, Visit};

/// The most tries that a pack may make.
pub const MAX_TRIES: u32 = 24;
/// The chunks that one player covers, for which the base caps hold.
pub const CHUNKS_PER_PLAYER: u32 = 289;

pub fn scaled_cap(base: u32, chunks: u32) -> u32 {
    (u64::from(base) * u64::from(chunks) / u64::from(CHUNKS_PER_PLAYER)).try_into().unwrap_or(u32::MAX)
}

pub fn pick(Menu { entries, random, .. }: Menu) -> Picked {
    let mut random = Random::from_state(random);
    let total: u32 = entries.iter().map(|entry| entry.weight).sum();
    let mut rest = if total > 0 { random.int(total as i32) } else { 0 };
    let entry = entries.into_iter().find(|entry| {
        rest -= entry.weight as i32;
        rest < 0
    });
    Picked { entry, random: random.state() }
}

/// Whether these can be the least and greatest size of a pack.
pub fn is_pack((least, greatest): (u8, u8)) -> bool {
    1 <= least && least <= greatest && u32::from(greatest) <= MAX_TRIES
}

pub fn check_menu(menu: &Menu) -> CheckResult {
    let total: u64 = menu.entries.iter().map(|entry| u64::from(entry.weight)).sum();
    ensure!(i32::try_from(total).is_ok(), "weights that sum to {total}; the sum must be below 2^31");
    Ok(())
}

pub fn check_passes(passes: u32) -> CheckResult {
    ensure!(passes <= 100, "{passes} passes, and the limit is 100");
    Ok(())
}

#[inline]
pub fn check_start(
    &Visit { chunk_x, chunk_z, .. }: &Visit,
    start: &Start,
    heights: RangeInclusive<i32>,
) -> CheckResult {
    let BlockPos { x, y, z } = start.cell;
    ensure!(
        (x >> 4, z >> 4) == (chunk_x, chunk_z) && heights.contains(&y),
        "{x},{y},{z} for the chunk {chunk_x},{chunk_z}; the cell must lie in that chunk, with y from {} to {}",
        heights.start(),
        heights.end()
    );
    Ok(())
}

#[inline]
pub fn check_tries(count: u32) -> CheckResult {
    ensure!(count <= MAX_TRIES, "{count} tries, and the limit is {MAX_TRIES}");
    Ok(())
}

#[inline]
pub fn check_offset(&Offset { east, south, .. }: &Offset) -> CheckResult {
    ensure!(
        east.unsigned_abs().max(south.unsigned_abs()) <= 5,
        "a move of {east}, {south}; each must be from -5 to 5"
    );
    Ok(())
}

pub fn check_birth(Birth { new_mob: given, .. }: &Birth, wanted: Option<&NewMob>) -> CheckResult {
    let Some(wanted) = wanted else { return Ok(()) };
    let NewMob { pos, yaw, health, width, height, size, ref tags, .. } = *wanted;
    ensure!(
        (pos - given.pos).length_squared() <= 16.0 * 16.0,
        "a position more than 16 blocks from the game's"
    );
    ensure!(yaw.is_finite(), "the yaw {yaw}");
    ensure!(health > 0.0 && health.is_finite(), "the health {health}; it must be above 0");
    let is_size = |size: f32| size > 0.0 && size <= 16.0;
    ensure!(
        is_size(width) && is_size(height),
        "the size {width} by {height}; each must be above 0 and at most 16"
    );
    ensure!(size.is_none_or(|size| (1..=31).contains(&size)), "a slime's size that is not from 1 to 31");
    ensure!(tags.len() <= 64, "{} tags, and the limit is 64", tags.len());
    for (tag, field) in [("IsBaby", "is-baby"), ("Age", "is-baby"), ("Size", "size"), ("Health", "health")] {
        ensure!(tags.iter().all(|given| given.name != tag), "the tag {tag}; set the field `{field}` instead");
    }
    Ok(())
}

/// The size of a cube that a mod has left a new mob. That of a slime does not pass to another kind of mob.
pub fn cube_size(given: &NewMob, wanted: &NewMob, is_cube: bool) -> Option<u8> {
    wanted.size.filter(|_| wanted.mob == given.mob || wanted.size != given.size || is_cube)
}

/// The width, height and health of a mob whose kind a mod has changed: those that the mod gave, or else the usual ones.
pub fn following(given: &NewMob, wanted: &NewMob, usual: [f32; 3]) -> [f32; 3] {
    let [given, wanted] = [given, wanted].map(|mob| [mob.width, mob.height, mob.health]);
    [0, 1, 2].map(|at| if wanted[at] == given[at] { usual[at] } else { wanted[at] })
}
