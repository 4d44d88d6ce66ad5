//! A server's `server.properties`.

use crate::Error;
use crate::files::Files;
use std::collections::BTreeMap;
use std::path::{Component, Path, PathBuf};
use tickloom_world::{Tags, Value};

/// The most bytes that are read. The game's own file has under 2,000.
const MAX_BYTES: usize = 1 << 20;
/// How many folders below the server's its world is looked for.
const MAX_DEPTH: usize = 4;

/// Keys, each with the fact that it gives.
const DISTANCES: [(&str, &str); 2] =
    [("view-distance", "view_distance"), ("simulation-distance", "simulation_distance")];
const SWITCHES: [(&str, &str); 3] =
    [("spawn-monsters", "spawn_monsters"), ("spawn-animals", "spawn_animals"), ("spawn-npcs", "spawn_npcs")];

pub struct Server {
    pub folder: PathBuf,
    properties: BTreeMap<String, String>,
}

impl Server {
    /// The server whose folder this is, if it is one's.
    pub fn read(files: &Files, folder: &Path) -> Result<Option<Self>, Error> {
        let path = folder.join("server.properties");
        let bytes = files.read_start(&path, MAX_BYTES).map_err(|fault| Error::of_file(&path, &fault))?;
        let parse = |bytes: Vec<u8>| parse(&encoding_rs::UTF_8.decode(&bytes).0);
        Ok(bytes.map(parse).map(|properties| Self { folder: folder.to_owned(), properties }))
    }

    /// The server that runs this world: the one that names it, or that holds it as a further Bukkit world.
    pub fn around(files: &Files, world: &Path) -> Result<Option<Self>, Error> {
        let above = world.ancestors().take(1 + MAX_DEPTH);
        for folder in above.filter(|folder| files.is_file(&folder.join("server.properties"))) {
            let Some(server) = Self::read(files, folder)? else { continue };
            // `--universe` and Bukkit's `world-container` put a folder in between.
            let is_named =
                server.level_name().is_some_and(|name| world.ends_with(&name) || folder.join(name) == world);
            if is_named || world.parent() == Some(folder) && files.is_file(&world.join("uid.dat")) {
                return Ok(Some(server));
            }
        }
        Ok(None)
    }

    /// The path of its main world, such as `world` or `worlds/main`, unless that leads out of its folder.
    pub fn level_name(&self) -> Option<PathBuf> {
        let name =
            self.properties.get("level-name").filter(|name| !name.is_empty()).map_or("world", String::as_str);
        let parts = || Path::new(name).components().filter(|&part| part != Component::CurDir);
        parts().all(|part| matches!(part, Component::Normal(_))).then(|| parts().collect())
    }

    /// The facts that it gives its worlds.
    pub fn facts(&self, notes: &mut Vec<String>) -> Tags {
        let (mut facts, mut told) = (Tags::new(), Vec::new());
        for (key, fact) in DISTANCES.into_iter().chain(SWITCHES) {
            let Some(text) = self.properties.get(key) else { continue };
            let value = if SWITCHES.contains(&(key, fact)) {
                // The game takes any other word for false.
                Value::Flag(text.eq_ignore_ascii_case("true"))
            } else if let Ok(chunks) = text.parse::<i64>() {
                Value::Int(chunks.clamp(2, 32))
            } else {
                notes.push(format!(
                    "In server.properties, {key} is `{text:.40}`, which is no whole number. As in the game, its default holds."
                ));
                continue;
            };
            if value != Value::Flag(true) {
                told.push(format!("{key}={value}"));
            }
            facts.insert(fact.to_owned(), value);
        }
        if !told.is_empty() {
            notes.push(format!("The server's server.properties gives {}.", told.join(", ")));
        }
        facts
    }
}

/// Reads Java's properties, but for values that run over several lines, which the game never writes.
fn parse(text: &str) -> BTreeMap<String, String> {
    let lines = text.split(['\r', '\n']).map(str::trim).filter(|line| !line.starts_with(['#', '!']));
    let pair = |line: &str| {
        let (key, rest) = line.split_at(line.find(['=', ':', ' ', '\t'])?);
        let rest = rest.trim_start();
        Some((key.to_owned(), unescape(rest.strip_prefix(['=', ':']).unwrap_or(rest).trim_start())))
    };
    lines.filter_map(pair).collect()
}

/// Undoes `\:` and `\u00e9`.
fn unescape(value: &str) -> String {
    let (mut characters, mut units) = (value.chars(), Vec::new());
    while let Some(character) = characters.next() {
        let is_escape = character == '\\';
        match if is_escape { characters.next() } else { Some(character) } {
            Some('u') if is_escape => {
                units.extend(u16::from_str_radix(&String::from_iter(characters.by_ref().take(4)), 16))
            }
            Some(plain) => units.extend_from_slice(plain.encode_utf16(&mut [0; 2])),
            None => {}
        }
    }
    String::from_utf16_lossy(&units)
}
