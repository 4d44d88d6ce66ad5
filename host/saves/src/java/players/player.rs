//! One player, from their saved tags.

use super::gear;
use super::names::Names;
use crate::files::{Files, MAX_DATA_FILE, name_of};
use crate::java::entity::{self, uuid};
use crate::java::layout::Layout;
use crate::nbt::{Compound, Document, Fault, Tag};
use std::path::Path;
use tickloom_world::{Body, Dimension, Entity, PLAYER, Value};

/// A player, as they were when they left or the game last saved.
#[derive(Clone, Debug)]
pub struct Player {
    /// Their name where the save or the server has it, or else their UUID, or else `player`.
    pub name: String,
    /// Their UUID, with its hyphens.
    pub uuid: Option<String>,
    /// Where they are; `None` in a dimension or world that a mod or a server added.
    pub dimension: Option<Dimension>,
    /// Their position, health and tags.
    pub entity: Entity,
    /// Whether this is their singleplayer world.
    pub(super) is_owner: bool,
    /// The name of their file, without `.dat`.
    pub(super) file: Option<String>,
    /// When that file was last written.
    pub(super) written: Option<u128>,
}

impl Player {
    /// A player of whom nothing else is known, as in a snapshot.
    pub fn nameless(entity: Entity, dimension: Option<Dimension>) -> Self {
        Self {
            name: "player".to_owned(),
            uuid: None,
            dimension,
            entity,
            is_owner: false,
            file: None,
            written: None,
        }
    }

    pub(super) fn from_file(
        files: &Files,
        layout: &Layout,
        names: &Names,
        path: &Path,
    ) -> Result<Self, Fault> {
        let document = Document::from_file(files.read(path)?.unwrap_or_default(), MAX_DATA_FILE)?;
        let file = name_of(path).strip_suffix(".dat");
        let player = Self::from_tags(files, layout, names, document.root(), file);
        Ok(Self { written: files.changed(path), ..player.ok_or("it has no position in the world")? })
    }

    pub(super) fn from_tags(
        files: &Files,
        layout: &Layout,
        names: &Names,
        saved: Compound<'_>,
        file: Option<&str>,
    ) -> Option<Self> {
        let mut entity = entity::read(saved, PLAYER.to_owned())?;
        gear::add(saved, &mut entity.tags);
        let standing = Entity::player(entity.body.pos).body;
        entity.body = Body { width: standing.width, height: standing.height, ..entity.body };
        if saved.any(&["HealF", "Health"]).is_none() {
            entity.body.health = standing.health;
        }
        let uuid = uuid(saved, "UUID").map(hyphenated);
        let name = (entity.tags.get("bukkit.lastKnownName").and_then(Value::as_str))
            .or_else(|| file.into_iter().chain(uuid.as_deref()).find_map(|id| names.name(id)))
            .or(file)
            .map(str::to_owned);
        let dimension =
            dimension(saved.get("Dimension")).filter(|&found| !is_elsewhere(files, layout, saved, found));
        let nameless = Self::nameless(entity, dimension);
        Some(Self { name: name.unwrap_or(nameless.name), uuid, file: file.map(str::to_owned), ..nameless })
    }

    /// When they were last online, if a Bukkit server has saved them.
    pub(super) fn last_played(&self) -> Option<i64> {
        self.entity.tags.get("bukkit.lastPlayed")?.as_i64()
    }

    /// Whether this is their name or their UUID.
    pub(super) fn is_called(&self, word: &str) -> bool {
        [&self.name].into_iter().chain(&self.uuid).chain(&self.file).any(|own| is_same(own, word))
    }
}

/// Compares names or UUIDs, which people type in either case, and with or without hyphens.
pub(super) fn is_same(a: &str, b: &str) -> bool {
    a.replace('-', "").eq_ignore_ascii_case(&b.replace('-', ""))
}

pub(super) fn hyphenated([a, b, c, d]: [i32; 4]) -> String {
    let digits = format!("{a:08x}{b:08x}{c:08x}{d:08x}");
    [&digits[..8], &digits[8..12], &digits[12..16], &digits[16..20], &digits[20..]].join("-")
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
    let ours = || files.read(&layout.dimensions.get(&dimension)?.world.join("uid.dat")).ok()?;
    uuid(saved, "WorldUUID")
        .is_some_and(|id| ours().is_some_and(|ours| ours != id.map(i32::to_be_bytes).concat()))
}
