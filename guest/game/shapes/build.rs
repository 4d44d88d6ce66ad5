//! Turns the tables in `data` into statics, so that a plugin parses nothing when it starts.

use std::path::Path;
use std::{env, fs};

fn main() {
    println!("cargo::rerun-if-changed=data");
    let out = env::var("OUT_DIR").expect("cargo sets it");
    for (name, source) in [("legacy.rs", legacy()), ("modern.rs", modern())] {
        fs::write(Path::new(&out).join(name), source).expect("the build folder is writable");
    }
}

fn legacy() -> String {
    let mut shapes = Vec::new();
    let mut blocks = Vec::new();
    for [_, name, rule, slipperiness, flags, groups] in rows(include_str!("data/blocks-1.8.tsv")) {
        let mut by_meta = [None; 16];
        for (metas, listed) in groups.split(' ').filter_map(|group| group.split_once(':')) {
            let shape = intern(&mut shapes, boxes(listed));
            metas.split(',').for_each(|meta| by_meta[meta.parse::<usize>().expect("a number")] = Some(shape));
        }
        let rule = rule[..1].to_uppercase() + &rule[1..];
        let flags = if flags.is_empty() { "0".to_owned() } else { flags.to_uppercase().replace(',', " | ") };
        blocks.push(format!("Entry {{ name: {name:?}, rule: Rule::{rule}, slipperiness: {slipperiness}, flags: {flags}, shapes: {by_meta:?} }}"));
    }
    table("SHAPES", "&[Aabb]", &shapes) + &table("BLOCKS", "Entry", &blocks)
}

fn modern() -> String {
    let shapes: Vec<_> = rows(include_str!("data/shapes-1.16.1.tsv"))
        .map(|[listed, x, y, z, cube]| {
            let x = floats(x);
            let y = floats(y);
            let z = floats(z);
            let listed = boxes(listed);
            let cube = cube == "1";
            format!("Shape {{ boxes: {listed}, cuts: [&[{x}], &[{y}], &[{z}]], cube: {cube} }}")
        })
        .collect();
    let mut blocks = Vec::new();
    let mut bodies = Vec::new();
    let mut states = Vec::new();
    let mut names = Vec::new();
    for [name, properties, slipperiness, speed, jump, climbable, varies, columns @ ..] in
        rows::<12>(include_str!("data/blocks-1.16.1.tsv"))
    {
        let properties: Vec<(_, Vec<_>)> = properties
            .split(' ')
            .filter_map(|property| property.split_once('='))
            .map(|(key, values)| (key, values.split(',').collect()))
            .collect();
        let listed =
            properties.iter().map(|(key, values)| format!("({key:?}, &{values:?}),")).collect::<String>();
        let first = states.len();
        let climbable = climbable == "1";
        let varies = varies == "1";
        names.push((name, blocks.len()));
        blocks.push(format!(
            "Entry {{ name: {name:?}, first: {first}, properties: &[{listed}], slipperiness: {slipperiness}f32, \
             speed_factor: {speed}f32, jump_factor: {jump}f32, climbable: {climbable}, varies: {varies} }}"
        ));
        let columns = columns.map(|column| column.split(',').collect::<Vec<_>>());
        for state in 0..properties.iter().map(|(_, values)| values.len()).product() {
            let [shape, fluid, pushes, stops, sturdy] =
                columns.each_ref().map(|column| column[state % column.len()]);
            let pushes = pushes == "1";
            let stops = stops == "1";
            let body = format!(
                "Body {{ shape: {shape}, fluid: {fluid}, pushes_out: {pushes}, stops_flow: {stops}, sturdy: {sturdy} }}"
            );
            states.push(intern(&mut bodies, body).to_string());
        }
    }
    names.sort_unstable();
    let by_name: Vec<_> = names.iter().map(|(_, block)| block.to_string()).collect();
    [
        table("SHAPES", "Shape", &shapes),
        table("BLOCKS", "Entry", &blocks),
        table("BY_NAME", "u16", &by_name),
        table("BODIES", "Body", &bodies),
        table("STATES", "u16", &states),
    ]
    .concat()
}

fn rows<const COLUMNS: usize>(text: &str) -> impl Iterator<Item = [&str; COLUMNS]> {
    text.lines().skip(1).map(|line| line.split('\t').collect::<Vec<_>>().try_into().expect("every column"))
}

/// The index of an item, which is added if it is new.
fn intern(items: &mut Vec<String>, item: String) -> usize {
    items.iter().rposition(|known| *known == item).unwrap_or_else(|| {
        items.push(item);
        items.len() - 1
    })
}

fn floats(list: &str) -> String {
    list.split_terminator(',').map(|number| format!("{number}f64,")).collect()
}

fn boxes(list: &str) -> String {
    let listed: String =
        list.split_terminator(';').map(|one| format!("crate::between([{}]),", floats(one))).collect();
    format!("&[{listed}]")
}

fn table(name: &str, item: &str, items: &[String]) -> String {
    format!("static {name}: [{item}; {}] = [\n{}\n];\n", items.len(), items.join(",\n"))
}
