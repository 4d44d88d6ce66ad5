//! What holds for a whole run: the version of the rules, and the player's effects.

use tickloom_sdk::{Problem, Result, host, settings};

/// The fastest that the player may move along an axis, which bounds the blocks that a tick reads.
pub const MAX_SPEED: f64 = 100.0;
/// The farthest from the origin that the player may be. One more move stays within the world.
pub const MAX_COORDINATE: f64 = 30_000_000.0 - 2.0 * MAX_SPEED;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rules {
    /// 1.8.9
    Legacy,
    /// 1.16.1
    Modern,
}

impl Rules {
    /// The rules that the setting picks, or else those nearest to the world's version.
    pub fn chosen() -> Self {
        match settings::text("rules").as_str() {
            "world" => host::facts::get("version").text().map_or(Self::Legacy, Self::nearest_to),
            version => Self::nearest_to(version),
        }
    }

    fn nearest_to(version: &str) -> Self {
        let minor = version.strip_prefix("1.").and_then(|rest| rest.split('.').next()?.parse::<u32>().ok());
        if minor.is_some_and(|minor| minor < 13) { Self::Legacy } else { Self::Modern }
    }

    #[inline]
    pub fn is_modern(self) -> bool {
        self == Self::Modern
    }

    pub fn version(self) -> &'static str {
        if self.is_modern() { "1.16.1" } else { "1.8.9" }
    }

    /// Whether these are the rules of a version, as far as its first two numbers tell.
    pub fn hold_for(self, version: &str) -> bool {
        version.split('.').take(2).eq(self.version().split('.').take(2))
    }
}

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
    /// Whether Slow Falling or Levitation keeps the fall distance at 0.
    pub floats: bool,
}

impl Effects {
    pub fn from_settings(rules: Rules) -> Result<Self> {
        let level = |name| settings::int(name) as u16;
        let mut effects = Self {
            speed: level("speed"),
            slowness: level("slowness"),
            jump_boost: level("jump_boost"),
            depth_strider: level("depth_strider").min(3),
            levitation: level("levitation"),
            blind: settings::flag("blindness"),
            fed: level("food") > 6,
            slow_falling: settings::flag("slow_falling"),
            dolphins_grace: settings::flag("dolphins_grace"),
            floats: false,
        };
        effects.floats = effects.slow_falling || effects.levitation > 0;
        let later = [
            ("levitation", effects.levitation > 0),
            ("slow_falling", effects.slow_falling),
            ("dolphins_grace", effects.dolphins_grace),
        ];
        match later.into_iter().find(|&(_, given)| given && !rules.is_modern()) {
            Some((name, _)) => {
                Err(Problem::with_setting(name, "1.8.9 has no such effect; set movement.rules=1.16.1"))
            }
            None => Ok(effects),
        }
    }
}
