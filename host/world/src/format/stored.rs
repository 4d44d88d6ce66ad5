//! The stored forms of this crate's types.

use crate::{
    Biome, BlockBox, Body, ChunkPos, Dimension, Entity, Mirror, Progress, SavedSetting, Structure, Value,
};
use tickloom_formats::{stored, v2};

stored! { enum Value as v2::Value { None, Flag(flag), Int(number), Float(number), Text(text), Numbers(numbers) } }
stored! { enum Dimension as v2::Dimension { Overworld, Nether, End } }
stored! { enum Mirror as v2::Mirror { X, Z } }
stored! { struct ChunkPos as v2::ChunkPos { x, z } }
stored! { struct BlockBox as v2::BlockBox { min, max } }
stored! { struct Biome as v2::Biome { name, legacy } }
stored! { struct Structure as v2::Structure { kind, bounds, pieces } }
stored! { struct Entity as v2::Entity { kind, body, tags } }
stored! { struct Body as v2::Body { pos, velocity, yaw, pitch, health, width, height } }
stored! { struct SavedSetting as v2::SavedSetting { value, order, is_typed } }
stored! {
    struct Progress as v2::Progress {
        tick, ended, seed, streams, plugins, settings, without, last_entity, kind_counts, labels, loaded_chunks,
        edit_hash,
    }
}
