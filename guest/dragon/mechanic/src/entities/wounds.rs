//! How players take damage, for a run that asks for it.

use serde::{Deserialize, Serialize};
use tickloom_dragon::Weapon;
use tickloom_sdk::{EntityId, host, settings};

/// The points of helmet, chestplate, leggings and boots, and the toughness of each piece.
const MATERIALS: [(&str, [u8; 4], u8); 7] = [
    ("leather", [1, 3, 2, 1], 0),
    ("golden", [2, 5, 3, 1], 0),
    ("chainmail", [2, 5, 4, 1], 0),
    ("iron", [2, 6, 5, 2], 0),
    ("diamond", [3, 8, 6, 3], 2),
    ("netherite", [3, 8, 6, 3], 3),
    ("turtle", [2, 0, 0, 0], 0),
];
const PIECES: [&str; 4] = ["helmet", "chestplate", "leggings", "boots"];
/// For so many ticks after a fresh blow, only what another has over it counts.
const GUARD_TICKS: u64 = 10;

/// What each player who has been hurt remembers of it.
#[derive(Default, Serialize, Deserialize)]
pub struct Wounds(Vec<Wound>);

#[derive(Serialize, Deserialize)]
struct Wound {
    player: EntityId,
    fresh_tick: u64,
    last_blow: f32,
}

impl Wounds {
    /// The health that a blow takes from a player.
    pub fn take(&mut self, player: EntityId, weapon: Weapon, amount: f32, tick: u64) -> f32 {
        let amount = if weapon == Weapon::Cloud { amount } else { by_difficulty(amount) };
        let amount = self.beyond_guard(player, amount, tick);
        if amount <= 0.0 {
            return 0.0;
        }
        // A cloud's damage is magic, against which armour is no use.
        let amount = if weapon == Weapon::Cloud { amount } else { through_armour(player, amount) };
        let level = |name| host::entities::tag(player, name).int().unwrap_or(0).clamp(0, 255) as f32;
        let amount = (amount * (25.0 - 5.0 * level("effects.resistance")) / 25.0).max(0.0);
        let against_blasts =
            if weapon == Weapon::Explosion { level("enchantments.blast_protection") } else { 0.0 };
        let protection = level("enchantments.protection") + 2.0 * against_blasts;
        let amount = amount * (1.0 - protection.min(20.0) / 25.0);

        let absorption = host::entities::tag(player, "AbsorptionAmount").float().unwrap_or(0.0) as f32;
        if absorption > 0.0 {
            host::entities::set_tag(player, "AbsorptionAmount", &(absorption - amount).max(0.0).into());
        }
        (amount - absorption.max(0.0)).max(0.0)
    }

    fn beyond_guard(&mut self, player: EntityId, amount: f32, tick: u64) -> f32 {
        match self.0.iter_mut().find(|wound| wound.player == player) {
            Some(wound) if tick < wound.fresh_tick.saturating_add(GUARD_TICKS) => {
                let excess = amount - wound.last_blow;
                wound.last_blow = wound.last_blow.max(amount);
                return excess;
            }
            Some(wound) => (wound.fresh_tick, wound.last_blow) = (tick, amount),
            None => self.0.push(Wound { player, fresh_tick: tick, last_blow: amount }),
        }
        amount
    }
}

fn by_difficulty(amount: f32) -> f32 {
    match host::facts::get("difficulty").text() {
        Some("peaceful") => 0.0,
        Some("easy") => (amount / 2.0 + 1.0).min(amount),
        Some("hard") => amount * 3.0 / 2.0,
        _ => amount,
    }
}

fn through_armour(player: EntityId, amount: f32) -> f32 {
    let set = settings::text("armour");
    let (mut points, mut toughness) = (0.0, 0.0f32);
    for (material, each, tough) in MATERIALS {
        for (piece, worth) in PIECES.into_iter().zip(each) {
            let is_worn = || host::entities::tag(player, &format!("worn.{material}_{piece}")).int().is_some();
            if set == material || set == "worn" && is_worn() {
                (points, toughness) = (points + f32::from(worth), toughness + f32::from(tough));
            }
        }
    }
    let counted = (points - amount / (2.0 + toughness / 4.0)).max(points * 0.2).min(20.0);
    amount * (1.0 - counted / 25.0)
}
