//! The first player, and the `player.` settings.

use crate::entities::add_entity;
use crate::footing::{Footing, footing, ground};
use anyhow::Result;
use tickloom_world::{Entity, PLAYER, Snapshot, Terrain, Value};

/// In the order of the game's numbers for them.
pub(crate) const GAME_MODES: [&str; 4] = ["survival", "creative", "adventure", "spectator"];
const MODE_TAG: &str = "playerGameType";

pub(crate) fn set_mode(player: &mut Entity, mode: &str) -> Option<()> {
    let number = GAME_MODES.iter().position(|known| *known == mode)?;
    player.tags.insert(MODE_TAG.to_owned(), Value::Int(number as i64));
    Some(())
}

/// The inner error is the setting's fault.
pub(crate) fn change_player(world: &mut Snapshot, name: &str, value: &Value) -> Result<Result<(), String>> {
    let pos = match (name, value.as_numbers()) {
        ("pos", Some(&[x, y, z])) => Some([x, y, z]),
        ("pos", Some(&[x, z])) => match ground(&mut world.terrain.clone(), x, z)? {
            Some(y) => Some([x, y, z]),
            None => {
                return Ok(Err(format!(
                    "there is no ground at {x}, {z}; choose another place, or give X,Y,Z"
                )));
            }
        },
        ("pos", _) => return Ok(Err("a position is X,Y,Z, or X,Z to stand on the ground".to_owned())),
        _ => None,
    };
    if let (Some(pos), None) = (pos, world.first_player()) {
        add_entity(world, Entity::player(pos))?;
    }
    let Some(player) = world.entities.values_mut().find(|entity| entity.kind == PLAYER) else {
        return Ok(Err("there is no player; add one with `--set player.pos=X,Y,Z`".to_owned()));
    };
    let (body, number) = (&mut player.body, value.as_f64().unwrap_or(0.0) as f32);
    match name {
        "pos" => body.pos = pos.unwrap_or(body.pos),
        "pos.x" => body.pos[0] = value.as_f64().unwrap_or(0.0),
        "pos.y" => body.pos[1] = value.as_f64().unwrap_or(0.0),
        "pos.z" => body.pos[2] = value.as_f64().unwrap_or(0.0),
        "velocity" => {
            body.velocity = value.as_numbers().and_then(|numbers| numbers.try_into().ok()).unwrap_or_default()
        }
        "yaw" => body.yaw = number,
        "pitch" => body.pitch = number,
        "health" => body.health = number,
        _ => _ = set_mode(player, &value.to_string()),
    }
    Ok(Ok(()))
}

pub(crate) fn bring_to_rest(world: &mut Snapshot) {
    if let Some(player) = world.entities.values_mut().find(|entity| entity.kind == PLAYER) {
        player.body.velocity = [0.0; 3];
    }
}

/// Puts the first player on the ground, if there is any, unless they can stand where they are.
pub(crate) fn find_footing(world: &mut Snapshot) -> Result<()> {
    if let Some(player) = world.entities.values_mut().find(|entity| entity.kind == PLAYER) {
        player.body.pos = standing_place(&mut world.terrain.clone(), player.body.pos)?;
    }
    Ok(())
}

pub(crate) fn standing_place(terrain: &mut Terrain, feet @ [x, y, z]: [f64; 3]) -> Result<[f64; 3]> {
    let stands = footing(terrain, feet)? == Footing::Standing;
    Ok(if stands { feet } else { [x, ground(terrain, x, z)?.unwrap_or(y), z] })
}
