//! A witch drinks against fire and wounds.

use crate::mob::{Mob, Potion};
use crate::scene::Scene;

const DRINK_TICKS: u8 = 33;
const RESISTANCE_TICKS: u16 = 3600;
const HEALING: f32 = 4.0;

/// Says whether she is drinking.
pub fn drink(mob: &mut Mob, scene: &mut Scene) -> bool {
    let (full, witch) = (mob.traits().health, &mut mob.witch);
    witch.fire_resistance = witch.fire_resistance.saturating_sub(1);
    witch.drink = match witch.drink {
        Some((Potion::FireResistance, 1)) => {
            (witch.fire_resistance, witch.was_burnt) = (RESISTANCE_TICKS, false);
            None
        }
        Some((Potion::Healing, 1)) => {
            mob.health = (mob.health + HEALING).min(full.max(mob.health));
            None
        }
        Some((potion, ticks)) => Some((potion, ticks - 1)),
        None if witch.fire_resistance == 0 && (mob.fire > 0 || witch.was_burnt) && scene.chance(0.15) => {
            Some((Potion::FireResistance, DRINK_TICKS))
        }
        None => (mob.health < full && scene.chance(0.05)).then_some((Potion::Healing, DRINK_TICKS)),
    };
    witch.drink.is_some()
}
