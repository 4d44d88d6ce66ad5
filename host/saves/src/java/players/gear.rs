//! A player's effects, enchantments and attributes, which every era saves differently, as tags.

use crate::nbt::{Compound, Tag};
use tickloom_world::{Tags, Value};

/// The most of each list that are read.
const MAX_ITEMS: usize = 64;
const MAX_NAME: usize = 100;
/// By their ids from 1, which were saved before 1.20.2.
const EFFECTS: &str = "speed slowness haste mining_fatigue strength instant_health instant_damage jump_boost nausea \
    regeneration resistance fire_resistance water_breathing invisibility blindness night_vision hunger weakness poison \
    wither health_boost absorption saturation glowing levitation luck unluck slow_falling conduit_power dolphins_grace \
    bad_omen hero_of_the_village darkness";
/// Those of armour by their ids from 0, which were saved before 1.13.
const ENCHANTMENTS: &str = "protection fire_protection feather_falling blast_protection projectile_protection \
    respiration aqua_affinity thorns depth_strider frost_walker binding_curse";
const ARMOUR_SLOTS: std::ops::RangeInclusive<i64> = 100..=103;

/// Adds `effects.NAME` and `enchantments.NAME` with their levels, `worn.ITEM`, and `attributes.NAME` with its base.
pub fn add(player: Compound<'_>, tags: &mut Tags) {
    let mut add = |group: &str, name: Option<String>, value: Option<Value>| {
        let Some((name, value)) = name.zip(value) else { return };
        let key = format!("{group}.{name}");
        // The protections of all pieces add up.
        let others = tags.get(&key).and_then(Value::as_i64).filter(|_| name.ends_with("protection"));
        let sum = others.zip(value.as_i64()).map(|(others, level)| Value::Int(others.saturating_add(level)));
        tags.insert(key, sum.unwrap_or(value));
    };
    for effect in listed(player, ["ActiveEffects", "active_effects"]) {
        // The amplifier is a byte without a sign, and is left out when it is 0.
        let level = (effect.any(&["Amplifier", "amplifier"]).and_then(Tag::int).unwrap_or(0) & 255) + 1;
        add(
            "effects",
            effect.any(&["Id", "id"]).and_then(|id| name(id, EFFECTS, 1)),
            Some(Value::Int(level)),
        );
    }
    for attribute in listed(player, ["Attributes", "attributes"]) {
        let base = attribute.any(&["Base", "base"]).and_then(Tag::float).filter(|base| base.is_finite());
        add(
            "attributes",
            attribute.any(&["Name", "id"]).and_then(|id| name(id, "", 0)),
            base.map(Value::Float),
        );
    }
    let is_worn = |item: &Compound| item.int("Slot").is_some_and(|slot| ARMOUR_SLOTS.contains(&slot));
    let equipped =
        ["feet", "legs", "chest", "head"].map(|slot| player.at(&["equipment", slot]).and_then(Tag::compound));
    for item in player.compounds("Inventory").filter(is_worn).take(4).chain(equipped.into_iter().flatten()) {
        add("worn", item.get("id").and_then(|id| name(id, "", 0)), Some(Value::Int(1)));
        for old in item.compound("tag").into_iter().flat_map(|tag| listed(tag, ["ench", "Enchantments"])) {
            add(
                "enchantments",
                old.get("id").and_then(|id| name(id, ENCHANTMENTS, 0)),
                old.int("lvl").map(Value::Int),
            );
        }
        let component = item.at(&["components", "minecraft:enchantments"]).and_then(Tag::compound);
        let levels = component.map(|component| component.compound("levels").unwrap_or(component));
        for (id, level) in levels.into_iter().flat_map(Compound::iter).take(MAX_ITEMS) {
            add("enchantments", plain(&id), level.int().map(Value::Int));
        }
    }
}

fn listed<'a>(within: Compound<'a>, names: [&'static str; 2]) -> impl Iterator<Item = Compound<'a>> {
    names.into_iter().flat_map(move |name| within.compounds(name)).take(MAX_ITEMS)
}

/// An id is a name, or a number into a list that counts from `first`.
fn name(id: Tag<'_>, numbered: &str, first: i64) -> Option<String> {
    match id.int() {
        Some(number) => plain(numbered.split(' ').nth(usize::try_from(number.checked_sub(first)?).ok()?)?),
        None => plain(&id.text()?),
    }
}

/// The present-day name: `generic.movementSpeed` and `minecraft:movement_speed` are both `movement_speed`.
fn plain(id: &str) -> Option<String> {
    let id = id.strip_prefix("minecraft:").unwrap_or(id);
    let id = id.strip_prefix("generic.").or(id.strip_prefix("player.")).unwrap_or(id);
    let letters = id
        .chars()
        .flat_map(|c| c.is_ascii_uppercase().then_some('_').into_iter().chain([c.to_ascii_lowercase()]));
    (1..=MAX_NAME).contains(&id.len()).then(|| letters.collect())
}
