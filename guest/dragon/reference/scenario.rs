//! Turns a recording's scenario into one of ours.

use crate::{read, rows, selection};
use anyhow::{Context, Result, bail};
use serde_json::Value;
use std::fmt::Write;
use std::path::Path;
use tickloom_run::Recipe;

/// JSON writes numbers, flags, text and lists as TOML does.
pub fn translate(path: &Path) -> Result<Recipe> {
    let recorded: Value = serde_json::from_str(&read(path)?)?;
    let (world, dragon) = (&recorded["world"], &recorded["dragon"]);
    let list = |value: &Value| value.as_array().cloned().unwrap_or_default();
    // Exposure is also recorded for beds that are far out of reach, which takes long rays.
    let mut toml = format!(
        r#"plugins = ["dragon"]
        dimension = "end"
        stop.ticks = {}
        [settings]
        streams.dragon = {}
        limits.fuel = 20_000_000_000
        dragon = {{ trace_parts = 100, trace_exposure = true, ticking_chunks = 10, player_chunks = 0 }}
        [world]
        seed = {}
        rules.mobGriefing = {}
        "#,
        recorded["ticks"], dragon["rng_seed"], world["seed"], world["mob_griefing"]
    );

    if world["terrain"] == "flat" {
        writeln!(toml, "layers = [{{ block = 'end_stone', from = 0, to = {} }}]", world["flat_top"])?;
        writeln!(
            toml,
            "settings.dragon.pillars = true\nsettings.dragon.crystal_pillars = {}",
            world["crystals"]
        )?;
    }
    if dragon["mode"] == "new" {
        writeln!(
            toml,
            "settings.dragon.yaw = {}\nsettings.dragon.head_yaw = {}",
            dragon["yaw"], dragon["head_yaw"]
        )?;
    }
    if let Some(file) = world["terrain_file"].as_str() {
        toml += &terrain(path, file)?;
        for number in list(&world["crystals"]) {
            let pillar = &world["pillars"][number.as_u64().context("a crystal without a number")? as usize];
            let [x, y, z] = ["x", "height", "z"].map(|key| pillar[key].as_f64().unwrap_or(0.0));
            writeln!(
                toml,
                "[[world.entities]]\nkind = 'minecraft:end_crystal'\npos = {:?}",
                [x + 0.5, y + 1.0, z + 0.5]
            )?;
        }
    }
    for player in list(&recorded["players"]) {
        let mode = if player["creative"] == true { "creative" } else { "survival" };
        writeln!(toml, "[[world.players]]\npos = {}\nmode = '{mode}'", player["pos"])?;
    }
    if dragon["mode"] == "saved" {
        toml += "[[world.entities]]\nkind = 'minecraft:ender_dragon'\n";
        toml += &copy(dragon, &["pos", "yaw", "health"]);
        writeln!(toml, "velocity = {}\ntags.DragonPhase = {}", dragon["motion"], dragon["phase"])?;
    }
    for event in list(&recorded["events"]) {
        toml += &translate_event(&event)?;
    }
    Ok(Recipe::from_text(&path.display().to_string(), &toml))
}

fn translate_event(event: &Value) -> Result<String> {
    let head = format!("[[events]]\ntick = {}\n", event["tick"]);
    let player = event["player"].as_u64().map_or(0, |player| player + 1);
    let keys = match event["do"].as_str().unwrap_or_default() {
        "move_player" if player == 1 => format!("do = 'move'\n{}", copy(event, &["pos"])),
        "move_player" => format!("do = 'move'\nentity = 'player#{player}'\n{}", copy(event, &["pos"])),
        "hit" => format!("player = {player}\n{}", copy(event, &["do", "part", "amount", "source"])),
        "destroy_crystal" => {
            format!("do = 'destroy-crystal'\nplayer = {player}\n{}", copy(event, &["pillar"]))
        }
        "bed" => format!("fire = false\n{}", copy(event, &["do", "block"])),
        "fill" => copy(event, &["do", "from", "to", "block"]),
        other => bail!("an event of the unknown kind `{other}`"),
    };
    let seeding = event["world_rng_seed"]
        .as_i64()
        .map(|seed| format!("{head}do = 'seed'\nstream = 'world'\nseed = {seed}\n"));
    Ok(format!("{}{head}{keys}", seeding.unwrap_or_default()))
}

fn copy(from: &Value, keys: &[&str]) -> String {
    keys.iter().map(|key| format!("{key} = {}\n", from[key])).collect()
}

/// The boxes of a terrain file, which lies beside the scenario or in a folder above it.
fn terrain(scenario: &Path, file: &str) -> Result<String> {
    let own = selection("dragon");
    let path = scenario
        .ancestors()
        .chain([own.as_path()])
        .map(|folder| folder.join(file))
        .find(|path| path.is_file());
    let columns =
        rows::<(i32, i32, i32, i32, String)>(&path.with_context(|| format!("cannot find {file}"))?)?;
    let mut toml = "boxes = [\n".to_owned();
    for row in columns.chunk_by(|a, b| (a.0, a.1 + 1, a.2, a.3, &a.4) == (b.0, b.1, b.2, b.3, &b.4)) {
        let ((x, north, bottom, top, block), south) = (&row[0], row[row.len() - 1].1);
        writeln!(
            toml,
            "{{ block = '{block}', from = [{x}, {bottom}, {north}], to = [{x}, {top}, {south}] }},"
        )?;
    }
    Ok(toml + "]\n")
}
