//! Turns the tables in `data` into statics, so that an instance parses nothing when it starts.

use std::path::Path;
use std::{env, fs};

fn main() {
    println!("cargo::rerun-if-changed=data");
    let out = env::var("OUT_DIR").expect("cargo sets it");
    fs::write(Path::new(&out).join("mobs.rs"), table(include_str!("data/mobs.csv"), mob))
        .expect("the build folder is writable");
    fs::write(Path::new(&out).join("biomes.rs"), table(include_str!("data/biomes.csv"), biome))
        .expect("the build folder is writable");
}

fn table<const COLUMNS: usize>(csv: &str, row: fn([&str; COLUMNS]) -> String) -> String {
    let rows = csv
        .lines()
        .skip(1)
        .map(|line| row(Vec::from_iter(line.split(',')).try_into().expect("every column")));
    format!("&[{}]", Vec::from_iter(rows).join(",\n"))
}

fn mob(row: [&str; 20]) -> String {
    let [name, category, placement, width, height, eye, spawn_width, spawn_height, rest @ ..] = row;
    let [baby_width, baby_height, baby_eye, baby_chance, visit_limit, rest @ ..] = rest;
    let [spawns_far, on_peaceful, fire_immune, ignores, despawns, idle, health] = rest;
    let size =
        |width, height, eye| format!("Size {{ width: {width}f32, height: {height}f32, eye: {eye}f32 }}");
    let some =
        |is_some: bool, value: String| if is_some { format!("Some({value})") } else { "None".to_owned() };
    let [spawns_far, on_peaceful, fire_immune] =
        [spawns_far, on_peaceful, fire_immune].map(|flag| flag == "1");
    format!(
        "Traits {{ name: {name:?}, category: {}, placement: Placement::{}, size: {}, spawn_size: ({spawn_width}f32, {spawn_height}f32), \
         baby_size: {}, baby_chance: {}, visit_limit: {visit_limit}, spawns_far: {spawns_far}, on_peaceful: {on_peaceful}, \
         fire_immune: {fire_immune}, ignores: &[{}], despawns: Despawns::{}, idle: Idle::{}, health: {health}f32 }}",
        some(category != "misc", format!("MobCategory::{}", variant(category))),
        variant(if placement.is_empty() { "ground" } else { placement }),
        size(width, height, eye),
        some(!baby_width.is_empty(), size(baby_width, baby_height, baby_eye)),
        some(!baby_chance.is_empty(), format!("{baby_chance}f32")),
        listed(ignores, |hazard| format!("Hazard::{}", variant(hazard))),
        variant(despawns),
        variant(idle),
    )
}

fn biome([name, old_number, tags, lists @ .., costs]: [&str; 11]) -> String {
    let tuple = |entry: &str| {
        let (mob, numbers) = entry.split_once(':').expect("a mob and its numbers");
        format!("({mob:?}, {})", numbers.replace([':', '-'], ", "))
    };
    format!(
        "Biome {{ name: {name:?}, old_number: {old_number}, tags: &[{}], lists: [{}], costs: &[{}] }}",
        listed(tags, |tag| format!("Tag::{}", variant(tag))),
        lists.map(|list| format!("&[{}]", listed(list, tuple))).join(", "),
        listed(costs, tuple),
    )
}

fn listed(words: &str, item: impl Fn(&str) -> String) -> String {
    Vec::from_iter(words.split_terminator(' ').map(item)).join(", ")
}

fn variant(name: &str) -> String {
    name.split('_').map(|word| word[..1].to_uppercase() + &word[1..]).collect()
}
