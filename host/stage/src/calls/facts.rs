//! `wit/world/facts.wit`

use crate::Stage;
use crate::limits::Allowance;
use anyhow::{Result, bail};
use tickloom_manifest::text::{nearest_name, suggest};
use tickloom_world::{BlockBox, GameVersion, Structure, Value};

const FACTS: &str = "version dimension seed difficulty time day_time weather rain_time thunder_time spawn generator \
    sea_level structures border view_distance simulation_distance spawn_monsters spawn_animals spawn_npcs \
    saved_version server_brands slime_chunk build middle any_version is_timed";
/// Those of 1.16. Later versions and mods add more, so another name is refused only if it looks like a slip.
const RULES: &str = "announceAdvancements commandBlockOutput disableElytraMovementCheck disableRaids doDaylightCycle \
    doEntityDrops doFireTick doImmediateRespawn doInsomnia doLimitedCrafting doMobLoot doMobSpawning doPatrolSpawning \
    doTileDrops doTraderSpawning doWardenSpawning doWeatherCycle drowningDamage fallDamage fireDamage freezeDamage \
    forgiveDeadPlayers keepInventory logAdminCommands maxCommandChainLength maxEntityCramming mobGriefing \
    naturalRegeneration randomTickSpeed reducedDebugInfo sendCommandFeedback showDeathMessages spawnRadius \
    spawnMonsters spectatorsGenerateChunks universalAnger";
const FIGHT_TAGS: &str = "Dragon DragonKilled PreviouslyKilled NeedsStateScanning IsRespawning Gateways \
    ExitPortalLocation.X ExitPortalLocation.Y ExitPortalLocation.Z";

impl Stage {
    /// `facts.get`
    pub fn fact(&self, name: &str) -> Result<Value> {
        let world = &self.config.world;
        let text =
            |version: Option<GameVersion>| version.map_or(Value::None, |it| Value::Text(it.to_string()));
        if let Some(id) = name.strip_prefix("loaded.") {
            return Ok(Value::Flag(
                self.config.plugins.iter().any(|plugin| plugin.manifest.version_as(id).is_some()),
            ));
        }
        if let Some(part) = name.strip_prefix("wants_part.") {
            return Ok(Value::Flag(self.recording.parts || self.config.awaited.parts.contains(part)));
        }
        match (name, world.facts.get(name)) {
            ("is_timed", _) => Ok(Value::Flag(self.config.stop.is_timed)),
            ("version", _) => Ok(text(world.rules_version())),
            ("saved_version", _) => Ok(text(world.version)),
            ("dimension", _) => Ok(world.dimension.name().into()),
            (_, Some(value)) => Ok(value.clone()),
            _ => check_name(name).map(|()| Value::None),
        }
    }

    /// `facts.structures`
    pub fn structures(&mut self, area: BlockBox) -> Result<Vec<Structure>> {
        let meets = move |bounds: BlockBox| {
            (0..3).all(|i| bounds.min[i] <= area.max[i] && bounds.max[i] >= area.min[i])
        };
        let mut found: Vec<_> =
            self.config.world.structures.iter().filter(|one| meets(one.bounds)).cloned().collect();
        // From 1.13 a save lists none: its chunks hold them.
        if self.config.is_stored && self.config.world.version >= Some(GameVersion(1, 13, 0)) {
            let across = |axis: usize| u64::from((area.max[axis] >> 4).abs_diff(area.min[axis] >> 4)) + 1;
            self.spent.spend(Allowance::Events, across(0) * across(2))?;
            for pos in area.chunks() {
                let chunk = self.blocks.chunk(pos, &mut self.spent)?;
                let recorded = chunk.iter().flat_map(|chunk| &chunk.structures);
                Structure::merge(&mut found, recorded.filter(|one| meets(one.bounds)));
            }
            found.sort_by_key(|one| (one.bounds.min, one.bounds.max));
        }
        Ok(found)
    }
}

fn check_name(name: &str) -> Result<()> {
    let (known, word) = match name.split_once('.') {
        Some(("rules", rule)) => (RULES, rule),
        Some(("DragonFight", tag)) => (FIGHT_TAGS, tag),
        _ => (FACTS, name),
    };
    let names = || known.split(' ');
    if names().any(|known| known == word) || word != name && nearest_name(word, names()).is_none() {
        return Ok(());
    }
    let rules = RULES.split(' ').filter(|_| word == name && nearest_name(word, names()).is_none());
    let hint = match nearest_name(word, rules) {
        Some(rule) => format!("did you mean `rules.{rule}`?"),
        None => suggest(word, names()),
    };
    bail!("asked for the fact `{name:.100}`, which there is not; {hint}")
}
