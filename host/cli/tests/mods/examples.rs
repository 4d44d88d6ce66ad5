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
    quake_air: "quake-air",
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
