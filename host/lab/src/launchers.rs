//! Finds the saves that the usual launchers keep.

use serde::Serialize;
use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::time::UNIX_EPOCH;
use tickloom_saves::Save;

/// A speedrunner has thousands.
const MAX_LISTED: usize = 100;
/// In the home folder or the system's folder for applications' data. A `*` is any instance.
const GAME_FOLDERS: [&str; 14] = [
    ".minecraft",
    "minecraft",
    ".var/app/com.mojang.Minecraft/.minecraft",
    ".var/app/org.prismlauncher.PrismLauncher/data/PrismLauncher/instances/*",
    "PrismLauncher/instances/*",
    "PolyMC/instances/*",
    "multimc/instances/*",
    "MultiMC/instances/*",
    "ATLauncher/instances/*",
    "ModrinthApp/profiles/*",
    "com.modrinth.theseus/profiles/*",
    "gdlauncher_carbon/data/instances/*/instance",
    "curseforge/minecraft/Instances/*",
    "Documents/curseforge/minecraft/Instances/*",
];
const SAVES: [&str; 3] = ["saves/*", "minecraft/saves/*", ".minecraft/saves/*"];

#[derive(Serialize)]
pub struct Listed {
    pub path: String,
    name: String,
    version: String,
    /// In seconds since 1970.
    played: u64,
}

/// The latest first.
pub fn saves() -> Vec<Listed> {
    let roots = [dirs::home_dir(), dirs::data_dir()].into_iter().flatten();
    let games = roots.flat_map(|root| GAME_FOLDERS.into_iter().flat_map(move |game| matches(&root, game)));
    let mut seen = BTreeSet::new();
    let folders = games.flat_map(|game| SAVES.into_iter().flat_map(move |saves| matches(&game, saves)));
    let dated = folders.filter_map(|folder| {
        let played = folder.join("level.dat").metadata().ok()?.modified().ok()?;
        let played = played.duration_since(UNIX_EPOCH).ok()?.as_secs();
        seen.insert(folder.canonicalize().ok()?).then_some((Reverse(played), folder))
    });
    let listed = BTreeSet::from_iter(dated).into_iter().take(MAX_LISTED).filter_map(|(played, folder)| {
        // One that cannot be read is listed all the same, and says why when it is opened.
        let save = Save::find(&folder).ok().flatten();
        let name =
            save.as_ref().and_then(Save::name).or_else(|| Some(folder.file_name()?.to_str()?.into()))?;
        let version = save.map_or("unreadable".to_owned(), |save| save.version().to_string());
        Some(Listed { path: folder.to_str()?.to_owned(), name, version, played: played.0 })
    });
    listed.collect()
}

fn matches(root: &Path, pattern: &str) -> Vec<PathBuf> {
    pattern.split('/').fold(vec![root.to_owned()], |folders, word| match word {
        "*" => folders.iter().flat_map(|it| it.read_dir()).flatten().flatten().map(|it| it.path()).collect(),
        _ => folders.iter().map(|folder| folder.join(word)).collect(),
    })
}
