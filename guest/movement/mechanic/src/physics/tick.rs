//! A player among blocks, and the order of a tick.

use super::assumed::Assumed;
use super::conditions::Conditions;
use super::controls::{Controls, LastMove};
use super::player::{self, Player, Pose};
use super::vanilla::Vanilla;
use super::{climbing, ground, liquids, pose, push_out, sprint, touch, travel};
use crate::cell::{Cell, oddities, traits};
use crate::rules::{Effects, Floor, PLAIN, Rules};
use crate::terrain::Terrain;
use tickloom_movement::{Footing, Hooks, Intent, Press, Subject, Takeoff};
use tickloom_physics::Version;
use tickloom_sdk::{Launch, Result, Vec3};

pub struct Physics {
    pub rules: &'static Rules,
    pub player: Player,
    pub terrain: Terrain,
    pub last_move: LastMove,
    pub effects: Effects,
    pub hooks: Hooks,
}

impl Physics {
    pub fn new(launch: &Launch, rules: &'static Rules, player: Player) -> Result<Self> {
        let mut physics = Self {
            rules,
            effects: Effects::read(rules)?,
            hooks: Hooks::new(launch)?,
            last_move: LastMove::none(player.bounds, player.on_ground),
            terrain: Terrain::new(rules.version),
            player,
        };
        physics.player.conform_to(rules, physics.effects.attributes.scale);
        physics.look_around();
        Ok(physics)
    }

    /// A tick among the blocks with no mod, compiled for each version, and again for its ordinary ticks.
    #[inline(always)]
    pub fn plain_tick(&mut self, controls: &Controls) -> Result {
        #[inline(never)]
        fn under<const RULES: usize, const ORDINARY: bool>(
            physics: &mut Physics,
            controls: &Controls,
        ) -> Result {
            let rules = Rules::ALL[RULES];
            if ORDINARY && !physics.is_ordinary(rules, controls) {
                return under::<RULES, false>(physics, controls);
            }
            physics.run(rules, ORDINARY, false, controls, None)
        }
        match self.rules.version {
            Version::V1_8_9 => under::<0, true>(self, controls),
            Version::V1_16_1 => under::<1, true>(self, controls),
            Version::V26_2 => under::<2, true>(self, controls),
        }
    }

    /// Whether the tick begins as most do, which rules out half of the rules.
    #[inline(always)]
    fn is_ordinary(&self, rules: &Rules, Controls { keys, .. }: &Controls) -> bool {
        let player = &self.player;
        let is_upright =
            player.pose == Pose::Standing && player.has_headroom && !player.was_sneaking && !player.swimming;
        self.effects.is_plain
            && player.around == 0
            && player.stuck_factor.is_none()
            && !(player.in_lava || keys.sneak || keys.using_item)
            && (is_upright || !rules.has_poses)
    }

    /// Any tick. Without `modded` no mod hears of it.
    #[inline(always)]
    pub fn tick(&mut self, controls: &Controls, assumed: Option<&Assumed>, modded: bool) -> Result {
        if modded || assumed.is_some() {
            self.any_tick(controls, assumed, modded)
        } else {
            self.plain_tick(controls)
        }
    }

    #[inline(never)]
    fn any_tick(&mut self, controls: &Controls, assumed: Option<&Assumed>, modded: bool) -> Result {
        self.run(self.rules, false, modded, controls, assumed)
    }

    #[inline(always)]
    fn run(
        &mut self,
        rules: &'static Rules,
        is_plain: bool,
        modded: bool,
        controls: &Controls,
        assumed: Option<&Assumed>,
    ) -> Result {
        let Self { player, terrain, last_move, effects, hooks, .. } = self;
        let effects = if is_plain { &PLAIN } else { &*effects };
        let subject = Subject { entity: player.id, revision: terrain.revision() };
        let now = Conditions { rules, effects, hooks: hooks.when(modded), controls, assumed, subject };

        liquids::sense_at_start(rules, player, terrain);
        if let Some(assumed) = assumed {
            assumed.impose(rules, player);
        }
        if rules.has_attributes {
            terrain.bear(player.pos.y, player.bearing(effects, player.was_sneaking));
        }
        sprint::count_down(player);
        let slowed = if rules.has_poses { pose::is_slowed(player, terrain) } else { controls.keys.sneak };
        let Controls { keys, yaw, pitch, .. } = *controls;
        let press = Press { subject, keys, yaw, pitch, slowed, on_ground: player.on_ground };
        let intent = now.hooks.input(&mut now.vanilla(terrain), press);
        (player.yaw, player.pitch) = (intent.yaw, intent.pitch);
        if player.is_near(traits::PUSHES_OUT) {
            push_out::push_out(rules, player, terrain);
        }
        sprint::update(now, player, terrain, &intent, slowed);
        if rules.has_poses && intent.sneak && player.in_water {
            player.velocity.y -= f64::from(0.04f32);
        }
        player
            .drop_momentum_below(controls.inertia.unwrap_or(rules.momentum_threshold), rules.joint_threshold);
        let in_lava = liquids::is_in_lava(rules, player, terrain);
        last_move.jumped = use_jump_key(now, player, terrain, &intent, in_lava);
        let start = player.pos;
        travel::travel(now, player, terrain, last_move, &intent, in_lava)?;
        if rules.acts_along_path {
            touch::after_travel(now, player, terrain, start, last_move, intent.sneak);
        }
        player.air_acceleration = player.air_strength();
        if rules.has_poses {
            pose::update(now, player, terrain, intent.sneak);
        }
        Ok(())
    }

    pub fn tell_own_keys(&mut self, held: Vec<String>) {
        let Self { rules, player, terrain, effects, hooks, .. } = self;
        let subject = Subject { entity: player.id, revision: terrain.revision() };
        hooks.own_keys(&mut Vanilla { rules, terrain, effects: &*effects }, subject, held);
    }

    /// Follows the blocks' revision, and says whether they have changed.
    pub fn sync(&mut self, revision: u32) -> bool {
        let changed = self.terrain.sync(revision);
        if changed {
            self.look_around();
            if self.player.later.support.is_none() {
                self.find_support();
            }
        }
        changed
    }

    /// Puts the player somewhere else, with a box built afresh.
    pub fn set_position(&mut self, pos: Vec3) -> Result {
        player::check_position(pos)?;
        self.player.place(pos);
        self.look_around();
        self.find_support();
        Ok(())
    }

    /// For a player who has been put on the ground, and has not moved there.
    pub fn find_support(&mut self) {
        if self.rules.floor == Floor::Supporting {
            ground::find_support(&mut self.player, &mut self.terrain, Vec3::ZERO);
        }
    }

    fn look_around(&mut self) {
        let Self { player, terrain, effects, .. } = self;
        terrain.bear(player.pos.y, player.bearing(effects, player.was_sneaking));
        player.around = terrain.survey(&player.bounds);
        player.has_headroom = false;
    }

    #[inline(always)]
    pub fn is_in_lava(&mut self) -> bool {
        liquids::is_in_lava(self.rules, &self.player, &mut self.terrain)
    }

    #[inline(always)]
    pub fn is_climbing(&mut self) -> bool {
        climbing::is_climbing(&self.player, &mut self.terrain)
    }

    /// Whether a ladder, a liquid or a cobweb holds the player.
    #[inline(always)]
    pub fn is_held(&mut self) -> bool {
        self.player.in_water || self.player.stuck_factor.is_some() || self.is_in_lava() || self.is_climbing()
    }

    /// The block that bounces the player.
    pub fn underfoot(&mut self) -> Cell {
        ground::underfoot(self.rules, &self.player, &mut self.terrain)
    }

    /// The horizontal drag of the ground or the air where the player is. A slipperiness takes the place of the floor's.
    pub fn dry_drag(&mut self, slipperiness: Option<f32>) -> f32 {
        let floor = slipperiness
            .unwrap_or_else(|| ground::floor(self.rules, &self.player, &mut self.terrain).slipperiness);
        self.effects.attributes.air_drag.0 * if self.player.on_ground { floor } else { 1.0 }
    }
}

/// Says whether the player jumped.
#[inline(always)]
fn use_jump_key(
    now: Conditions,
    player: &mut Player,
    terrain: &mut Terrain,
    intent: &Intent,
    in_lava: bool,
) -> bool {
    let Player { pos, velocity, on_ground, in_water, sprinting, .. } = *player;
    let floats = if now.rules.liquids_have_depth {
        let depth = if in_lava { player.lava_height } else { player.water_height };
        (in_lava || (in_water && depth > 0.0)) && !(on_ground && depth <= player.wading_depth())
    } else {
        in_water || in_lava
    };
    let needs_factor = now.rules.has_block_factors
        && terrain.may_have(oddities::SLOWS)
        && (intent.jump || now.hooks.any_has_mods());
    let takeoff = Takeoff {
        subject: now.subject,
        pos,
        velocity,
        yaw: intent.yaw,
        held: intent.jump,
        footing: match (floats, on_ground) {
            (true, _) => Footing::Liquid,
            (false, true) => Footing::Ground,
            (false, false) => Footing::Air,
        },
        cooldown: player.jump_cooldown.saturating_sub(1),
        sprinting,
        boost: now.controls.jump_boost.unwrap_or(now.effects.jump_boost),
        factor: if needs_factor { ground::jump_factor(now.rules, player, terrain) } else { 1.0 },
    };
    let leap = now.hooks.jump(&mut now.vanilla(terrain), takeoff);
    player.velocity = leap.velocity;
    player.jump_cooldown = leap.cooldown;
    leap.jumped
}
