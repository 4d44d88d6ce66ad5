//! Plugins that break each rule in turn.

use crate::rogue::{AT_THE_HOOK, MANIFEST, WRITES, extended, fails, module, packed, with_lifecycle};
use crate::support::{Reply, Workdir};

macro_rules! in_the_hook {
    ($($name:ident: $access:expr, $body:expr => $phrase:expr;)*) => {$(
        #[test]
        fn $name() {
            let plugin = module("(func $deep (call $deep))", $body);
            fails(packed(plugin, &format!("{MANIFEST}{}", $access)), &[AT_THE_HOOK, $phrase]);
        }
    )*};
}

in_the_hook! {
    a_panic_with_terminal_escapes: "", "(call $fail (i32.const 0) (i32.const 9))" => "oops \\u{1b}[2J";
    an_unreachable_instruction: "", "unreachable" => "unreachable";
    an_endless_loop: "", "(loop (br 0))" => "limit of 400000000 instructions";
    an_endless_loop_of_host_calls: "", "(loop (drop (call $block (i32.const 0) (i32.const 0) (i32.const 0))) (br 0))" => "limit of 400000000 instructions";
    eating_memory: "", "(loop (drop (memory.grow (i32.const 16))) (br 0))" => "limit of 256 MiB of memory";
    eating_table: "", "(loop (drop (table.grow (ref.null func) (i32.const 1000))) (br 0))" => "limit of 100000 entries";
    eating_stack: "", "(call $deep)" => "limit of 512 KiB of stack";
    a_flood_of_logs: "", "(loop (call $log (i32.const 0) (i32.const 0) (i32.const 4)) (br 0))" => "limit of 10000 lines";
    a_flood_of_lines: "", "(loop (call $say (i64.const 31) (i32.const 0) (i32.const 4)) (br 0))" => "limit of 10000 lines";
    a_flood_of_draws: "", "(loop (drop (call $draw (i32.const 0) (i32.const 4) (i32.const 6))) (br 0))" => "limit of 200000 events";
    a_flood_of_entities: WRITES, "(loop (call $spawn_at (f64.const 0)) (br 0))" => "limit of 200000 events and entity changes";
    a_flood_of_block_writes: WRITES, "(loop (call $fill_to (i32.const 99)) (br 0))" => "limit of 16777216 block writes";
    one_huge_block_write: WRITES, "(call $fill_to (i32.const 29000000))" => "limit of 16777216 block writes";
    reading_the_whole_world: "", "(loop (global.set $n (i32.add (global.get $n) (i32.const 16))) (drop (call $block (global.get $n) (i32.const 0) (i32.const 0))) (br 0))" => "limit of 16384 newly read chunks";
    a_nan_coordinate: WRITES, "(call $spawn_at (f64.const nan))" => "x = NaN";
    a_huge_coordinate: WRITES, "(call $spawn_at (f64.const 1e300))" => "limit of ±30000000";
    a_block_outside_the_world: WRITES, "(call $fill_to (i32.const 2147483647))" => "within ±30000000";
    a_forged_entity_id: WRITES, "(call $tag (i32.const 999) (i32.const 0) (i32.const 4) (i32.const 0) (i64.const 0) (i32.const 0))" => "entity id 999";
    a_forged_channel: "", "(drop (call $emit (i32.const 0) (i64.const 0) (i32.const 0) (i32.const 0) (i32.const 0)))" => "never opened";
    a_bound_of_zero: "", "(drop (call $draw (i32.const 0) (i32.const 4) (i32.const 0)))" => "must be positive";
    a_pointer_outside_its_memory: "", "(call $say (i64.const 0) (i32.const 70000) (i32.const 9))" => "out of bounds";
    writing_without_access: "", "(call $fill_to (i32.const 1))" => "add `write-world`";
}

#[test]
fn a_flood_of_events() {
    let emit = "(call $open (i32.const 0) (i32.const 4) (i32.const 0) (i32.const 0) (i32.const 64))
        (loop (drop (call $emit (i32.load (i32.const 68)) (i64.const 0) (i32.const 0) (i32.const 0) (i32.const 0))) (br 0))";
    let dir = Workdir::new();
    dir.write("rogue.wasm", packed(module("", emit), MANIFEST));
    dir.run("run larva --mod rogue.wasm --trace trace").fails_with(&[AT_THE_HOOK, "limit of 200000 events"]);
    dir.run("export trace --kind entrance").exits(0).says(&["\"tick\":1"]);
}

#[test]
fn an_endless_loop_at_the_start() {
    let plugin = module("(func $spin (loop (br 0))) (start $spin)", "");
    fails(
        packed(plugin, MANIFEST),
        &["the plugin `rogue` failed at the start", "limit of 400000000 instructions"],
    );
}

#[test]
fn an_endless_loop_in_start_save_or_report() {
    for function in ["start", "save", "report"] {
        let dir = Workdir::new();
        dir.write("rogue.wasm", packed(with_lifecycle("", function, "(loop (br 0))"), MANIFEST));
        dir.run("run larva --mod rogue.wasm --ticks 5 --save snapshot")
            .fails_with(&["the plugin `rogue` failed", "limit of 400000000 instructions"]);
        assert_eq!(dir.files(), ["rogue.wasm"]);
    }
}

#[test]
fn a_nan_or_huge_answer_to_a_hook() {
    for number in ["nan", "1e300"] {
        let step = format!(
            r#"(func (export "tickloom:larva/step@0.1.1#call")
                (param i32 f64 f64 f64 f64 f64 f64 f64 f64 f64 i32) (result i32)
                (f64.store (i32.const 128) (f64.const {number}))
                (i32.const 128))"#
        );
        let plugin = extended("export tickloom:larva/step@0.1.1;", &step, "");
        fails(
            packed(plugin, &MANIFEST.replace("trigger", "step")),
            &["the hook `step` gave a number that is not finite", "The only mod on that hook is `rogue`."],
        );
    }
}

#[test]
fn calling_a_hook_that_it_does_not_list() {
    let import = r#"(import "tickloom:larva/step@0.1.1" "call"
        (func $step (param i32 f64 f64 f64 f64 f64 f64 f64 f64 f64 i32 i32)))"#;
    let call =
        format!("(call $step (i32.const 1) {} (i32.const 0) (i32.const 128))", "(f64.const 0)".repeat(9));
    fails(
        packed(extended("import tickloom:larva/step@0.1.1;", import, &call), MANIFEST),
        &[AT_THE_HOOK, "of `step`, which its manifest does not list"],
    );
}

#[test]
fn a_failing_run_replays_to_the_same_failure() {
    let dir = Workdir::new();
    dir.write("rogue.wasm", packed(module("", "unreachable"), MANIFEST));
    let failed = dir.run("run larva --mod rogue.wasm --trace trace --json").exits(2).json();
    assert_eq!(failed["ticks"], 30);
    dir.run("replay trace").exits(0).says(&["fails as it did before"]);
    dir.run("diff larva --mod rogue.wasm").fails_with(&[AT_THE_HOOK]);
}

#[test]
fn a_slow_mod_within_the_limit_is_not_failed_for_sharing_a_batch() {
    let spin = "(global.set $n (i32.const 0))
        (loop (global.set $n (i32.add (global.get $n) (i32.const 1))) (br_if 0 (i32.lt_u (global.get $n) (i32.const 100000))))";
    let dir = Workdir::new();
    dir.write("rogue.wasm", packed(module("", spin), MANIFEST));
    let digest = |fuel: u64| {
        dir.json(&format!("run larva --mod rogue.wasm --ticks 400 --set limits.fuel={fuel}"))["digest"]
            .clone()
    };
    assert_eq!(digest(1_000_000), digest(1_000_000_000));
    dir.run("run larva --mod rogue.wasm --set limits.fuel=500000").fails_with(&[AT_THE_HOOK]);
}

#[test]
fn terminal_escapes_in_its_lines_stay_text() {
    let dir = Workdir::new();
    dir.write(
        "rogue.wasm",
        packed(module("", "(call $say (i64.const 0) (i32.const 0) (i32.const 9))"), MANIFEST),
    );
    let reply = dir.run("run larva --mod rogue.wasm --ticks 40").exits(0).says(&["oops \\u{1b}[2J"]);
    assert!(!reply.out.contains('\x1b'));
}

#[test]
fn terminal_escapes_in_its_log_and_manifest_stay_text() {
    let manifest = format!(
        r#"{MANIFEST}description = "oops \u001b[2J"
        authors = ["\u001b]0;title\u0007"]
        settings.size = {{ type = "text", default = "\u009b2J", help = "\u001b[2J" }}"#
    );
    let dir = Workdir::new();
    let log = "(call $log (i32.const 2) (i32.const 0) (i32.const 9))";
    dir.write("rogue.wasm", packed(module("", log), &manifest));
    for words in ["mod info rogue.wasm", "run larva --mod rogue.wasm --ticks 40"] {
        let Reply { out, err, .. } = dir.run(words).exits(0);
        let shown = out + &err;
        assert!(shown.contains("oops \\u{1b}[2J"), "{shown}");
        assert!(!shown.contains(|it: char| it.is_control() && it != '\n'), "{shown:?}");
    }
}

#[test]
fn a_wasi_import() {
    let plugin = wat::parse_str(
        r#"(component (import "wasi:clocks/wall-clock@0.2.0" (instance (export "now" (func)))))"#,
    )
    .unwrap();
    fails(packed(plugin, MANIFEST), &["`rogue`", "wasi:clocks", "no WASI"]);
}

#[test]
fn a_huge_component() {
    let mut plugin = packed(module("", ""), MANIFEST);
    plugin.resize((64 << 20) + 1, 0);
    fails(plugin, &["rogue.wasm", "limit of 64 MiB"]);
}

#[test]
fn a_huge_memory_from_the_start() {
    let plugin = wat::parse_str("(component (core module (memory 60000)))").unwrap();
    fails(packed(plugin, MANIFEST), &["`rogue`", "limit of 256 MiB"]);
}

#[test]
fn instances_that_multiply() {
    let plugin = wat::parse_str(
        "(component (component (component $c) (instance (instantiate $c)) (instance (instantiate $c))))",
    )
    .unwrap();
    fails(packed(plugin, MANIFEST), &["`rogue`", "composition of components"]);
}

#[test]
fn a_missing_or_lying_manifest() {
    let with = |from: &str, to: &str| packed(module("", ""), &MANIFEST.replace(from, to));
    fails(module("", ""), &["rogue.wasm", "no manifest"]);
    fails(with("'trigger'", "'step'"), &["`rogue`", "the hook `step`, which it does not export"]);
    fails(with("hooks = ['trigger']", ""), &["`rogue`", "would do nothing"]);
    fails(with("api = '0.1'", "api = '7.0'\nnew_key = 1"), &["`rogue` was built for API 7.0"]);
    fails(with("'rogue'", "\"\\u001b[2J\""), &["rogue.wasm", "the id `\\u{1b}[2J`"]);
    fails(with("hooks", "games = ['1.16..1.8']\nhooks"), &["rogue.wasm", "write `1.8..1.16`"]);
    fails(packed(with("", ""), MANIFEST), &["rogue.wasm", "two manifests"]);
}
