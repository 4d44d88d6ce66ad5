//! What hurts or removes a mob, in the order of a tick.

use crate::ai;
use crate::mob::{FULL_AIR, Fate, Mob};
use crate::scene::Scene;
use crate::world::{Effect, Near};
use tickloom_farm::tags::Death;
use tickloom_mobs::{Hit, Source, Species};
use tickloom_physics::fluid::cells_before_ceiling;
use tickloom_sdk::{BlockPos, Vec3};

const COOLDOWN: u8 = 20;
const SAFE_FALL: f64 = 3.0;
const VOID_DEPTH: i32 = 64;
/// What the fire counter rises to.
const LIT_BY_LAVA: u16 = 300;
const LIT_BY_FIRE: u16 = 160;
const WITHER_TICKS: u8 = 40;

/// Fire, the void, a block around its head, and water. Says whether there is such a block.
#[inline(always)]
pub fn from_surroundings(mob: &mut Mob, scene: &mut Scene) -> bool {
    if mob.fire > 0 {
        if mob.fire.is_multiple_of(20) && mob.lava == 0.0 {
            hurt(mob, Source::Fire, 1.0, scene);
        }
        mob.fire = if scene.is_rained_on(mob) { 0 } else { mob.fire - 1 };
    }
    if mob.is(Species::Enderman) && (mob.water > 0.0 || scene.is_rained_on(mob)) {
        hurt(mob, Source::Drowning, 1.0, scene);
    }
    if mob.is_resting {
        mob.air = FULL_AIR.min(mob.air + 4);
        return false;
    }
    if mob.lava > 0.0 {
        mob.fall_distance *= 0.5;
    }
    if mob.pos.y < f64::from(scene.terrain.bottom - VOID_DEPTH) {
        hurt(mob, Source::Void, 4.0, scene);
    }
    let is_smothered = scene.near(mob).has(Near::OPAQUE) && scene.terrain.at(mob.eyes().cell()).is_opaque();
    if is_smothered {
        hurt(mob, Source::Suffocation, 1.0, scene);
    }
    let is_drowning = mob.water > 0.0 && is_under_water(mob, scene);
    mob.air = if is_drowning { mob.air - 1 } else { FULL_AIR.min(mob.air + 4) };
    if mob.air <= -20 {
        mob.air = 0;
        hurt(mob, Source::Drowning, 2.0, scene);
    }
    is_smothered
}

fn is_under_water(mob: &Mob, scene: &mut Scene) -> bool {
    let breathes = mob.traits().drowns
        || scene.rules.all_swim && !matches!(mob.traits().species, Species::Witch | Species::Guardian);
    let (eyes, cell) = (mob.eyes(), mob.eyes().cell());
    breathes && {
        let block = scene.terrain.at(cell);
        let water =
            block.fluid.filter(|fluid| !fluid.lava && !matches!(block.effect, Effect::Bubbles { .. }));
        water.is_some_and(|water| eyes.y < scene.terrain.surface(cell, water))
    }
}

#[inline(always)]
pub fn from_withering(mob: &mut Mob, scene: &mut Scene) {
    if mob.wither == WITHER_TICKS {
        hurt(mob, Source::Wither, 1.0, scene);
    }
    mob.wither = mob.wither.saturating_sub(1);
}

pub fn from_landing(mob: &mut Mob, scene: &mut Scene) {
    let distance = std::mem::take(&mut mob.fall_distance);
    if distance <= SAFE_FALL {
        return;
    }
    let (safe, share) = if mob.is(Species::ZombieHorse) { (6.0, 0.5) } else { (SAFE_FALL, 1.0) };
    let beyond = match scene.underfoot(mob, 0.2).effect {
        Effect::Bed => distance * 0.5 - safe,
        Effect::Hay => (distance - safe) * 0.2,
        _ => distance - safe,
    } * share;
    let amount = if scene.rules.rounds_falls_up { beyond.ceil() } else { (beyond + 1e-6).floor() };
    if amount > 0.0 {
        hurt(mob, Source::Fall, amount as f32, scene);
    }
}

/// The blocks that it touches act on it. `rise` is that of this tick's move. Says whether any did.
#[inline(always)]
pub fn from_blocks(mob: &mut Mob, rise: f64, scene: &mut Scene) -> bool {
    let is_on_magma = mob.on_ground && scene.underfoot(mob, 0.2).effect == Effect::Magma;
    let is_scorched = is_on_magma && hurt(mob, Source::Magma, 1.0, scene);
    let may_touch = rise < 0.0 || scene.near(mob).has(Near::WATER | Near::LAVA | Near::EFFECT);
    may_touch && touch(mob, rise, scene) || is_scorched
}

#[inline(never)]
fn touch(mob: &mut Mob, rise: f64, scene: &mut Scene) -> bool {
    let bounds = mob.bounds().grown(-1e-5, -1e-5, -1e-5);
    let mut has_touched = false;
    // A falling mob touches all the heights that it has passed.
    let cells = cells_before_ceiling(&bounds.stretched(Vec3::new(0.0, (-rise).max(0.0), 0.0)));
    cells.each_cell(|cell| {
        let block = scene.terrain.at(cell);
        if !block.near.has(Near::WATER | Near::LAVA | Near::EFFECT) {
            return;
        }
        has_touched |= match block.effect {
            Effect::Campfire(amount) => hurt(mob, Source::Campfire, amount, scene),
            Effect::Fire(amount) => set_alight(mob, LIT_BY_FIRE) | hurt(mob, Source::Fire, amount, scene),
            Effect::Cactus => hurt(mob, Source::Cactus, 1.0, scene),
            Effect::WitherRose if !mob.is(Species::WitherSkeleton) => {
                mob.wither = WITHER_TICKS;
                true
            }
            Effect::Portal if mob.is_alive() => {
                mob.fate = Some(Fate { death: Death::Portal, ticks: 0 });
                true
            }
            Effect::Bubbles { drags } if f64::from(cell.y) < bounds.max.y => {
                bubble(mob, cell, drags, scene);
                true
            }
            _ => false,
        };
        let fluid = block.fluid.filter(|fluid| fluid.lava || mob.fire > 0);
        match fluid.filter(|&fluid| bounds.min.y < scene.terrain.surface(cell, fluid)) {
            Some(fluid) if fluid.lava => {
                has_touched |= set_alight(mob, LIT_BY_LAVA) | hurt(mob, Source::Lava, 4.0, scene)
            }
            Some(_) => mob.fire = 0,
            None => {}
        }
    });
    has_touched
}

fn bubble(mob: &mut Mob, cell: BlockPos, drags: bool, scene: &mut Scene) {
    let is_top = !scene.terrain.at(cell.offset(0, 1, 0)).near.has(Near::WATER | Near::LAVA | Near::BOXES);
    let vy = mob.velocity.y;
    mob.velocity.y = match (drags, is_top) {
        (false, false) => (vy + 0.06).min(0.7),
        (false, true) => (vy + 0.1).min(1.8),
        (true, false) => (vy - 0.03).max(-0.3),
        (true, true) => (vy - 0.03).max(-0.9),
    };
}

pub fn from_cramming(mob: &mut Mob, scene: &mut Scene) {
    if scene.chance(0.25) {
        hurt(mob, Source::Cramming, 6.0, scene);
    }
}

#[inline(always)]
pub fn from_the_sun(mob: &mut Mob, scene: &mut Scene) {
    let is_spared = mob.is_baby && scene.rules.sun_follows_sky || mob.water > 0.0 || scene.is_raining;
    if scene.is_sunny && mob.traits().burns && !is_spared && scene.is_caught_by_the_sun(mob) {
        set_alight(mob, LIT_BY_FIRE);
    }
}

/// Says whether the mob can burn.
fn set_alight(mob: &mut Mob, ticks: u16) -> bool {
    if !mob.traits().is_fire_immune {
        mob.fire = mob.fire.max(ticks);
    }
    mob.fire > 0
}

/// Says whether the mob has noticed the hit.
#[inline(never)]
fn hurt(mob: &mut Mob, source: Source, amount: f32, scene: &mut Scene) -> bool {
    use Source::*;
    if !mob.is_alive() {
        return false;
    }
    let Mob { entity, pos, health, .. } = *mob;
    let species = mob.traits().species;
    let is_fiery = matches!(source, Fire | Lava | Magma | Campfire);
    let is_immune = is_fiery && (mob.traits().is_fire_immune || mob.witch.fire_resistance > 0)
        || source == Fall && species == Species::MagmaCube;
    let (hooks, mut vanilla) = scene.hooks();
    let amount = hooks.damage(
        &mut vanilla,
        species as usize,
        Hit { entity, species, source, pos, amount, health, is_immune },
    );
    if amount <= 0.0 {
        return false;
    }
    mob.witch.was_burnt |= is_fiery;

    // Soon after a hit, only what is beyond that one counts.
    let is_fresh = mob.hurt_cooldown <= COOLDOWN / 2;
    let taken = if is_fresh { amount } else { amount - mob.last_hit };
    let armour_counts = matches!(source, Lava | Magma | Campfire | Cactus);
    if taken > 0.0 {
        let armour = if armour_counts { mob.armour() } else { 0.0 };
        let armour =
            if scene.rules.has_flat_armour { armour } else { (armour - taken / 2.0).max(armour / 5.0) };
        mob.health = (mob.health - taken * (1.0 - armour.min(20.0) / 25.0)).max(0.0);
        mob.last_hit = amount;
        mob.hurt_cooldown = if is_fresh { COOLDOWN } else { mob.hurt_cooldown };
    }
    if mob.health <= 0.0 {
        mob.fate = Some(Fate { death: death_by(source), ticks: 0 });
        mob.mind.walk = None;
    } else if species == Species::Enderman
        && (scene.rules.any_hit_teleports || !armour_counts)
        && scene.has_ai
        && scene.chance(0.9)
    {
        ai::try_teleport(mob, scene);
    }
    true
}

fn death_by(source: Source) -> Death {
    match source {
        Source::Fall => Death::Fall,
        Source::Fire => Death::Fire,
        Source::Lava => Death::Lava,
        Source::Magma => Death::Magma,
        Source::Campfire => Death::Campfire,
        Source::Cactus => Death::Cactus,
        Source::Wither => Death::Wither,
        Source::Drowning => Death::Drowning,
        Source::Suffocation => Death::Suffocation,
        Source::Cramming => Death::Cramming,
        Source::Void => Death::Void,
    }
}
