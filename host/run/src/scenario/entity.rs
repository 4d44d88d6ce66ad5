//! A player or another entity, as a scene lists it.

use crate::Source;
use crate::exactly::Exactly;
use crate::player::{GAME_MODES, set_mode};
use anyhow::Result;
use schemars::JsonSchema;
use serde::Deserialize;
use std::collections::BTreeMap;
use tickloom_manifest::text::suggest;
use tickloom_world::{Entity, PLAYER, Value};
use toml::Spanned;

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct WrittenEntity {
    kind: Option<String>,
    pos: Exactly<f64, 3>,
    velocity: Option<Exactly<f64, 3>>,
    #[serde(default)]
    yaw: f32,
    #[serde(default)]
    pitch: f32,
    health: Option<f32>,
    #[schemars(with = "Option<String>", extend("enum" = GAME_MODES))]
    mode: Option<Spanned<String>>,
    #[serde(default)]
    tags: BTreeMap<String, Tag>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(untagged, expecting = "a flag, a number, text or a list of numbers")]
enum Tag {
    Flag(bool),
    Int(i64),
    Float(f64),
    Text(String),
    Numbers(Vec<f64>),
}

impl WrittenEntity {
    /// The inner error concerns the entry as a whole.
    pub fn build(&self, source: &Source, is_player: bool) -> Result<Result<Entity, String>> {
        let mut entity = Entity::player(self.pos.0);
        match (&self.kind, is_player) {
            (None, true) => {}
            (Some(kind), false) => {
                entity.kind = if kind.contains(':') { kind.clone() } else { format!("minecraft:{kind}") };
                if entity.kind != PLAYER {
                    (entity.body.width, entity.body.height) = (0.0, 0.0);
                }
            }
            (Some(_), true) => {
                return Ok(Err("a player has no `kind`; list other entities under `entities`".to_owned()));
            }
            (None, false) => return Ok(Err("an entity needs a `kind`, such as \"end_crystal\"".to_owned())),
        }
        let body = &mut entity.body;
        (body.yaw, body.pitch, body.health) = (self.yaw, self.pitch, self.health.unwrap_or(body.health));
        body.velocity = self.velocity.map_or([0.0; 3], |velocity| velocity.0);
        if let Err(cause) = tickloom_stage::check_body(body) {
            return Ok(Err(cause.to_string()));
        }
        entity.tags = self.tags.iter().map(|(name, tag)| (name.clone(), tag.value())).collect();
        if let Some(mode) = &self.mode {
            let unknown = || {
                source.error(
                    mode.span(),
                    format!("unknown mode `{}`; {}", mode.get_ref(), suggest(mode.get_ref(), GAME_MODES)),
                )
            };
            set_mode(&mut entity, mode.get_ref()).ok_or_else(unknown)?;
        }
        Ok(Ok(entity))
    }
}

impl Tag {
    fn value(&self) -> Value {
        match self {
            Self::Flag(flag) => Value::Int((*flag).into()),
            Self::Int(number) => Value::Int(*number),
            Self::Float(number) => Value::Float(*number),
            Self::Text(text) => Value::Text(text.clone()),
            Self::Numbers(numbers) => Value::Numbers(numbers.clone()),
        }
    }
}
