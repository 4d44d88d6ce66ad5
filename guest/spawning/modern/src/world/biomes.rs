//! The biomes of 26.2.

use tickloom_farm::facts::Dimension;

/// In order of name.
pub static BIOMES: &[Biome] = include!(concat!(env!("OUT_DIR"), "/biomes.rs"));

/// An index into [`BIOMES`].
pub type BiomeIndex = u8;

/// A mob, its weight, and the least and greatest size of its packs.
pub type Row = (&'static str, u32, u8, u8);

pub struct Biome {
    pub name: &'static str,
    /// Before 1.18, or 255 if it had none.
    pub old_number: u8,
    pub tags: &'static [Tag],
    /// By category.
    pub lists: [&'static [Row]; 7],
    /// Mobs, each with its charge and its budget.
    pub costs: &'static [(&'static str, f64, f64)],
}

/// The game's biome tags of these names.
#[derive(PartialEq)]
pub enum Tag {
    AllowsSurfaceSlimeSpawns,
    AllowsTropicalFishSpawnsAtAnyHeight,
    MoreFrequentDrownedSpawns,
    PolarBearsSpawnOnAlternateBlocks,
    ReduceWaterAmbientSpawns,
}

/// What a biome that the game lacks is taken for, by a word in its name. The first that fits counts.
const FAMILIES: [(&str, &str); 12] = [
    ("ocean", "ocean"),
    ("river", "river"),
    ("jungle", "jungle"),
    ("swamp", "swamp"),
    ("desert", "desert"),
    ("mushroom", "mushroom_fields"),
    ("snowy", "snowy_plains"),
    ("taiga", "taiga"),
    ("savanna", "savanna"),
    ("badlands", "badlands"),
    ("forest", "forest"),
    ("mountain", "windswept_hills"),
];

#[inline]
pub fn has_tag(biome: BiomeIndex, tag: Tag) -> bool {
    BIOMES[usize::from(biome)].tags.contains(&tag)
}

pub fn find(name: &str) -> Option<BiomeIndex> {
    let name = name.strip_prefix("minecraft:").unwrap_or(name);
    BIOMES.binary_search_by_key(&name, |biome| biome.name).ok().map(|index| index as BiomeIndex)
}

/// A world's biome, or as an error its stand-in.
pub fn classify(name: &str, dimension: Dimension) -> Result<BiomeIndex, BiomeIndex> {
    find(name).ok_or_else(|| {
        let stand_in = match dimension {
            Dimension::Overworld => {
                FAMILIES.iter().find(|(word, _)| name.contains(word)).map_or("plains", |family| family.1)
            }
            Dimension::Nether => "nether_wastes",
            Dimension::End => "the_end",
        };
        find(stand_in).expect("the game has every stand-in")
    })
}
