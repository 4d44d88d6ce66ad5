//! A generator's answer. Each six bytes of an input are an address and a word, which a generator writes
//! over a sound answer in its memory before it gives that.
#![no_main]

use std::sync::LazyLock;
use tickloom_fuzz::look_at;
use tickloom_plugins::{Backend, Generator, Origin, Plugin};
use tickloom_world::ChunkPos;
use wit_component::{StringEncoding, embed_component_metadata};

/// For any chunk but those at x = -1, it writes z at the address x, and answers with an empty chunk.
const MODULE: &str = r#"(module
    (memory (export "memory") 1)
    ;; The answer: one section at 32, one biome at 88, and 256 columns at 256.
    (data (i32.const 0) "\00\00\00\00" "\20\00\00\00\01\00\00\00" "\58\00\00\00\01\00\00\00" "\00\01\00\00\00\01\00\00")
    ;; The section: its y, two names at 72, and 4,096 cells at 256.
    (data (i32.const 32) "\03\00\00\00" "\48\00\00\00\02\00\00\00" "\00\01\00\00\00\10\00\00")
    (data (i32.const 72) "\80\00\00\00\05\00\00\00" "\90\00\00\00\20\00\00\00" "\c0\00\00\00\07\00\00\00")
    (data (i32.const 128) "stone")
    (data (i32.const 144) "oak_stairs[facing=east,half=top]")
    (data (i32.const 192) "the_end")
    (func (export "tickloom:world/generator@0.1.1#area") (result i32) (i32.const 8192))
    (func (export "tickloom:world/generator@0.1.1#generate") (param i64) (param $x i32) (param $z i32) (result i32)
        (if (i32.eq (local.get $x) (i32.const -1)) (then (return (i32.const 0))))
        (i32.store (local.get $x) (local.get $z))
        (i32.const 8192)))"#;
const WORLD: &str = "package test:fuzzed; world fuzzed { include tickloom:%world/generator-exports@0.1.1; }";
const ANSWER: ChunkPos = ChunkPos { x: -1, z: 0 };

static GENERATOR: LazyLock<Generator> = LazyLock::new(|| {
    let (mut module, mut resolve) = (wat::parse_str(MODULE).unwrap(), wit_parser::Resolve::default());
    resolve.push_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../wit/world")).unwrap();
    let package = resolve.push_str("fuzzed.wit", WORLD).unwrap();
    let world = resolve.select_world(&[package], None).unwrap();
    embed_component_metadata(&mut module, &resolve, world, StringEncoding::UTF8).unwrap();
    let mut component = tickloom_manifest::componentize(&module).unwrap();
    tickloom_manifest::attach(&mut component, "id = 'fuzzed'\nversion = '1.0.0'\napi = '0.1.1'\n");
    let plugin = Plugin::new(Origin::Memory("fuzzed".to_owned()), component).unwrap();
    let generator = Generator::new(plugin, Backend::default()).unwrap();
    generator.generate(0, &[ANSWER]).expect("the answer is sound until it is written over");
    generator
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let writes = bytes.as_chunks().0.iter().map(|&[low, high, word @ ..]: &[u8; 6]| ChunkPos {
        x: (u16::from_le_bytes([low, high]) % 512).into(),
        z: i32::from_le_bytes(word),
    });
    if let Ok(chunks) = GENERATOR.generate(0, &Vec::from_iter(writes.chain([ANSWER]))) {
        look_at(chunks.last().unwrap());
    }
});
