//! Game rules, under the names that they had until 1.21.10.

use super::capitalised;
use crate::nbt::{Compound, Tag};
use tickloom_world::{Tags, Value};

const MAX_RULES: usize = 1024;
const MAX_TEXT: usize = 256;

pub(super) fn add(rules: Compound<'_>, facts: &mut Tags) {
    for (name, tag) in rules.iter().filter(|rule| rule.0.len() <= MAX_TEXT).take(MAX_RULES) {
        let Some(value) = value(tag) else { continue };
        let (name, value) = match name.strip_prefix("minecraft:") {
            Some(name) => classic(name, value),
            None => (name.into_owned(), value),
        };
        facts.insert(format!("rules.{name}"), value);
    }
}

/// The classic rules are all saved as text.
fn value(tag: Tag<'_>) -> Option<Value> {
    match tag {
        Tag::Byte(flag) => Some(Value::Flag(flag != 0)),
        Tag::Int(number) => Some(Value::Int(number)),
        _ => {
            let text = tag.text().filter(|text| text.len() <= MAX_TEXT)?;
            let flag = text.to_ascii_lowercase().parse().map(Value::Flag).ok();
            Some(
                flag.or_else(|| text.parse().map(Value::Int).ok())
                    .unwrap_or_else(|| Value::Text(text.into())),
            )
        }
    }
}

fn classic(name: &str, value: Value) -> (String, Value) {
    let opposite = Value::Flag(value == Value::Flag(false));
    let (name, value) = match name {
        "elytra_movement_check" => ("disableElytraMovementCheck", opposite),
        "player_movement_check" => ("disablePlayerMovementCheck", opposite),
        "raids" => ("disableRaids", opposite),
        "fire_spread_radius_around_player" => ("doFireTick", Value::Flag(value != Value::Int(0))),
        "advance_time" => ("doDaylightCycle", value),
        "advance_weather" => ("doWeatherCycle", value),
        "block_drops" => ("doTileDrops", value),
        "command_blocks_work" => ("commandBlocksEnabled", value),
        "entity_drops" => ("doEntityDrops", value),
        "immediate_respawn" => ("doImmediateRespawn", value),
        "limited_crafting" => ("doLimitedCrafting", value),
        "max_block_modifications" => ("commandModificationBlockLimit", value),
        "max_command_forks" => ("maxCommandForkCount", value),
        "max_command_sequence_length" => ("maxCommandChainLength", value),
        "max_snow_accumulation_height" => ("snowAccumulationHeight", value),
        "mob_drops" => ("doMobLoot", value),
        "natural_health_regeneration" => ("naturalRegeneration", value),
        "respawn_radius" => ("spawnRadius", value),
        "show_advancement_messages" => ("announceAdvancements", value),
        "spawn_mobs" => ("doMobSpawning", value),
        "spawn_patrols" => ("doPatrolSpawning", value),
        "spawn_phantoms" => ("doInsomnia", value),
        "spawn_wandering_traders" => ("doTraderSpawning", value),
        "spawn_wardens" => ("doWardenSpawning", value),
        "spawner_blocks_work" => ("spawnerBlocksEnabled", value),
        "spread_vines" => ("doVinesSpread", value),
        _ => {
            let (first, rest) = name.split_once('_').unwrap_or((name, ""));
            return ([first, &capitalised(rest)].concat(), value);
        }
    };
    (name.to_owned(), value)
}
