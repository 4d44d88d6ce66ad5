//! The seed, and what the generator was set to.

use crate::nbt::{Compound, Tag};
use tickloom_world::{Dimension, Tags, Value};

const MAX_NAME: usize = 256;

/// `settings` exist from 1.16. Before that it is all in the level's `data`.
pub(super) fn add(
    settings: Option<Compound<'_>>,
    data: Compound<'_>,
    dimension: Dimension,
    facts: &mut Tags,
) {
    let tags = settings.unwrap_or(data);
    let name = settings.map_or_else(|| old_name(data), |settings| new_name(settings, dimension));
    let structures =
        tags.any(&["MapFeatures", "generate_features", "generate_structures"]).and_then(Tag::int);
    let options = data.text("generatorOptions").filter(|_| dimension == Dimension::Overworld);
    let sea_level = match (name.as_deref(), options) {
        (Some("flat"), Some(options)) => Some(flat_height(&options).unwrap_or(4)),
        (Some("customized"), Some(options)) => custom_sea_level(&options),
        _ => None,
    };
    let found = [
        ("seed", tags.any(&["RandomSeed", "seed"]).and_then(Tag::int).map(Value::Int)),
        ("generator", name.filter(|name| name.len() <= MAX_NAME).map(Value::Text)),
        ("structures", structures.map(|flag| Value::Flag(flag != 0))),
        ("sea_level", sea_level.map(Value::Int)),
    ];
    facts.extend(found.into_iter().filter_map(|(name, value)| Some((name.to_owned(), value?))));
}

/// The game reads the name without regard to case.
fn old_name(data: Compound<'_>) -> Option<String> {
    let name = data.text("generatorName")?;
    let known = ["default", "flat", "customized"].into_iter().find(|known| known.eq_ignore_ascii_case(&name));
    Some(known.unwrap_or(&name).to_owned())
}

fn new_name(settings: Compound<'_>, dimension: Dimension) -> Option<String> {
    let id = match dimension {
        Dimension::Overworld => "minecraft:overworld",
        Dimension::Nether => "minecraft:the_nether",
        Dimension::End => "minecraft:the_end",
    };
    let generator = settings.at(&["dimensions", id, "generator"])?.compound()?;
    let short = |name| generator.text(name).map(|id| id.trim_start_matches("minecraft:").to_owned());
    Some(match (short("type")?.as_str(), short("settings").as_deref()) {
        ("noise", Some("overworld" | "nether" | "end")) => "default".to_owned(),
        ("noise", preset) => preset.unwrap_or("customized").to_owned(),
        (other, _) => other.to_owned(),
    })
}

/// The top of the layers in `3;minecraft:bedrock,2*minecraft:dirt;1;village` or `2;7,2x3;1`.
fn flat_height(options: &str) -> Option<i64> {
    let layers = options.split(';').nth(1).unwrap_or(options);
    let (mut height, mut top) = (0, 0);
    for layer in layers.split(',') {
        let counted =
            layer.split_once(['*', 'x']).and_then(|(count, block)| Some((count.parse().ok()?, block)));
        let (count, block): (u32, _) = counted.unwrap_or((1, layer));
        height = (height + i64::from(count)).min(256);
        match block {
            "" => return None,
            "0" | "air" | "minecraft:air" => {}
            _ => top = height,
        }
    }
    Some(top)
}

/// The options are one flat JSON object.
fn custom_sea_level(options: &str) -> Option<i64> {
    let (_, rest) = options.split_once("\"seaLevel\"")?;
    rest.split([':', ',', '}']).nth(1)?.trim().parse().ok()
}
