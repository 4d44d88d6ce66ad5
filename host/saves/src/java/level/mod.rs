//! `level.dat`, and the files that its tags have lately moved to.

mod facts;
mod fight;
mod generator;
mod rules;

use super::chunk::ModdedIds;
use crate::Error;
use crate::files::{Files, MAX_DATA_FILE, name_of};
use crate::nbt::{Compound, Document, Fault, Tag};
use crate::newer::{Newer, blame, version_of};
use std::path::Path;
use tickloom_world::GameVersion;

pub const BEDROCK: &str = "this is a Bedrock Edition world, and only Java Edition's can be read. \
    Convert it to Java Edition first, with a tool such as Chunker or Amulet";
pub const MCREGION: &str = "this is a McRegion world, from before Minecraft 1.2. \
    Open a copy of it once in Minecraft 1.8.9, which converts it to the Anvil format";
const MCREGION_VERSION: i64 = 19132;

/// A world's `level.dat`.
pub struct Level(Document);

impl Level {
    /// Reads the file, if there is one.
    pub fn read(files: &Files, path: &Path) -> Result<Option<Self>, Error> {
        let refuse = |fault: &Fault| {
            let spare = path.with_file_name("level.dat_old");
            let advice = if name_of(path) == "level.dat" && files.is_file(&spare) {
                "Name the `level.dat_old` beside it instead, which is the game's spare copy"
            } else {
                "Restore it from a backup"
            };
            Error::with_remedy(path, fault, advice)
        };
        let Some(bytes) = files.read(path).map_err(|fault| refuse(&fault))? else { return Ok(None) };
        // Bedrock's begins with a version and the length of the rest, little-endian.
        if bytes.len() > 8 && bytes[4..8] == (bytes.len() as u32 - 8).to_le_bytes() && bytes[0] != 0x1f {
            return Err(Error::at(path, BEDROCK));
        }
        let level = Self(Document::from_file(bytes, MAX_DATA_FILE).map_err(|fault| refuse(&fault))?);
        match level.0.root().compound("Data").map(|data| data.int("version")) {
            None => Err(refuse(&blame(
                Newer::of(level.0.root().int("DataVersion")),
                "it has no `Data` tag".into(),
            ))),
            Some(Some(MCREGION_VERSION)) => Err(Error::at(path, MCREGION)),
            Some(_) => Ok(Some(level)),
        }
    }

    pub fn data(&self) -> Compound<'_> {
        self.0.root().compound("Data").unwrap_or(self.0.root())
    }

    /// A snapshot of the game counts as the release that it led to.
    pub fn version(&self) -> GameVersion {
        // Since 26.1 a snapshot's name begins with its release: `26.4-snapshot-2`, `26.1 Snapshot 4`.
        let release = |name: &str| match self.newer() {
            Some(_) => name.split([' ', '-']).next()?.parse().ok(),
            None => name.parse().ok(),
        };
        let named = self.data().at(&["Version", "Name"]).and_then(Tag::text).and_then(|name| release(&name));
        named.unwrap_or_else(|| version_of(self.data().int("DataVersion")))
    }

    pub fn newer(&self) -> Option<Newer> {
        Newer::of(self.data().int("DataVersion"))
    }

    /// What Forge has noted on the ids of blocks that are not the game's own.
    pub fn modded_ids(&self) -> ModdedIds {
        let Some(forge) = self.0.root().compound("FML") else { return ModdedIds::default() };
        let registry = forge.at(&["Registries", "minecraft:blocks"]).and_then(Tag::compound);
        let entry = |entry: Compound<'_>, prefix: &str| {
            let key = entry.text("K")?;
            let name = key.strip_prefix(prefix).filter(|name| name.len() <= 256 && name.contains(':'))?;
            (!name.starts_with("minecraft:"))
                .then_some((u16::try_from(entry.int("V")?).ok()?, name.to_owned()))
        };
        let newer =
            registry.into_iter().flat_map(|blocks| blocks.compounds("ids")).filter_map(|e| entry(e, ""));
        // Until 1.8 one list held blocks and items, told apart by their first character.
        newer.chain(forge.compounds("ItemData").filter_map(|e| entry(e, "\u{1}"))).collect()
    }
}

/// `mob_griefing` to `MobGriefing`.
fn capitalised(name: &str) -> String {
    let words = name.split('_').map(str::chars);
    words
        .flat_map(|mut word| word.next().map(|first| first.to_ascii_uppercase()).into_iter().chain(word))
        .collect()
}
