//! The biomes and structures of 1.8, and their spawn lists.

use tickloom_farm::facts::{Dimension, Facts};

/// The structures and their monster lists. A later one wins where two overlap.
pub const STRUCTURES: [(&str, &[(&str, u32)]); 3] = [
    ("fortress", &[("blaze", 10), ("zombie_pigman", 5), ("skeleton", 10), ("magma_cube", 3)]),
    ("monument", &[("guardian", 1)]),
    ("witch_hut", &[("witch", 1)]),
];

/// A biome of 1.8.
pub struct Biome {
    pub number: u8,
    pub name: &'static str,
    /// What the debug screen of 1.8 shows.
    pub old_name: &'static str,
    /// The index in [`BIOMES`] of the biome whose lists it uses.
    pub owner: u8,
    /// Mobs and weights for each category.
    pub lists: [&'static [(&'static str, u32)]; 4],
}

include!(concat!(env!("OUT_DIR"), "/biomes.rs"));

/// The index in [`BIOMES`] of a biome as people type it: by either name or by number.
pub fn find(typed: &str) -> Option<usize> {
    let letters = |name: &str| name.to_lowercase().replace('+', "plus").replace([' ', '_', '(', ')'], "");
    let wanted = letters(typed.trim_start_matches("minecraft:"));
    BIOMES.iter().position(|biome| {
        letters(biome.name) == wanted
            || letters(biome.old_name) == wanted
            || typed.parse() == Ok(biome.number)
    })
}

/// The index in [`BIOMES`] of a world's biome, or as an error the index of its stand-in.
pub fn classify(biome: &tickloom_sdk::Biome, facts: &Facts) -> Result<u8, u8> {
    let index_of =
        |number: u16| BIOMES.binary_search_by_key(&number, |known| known.number.into()).map(|at| at as u8);
    biome.legacy.and_then(|number| index_of(number).ok()).ok_or_else(|| {
        let is_unsaid = biome.name.is_empty() || biome.legacy == Some(255);
        let family = ["ocean", "jungle", "swamp", "taiga", "forest"]
            .into_iter()
            .find(|word| biome.name.contains(word));
        let name = match facts.dimension {
            // The game reads any number that it does not know as plains.
            _ if !is_unsaid && !facts.is_newer => "plains",
            Dimension::Overworld => family.unwrap_or("plains"),
            Dimension::Nether => "nether_wastes",
            Dimension::End => "the_end",
        };
        BIOMES.iter().position(|known| known.name == name).expect("1.8 has every stand-in") as u8
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_biome_is_found_by_either_name_or_its_number() {
        for (typed, number) in
            [("swamp", 6), ("Swampland", 6), ("6", 6), ("swampland_m", 134), ("extreme_hills_plus", 34)]
        {
            assert_eq!(find(typed).map(|index| BIOMES[index].number), Some(number), "{typed}");
        }
        assert_eq!(find("swampy"), None);
    }
}
