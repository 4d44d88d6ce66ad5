//! Block states as text, and what a name says of a block that a table lacks.

/// Blocks that earlier versions call by another name than 26.2 does.
pub const RENAMED_BY_26_2: [(&str, &str); 5] = [
    ("chain", "iron_chain"),
    ("grass", "short_grass"),
    ("grass_path", "dirt_path"),
    ("sign", "oak_sign"),
    ("wall_sign", "oak_wall_sign"),
];

/// What a block that a table lacks is taken for, by how its name ends. The first that fits counts.
pub const FAMILIES: [(&str, &[&str]); 15] = [
    ("oak_stairs", &["_stairs"]),
    ("oak_slab", &["_slab"]),
    ("oak_fence", &["_fence"]),
    ("oak_fence_gate", &["_fence_gate"]),
    ("cobblestone_wall", &["_wall"]),
    ("oak_trapdoor", &["_trapdoor"]),
    ("oak_door", &["_door"]),
    ("iron_bars", &["_pane", "_bars"]),
    ("white_carpet", &["_carpet"]),
    ("oak_leaves", &["_leaves"]),
    ("chest", &["_chest"]),
    ("lantern", &["_lantern"]),
    ("cake", &["_cake"]),
    ("dirt", &["mangrove_roots", "froglight"]),
    (
        "air",
        &[
            "_sign",
            "_button",
            "_pressure_plate",
            "_sapling",
            "_propagule",
            "_torch",
            "_grass",
            "_roots",
            "_lichen",
            "_vein",
            "_vines",
            "_plant",
            "_petals",
            "_litter",
            "_crop",
            "_stem",
            "_hanging_moss",
            "blossom",
            "bush",
            "flower",
            "flowers",
            "frogspawn",
            "light",
            "small_dripleaf",
        ],
    ),
];

pub fn family(name: &str) -> &'static str {
    let family = FAMILIES.iter().find(|(_, endings)| endings.iter().any(|ending| name.ends_with(ending)));
    if name.ends_with("chain") { "chain" } else { family.map_or("stone", |family| family.0) }
}

/// The name and the properties.
pub fn split(text: &str) -> (&str, &str) {
    let text = text.strip_prefix("minecraft:").unwrap_or(text);
    text.trim_end_matches(']').split_once('[').unwrap_or((text, ""))
}

pub fn value<'a>(properties: &'a str, key: &str) -> Option<&'a str> {
    properties.split(',').find_map(|property| property.strip_prefix(key)?.strip_prefix('='))
}
