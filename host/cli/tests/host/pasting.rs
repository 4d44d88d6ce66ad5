//! Schematics pasted by a scenario and by `--paste`.

use crate::support::Workdir;

const SCENE: &str =
    "plugins = [\"spawning\"]\n[stop]\nticks = 5\n[world]\nplayers = [{ pos = [0.5, 40, 0.5] }]\n";

/// A Sponge schematic of stairs that face east, and east of them glowstone.
fn schematic(data_version: i32) -> Vec<u8> {
    let tag = |kind: u8, name: &str, payload: &[u8]| {
        [&[kind, 0, name.len() as u8], name.as_bytes(), payload].concat()
    };
    let int = |name, number: i32| tag(3, name, &number.to_be_bytes());
    let palette =
        [int("minecraft:oak_stairs[facing=east]", 0), int("minecraft:glowstone", 1), vec![0]].concat();
    let sizes =
        [int("Width", 2), int("Height", 1), int("Length", 1), int("DataVersion", data_version)].concat();
    tag(
        10,
        "",
        &[sizes, tag(10, "Palette", &palette), tag(7, "BlockData", &[0, 0, 0, 2, 0, 1]), vec![0]].concat(),
    )
}

fn dir() -> Workdir {
    let dir = Workdir::new();
    dir.write("scene.toml", SCENE).write("a@b.schem", schematic(0)).write("new.schem", schematic(3120));
    dir
}

#[test]
fn both_ways_of_pasting_give_one_world_which_replays() {
    let dir = dir();
    let paste =
        "[[world.pastes]]\npath = \"a@b.schem\"\nat = [-5, 9, 7]\nturn = -90\nmirror = \"x\"\nair = false\n";
    dir.write("pasted.toml", format!("{SCENE}{paste}"));
    for run in ["pasted.toml", "scene.toml --paste a@b.schem@-5,9,7,turn=270,mirror=x,air=false"] {
        dir.run(&format!("run {run} --trace run.trace --save run.snap")).exits(0).says(&[
            "from -5, 9, 7 to -5, 9, 8, mirrored east for west, turned 270° clockwise, without its air",
        ]);
        let cells = dir.json("world block run.snap --at -5,9,8 --at -5,9,7 --at -5,10,8");
        assert_eq!(cells[0]["block"], "minecraft:glowstone");
        assert_eq!(cells[1]["block"], "minecraft:oak_stairs[facing=south]");
        assert_eq!(cells[2]["block_light"], 14);
        dir.run("replay run.trace").exits(0);
    }
}

#[test]
fn a_pasted_schematic_must_fit_the_rules_version() {
    let dir = dir();
    dir.run("run scene.toml --paste new.schem@0,0,0")
        .exits(0)
        .says(&["Minecraft 1.19.2, as in what is pasted", "spawning-modern"]);
    dir.write("old.toml", format!("{SCENE}version = '1.8.9'\n"));
    dir.run("run old.toml --paste new.schem@0,0,0")
        .fails_with(&["new.schem is from Minecraft 1.19.2", "1.8.9"]);
    dir.run("run scene.toml --paste new.schem@0,0,0 --any-version").exits(0).says(&["what-if", "new.schem"]);
}

#[test]
fn a_schematic_stands_where_the_settings_say() {
    let dir = dir();
    let why = |more: &str| {
        dir.run(&format!(
            "run farm --world new.schem --ticks 0 --set world.height=70 --set spawning.why=1,71,0 {more}"
        ))
    };
    why("").exits(0).says(&["minimum corner at 0,70,0", "air on glowstone", "plains", "one waits at"]);
    why("--set world.structure=fortress").exits(0).says(&["the nether of", "lie in a fortress", "blaze"]);
    why("--set world.biome=the_end").exits(0).says(&["the end of", "enderman"]);
    dir.run("sweep farm --world new.schem --ticks 5 --seeds 0..2 --vary world.biome=swamp,desert --vary world.version=1.8,26.2")
        .exits(0)
        .says(&["0 failed", "vanilla 1.8's", "vanilla 26.2's", "In the first setting"]);
    dir.run("run farm --world new.schem --ticks 5 --set world.biome=swamp --save run.snapshot").exits(0);
    dir.run("run farm --world run.snapshot --ticks 9 --set world.biome=swamp")
        .exits(0)
        .says(&["spawning-modern"]);
    dir.run("run farm --world run.snapshot --set world.version=1.8")
        .fails_with(&["a saved run stays where it is"]);
}

#[test]
fn a_bad_paste_is_explained() {
    let dir = dir();
    for (paste, cause) in [
        ("new.schem", "FILE@X,Y,Z"),
        ("new.schem@1,2", "expected 3 numbers, not 2"),
        ("new.schem@1,2,3,4", "expected 3 numbers, not 4"),
        ("new.schem@1,2,3,turn=45", "0, 90, 180 or 270"),
        ("new.schem@1,2,3,miror=x", "did you mean `mirror`"),
        ("scene.toml@1,2,3", "not a schematic"),
    ] {
        dir.run(&format!("run scene.toml --paste {paste}")).fails_with(&[cause]);
    }
    dir.write("lost.toml", format!("{SCENE}pastes = [{{ path = \"lost.schem\", at = [0, 0, 0] }}]\n"));
    dir.run("run lost.toml").fails_with(&["lost.toml:6", "lost.schem"]);
}

#[test]
fn an_output_replaces_neither_a_paste_nor_a_world_that_is_no_saved_run() {
    let dir = dir();
    dir.write("plain", schematic(0)).json("world import plain -o imported");
    for options in
        ["--paste plain@0,0,0 --trace plain", "--world imported --set player.pos=0,9,0 --save imported"]
    {
        dir.run(&format!("run scene.toml {options}")).fails_with(&["would be lost"]);
    }
}
