//! What `world info` says to a person.

use super::coordinates::typed;
use crate::terminal::Terminal;
use anyhow::Result;
use std::cmp::Reverse;
use tickloom_reports::words::counted;
use tickloom_saves::{Found, Player, Survey};
use tickloom_world::{Dimension, GameVersion, Snapshot, Structure, Value};

/// The most rows in a list. `--json` has them all.
const MAX_ROWS: usize = 20;

const FACTS: [(&str, &str); 11] = [
    ("seed", "Seed"),
    ("generator", "Generator"),
    ("difficulty", "Difficulty"),
    ("day_time", "Day time"),
    ("weather", "Weather"),
    ("spawn", "Spawn"),
    ("rules.doMobSpawning", "Mob spawning"),
    ("spawn_monsters", "Monsters"),
    ("spawn_animals", "Animals"),
    ("view_distance", "View distance"),
    ("simulation_distance", "Simulation distance"),
];

pub fn world(terminal: &mut Terminal, found: &Found, world: &Snapshot, players: &[Player]) -> Result<()> {
    let version = match (world.version, found) {
        (Some(GameVersion(1, 8, 0)), Found::Save(_)) => "from Minecraft 1.8 or earlier".to_owned(),
        (Some(version), _) => format!("from Minecraft {version}"),
        (None, _) => "that records no version of the game".to_owned(),
    };
    let mut rows = Vec::new();
    let mut row = |label: &str, value: String| rows.push(vec![label.to_owned(), value]);
    match found {
        Found::Save(save) => {
            terminal.line(format_args!("A save {version}"))?;
            save.name().into_iter().for_each(|name| row("Name", name));
            row("Dimensions", save.dimensions().map(Dimension::name).collect::<Vec<_>>().join(", "));
        }
        Found::Schematic(schematic) => {
            terminal.line(format_args!("A schematic {version}"))?;
            row("Format", schematic.format.clone());
            row("Size", schematic.size.map(|side| side.to_string()).join(" × "));
            row("Blocks", format!("{} other than air", schematic.non_air()));
            return terminal.table(&rows);
        }
        Found::Snapshot(_) => {
            terminal.line(format_args!("A snapshot {version}"))?;
            world.progress.iter().for_each(|progress| row("Run", format!("saved at tick {}", progress.tick)));
        }
    }
    for (name, label) in FACTS {
        world.facts.get(name).into_iter().for_each(|value| row(label, value.to_string()));
    }
    if players.is_empty() {
        row("Players", "none; `--set player.pos=X,Y,Z` adds one to a run".to_owned());
    }
    let player = |Player { name, dimension, entity, .. }: &Player| {
        let place = dimension.map_or("another world".to_owned(), |dimension| format!("the {dimension}"));
        let mode = entity.tags.get("playerGameType").and_then(Value::as_i64).unwrap_or(0);
        let mode =
            ["survival", "creative", "adventure", "spectator"].get(mode as usize).unwrap_or(&"survival");
        let name = if name == "player" { String::new() } else { format!("{name} ") };
        format!("{name}at {} in {place}, in {mode} mode", typed(&entity.body.pos))
    };
    rows.extend(listed("Players", players.iter().map(player)));
    terminal.table(&rows)
}

pub fn dimension(terminal: &mut Terminal, found: &Found, world: &Snapshot, survey: &Survey) -> Result<()> {
    let mut rows = Vec::new();
    if !matches!(found, Found::Schematic(_)) {
        terminal.line("")?;
        terminal.line(format_args!("The {}", world.dimension))?;
        rows.extend(listed("Chunks", [chunks(survey)].into_iter()));
    }
    if world.dimension == Dimension::End || !survey.dragons.is_empty() {
        rows.extend(listed("Dragon", dragons(world, survey).into_iter()));
    }
    rows.extend(listed("Structures", nearest_first(world, &survey.structures).into_iter().map(structure)));
    let mut entities: Vec<_> = survey.entities.iter().collect();
    entities.sort_by_key(|(_, count)| Reverse(**count));
    let entity = |(kind, count): (&String, _)| format!("{count} {}", kind.trim_start_matches("minecraft:"));
    rows.extend(listed("Entities", entities.into_iter().map(entity)));
    terminal.table(&rows)?;
    survey
        .damage
        .iter()
        .take(MAX_ROWS)
        .try_for_each(|damage| terminal.line(format_args!("  Damaged: {damage}")))
}

/// Rows of a table, with the label before the first.
fn listed(label: &str, items: impl ExactSizeIterator<Item = String>) -> Vec<Vec<String>> {
    let more =
        items.len().checked_sub(MAX_ROWS + 1).map(|more| format!("and {} more; --json lists them", more + 1));
    let labels = [label].into_iter().chain(std::iter::repeat(""));
    labels.zip(items.take(MAX_ROWS).chain(more)).map(|(label, item)| vec![label.to_owned(), item]).collect()
}

fn chunks(survey: &Survey) -> String {
    let mut text = format!("{} finished", survey.finished);
    if let Some(area) = survey.extent {
        text += &format!(
            ", within x {} to {} and z {} to {}",
            area.min[0], area.max[0], area.min[2], area.max[2]
        );
    }
    if survey.chunks > survey.finished {
        let kind =
            if survey.damaged > 0 { "unfinished or damaged" } else { "unfinished, which count as missing" };
        text += &format!("; {} {kind}", survey.chunks - survey.finished);
    }
    if survey.relocated > 0 {
        text += &format!("; {} from elsewhere, read where they now lie", survey.relocated);
    }
    text
}

fn dragons(world: &Snapshot, survey: &Survey) -> Vec<String> {
    let fight = |tag: &str| world.facts.get(&format!("DragonFight.{tag}"));
    let mut lines: Vec<_> = (survey.dragons.iter())
        .map(|dragon| {
            let phase =
                dragon.tags.get("DragonPhase").map_or(String::new(), |phase| format!(", in phase #{phase}"));
            format!("at {} with health {}{phase}", typed(&dragon.body.pos), dragon.body.health)
        })
        .collect();
    if lines.is_empty() {
        let is_dead = fight("DragonKilled") == Some(&Value::Int(1));
        lines.push(if is_dead { "killed" } else { "none is saved" }.to_owned());
    }
    let crystals = counted(survey.entities.get("minecraft:end_crystal").copied().unwrap_or(0), "crystal");
    let portal =
        fight("ExitPortalLocation.Y").map_or(String::new(), |y| format!("; the exit portal is at y {y}"));
    lines.push(crystals + &portal);
    lines
}

/// From the first player, or else from the origin. Those that farms are built in come before all others.
fn nearest_first<'a>(world: &Snapshot, structures: &'a [Structure]) -> Vec<&'a Structure> {
    let from = world.first_player().map_or([0.0; 3], |player| player.body.pos);
    let mut structures: Vec<_> = structures.iter().collect();
    structures.sort_by_key(|structure| {
        let [x, z] = [0, 2].map(|axis| f64::from(structure.bounds.min[axis]) - from[axis]);
        (!Structure::WITH_SPAWN_LISTS.contains(&&*structure.kind), x.hypot(z) as u64)
    });
    structures
}

/// A lone piece is where the building stands, while the overall box may have stayed at sea level.
fn structure(Structure { kind, bounds, pieces }: &Structure) -> String {
    let shown = if let [only] = &pieces[..] { only } else { bounds };
    format!("{} from {} to {}", kind.replace('_', " "), typed(&shown.min), typed(&shown.max))
}
