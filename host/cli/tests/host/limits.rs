//! The limits that take a whole run, or a large file, to reach. Each is tried under a cap.

use crate::rogue::{MANIFEST, WRITES, fails, module, packed, with_lifecycle};
use crate::support::Workdir;
use std::collections::BTreeSet;
use tickloom_run::{Recipe, Recording, Setup, Value};
use tickloom_world::{ChunkPos, Entity, format};

/// `$next` counts `$n` up, and spells it as the seven bytes `m:abcde` at address 16. `$fill_cell`
/// puts stone into the `$n`th section.
const TOOLS: &str = r#"
    (import "tickloom:world/blocks@0.1.1" "resolve" (func $resolve (param i32 i32 i32)))
    (func (export "cabi_realloc") (param i32 i32 i32 i32) (result i32) (i32.const 1024))
    (func $letter (param i32)
        (i32.store8 offset=18 (local.get 0) (i32.add (i32.const 97)
            (i32.and (i32.const 15) (i32.shr_u (global.get $n) (i32.shl (local.get 0) (i32.const 2)))))))
    (data (i32.const 24) "stone")
    (func $fill_cell (local i32 i32)
        (call $resolve (i32.const 24) (i32.const 5) (i32.const 64))
        (local.set 0 (i32.and (global.get $n) (i32.const -16)))
        (local.set 1 (i32.shl (i32.and (global.get $n) (i32.const 15)) (i32.const 4)))
        (drop (call $fill (local.get 0) (local.get 1) (i32.const 0) (local.get 0) (local.get 1) (i32.const 0)
            (i32.load16_u (i32.const 68)))))
    (func $next
        (global.set $n (i32.add (global.get $n) (i32.const 1)))
        (i32.store16 (i32.const 16) (i32.const 0x3a6d))
        (call $letter (i32.const 0)) (call $letter (i32.const 1)) (call $letter (i32.const 2))
        (call $letter (i32.const 3)) (call $letter (i32.const 4)))"#;

/// A mod that does `deed` this many times in each call of its hook.
fn repeating(times: u32, deed: &str) -> Vec<u8> {
    let body =
        format!("(loop (call $next) {deed} (br_if 0 (i32.rem_u (global.get $n) (i32.const {times}))))");
    packed(module(TOOLS, &body), &format!("{MANIFEST}{WRITES}"))
}

macro_rules! over_the_run {
    ($($name:ident: $times:expr, $deed:expr => $phrase:expr;)*) => {$(
        #[test]
        fn $name() {
            fails(repeating($times, $deed), &["the plugin `rogue` failed", $phrase]);
        }
    )*};
}

over_the_run! {
    entities: 70_000, "(call $spawn_at (f64.const 0))" => "limit of 200000 entities";
    tags: 150_000, "(call $tag (i32.const 1) (i32.const 16) (i32.const 7) (i32.const 0) (i64.const 0) (i32.const 0))" => "limit of 67108864 bytes of tags";
    streams: 5000, "(drop (call $draw (i32.const 18) (i32.const 5) (i32.const 6)))" => "limit of 4096 streams";
    the_length_of_a_name: 1, "(memory.fill (i32.const 32) (i32.const 97) (i32.const 257)) (drop (call $draw (i32.const 32) (i32.const 257) (i32.const 6)))" => "limit of 256 bytes";
    block_states: 70_000, "(call $resolve (i32.const 16) (i32.const 7) (i32.const 64))" => "limit of 65536 block states";
    text: 1000, "(call $say (i64.const 0) (i32.const 100) (i32.const 60000))" => "limit of 16777216 bytes";
    one_call: 1, "(drop (memory.grow (i32.const 1100))) (call $say (i64.const 0) (i32.const 100) (i32.const 68000000))" => "limit of 64 MiB";
    written_sections: 40_000, "(call $fill_cell)" => "limit of 32768";
}

#[test]
fn chunks_read_from_a_file() {
    let dir = Workdir::new();
    dir.json("run larva --ticks 1 --save saved");
    let read = "(drop (call $block (i32.shl (global.get $n) (i32.const 4)) (i32.const 0) (i32.const 0)))";
    dir.write("rogue.wasm", repeating(12_000, read));
    dir.run_capped("run larva --world saved --mod rogue.wasm").fails_with(&["`rogue`", "limit of 32768"]);
}

#[test]
fn the_weight_of_chunks_read_from_a_file() {
    let tags = (0..199).map(|name| (name.to_string(), Value::None)).collect();
    for entities in [vec![Entity::default(); 150_000], vec![Entity { tags, ..Entity::default() }; 1000]] {
        let dir = Workdir::new();
        let setup = Setup::new(&Recipe::new("larva").unwrap()).unwrap();
        let mut world = setup.start(Recording::default()).unwrap().snapshot().unwrap();
        let heavy: BTreeSet<_> = (1..=20).map(|x| ChunkPos { x, z: 0 }).collect();
        heavy.iter().for_each(|&pos| world.terrain.chunk_mut(pos).unwrap().entities = entities.clone());
        format::write(&world, &heavy, &mut std::fs::File::create(dir.path("heavy")).unwrap()).unwrap();
        let read = "(drop (call $block (i32.shl (global.get $n) (i32.const 4)) (i32.const 0) (i32.const 0)))";
        dir.write("rogue.wasm", repeating(20, read));
        dir.run_capped("run larva --world heavy --mod rogue.wasm")
            .fails_with(&["limit of 512 MiB in memory", "smaller area"]);
    }
}

#[test]
fn shapes() {
    let import =
        r#"(import "tickloom:world/report@0.1.1" "overlay" (func $overlay (param i32 i32 i32 i32)))"#;
    let body = "(drop (memory.grow (i32.const 300)))
        (call $overlay (i32.const 0) (i32.const 4) (i32.const 65536) (i32.const 200001))";
    let dir = Workdir::new();
    dir.write("rogue.wasm", packed(with_lifecycle(import, "report", body), MANIFEST));
    dir.run_capped("run larva --mod rogue.wasm --trace trace")
        .fails_with(&["`rogue`", "limit of 200000 shapes"]);
}

#[test]
fn the_memory_of_all_plugins_together() {
    let (dir, mut words) = (Workdir::new(), "run larva".to_owned());
    let greedy = module("(func $grow (drop (memory.grow (i32.const 4000)))) (start $grow)", "");
    for number in 0..9 {
        let id = format!("rogue{number}");
        dir.write(&id, packed(greedy.clone(), &MANIFEST.replace("rogue", &id)));
        words += &format!(" --mod ./{id}");
    }
    dir.run(&words).fails_with(&["`rogue", "limit of 2048 MiB"]);
}

#[test]
fn the_parts_of_a_component() {
    for (parts, phrase) in [
        (format!("(core module $m) {}", "(core instance (instantiate $m))".repeat(513)), "512"),
        ("(core module (memory 1))".repeat(5), "4 memories"),
        (
            format!("(core module $m (memory 1)) {}", "(core instance (instantiate $m))".repeat(5)),
            "4 memories",
        ),
        (format!("(core module {})", "(table 1 funcref)".repeat(17)), "16 tables"),
        ("(core module (table 1 funcref))".repeat(17), "16 tables"),
    ] {
        let plugin = wat::parse_str(format!("(component {parts})")).unwrap();
        fails(packed(plugin, MANIFEST), &["rogue", "limit", phrase]);
    }
}

#[test]
fn one_module_may_hold_all_the_memories_and_tables() {
    // The module has one of each besides, and its component may add a table.
    let plugin = module(&("(memory 1)".repeat(3) + &"(table 1 funcref)".repeat(14)), "");
    Workdir::new()
        .write("rogue.wasm", packed(plugin, MANIFEST))
        .json("run larva --mod rogue.wasm --ticks 40");
}

#[test]
#[cfg(target_os = "linux")]
fn a_shortage_of_the_host_is_no_result() {
    let dir = Workdir::new();
    let grow = "(if (i32.lt_u (memory.size) (i32.const 4000)) (then (drop (memory.grow (i32.const 4000)))))";
    dir.write("rogue.wasm", packed(module("", grow), MANIFEST));
    let sweep = "sweep larva --mod rogue.wasm --ticks 40 --seeds 0..32 --jobs 8 --out";
    dir.run_under("ulimit -d 200000", &format!("{sweep} capped")).fails_with(&["too little memory"]);
    assert!(!dir.path("capped").exists());
    // There is room for two runs at once, so the others wait.
    dir.run_under("ulimit -d 700000", &format!("{sweep} capped")).exits(0);
    assert_eq!(dir.json(&format!("{sweep} free"))["failed"], 0);
    assert!(dir.read("capped") == dir.read("free"));
}

#[test]
fn a_manifest_and_a_scenario() {
    let padding = |bytes: usize| format!("#{}\n", " ".repeat(bytes));
    fails(packed(module("", ""), &(padding(256 << 10) + MANIFEST)), &["rogue.wasm", "limit of 262144 bytes"]);
    let dir = Workdir::new();
    dir.write("long.toml", padding(32 << 20)).write("deep.toml", format!("a = {}", "[".repeat(100_000)));
    dir.run_capped("run long.toml").fails_with(&["long.toml", "limit of 32 MiB"]);
    dir.run_capped("run deep.toml").fails_with(&["deep.toml:1:"]);
}

#[test]
#[ignore = "needs TICKLOOM_SHARED"]
fn the_largest_real_chunk_opens_under_the_cap() {
    let save = tickloom_testing::shared("saves/eras/1.20.2-external-mcc");
    Workdir::new().run_capped(&format!("world import '{}' -o out", save.display())).exits(0);
}
