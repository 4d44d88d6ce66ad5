//! The owner of a singleplayer world, whom `level.dat` names or holds.

use super::Player;
use super::player::hyphenated;
use crate::java::entity::uuid;
use crate::java::server::Server;
use crate::nbt::{Compound, Tag};

/// Those of `ServerBrands` that cannot open a world in singleplayer.
const SERVER_BRANDS: [&str; 6] = ["CraftBukkit", "Spigot", "Paper", "Purpur", "Pufferfish", "Folia"];

/// What runs the world.
#[derive(Clone, Copy)]
pub enum Host<'a> {
    Server(&'a Server),
    Singleplayer,
    /// Only the players' own tags can tell.
    Unknown,
}

/// Marks the owner among the players that have files. `kept` is the `Player` of the level's `data`.
///
/// In singleplayer the game reads the owner from `level.dat`, and writes their file alike. A server
/// has no owner: it reads and writes only the files, and carries the `Player` along as it found it.
pub fn settle(
    players: &mut Vec<Player>,
    data: Compound<'_>,
    kept: Option<Player>,
    host: Host<'_>,
    notes: &mut Vec<String>,
) {
    let is_server = matches!(host, Host::Server(_));
    let Some(kept) = kept else {
        let owner = uuid(data, "singleplayer_uuid").filter(|_| !is_server).map(hyphenated);
        players.iter_mut().for_each(|player| player.is_owner = owner.is_some() && player.uuid == owner);
        return;
    };
    let is_own = |player: &Player| match kept.uuid {
        Some(_) => player.uuid == kept.uuid,
        None => player.entity.body.pos == kept.entity.body.pos,
    };
    let place = |player: &Player| (player.dimension, player.entity.body.pos);
    let moved = players.iter().find(|player| is_own(player) && place(player) != place(&kept));
    let moved = moved.filter(|_| matches!(host, Host::Unknown));
    let has_moved_on_server = moved.is_some_and(|own| own.last_played().is_some() || has_server_brand(data));
    if is_server && !players.is_empty() || has_moved_on_server {
        return;
    }
    if moved.is_some() {
        notes.push(
            "The owner is where level.dat says, as in singleplayer, though their player file says otherwise. \
             If this is a server's world, keep it in the folder with server.properties."
                .to_owned(),
        );
    }
    let own = players.iter().find(|player| is_own(player));
    let name =
        own.filter(|own| Some(&own.name) != own.file.as_ref()).map_or(&kept.name, |own| &own.name).clone();
    players.retain(|player| !is_own(player));
    players.push(Player { name, is_owner: true, ..kept });
}

fn has_server_brand(data: Compound<'_>) -> bool {
    let brands = data.get("ServerBrands").and_then(Tag::list).into_iter().flatten();
    brands.filter_map(Tag::text).any(|brand| SERVER_BRANDS.contains(&&*brand))
}
