//! Makes plugins that break a rule. They are written in Wasm's text form, so that they can
//! do what no SDK would let them.

use crate::support::{Reply, Workdir};
use wit_component::StringEncoding;

const WORLD: &str = "
    package test:rogue;
    world rogue {
        include tickloom:%world/host@0.1.1;
        export tickloom:larva/trigger@0.1.1;";

pub const MANIFEST: &str = "id = 'rogue'\nversion = '1.0.0'\napi = '0.1'\nhooks = ['trigger']\n";
pub const WRITES: &str = "access = ['read-entities', 'write-world']";
/// The larva first looks for a player in this tick.
pub const AT_THE_HOOK: &str = "the plugin `rogue` failed in tick 31, in the hook `trigger`";

/// A mod whose hook runs `body`, with `fields` added to its module.
pub fn module(fields: &str, body: &str) -> Vec<u8> {
    extended("", fields, body)
}

/// A mod whose `start`, `save` or `report` runs `body`.
pub fn with_lifecycle(imports: &str, function: &str, body: &str) -> Vec<u8> {
    let signatures = [
        ("start", "(param i64 i32 i32 i32 i32 i32) (result i32)"),
        ("act", "(param i64 i32 i32 i32 i32) (result i32)"),
        ("save", "(result i32)"),
        ("report", ""),
    ];
    let functions = signatures.map(|(name, signature)| {
        let body = if name == function { body } else { "" };
        let zeroes = if signature.is_empty() { "" } else { "(i32.const 128)" };
        format!(r#"(func (export "tickloom:world/lifecycle@0.1.1#{name}") {signature} {body} {zeroes})"#)
    });
    let allocator = r#"(func (export "cabi_realloc") (param i32 i32 i32 i32) (result i32) (i32.const 256))"#;
    extended(
        "export tickloom:%world/lifecycle@0.1.1;",
        &[imports, &functions.concat(), allocator].concat(),
        "",
    )
}

/// As [`module`], with more `items` in its world.
pub fn extended(items: &str, fields: &str, body: &str) -> Vec<u8> {
    let text = format!(
        r#"(module
            (import "tickloom:world/report@0.1.1" "fail" (func $fail (param i32 i32)))
            (import "tickloom:world/report@0.1.1" "log" (func $log (param i32 i32 i32)))
            (import "tickloom:world/report@0.1.1" "say" (func $say (param i64 i32 i32)))
            (import "tickloom:world/random@0.1.1" "next-int" (func $draw (param i32 i32 i32) (result i32)))
            (import "tickloom:world/events@0.1.1" "open" (func $open (param i32 i32 i32 i32 i32)))
            (import "tickloom:world/events@0.1.1" "emit" (func $emit (param i32 i64 i32 i32 i32) (result i32)))
            (import "tickloom:world/blocks@0.1.1" "fill" (func $fill (param i32 i32 i32 i32 i32 i32 i32) (result i32)))
            (import "tickloom:world/blocks@0.1.1" "get" (func $block (param i32 i32 i32) (result i32)))
            (import "tickloom:world/entities@0.1.1" "set-tag" (func $tag (param i32 i32 i32 i32 i64 i32)))
            (import "tickloom:world/entities@0.1.1" "spawn"
                (func $spawn (param i32 i32 i32 f64 f64 f64 f64 f64 f64 f32 f32 f32 f32 f32) (result i32)))
            {fields}
            (memory (export "memory") 1)
            (table 1 funcref)
            (data (i32.const 0) "oops \1b[2J")
            (global $n (mut i32) (i32.const 0))
            (func $spawn_at (param f64)
                (drop (call $spawn (i32.const 0) (i32.const 4) (i32.const 0)
                    (local.get 0) (f64.const 0) (f64.const 0) (f64.const 0) (f64.const 0) (f64.const 0)
                    (f32.const 0) (f32.const 0) (f32.const 0) (f32.const 0) (f32.const 0))))
            (func $fill_to (param i32)
                (drop (call $fill (i32.const 0) (i32.const 0) (i32.const 0) (local.get 0) (i32.const 9) (local.get 0) (i32.const 0))))
            (func (export "tickloom:larva/trigger@0.1.1#call")
                (param i32 f64 f64 f64 i32 i32 f64 f64 f64 f64 i32) (result i32)
                {body}
                (i32.const 0)))"#
    );
    let mut module = wat::parse_str(text).unwrap();
    let mut resolve = wit_parser::Resolve::default();
    for package in ["world", "larva"] {
        resolve.push_dir(format!("{}/../../wit/{package}", env!("CARGO_MANIFEST_DIR"))).unwrap();
    }
    let package = resolve.push_str("rogue.wit", &format!("{WORLD} {items} }}")).unwrap();
    let world = resolve.select_world(&[package], None).unwrap();
    wit_component::embed_component_metadata(&mut module, &resolve, world, StringEncoding::UTF8).unwrap();
    tickloom_manifest::componentize(&module).unwrap()
}

pub fn packed(mut component: Vec<u8>, manifest: &str) -> Vec<u8> {
    tickloom_manifest::attach(&mut component, manifest);
    component
}

/// Runs `larva` with the plugin, and checks that only whole files are left.
#[track_caller]
pub fn fails(plugin: Vec<u8>, phrases: &[&str]) -> Reply {
    let dir = Workdir::new();
    dir.write("rogue.wasm", plugin).write("earlier", "precious");
    dir.run_capped("run larva --mod rogue.wasm --save earlier --force").fails_with(phrases);
    let traced =
        dir.run_capped("run larva --mod rogue.wasm --save earlier --force --trace trace").fails_with(phrases);
    assert_eq!(dir.read("earlier"), b"precious");
    if traced.err.contains("The trace up to there") {
        dir.run("export trace --kind entrance").exits(0).says(&["\"tick\":1"]);
        assert_eq!(dir.files(), ["earlier", "rogue.wasm", "trace"]);
    } else {
        assert!(!traced.err.contains("in tick"), "{}", traced.err);
        assert_eq!(dir.files(), ["earlier", "rogue.wasm"]);
    }
    assert!(!traced.err.contains('\x1b') && !traced.out.contains('\x1b'));
    traced
}
