//! The ports of real mods in `examples`. Their own tests say what each must do.

use crate::support::Workdir;

fn tested(example: &str) -> Workdir {
    let dir = Workdir::new();
    let tested = dir.copy_example(example).make(&format!("mod test {example}")).exits(0);
    assert!(!tested.err.contains("warning"), "{}", tested.err);
    dir
}

macro_rules! pass_their_tests {
    ($($test:ident: $example:literal,)*) => {$(
        #[test]
        #[ignore = "needs Rust's Wasm target"]
        fn $test() {
            tested($example);
        }
    )*};
}

pass_their_tests! {
    separate_streams: "separate-streams",
    more_spawns: "more-spawns",
    pyramid_husks: "pyramid-husks",
    spawn_rules: "spawn-rules",
    server_spawning: "server-spawning",
    ender_pearl: "ender-pearl",
}

#[test]
#[ignore = "needs Rust's Wasm target"]
fn harder_dragon_gives_a_default_that_the_user_can_change() {
    let dir = tested("harder-dragon");
    let health = |more: &str| {
        dir.run(&format!("run perch --mod harder-dragon --ticks 1 --trace t {more}")).exits(0);
        dir.run("export t --kind spawn -o t.csv").exits(0);
        dir.table("t.csv").into_iter().find(|row| row["entity"] == "ender_dragon").unwrap()["health"].parse()
    };
    assert_eq!([health(""), health("--set dragon.health=300")], [Ok(475.0), Ok(300.0)]);
    dir.run("diff perch --mod harder-dragon").exits(1).says(&["gives dragon.health the default 475"]);
}

#[test]
#[ignore = "needs Rust's Wasm target"]
fn quake_air_works_under_every_versions_rules() {
    let dir = tested("quake-air");
    for rules in ["1.16.1", "26.2"] {
        let run = format!(
            "run jump --mod quake-air --set movement.rules={rules} --set movement.plan='stj(2) wa(6)'"
        );
        assert!((dir.json(&run)["measures"]["vz"].as_f64().unwrap() - 0.045).abs() < 1e-6, "{rules}");
    }
}

/// The vanilla collision behind such a mod must still learn that the player sneaks.
#[test]
#[ignore = "needs Rust's Wasm target"]
fn a_mod_on_collisions_alone_lets_a_player_sink_through_scaffolding() {
    let dir = Workdir::new();
    let source = "use tickloom_movement::*;\nstruct Same;\nimpl MovementMod for Same {\n\
        fn collision(&mut self, motion: Motion) -> Outcome { next::collision(motion) }\n}\nexport_mod!(Same);";
    let manifest = "id = 'quake-air'\nversion = '0.1.0'\napi = '0.1'\ndescription = 'Changes nothing.'\ndepends = { movement = '0.1' }";
    dir.copy_example("quake-air").put("quake-air/src/lib.rs", source).put("quake-air/plugin.toml", manifest);
    dir.make("mod build quake-air").exits(0);
    let scene = "plugins = ['movement']\nsettings.movement.plan = 'st(3) hold(n, 9)'\n[world]\nversion = '26.2'\n\
        players = [{ pos = [0.5, 64, 0.5] }]\nboxes = [{ block = 'scaffolding', from = [0, 60, 0], to = [0, 63, 0] }]";
    assert!(dir.put("tower.toml", scene).json("run tower.toml")["measures"]["y"].as_f64().unwrap() < 63.0);
    dir.run("diff tower.toml --mod quake-air").exits(0);
    assert_eq!(dir.json("run tower.toml --mod quake-air")["digest"], dir.json("run tower.toml")["digest"]);
}
