//! Turns the tables in `data` into statics, so that an instance parses nothing when it starts.

use std::path::Path;
use std::{env, fs};

fn main() {
    println!("cargo::rerun-if-changed=data");
    let out = env::var("OUT_DIR").expect("cargo sets it");
    for (name, source) in [("blocks.rs", blocks()), ("biomes.rs", biomes())] {
        fs::write(Path::new(&out).join(name), source).expect("the build folder is writable");
    }
}

fn blocks() -> String {
    let mut table = vec![vec!["0".to_owned(); 16]; 256];
    for [id, _, metas, properties] in fields(include_str!("data/blocks.csv")).filter(|row| !row[3].is_empty())
    {
        for meta in metas.split(' ') {
            table[number(id)][number(meta)] = properties.to_uppercase().replace(' ', " | ");
        }
    }
    let rows: String = table.iter().map(|metas| format!("[{}],\n", metas.join(", "))).collect();
    format!("static PROPERTIES: [[u8; 16]; 256] = [\n{rows}];\n")
}

fn biomes() -> String {
    let biomes: Vec<[&str; 8]> = fields(include_str!("data/biomes.csv")).collect();
    let mut source = format!(
        "/// The biomes of 1.8, by rising number.\npub static BIOMES: [Biome; {}] = [\n",
        biomes.len()
    );
    for [id, name, old_name, owner, lists @ ..] in &biomes {
        let owner = biomes.iter().position(|biome| biome[0] == *owner).expect("the owner is listed");
        let lists = lists.map(|list| {
            let entries = list.split(' ').filter_map(|entry| entry.split_once(':'));
            format!("&{:?}", entries.map(|(mob, weight)| (mob, number(weight))).collect::<Vec<_>>())
        });
        let lists = lists.join(", ");
        source += &format!(
            "Biome {{ number: {id}, name: {name:?}, old_name: {old_name:?}, owner: {owner}, lists: [{lists}] }},\n"
        );
    }
    source + "];\n"
}

fn fields<const COLUMNS: usize>(csv: &str) -> impl Iterator<Item = [&str; COLUMNS]> {
    csv.lines().skip(1).map(|line| Vec::from_iter(line.split(',')).try_into().expect("every column"))
}

fn number(text: &str) -> usize {
    text.parse().expect("a number")
}
