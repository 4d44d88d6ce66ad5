//! The players of a save, and which of them are present.

mod gear;
mod names;
mod owner;
mod player;

pub use owner::Host;
pub use player::Player;

use super::layout::Layout;
use super::level::Level;
use crate::Error;
use crate::files::{Files, name_of};
use crate::nbt::Fault;
use crate::newer::blame;
use names::Names;
use player::is_same;
use std::cmp::Reverse;
use std::path::PathBuf;
use tickloom_world::Dimension;

/// Where a save keeps its players: since 26.1, since 1.7.6 and before.
pub(super) const FOLDERS: [&str; 3] = ["players/data", "playerdata", "players"];

/// The most player files that are read unasked. A server keeps one for everybody who ever joined.
const MAX_PLAYERS: usize = 100;
/// The most names in a message.
const MAX_LISTED: usize = 10;

/// Which of a save's players are present.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Who {
    /// Of those in the dimension, the owner, or else the one who was seen last.
    #[default]
    One,
    /// All who are in the dimension.
    All,
    /// Those with these names or UUIDs, in this order.
    Named(Vec<String>),
}

/// Reads `all`, or names with commas or spaces between them. Nothing at all is the default.
impl From<&str> for Who {
    fn from(text: &str) -> Self {
        let words: Vec<_> = text.split([',', ' ']).filter(|word| !word.is_empty()).collect();
        match words[..] {
            [] => Self::One,
            [word] if word.eq_ignore_ascii_case("all") => Self::All,
            _ => Self::Named(words.into_iter().map(str::to_owned).collect()),
        }
    }
}

pub struct Players {
    /// The owner, then the last seen first.
    read: Vec<Player>,
    /// The files beyond [`MAX_PLAYERS`].
    unread: Vec<PathBuf>,
    names: Names,
}

impl Players {
    pub fn read(
        files: &Files,
        layout: &Layout,
        level: Option<&Level>,
        host: Host<'_>,
        notes: &mut Vec<String>,
    ) -> Result<Self, Error> {
        // A singleplayer world lies in `.minecraft/saves`.
        let game_folder = match host {
            Host::Server(server) => Some(&*server.folder),
            _ => layout.main.ancestors().nth(2),
        };
        let names = game_folder.map_or(Ok(Names::default()), |folder| Names::read(files, folder));
        let names = names.unwrap_or_else(|fault| {
            notes.push(format!("The names in usercache.json were left out: {fault}."));
            Names::default()
        });

        let mut paths = player_files(files, layout)?;
        if paths.len() > MAX_PLAYERS {
            notes.push(format!("Of {} player files, only the {MAX_PLAYERS} newest were read.", paths.len()));
            paths.sort_by_cached_key(|path| Reverse(files.changed(path)));
        }
        let unread = paths.split_off(paths.len().min(MAX_PLAYERS));
        let mut read = Vec::new();
        for path in paths {
            let (name, player) = (name_of(&path), Player::from_file(files, layout, &names, &path));
            match player.map_err(|fault| blame(level.and_then(Level::newer), fault)) {
                Ok(player) => read.push(player),
                Err(Fault::Damaged(_)) => {
                    notes.push(format!("The player file {name} is damaged, and was left out."))
                }
                Err(fault) => notes.push(format!("The player file {name} was left out: {fault}.")),
            }
        }
        if let Some(data) = level.map(Level::data) {
            let kept = data
                .compound("Player")
                .and_then(|saved| Player::from_tags(files, layout, &names, saved, None));
            owner::settle(&mut read, data, kept, host, notes);
        }
        read.sort_by_cached_key(|player| {
            (Reverse((player.is_owner, player.last_played(), player.written)), player.file.clone())
        });
        Ok(Self { read, unread, names })
    }

    pub fn all(&self) -> &[Player] {
        &self.read
    }

    /// The player in whose dimension the save opens.
    pub fn first(&self, files: &Files, layout: &Layout, who: &Who) -> Option<Player> {
        match who {
            Who::One => self.read.first().cloned(),
            Who::All => self.in_order_of_joining().first().copied().cloned(),
            Who::Named(words) => self.find(files, layout, words.first()?).ok(),
        }
    }

    /// Those who are present in a dimension, and a note if there was a choice.
    pub fn present(
        &self,
        files: &Files,
        layout: &Layout,
        who: &Who,
        dimension: Dimension,
    ) -> Result<(Vec<Player>, Option<String>), Error> {
        let is_here = |player: &&Player| player.dimension == Some(dimension);
        let present: Vec<_> = match who {
            Who::One => self.read.iter().filter(is_here).take(1).cloned().collect(),
            Who::All => self.in_order_of_joining().into_iter().filter(is_here).cloned().collect(),
            Who::Named(words) => self.named(files, layout, words, dimension)?,
        };
        let note = match (who, &present[..]) {
            _ if self.read.len() <= 1 => None,
            (_, []) => None,
            (Who::One, [only]) => {
                let role = if only.is_owner {
                    "the owner".to_owned()
                } else {
                    format!("the last seen in the {dimension}")
                };
                Some(format!(
                    "Of {} saved players one is present: {}, {role}. `--set players=NAME,NAME` or `=all` chooses others for a run, and `--players` for an import.",
                    self.read.len() + self.unread.len(),
                    only.name
                ))
            }
            _ => Some(format!("Present in the {dimension}: {}.", listed(&present))),
        };
        Ok((present, note))
    }

    /// The order decides a run, so it rests on what the files hold and not on when they were written.
    fn in_order_of_joining(&self) -> Vec<&Player> {
        let mut players = Vec::from_iter(&self.read);
        players.sort_by_key(|&player| (Reverse((player.is_owner, player.last_played())), &player.file));
        players
    }

    fn named(
        &self,
        files: &Files,
        layout: &Layout,
        words: &[String],
        dimension: Dimension,
    ) -> Result<Vec<Player>, Error> {
        let mut present = Vec::<Player>::new();
        for word in words {
            let player = self.find(files, layout, word)?;
            let cause = match player.dimension {
                _ if present.iter().any(|earlier| earlier.file == player.file) => "is named twice".to_owned(),
                Some(found) if found == dimension => {
                    present.push(player);
                    continue;
                }
                Some(found) => format!("is in the {found}, not the {dimension}"),
                None => format!("is in a world that a mod or the server added, not the {dimension}"),
            };
            return Err(Error::at(
                &layout.main,
                format!("the player {} {cause}. Choose other players", player.name),
            ));
        }
        Ok(present)
    }

    fn find(&self, files: &Files, layout: &Layout, word: &str) -> Result<Player, Error> {
        let uuid = self.names.uuid(word).unwrap_or(word);
        if let Some(player) = self.read.iter().find(|player| player.is_called(word) || player.is_called(uuid))
        {
            return Ok(player.clone());
        }
        if let Some(path) =
            self.unread.iter().find(|path| is_same(name_of(path).trim_end_matches(".dat"), uuid))
        {
            return Player::from_file(files, layout, &self.names, path)
                .map_err(|fault| Error::of_file(path, &fault));
        }
        let advice = match &self.read[..] {
            [] => "It has none at all".to_owned(),
            known => format!("Give `all`, or names or UUIDs; it has {}", listed(known)),
        };
        Err(Error::at(&layout.main, format!("this save has no player `{word:.100}`. {advice}")))
    }
}

fn listed(players: &[Player]) -> String {
    let names = Vec::from_iter(players.iter().take(MAX_LISTED).map(|player| &*player.name)).join(", ");
    match players.len().saturating_sub(MAX_LISTED) {
        0 => names,
        more => format!("{names} and {more} more"),
    }
}

fn player_files(files: &Files, layout: &Layout) -> Result<Vec<PathBuf>, Error> {
    let mut paths = Vec::new();
    // An upgraded world may keep the older folders.
    for folder in FOLDERS {
        if paths.is_empty() {
            let is_player = |name: &str| name.ends_with(".dat") && !name.starts_with('.');
            paths = files.list(&layout.main.join(folder))?.filter(|path| is_player(name_of(path))).collect();
        }
    }
    paths.sort_unstable();
    Ok(paths)
}
