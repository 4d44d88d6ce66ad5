//! What the SDK's macros and the build do for a project in Rust.

use crate::support::Workdir;
use serde_json::json;

/// A default method of another type, or one that is only called, must not count.
const DELEGATING_MOD: &str = "
    use tickloom_dragon::sdk::{Launch, Plugin, Result};
    use tickloom_dragon::*;

    struct Idle;

    impl Plugin for Idle {
        fn start(_: &Launch) -> Result<Self> { Ok(Self) }
    }

    impl DragonMod for Idle {}

    struct Mod;

    macro_rules! delegate {
        ($hook:ident($argument:ty) -> $result:ty) => {
            fn $hook(&mut self, argument: $argument) -> $result { Idle.$hook(argument) }
        };
    }

    impl DragonMod for Mod {
        delegate!(flight(Steering) -> Motion);
        delegate!(phase_change(Change) -> Handover);
        // fn damage(&mut self, blow: Blow) -> f32 { 0.0 }
    }

    export_mod!(Mod);";

#[test]
fn a_mods_hooks_are_the_methods_that_it_overrides() {
    let dir = Workdir::new();
    dir.run("mod new mine").exits(0);
    dir.put("mine/src/lib.rs", DELEGATING_MOD);
    let build = |flags: &str| {
        let built = dir.make(&format!("mod build mine {flags}")).exits(0);
        let mut hooks = dir.json("mod info mine")["hooks"].as_array().unwrap().clone();
        hooks.sort_by_key(ToString::to_string);
        (json!(hooks), built.err.matches("the code overrides the hook").count(), built.err)
    };
    dir.edit("mine/plugin.toml", "depends", "replaces = ['phase-change']\ndepends");
    for flags in ["", "--debug"] {
        let (hooks, warnings, _) = build(flags);
        assert_eq!((hooks, warnings), (json!(["flight", "phase-change"]), 0));
    }

    dir.edit("mine/plugin.toml", "replaces = ['phase-change']", "hooks = ['flight:Landing', 'origin']");
    let (hooks, warnings, said) = build("");
    assert_eq!((hooks, warnings), (json!(["flight:Landing", "origin"]), 1));
    assert!(said.contains("`phase-change`, which is never called"), "{said}");
}

/// The argument has too many numbers to be passed in registers.
const CHIMES_WIT: &str = "
    package test:chimes@1.0.0;
    interface types {
        use tickloom:%world/types@0.1.0.{vec3};
        record stroke { a: vec3, b: vec3, c: vec3, d: vec3, e: vec3, f: vec3, tune: string, bell: u32 }
    }
    interface ring {
        use types.{stroke};
        call: func(stroke: stroke) -> string;
    }
    world chimes-mod { import ring; export ring; }";

const CHIMES: &str = r#"
    use tickloom_sdk::{self as sdk, CheckResult, Launch, Plugin, Result, Saved, Tickable, Update, Vec3, ensure};

    sdk::hooks! {
        trait ChimesMod from [".tickloom/wit/world", "wit/chimes"];
        narrow ring;
    }

    struct Vanilla;

    impl Plugin for Vanilla {
        fn start(_: &Launch) -> Result<Self> { Ok(Self) }
    }

    impl VanillaHooks for Vanilla {
        fn ring(&mut self, stroke: Stroke) -> String { stroke.tune }
        fn check_ring(&self, _: &Stroke, tune: &String) -> CheckResult { ensure!(tune.len() < 150_000, "an endless tune"); Ok(()) }
    }

    #[derive(Saved)]
    struct Chimes { hooks: Hooks, #[saved] notes: u32 }

    impl Plugin for Chimes {
        fn start(launch: &Launch) -> Result<Self> {
            let mut hooks = Hooks::new(launch)?;
            hooks.ring.narrow([("small", 7), ("great", 9)])?;
            Ok(Self { hooks, notes: 0 })
        }

        fn report(&self) { sdk::host::report::measure("notes", self.notes as f64) }
    }

    impl Tickable for Chimes {
        fn catch_up(&mut self, _: Update) -> Result { Ok(()) }
        fn write_back(&mut self) {}

        fn tick(&mut self, _: u64) -> Result {
            let [a, b, c, d, e, f] = [Vec3::ZERO; 6];
            for (index, (bell, length)) in [(7, 1), (9, 100_000)].into_iter().enumerate() {
                let stroke = Stroke { a, b, c, d, e, f, tune: "x".repeat(length), bell };
                self.notes += self.hooks.ring(&mut Vanilla, index, stroke).len() as u32;
            }
            Ok(())
        }
    }

    sdk::export_mechanic!(Chimes, hooks: crate, vanilla: Vanilla);"#;

const ECHO: &str = r#"
    wit_bindgen::generate!({
        path: ["../bell/.tickloom/wit/world", "../bell/wit/chimes"],
        world: "test:chimes/chimes-mod",
        generate_all,
    });

    struct Echo;

    impl exports::test::chimes::ring::Guest for Echo {
        fn call(stroke: test::chimes::types::Stroke) -> String { test::chimes::ring::call(&stroke).repeat(2) }
    }

    export!(Echo);"#;

#[test]
fn a_strangers_mechanic_gets_narrowing_checks_and_migrations() {
    let dir = Workdir::new();
    dir.copy_example("bell").copy_example("muffled-bell");
    // The tests share a target folder, in which a package's name gives its file.
    dir.edit("bell/Cargo.toml", "bell", "chimes").edit("muffled-bell/Cargo.toml", "bell", "chimes");
    dir.put("bell/wit/chimes/chimes.wit", CHIMES_WIT).put("bell/src/lib.rs", CHIMES);
    dir.put(
        "bell/plugin.toml",
        "id = 'bell'\nversion = '0.1.0'\napi = '0.1'\nsubjects.ring = 'bell'\nmeasures.notes = 'Notes.'",
    );
    dir.put("muffled-bell/src/lib.rs", ECHO).edit("muffled-bell/plugin.toml", "hooks = [\"loudness\"]", "");
    dir.make("mod build bell").exits(0);
    dir.make("mod build muffled-bell").exits(0);
    let run = "run bell/scenario.toml --mod bell";
    let notes = |words: &str| dir.json(&format!("{run} {words}"))["measures"]["notes"].clone();

    dir.run(&format!("{run} --mod muffled-bell")).fails_with(&[
        "a mod on the hook `ring` gave an endless tune",
        "The only mod on that hook is `muffled-bell`",
    ]);

    // The second echo makes the great bell's long tune pass the first one's gate.
    dir.edit("bell/src/lib.rs", "150_000", "250_000").make("mod build bell").exits(0);
    let echo = dir.path("muffled-bell/dist/muffled-bell.wasm").display().to_string();
    dir.relabel(&echo, "a", "hooks = ['ring:small']").relabel(&echo, "b", "hooks = ['ring']");
    for flags in ["", "--profile"] {
        assert_eq!(notes(&format!("--mod mods --ticks 3 {flags}")), 3 * (4 + 200_000));
    }

    assert_eq!(notes("--ticks 2 --save saved"), 200_002);
    let second_version = "#[derive(serde::Serialize, serde::Deserialize)]
        struct V1(u32);
        impl sdk::SavedState for V1 { type Previous = (); }
        impl From<V1> for (bool, u32) { fn from(old: V1) -> Self { (true, old.0) } }
        #[derive(Saved)]
        #[saved(previous = V1)]
        struct Chimes { hooks: Hooks, #[saved] is_old: bool,";
    dir.edit("bell/src/lib.rs", "#[derive(Saved)]\n    struct Chimes { hooks: Hooks,", second_version);
    dir.edit("bell/src/lib.rs", "notes: 0", "is_old: false, notes: 0");
    dir.edit(
        "bell/Cargo.toml",
        "[dependencies]",
        "[dependencies]\nserde = { version = '1', features = ['derive'] }",
    );
    dir.make("mod build bell").exits(0);
    assert_eq!(notes("--ticks 3 --world saved"), 300_003);

    for (method, missing) in [("fn ring(", "`ring`"), ("fn check_ring(", "`check_ring`")] {
        dir.put("bell/src/lib.rs", CHIMES.replace(method, "// "));
        let failed = dir.make("mod build bell").exits(2);
        assert!(failed.err.contains(&format!("missing: {missing}")), "{}", failed.err);
    }
}
