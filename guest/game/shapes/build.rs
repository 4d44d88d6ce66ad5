//! Turns the tables in `data` into statics, so that a plugin parses nothing when it starts.

use std::path::Path;
use std::{env, fs};

fn main() {
    println!("cargo::rerun-if-changed=data");
    let out = env::var("OUT_DIR").expect("cargo sets it");
    for (name, source) in [
        ("v1_8.rs", v1_8()),
        (
            "v1_16_1.rs",
            states(include_str!("data/shapes-1.16.1.tsv"), include_str!("data/blocks-1.16.1.tsv")),
        ),
        (
            "collision_26_2.rs",
            states(include_str!("data/shapes-26.2.tsv"), include_str!("data/collision-26.2.tsv")),
        ),
        ("v26_2.rs", v26_2()),
    ] {
        fs::write(Path::new(&out).join(name), source).expect("the build folder is writable");
    }
}

fn v1_8() -> String {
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

fn states(shapes_file: &str, blocks_file: &str) -> String {
    let shapes: Vec<_> = rows(shapes_file)
        .map(|[listed, x, y, z, cube]| {
            let x = floats(x);
            let y = floats(y);
            let z = floats(z);
            let listed = boxes(listed);
            let cube = cube == "1";
            format!("Shape::new({listed}, [&[{x}], &[{y}], &[{z}]], {cube})")
        })
        .collect();
    let mut blocks = Vec::new();
    let mut bodies = Vec::new();
    let mut states = Vec::new();
    let mut names = Vec::new();
    for [
        name,
        properties,
        slipperiness,
        speed,
        jump,
        climbable,
        varies,
        columns @ ..,
        default,
        bounce,
        tall,
        offset,
    ] in rows::<17>(blocks_file)
    {
        let default = default.parse::<u16>().ok();
        let [bounce, tall, offset] = [bounce, tall, offset].map(or_zero);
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
             speed_factor: {speed}f32, jump_factor: {jump}f32, climbable: {climbable}, varies: {varies}, \
             default: {default:?}, bounce: {bounce}f32, tall: {tall}, max_offset: {offset}f64 }}"
        ));
        let columns = columns.map(|column| or_zero(column).split(',').collect::<Vec<_>>());
        for state in 0..properties.iter().map(|(_, values)| values.len()).product() {
            let [shape, fluid, pushes, stops, sturdy, second] =
                columns.each_ref().map(|column| column[state % column.len()]);
            let pushes = pushes == "1";
            let stops = stops == "1";
            let body = format!(
                "Body {{ shape: {shape}, second_shape: {second}, fluid: {fluid}, pushes_out: {pushes}, stops_flow: {stops}, sturdy: {sturdy} }}"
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
        "static TABLE: Table = Table { shapes: &SHAPES, blocks: &BLOCKS, by_name: &BY_NAME, bodies: &BODIES, states: &STATES };".into(),
    ]
    .concat()
}

fn v26_2() -> String {
    let variant = |name: &str| -> String {
        name.split('_').map(|word| word[..1].to_uppercase() + &word[1..]).collect()
    };
    let option = |kind: &str, name: &str| {
        if name.is_empty() { "None".to_owned() } else { format!("Some({kind}::{})", variant(name)) }
    };
    let (mut shapes, mut faces, mut bodies) = (Vec::new(), vec![light_faces("")], Vec::new());
    // Each with the range of its rows, and the conditions that tell them apart.
    let mut kinds: Vec<(&str, usize, usize, Vec<String>)> = Vec::new();
    for [
        kind,
        when,
        air,
        conductor,
        floor,
        full,
        signal,
        fluid,
        liquid,
        hazard,
        opacity,
        emission,
        light,
        offset,
        listed,
    ] in rows(include_str!("data/states-26.2.csv"))
    {
        match kinds.last_mut().filter(|last| last.0 == kind) {
            Some(last) => last.2 += 1,
            None => kinds.push((kind, bodies.len(), bodies.len() + 1, Vec::new())),
        }
        let conditions = &mut kinds.last_mut().expect("it was added").3;
        let when =
            when.split_terminator(' ').fold(0_u64, |bits, it| bits | 1 << intern(conditions, it.to_owned()));
        let [air, conductor, full, signal, liquid] =
            [air, conductor, full, signal, liquid].map(|flag| flag == "1");
        let floor = match floor {
            "all" | "none" | "fire_immune" => format!("FloorFor::{}", variant(floor)),
            mobs => format!("FloorFor::Only(&{:?})", Vec::from_iter(mobs.split(' '))),
        };
        let (fluid, hazard) = (option("Fluid", fluid), option("Hazard", hazard));
        let shape = intern(&mut shapes, boxes(&listed.replace(' ', ",")));
        let light = intern(&mut faces, light_faces(light));
        bodies.push(format!(
            "Body {{ when: {when}, is_air: {air}, is_conductor: {conductor}, floor_for: {floor}, is_full_box: {full}, \
             gives_signal: {signal}, fluid: {fluid}, is_liquid_block: {liquid}, hazard: {hazard}, opacity: {opacity}, \
             emission: {emission}, light_shape: {light}, max_offset: {offset}f64, boxes: SHAPES[{shape}] }}"
        ));
    }
    let mut blocks = Vec::from_iter(rows::<4>(include_str!("data/blocks-26.2.csv")));
    blocks.sort_unstable();
    let blocks = blocks.into_iter().map(|[name, kind, defaults, tags]| {
        let (_, first, end, conditions) = kinds.iter().find(|known| known.0 == kind).expect("every kind has states");
        let tags: String =
            tags.split_terminator(' ').map(|tag| format!("1 << Tag::{} as u32 | ", variant(tag))).collect();
        let conditions: String = conditions.iter().map(|condition| {
            let (key, values) = condition.split_once('=').expect("a property and its values");
            let default = defaults.split(' ').find_map(|pair| pair.strip_prefix(key)?.strip_prefix('=')).expect("every property has a default");
            format!("Condition {{ key: {key:?}, default: {default:?}, values: &{:?} }},", Vec::from_iter(values.split('|')))
        }).collect();
        let tags = tags.strip_suffix(" | ").unwrap_or("0");
        format!("Entry {{ name: {name:?}, defaults: {defaults:?}, tags: {tags}, conditions: &[{conditions}], bodies: {first}..{end} }}")
    });
    let faces = table("FACES", "[Face; 6]", &faces);
    [
        table("SHAPES", "&[Aabb]", &shapes),
        faces,
        table("BODIES", "Body", &bodies),
        table("BLOCKS", "Entry", &Vec::from_iter(blocks)),
    ]
    .concat()
}

/// The sixteenths of each side of a cell that some boxes touch: low x, high x, low y, and so on.
fn light_faces(listed: &str) -> String {
    let mut faces = [[0_u16; 16]; 6];
    for one in listed.split_terminator(';') {
        let corners =
            Vec::from_iter(one.split(' ').map(|it| (it.parse::<f64>().expect("a number") * 16.0) as usize));
        for (side, face) in faces.iter_mut().enumerate() {
            let (axis, is_high) = (side / 2, side % 2);
            let [across, along] =
                [1, 2].map(|next| corners[(axis + next) % 3]..corners[(axis + next) % 3 + 3]);
            if corners[axis + 3 * is_high] == 16 * is_high {
                face[across].iter_mut().for_each(|row| along.clone().for_each(|bit| *row |= 1 << bit));
            }
        }
    }
    format!("{faces:?}")
}

/// The rows of a table, with tabs between its columns if it has any, and otherwise commas.
fn rows<const COLUMNS: usize>(text: &str) -> impl Iterator<Item = [&str; COLUMNS]> {
    let separator = if text.contains('\t') { '\t' } else { ',' };
    text.lines().skip(1).map(move |line| {
        let mut cells = line.split(separator);
        std::array::from_fn(|_| cells.next().unwrap_or_default())
    })
}

/// An earlier version's table lacks the last columns.
fn or_zero(cell: &str) -> &str {
    if cell.is_empty() { "0" } else { cell }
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
