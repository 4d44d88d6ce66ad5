//! The players of a save.

use super::entity::{self, uuid};
use super::layout::Layout;
use super::level::Level;
use crate::Error;
use crate::files::{Files, name_of};
use crate::nbt::{Compound, Document, Fault, Tag};
use std::cmp::Reverse;
use std::path::PathBuf;
use tickloom_world::{Body, Dimension, Entity, PLAYER, Value};

/// The most player files that are read. A server keeps one for everybody who ever joined.
const MAX_PLAYERS: usize = 100;

/// A player, as they were when they left or the game last saved.
#[derive(Clone, Debug)]
pub struct Player {
    /// Their name where the save has it, or else their UUID, or else `player`.
    pub name: String,
    /// Where they are; `None` in a dimension or world that a mod or a server added.
    pub dimension: Option<Dimension>,
    /// Their position, health and tags.
    pub entity: Entity,
}

/// The owner of a singleplayer world, then the others: the latest first where the server says.
pub fn read(
    files: &Files,
    layout: &Layout,
    level: Option<&Level>,
    notes: &mut Vec<String>,
) -> Result<Vec<Player>, Error> {
    let data = level.map(Level::data);
    let host = data.and_then(|data| player(files, layout, data.compound("Player")?, None));
    let owner = data
        .and_then(|data| uuid(data, "singleplayer_uuid"))
        .map(|id| Value::Numbers(id.map(f64::from).into()));
    let mut others = Vec::new();
    for path in player_files(files, layout, notes)? {
        let name = name_of(&path);
        let read = files.read(&path).and_then(|bytes| Document::from_file(bytes.unwrap_or_default()));
        match read.map(|file| player(files, layout, file.root(), name.strip_suffix(".dat"))) {
            Ok(Some(player)) => others.push(player),
            Err(Fault::PastLimit(cause)) => {
                notes.push(format!("The player file {name} was left out: {cause}."))
            }
            _ => notes.push(format!("The player file {name} is damaged, and was left out.")),
        }
    }
    if let Some(host) = &host {
        // The owner has a file too, in which the game does not look.
        let id = host.entity.tags.get("UUID");
        others.retain(|other| match id {
            Some(id) => other.entity.tags.get("UUID") != Some(id),
            None => other.entity.body.pos != host.entity.body.pos,
        });
    }
    others.sort_by_key(|other| {
        let tags = &other.entity.tags;
        Reverse((
            owner.is_some() && tags.get("UUID") == owner.as_ref(),
            tags.get("bukkit.lastPlayed").and_then(Value::as_i64),
        ))
    });
    Ok(host.into_iter().chain(others).collect())
}

fn player_files(files: &Files, layout: &Layout, notes: &mut Vec<String>) -> Result<Vec<PathBuf>, Error> {
    let mut paths = Vec::new();
    // The folder since 26.1, since 1.7.6 and before. An upgraded world may keep the older ones.
    for folder in ["players/data", "playerdata", "players"] {
        if paths.is_empty() {
            let is_player = |name: &str| name.ends_with(".dat") && !name.starts_with('.');
            paths = files.list(&layout.main.join(folder))?.filter(|path| is_player(name_of(path))).collect();
        }
    }
    paths.sort_unstable();
    if paths.len() > MAX_PLAYERS {
        notes.push(format!("Of {} player files, only the {MAX_PLAYERS} newest were read.", paths.len()));
        paths.sort_by_cached_key(|path| Reverse(files.changed(path)));
        paths.truncate(MAX_PLAYERS);
        paths.sort_unstable();
    }
    Ok(paths)
}

fn player(files: &Files, layout: &Layout, saved: Compound<'_>, file: Option<&str>) -> Option<Player> {
    let mut entity = entity::read(saved, PLAYER.to_owned())?;
    let standing = Entity::player(entity.body.pos).body;
    entity.body = Body { width: standing.width, height: standing.height, ..entity.body };
    if saved.any(&["HealF", "Health"]).is_none() {
        entity.body.health = standing.health;
    }
    let name = entity.tags.get("bukkit.lastKnownName").and_then(Value::as_str).or(file).unwrap_or("player");
    let dimension =
        dimension(saved.get("Dimension")).filter(|&found| !is_elsewhere(files, layout, saved, found));
    Some(Player { name: name.to_owned(), dimension, entity })
}

fn dimension(saved: Option<Tag<'_>>) -> Option<Dimension> {
    let Some(saved) = saved else { return Some(Dimension::Overworld) };
    match (saved.int(), saved.text().as_deref()) {
        (Some(0), _) | (_, Some("minecraft:overworld")) => Some(Dimension::Overworld),
        (Some(-1), _) | (_, Some("minecraft:the_nether")) => Some(Dimension::Nether),
        (Some(1), _) | (_, Some("minecraft:the_end")) => Some(Dimension::End),
        _ => None,
    }
}

/// A Bukkit server can have many worlds of one dimension, and tells them apart by their `uid.dat`.
fn is_elsewhere(files: &Files, layout: &Layout, saved: Compound<'_>, dimension: Dimension) -> bool {
    let ours = || files.read(&layout.places.get(&dimension)?.world.join("uid.dat")).ok()?;
    uuid(saved, "WorldUUID")
        .is_some_and(|id| ours().is_some_and(|ours| ours != id.map(i32::to_be_bytes).concat()))
}
