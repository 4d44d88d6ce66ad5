//! The player's effects, enchantments and attributes: from the settings, or else as a save keeps them.

use super::differences::Rules;
use tickloom_physics::lesser;
use tickloom_sdk::{PLAYER, Problem, Result, Value, host, settings};

/// Levels count from 1, and are 0 for an absent effect.
pub struct Effects {
    pub speed: u16,
    pub slowness: u16,
    pub jump_boost: u16,
    pub depth_strider: u16,
    pub levitation: u16,
    pub blind: bool,
    pub fed: bool,
    pub slow_falling: bool,
    pub dolphins_grace: bool,
    pub weaving: bool,
    pub leather_boots: bool,
    /// Whether Slow Falling or Levitation keeps the fall distance at 0.
    pub floats: bool,
    pub attributes: Attributes,
    /// What was taken from the saved player, as the settings that would say the same.
    pub from_save: Vec<String>,
    /// Whether the saved player has Soul Speed, which only a server can switch on.
    pub lacks_soul_speed: bool,
    /// Whether all is as for a fresh player.
    pub is_plain: bool,
}

/// Each with what enchantments add to it.
pub struct Attributes {
    pub movement_speed: f64,
    pub sneaking_speed: f32,
    pub water_efficiency: f32,
    pub movement_efficiency: f32,
    pub jump_strength: f32,
    pub step_height: f32,
    pub gravity: f64,
    pub scale: f32,
    pub bounciness: f64,
    pub friction: f32,
    /// The horizontal and vertical drag of the air.
    pub air_drag: (f32, f32),
}

/// What [`Effects::read`] gives for a fresh player, as constants that ordinary ticks are compiled with.
pub static PLAIN: Effects = Effects {
    speed: 0,
    slowness: 0,
    jump_boost: 0,
    depth_strider: 0,
    levitation: 0,
    blind: false,
    fed: true,
    slow_falling: false,
    dolphins_grace: false,
    weaving: false,
    leather_boots: false,
    floats: false,
    from_save: Vec::new(),
    lacks_soul_speed: false,
    is_plain: true,
    attributes: Attributes {
        movement_speed: 0.1f32 as f64,
        sneaking_speed: 0.3,
        water_efficiency: 0.0,
        movement_efficiency: 0.0,
        jump_strength: 0.42,
        step_height: 0.6,
        gravity: 0.08,
        scale: 1.0,
        bounciness: 0.0,
        friction: 1.0,
        air_drag: (0.91, 0.98),
    },
};

impl Effects {
    pub fn read(rules: &Rules) -> Result<Self> {
        let player = host::entities::all(PLAYER).first().map(|body| body.id);
        let mut source = Source { rules, player, from_save: Vec::new(), is_plain: true };
        let (always, since_1_16, since_26) = (true, rules.has_poses, rules.has_attributes);
        let mut level = |name, group: &str, exists| {
            source.read(name, &format!("{group}.{name}"), 0.0..=256.0, 0.0, exists)
        };
        let speed = level("speed", "effects", always)? as u16;
        let slowness = level("slowness", "effects", always)? as u16;
        let jump_boost = level("jump_boost", "effects", always)? as u16;
        let blind = level("blindness", "effects", always)? > 0.0;
        let levitation = level("levitation", "effects", since_1_16)? as u16;
        let slow_falling = level("slow_falling", "effects", since_1_16)? > 0.0;
        let dolphins_grace = level("dolphins_grace", "effects", since_1_16)? > 0.0;
        let weaving = level("weaving", "effects", since_26)? > 0.0;
        let depth_strider = level("depth_strider", "enchantments", always)? as u16;
        let leather_boots = level("leather_boots", "worn", since_26)? > 0.0;
        let fed = source.is_fed();
        let attributes = Attributes::read(&mut source, depth_strider)?;
        Ok(Self {
            speed,
            slowness,
            jump_boost,
            depth_strider: depth_strider.min(3),
            levitation,
            blind,
            fed,
            slow_falling,
            dolphins_grace,
            weaving,
            leather_boots,
            floats: slow_falling || levitation > 0,
            attributes,
            lacks_soul_speed: source.saved("enchantments.soul_speed").is_some()
                && settings::get("soul_speed") == Value::None,
            from_save: source.from_save,
            is_plain: source.is_plain,
        })
    }

    /// Gravity, for a player with this vertical velocity.
    #[inline(always)]
    pub fn gravity(&self, rise: f64) -> f64 {
        let gravity = self.attributes.gravity;
        if self.slow_falling && rise <= 0.0 { lesser(gravity, 0.01) } else { gravity }
    }
}

impl Attributes {
    fn read(source: &mut Source, depth_strider: u16) -> Result<Self> {
        let exist = source.rules.has_attributes;
        let swift_sneak = source.read("swift_sneak", "enchantments.swift_sneak", 0.0..=256.0, 0.0, exist)?;
        let soul_speed = source.read("soul_speed", "", 0.0..=256.0, 0.0, exist)?;
        let frost = source.read("frost", "", 0.0..=140.0, 0.0, exist)?;
        let by_level = |level: f64, first: f32, further: f32| {
            if level == 0.0 { 0.0 } else { f64::from(first + further * (level as f32 - 1.0)) }
        };
        let mut get = |name: &str, range: std::ops::RangeInclusive<f64>, base: f64, addition: f64| {
            let (name, exists) = (format!("attributes.{name}"), exist || name == "movement_speed");
            let base = source.read(&name, &name, range.clone(), base, exists)?;
            Result::Ok((base + addition).clamp(*range.start(), *range.end()))
        };
        let pace = by_level(soul_speed, 0.0405, 0.0105) + f64::from(-0.05 * (frost as f32 / 140.0));
        let stride = by_level(depth_strider.into(), 0.333_333_34, 0.333_333_34);
        let air_drag = get("air_drag_modifier", 0.0..=2048.0, 1.0, 0.0)? as f32;
        Ok(Self {
            movement_speed: get("movement_speed", 0.0..=1024.0, 0.1f32.into(), pace)?,
            sneaking_speed: get("sneaking_speed", 0.0..=1.0, 0.3, by_level(swift_sneak, 0.15, 0.15))? as f32,
            water_efficiency: get("water_movement_efficiency", 0.0..=1.0, 0.0, stride)? as f32,
            movement_efficiency: get("movement_efficiency", 0.0..=1.0, 0.0, soul_speed.min(1.0))? as f32,
            jump_strength: get("jump_strength", 0.0..=32.0, 0.42f32.into(), 0.0)? as f32,
            step_height: get("step_height", 0.0..=10.0, 0.6, 0.0)? as f32,
            gravity: get("gravity", -1.0..=1.0, 0.08, 0.0)?,
            scale: get("scale", 0.0625..=16.0, 1.0, 0.0)? as f32,
            bounciness: get("bounciness", 0.0..=1.0, 0.0, 0.0)?,
            friction: get("friction_modifier", 0.0..=2048.0, 1.0, 0.0)? as f32,
            air_drag: (Self::modified(0.91, air_drag), Self::modified(0.98, air_drag)),
        })
    }

    /// A share of the speed that is kept, with what is lost scaled by a modifier.
    #[inline(always)]
    pub fn modified(share: f32, modifier: f32) -> f32 {
        if modifier == 1.0 { share } else { (1.0 - (1.0 - share) * modifier).clamp(0.0, 1.0) }
    }
}

struct Source<'a> {
    rules: &'a Rules,
    player: Option<u32>,
    from_save: Vec<String>,
    is_plain: bool,
}

impl Source<'_> {
    /// The setting, or else the player's tag, or else what is usual. `exists` says whether the rules have it.
    fn read(
        &mut self,
        setting: &str,
        tag: &str,
        range: std::ops::RangeInclusive<f64>,
        usual: f64,
        exists: bool,
    ) -> Result<f64> {
        let given = number(&settings::get(setting));
        if !exists && given.is_none() {
            return Ok(usual);
        }
        let value =
            given.or_else(|| self.saved(tag)).map_or(usual, |it| it.clamp(*range.start(), *range.end()));
        // A save rounds some of the usual values to f32.
        if value == usual || (given.is_none() && value as f32 == usual as f32) {
            return Ok(usual);
        }
        if !exists {
            let message =
                format!("{} has no such effect; set movement.rules to a later version", self.rules.name);
            return Err(Problem::with_setting(setting, message));
        }
        if given.is_none() {
            let is_flag = matches!(
                setting,
                "blindness" | "slow_falling" | "dolphins_grace" | "weaving" | "leather_boots"
            );
            self.from_save.push(format!(
                "movement.{setting}={}",
                if is_flag { "true".into() } else { value.to_string() }
            ));
        }
        self.is_plain = false;
        Ok(value)
    }

    /// Whether the food level allows a sprint.
    fn is_fed(&mut self) -> bool {
        let given = number(&settings::get("food"));
        let hunger = given.or_else(|| self.saved("foodLevel")).filter(|&level| level <= 6.0);
        self.from_save
            .extend(hunger.filter(|_| given.is_none()).map(|level| format!("movement.food={level}")));
        self.is_plain &= hunger.is_none();
        hunger.is_none()
    }

    fn saved(&self, tag: &str) -> Option<f64> {
        number(&host::entities::tag(self.player.filter(|_| !tag.is_empty())?, tag))
    }
}

fn number(value: &Value) -> Option<f64> {
    value.float().or_else(|| value.flag().map(f64::from))
}
