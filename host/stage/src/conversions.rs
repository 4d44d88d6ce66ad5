//! Conversions between the world's types and the contract's.

/// Defines the conversions for the contract's types that are in scope, with `tickloom_world` as
/// `world`. It is a macro because wasmtime and wit-bindgen each generate their own such types.
#[macro_export]
macro_rules! conversions {
    () => {
        pub(crate) fn value_to_wit(value: world::Value) -> Value {
            $crate::convert_value!(value, world::Value, Value)
        }

        pub(crate) fn value_from_wit(value: Value) -> world::Value {
            $crate::convert_value!(value, Value, world::Value)
        }

        pub(crate) fn pos_from_wit(BlockPos { x, y, z }: BlockPos) -> world::BlockPos {
            [x, y, z]
        }

        pub(crate) fn box_from_wit(area: BlockBox) -> world::BlockBox {
            world::BlockBox { min: pos_from_wit(area.min), max: pos_from_wit(area.max) }
        }

        fn box_to_wit(area: world::BlockBox) -> BlockBox {
            let [min, max] = [area.min, area.max].map(|[x, y, z]| BlockPos { x, y, z });
            BlockBox { min, max }
        }

        pub(crate) fn body_from_wit(
            Body { pos, velocity, yaw, pitch, health, width, height, .. }: Body,
        ) -> world::Body {
            let [pos, velocity] = [pos, velocity].map(|Vec3 { x, y, z }| [x, y, z]);
            world::Body { pos, velocity, yaw, pitch, health, width, height }
        }

        pub(crate) fn body_to_wit((id, body): (world::EntityId, world::Body)) -> Body {
            let world::Body { yaw, pitch, health, width, height, .. } = body;
            let [pos, velocity] = [body.pos, body.velocity].map(|[x, y, z]| Vec3 { x, y, z });
            Body { id, pos, velocity, yaw, pitch, health, width, height }
        }

        pub(crate) fn change_to_wit(change: $crate::Change) -> Change {
            Change {
                body: body_to_wit((change.id, change.body.unwrap_or_default())),
                removed: change.body.is_none(),
                retagged: change.is_retagged,
                last: change.is_last,
            }
        }

        pub(crate) fn disturbance_to_wit((change, streams): (Option<$crate::Change>, bool)) -> Disturbance {
            Disturbance { change: change.map(change_to_wit), streams }
        }

        pub(crate) fn block_to_wit(block: &world::Block) -> Block {
            Block { state: block.state().to_owned(), legacy: block.legacy().map(|old| (old.id, old.meta)) }
        }

        pub(crate) fn chunk_to_wit(
            $crate::ChunkSummary { bottom, top, inhabited_time }: $crate::ChunkSummary,
        ) -> Chunk {
            Chunk { bottom, top, inhabited_time }
        }

        pub(crate) fn biomes_to_wit((palette, cells): (Vec<Option<world::Biome>>, Vec<u8>)) -> Biomes {
            let biome = |biome: Option<world::Biome>| match biome {
                Some(biome) => Biome { name: biome.name.to_string(), legacy: biome.legacy },
                None => Biome { name: String::new(), legacy: None },
            };
            Biomes { palette: palette.into_iter().map(biome).collect(), cells }
        }

        pub(crate) fn structure_to_wit(structure: &world::Structure) -> Structure {
            let pieces = structure.pieces.iter().copied().map(box_to_wit).collect();
            Structure { kind: structure.kind.clone(), bounds: box_to_wit(structure.bounds), pieces }
        }
    };
}

#[doc(hidden)]
#[macro_export]
macro_rules! convert_value {
    ($value:ident, $($from:ident)::+, $($to:ident)::+) => {
        match $value {
            $($from)::+::None => $($to)::+::None,
            $($from)::+::Flag(flag) => $($to)::+::Flag(flag),
            $($from)::+::Int(number) => $($to)::+::Int(number),
            $($from)::+::Float(number) => $($to)::+::Float(number),
            $($from)::+::Text(text) => $($to)::+::Text(text),
            $($from)::+::Numbers(numbers) => $($to)::+::Numbers(numbers),
        }
    };
}
