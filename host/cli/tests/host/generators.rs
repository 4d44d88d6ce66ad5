//! Scenes on generated ground, and generators that break a rule.

use crate::rogue::packed;
use crate::support::Workdir;
use wit_component::StringEncoding;

const MANIFEST: &str = "id = 'rogue'\nversion = '1.0.0'\napi = '0.1.1'\n";
/// Where the words of the answer lie that the tests overwrite.
const AREA_MAX_X: u32 = 8;
const IS_ERROR: u32 = 16;
const SECTION_COUNT: u32 = 24;
const BIOME_CELL_COUNT: u32 = 40;
const SECTION_Y: u32 = 64;
const PALETTE_COUNT: u32 = 72;
const CELL_COUNT: u32 = 80;
const NAME_LENGTH: u32 = 132;

/// A generator in Wasm's text form, of stone from y = 48 to 63 in the chunks −8 to 7. `area` and `generate` run first in those functions.
fn generator(imports: &str, area: &str, generate: &str) -> Vec<u8> {
    let words = |words: &[i32]| {
        String::from_iter(words.iter().flat_map(|it| it.to_le_bytes()).map(|it| format!("\\{it:02x}")))
    };
    let (answers, section) = (words(&[-8, -8, 7, 7, 0, 64, 1, 0, 0, 1024, 0]), words(&[3, 128, 1, 1024, 0]));
    let text = format!(
        r#"(module
            (import "tickloom:world/report@0.1.1" "fail" (func $fail (param i32 i32)))
            {imports}
            (memory (export "memory") 64)
            (global $calls (mut i32) (i32.const 0))
            (data (i32.const 0) "{answers}")
            (data (i32.const 64) "{section}{section}")
            (data (i32.const 128) "{}")
            (data (i32.const 512) "stone\1b[2J")
            (func (export "tickloom:world/generator@0.1.1#area") (result i32) {area} (i32.const 0))
            (func (export "tickloom:world/generator@0.1.1#generate") (param i64 i32 i32) (result i32)
                {generate} (i32.const 16)))"#,
        words(&[512, 5])
    );
    let mut module = wat::parse_str(text).unwrap();
    let mut resolve = wit_parser::Resolve::default();
    resolve.push_dir(format!("{}/../../wit/world", env!("CARGO_MANIFEST_DIR"))).unwrap();
    let world = "package test:rogue; world rogue { include tickloom:%world/host@0.1.1; include tickloom:%world/generator-exports@0.1.1; }";
    let package = resolve.push_str("rogue.wit", world).unwrap();
    let world = resolve.select_world(&[package], None).unwrap();
    wit_component::embed_component_metadata(&mut module, &resolve, world, StringEncoding::UTF8).unwrap();
    packed(tickloom_manifest::componentize(&module).unwrap(), MANIFEST)
}

fn store(address: u32, value: i32) -> String {
    format!("(i32.store (i32.const {address}) (i32.const {value}))")
}

#[test]
fn the_world_seed_makes_the_ground_and_the_player_stands_on_it() {
    let dir = Workdir::new();
    dir.run("run perch --ticks 1").exits(0).says(&["`end-terrain` makes", "at 10.5, 60, 5.5", "y = 60"]);
    dir.run("run perch --ticks 1 --set world.seed=0").exits(0).says(&["at 10.5, 64, 5.5", "y = 62"]);
    dir.run("run perch --set player.pos=300,0").fails_with(&["no ground at 300, 0"]);
}

#[test]
fn a_sweep_over_world_seeds_makes_the_runs_that_run_makes() {
    let dir = Workdir::new();
    let boxed = "[world]\nboxes = [{ block = 'obsidian', from = [9, 70, 4], to = [11, 75, 6] }]\n";
    dir.write("boxed.toml", dir.run("scenario show perch").out.replace("[world]\n", boxed));
    dir.run("run boxed.toml --ticks 1").exits(0).says(&["at 10.5, 76, 5.5"]);
    for scenario in ["perch", "boxed.toml"] {
        dir.json(&format!("sweep {scenario} --seeds 0..2 --vary world.seed=0..3 --csv runs.csv --force"));
        let rows = dir.table("runs.csv");
        assert_eq!(rows.len(), 6);
        for row in rows {
            let words =
                format!("run {scenario} --seed {} --set world.seed={}", row["seed"], row["world.seed"]);
            assert_eq!(dir.json(&words)["measures"]["perch_tick"].to_string(), row["perch_tick"], "{words}");
        }
    }
}

#[test]
fn generated_ground_is_saved_traced_and_packed_with_the_run() {
    let dir = Workdir::new();
    let run = "run perch --set world.seed=7 --set player.pos=30,0";
    let whole = dir.json(&format!("{run} --trace whole --repro packed"));
    dir.json(&format!("{run} --ticks 300 --save saved"));
    assert_eq!(dir.json("run perch --world saved")["digest"], whole["digest"]);
    dir.run("replay whole").exits(0);
    dir.run("replay packed").exits(0);
    let viewed = dir.run("view whole -o page.html").exits(0);
    assert!(!format!("{}{}", viewed.out, viewed.err).contains("The world"), "{}{}", viewed.out, viewed.err);
}

#[test]
fn a_generator_among_the_mods_takes_the_place_of_the_scenes() {
    let dir = Workdir::new();
    dir.write("slab.wasm", generator("", "", ""));
    dir.run("run perch --ticks 5 --mod slab.wasm --save saved")
        .exits(0)
        .says(&["`rogue` makes", "at 10.5, 64, 5.5"]);
    dir.run("run perch --ticks 9 --mod slab.wasm --world saved").exits(0);
    dir.run("diff perch --mod slab.wasm").exits(1);
    dir.run("run perch-flat --mod slab.wasm").fails_with(&["`rogue` is a generator", "`terrain`"]);
    dir.run("run perch --mod slab.wasm --mod end-terrain").fails_with(&["both generators"]);
    dir.run("run perch --without end-terrain").fails_with(&["cannot be left out"]);
}

#[test]
fn what_a_generator_remembers_cannot_make_the_ground_depend_on_what_was_read_before() {
    // Each call gives its section one higher than the last.
    let rising = format!(
        "(i32.store (i32.const {SECTION_Y}) (global.get $calls)) (global.set $calls (i32.add (global.get $calls) (i32.const 1)))"
    );
    let recipe = tickloom_run::Recipe::new("perch")
        .unwrap()
        .with_plugin("rising", generator("", "", &rising))
        .unwrap();
    let heights = |order: &[i32]| {
        let mut terrain = tickloom_run::Setup::new(&recipe).unwrap().config().world.terrain.clone();
        let height = |&x: &i32| {
            let chunk = terrain.chunk(tickloom_world::ChunkPos { x, z: -3 }).unwrap().unwrap();
            (x, *chunk.sections.keys().next().unwrap())
        };
        std::collections::BTreeMap::from_iter(order.iter().map(height))
    };
    let forwards = heights(&[-7, -1, 2, 3, 6]);
    assert_ne!(forwards[&2], forwards[&3]);
    assert_eq!(forwards, heights(&[6, 3, 2, -1, -7]));
}

#[test]
fn a_scene_that_misnames_its_generator_is_told_where() {
    let dir = Workdir::new();
    let scene = |world: &str| format!("plugins = ['dragon']\ndimension = 'end'\n[world]\n{world}");
    for (text, phrases) in [
        (scene("terrain = 'end-terain'"), &["s.toml:4", "did you mean `end-terrain`"][..]),
        (scene("terrain = 'old-dive'"), &["s.toml:4", "`old-dive` is not a generator"]),
        (
            scene("terrain = 'end-terrain'\nlayers = [{ block = 'stone', from = 0, to = 1 }]"),
            &["s.toml:4", "`layers`"],
        ),
        ("plugins = ['dragon', 'end-terrain']".to_owned(), &["is a generator", "`terrain`"]),
        (
            "plugins = ['larva']\nworld = { terrain = 'end-terrain', version = '1.8' }".to_owned(),
            &["`end-terrain` hold for"],
        ),
    ] {
        dir.write("s.toml", text).run("run s.toml").fails_with(phrases);
    }
}

#[test]
fn a_generator_that_breaks_a_rule_is_named_with_its_chunk() {
    let dir = Workdir::new();
    let fails = |plugin: Vec<u8>, phrases: &[&str]| {
        let reply =
            dir.write("rogue.wasm", plugin).run_capped("run perch --mod rogue.wasm").fails_with(phrases);
        assert!(!reply.err.contains('\x1b'));
    };
    for (body, cause) in [
        ("(loop (br 0))".to_owned(), "limit of 100000000 instructions"),
        ("(drop (memory.grow (i32.const 5000)))".to_owned(), "limit of 256 MiB of memory"),
        ("unreachable".to_owned(), "unreachable"),
        ("(call $fail (i32.const 512) (i32.const 9))".to_owned(), "stone"),
        ([store(IS_ERROR, 1), store(IS_ERROR + 4, 512), store(IS_ERROR + 8, 9)].concat(), "stone"),
        (store(SECTION_COUNT, 2), "section 3 twice"),
        (store(SECTION_Y, 128), "outside the world"),
        (store(PALETTE_COUNT, 0), "outside the palette"),
        ([store(CELL_COUNT, 4096), store(1024, 1)].concat(), "outside the palette"),
        (store(CELL_COUNT, 100), "100 cells"),
        (store(CELL_COUNT, 3 << 20), "limit of 2 MiB"),
        (store(NAME_LENGTH, 4), "`ston`"),
        (store(BIOME_CELL_COUNT, 256), "list of biomes"),
    ] {
        fails(
            generator("", "", &body),
            &["the generator `rogue` failed in chunk 0, 0 of world seed 1", cause],
        );
    }
    fails(generator("", &store(AREA_MAX_X, 1016), ""), &["`rogue`", "1 to 1024 chunks"]);
    fails(generator("", &store(AREA_MAX_X, -9), ""), &["`rogue`", "1 to 1024 chunks"]);
    fails(generator("", "(loop (br 0))", ""), &["`rogue`", "its area", "fuel"]);
    let reads = r#"(import "tickloom:world/blocks@0.1.1" "revision" (func (result i32)))"#;
    fails(generator(reads, "", ""), &["the seed alone", "tickloom:world/blocks"]);
}
