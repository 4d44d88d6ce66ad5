//! What an output may replace.

use crate::rogue::{MANIFEST, module, packed};
use crate::support::Workdir;
use std::fs;
use tickloom_run::{FileKind, Recipe, Setup};

#[test]
fn an_output_replaces_no_input_and_no_other_output_however_it_is_spelt() {
    let dir = Workdir::new();
    fs::create_dir(dir.path("sub")).unwrap();
    dir.write("scene.toml", dir.run("scenario show larva").out);
    dir.json("run larva --ticks 5 --trace trace --save saved");
    let inputs = || ["scene.toml", "trace", "saved"].map(|name| dir.read(name));
    let before = inputs();
    for (words, phrase) in [
        ("run larva --trace new --save ./new", "two outputs"),
        ("run larva --trace new --repro sub/../new", "two outputs"),
        ("view trace -o new --mermaid sub/../new", "two outputs"),
        ("sweep larva --seeds 0..2 --out new --csv sub/../new", "two outputs"),
        ("export trace -o ./trace", "would be lost"),
        ("run scene.toml --save scene.toml", "would be lost"),
        ("run larva --world saved --trace saved", "would be lost"),
        ("sweep scene.toml --seeds 0..2 --csv scene.toml", "would be lost"),
        ("sweep larva --seeds 0..2 --world saved --out saved", "would be lost"),
    ] {
        dir.run(words).fails_with(&[phrase]);
    }
    assert!(inputs() == before && !dir.path("new").exists());
    dir.json("run larva --world saved --ticks 9 --save saved --trace larva");
}

#[test]
fn an_output_replaces_no_macro_mod_or_world_that_the_run_reads() {
    let dir = Workdir::new();
    dir.json("run jump --export mpk=a.csv");
    dir.json("run larva --ticks 5 --save saved");
    dir.write("b.csv", dir.read("a.csv")).write("rogue.wasm", packed(module("", ""), MANIFEST));
    dir.write("jump.toml", dir.run("scenario show jump").out.replace("movement.plan =", "# "));
    dir.write("own.toml", "plugins = ['larva']\nworld.path = 'saved'");
    let inputs = || dir.files().iter().map(|name| dir.read(name)).collect::<Vec<_>>();
    let before = inputs();
    for words in [
        "run jump.toml --set movement.macro=a.csv --export mpk=./a.csv",
        "sweep jump.toml --set movement.macro=a.csv --vary movement.macro=a.csv,b.csv --csv b.csv",
        "run own.toml --save saved",
        "sweep own.toml --seeds 0..2 --out saved",
        "run larva --mod rogue.wasm --trace rogue.wasm",
        "diff larva --mod . --repro rogue.wasm",
        "sweep larva --vary mod=none,rogue.wasm --out rogue.wasm",
    ] {
        dir.run(&format!("{words} --force")).fails_with(&["is an input"]);
    }
    dir.run_with_input("console larva --mod rogue.wasm", "save rogue.wasm").fails_with(&["would be lost"]);
    assert!(inputs() == before);
    dir.run_with_input("console larva --world saved", "step\nsave saved").exits(0);

    fs::create_dir_all(dir.path("rogue/dist")).unwrap();
    dir.write("rogue/plugin.toml", MANIFEST).write("rogue/dist/rogue.wasm", dir.read("rogue.wasm"));
    dir.run("run larva --mod rogue/dist/rogue.wasm --save rogue/plugin.toml").fails_with(&["would be lost"]);
}

#[test]
fn no_output_replaces_work_of_another_kind() {
    let dir = Workdir::new();
    dir.run("mod new p").exits(0);
    dir.run("run larva --ticks 5 --trace t --save s").exits(0);
    dir.run("sweep larva --seeds 0..2 --out r").exits(0);
    dir.write("m.wasm", "a component").write("notes.csv", "day,rate\n1,300\n").write("w.json", "{\"a\": 1}");
    for (command, may_replace) in [
        ("run larva --trace ", "t"),
        ("run larva --repro ", "t"),
        ("run larva --save ", "s"),
        ("run jump --export mpk=", ""),
        ("run jump --export cyv=", ""),
        ("merge r --csv ", ""),
        ("view t --mermaid ", ""),
        ("sweep larva --seeds 0..2 --out ", "r"),
        ("sweep larva --seeds 0..2 --csv ", ""),
        ("world import s -o ", "s"),
        ("view t -o ", ""),
        ("export t -o ", ""),
        ("mod test p --junit ", ""),
    ] {
        let files = ["t", "s", "r", "m.wasm", "notes.csv", "w.json", "p/plugin.toml", "p/src/lib.rs"];
        for file in files.into_iter().filter(|file| *file != may_replace) {
            let before = dir.read(file);
            dir.run(&format!("{command}{file}")).fails_with(&[&format!("{file} is"), "would be lost"]);
            assert_eq!(dir.read(file), before, "{command}{file}");
        }
    }
    dir.run("run larva --trace t --save s").exits(0);
    dir.run("run t").fails_with(&["is a trace", "tickloom replay t"]);
    dir.run("run s").fails_with(&["is a snapshot", "--world s"]);
}

#[test]
fn each_output_replaces_its_own_kind_or_an_empty_file_and_with_force_any_other() {
    let dir = Workdir::new();
    dir.json("run larva --ticks 40 --trace t --save s");
    dir.json("sweep larva --seeds 0..2 --out r");
    for command in [
        "run larva --trace ",
        "run larva --save ",
        "run jump --export mpk=",
        "run jump --export mpkmacros=",
        "run jump --export cyv=",
        "run jump --export parkour-calculator=",
        "sweep larva --vary larva.fuse=5,6 --csv ",
        "merge r --out ",
        "world import s -o ",
        "view t -o ",
        "view t --mermaid ",
        "export t -o ",
        "export t --format csv -o ",
    ] {
        dir.write("out", "somebody's work\n").run(&format!("{command}out")).fails_with(&["--force"]);
        assert_eq!(dir.read("out"), b"somebody's work\n");
        dir.run(&format!("{command}out --force")).exits(0);
        dir.run(&format!("{command}out")).exits(0);
        dir.write("out", "").run(&format!("{command}out")).exits(0);
        assert!(!dir.read("out").is_empty());
    }
}

#[test]
fn what_is_made_of_a_stored_run_replaces_nothing_that_the_run_read() {
    let dir = Workdir::new();
    dir.json("run jump --export mpk=a.csv");
    dir.write("b.csv", dir.read("a.csv"));
    dir.write(
        "jump.toml",
        dir.run("scenario show jump").out.replace("movement.plan =", "movement.macro = 'a.csv' # "),
    );
    dir.json("run jump.toml --trace t");
    dir.json("sweep jump.toml --vary movement.macro=a.csv,b.csv --out r");
    let before = dir.read("a.csv");
    for words in [
        "export t -o a.csv",
        "export t -o jump.toml",
        "view t -o a.csv",
        "view t --mermaid ./a.csv",
        "view r -o b.csv",
        "merge r --csv b.csv",
        "merge r --out a.csv",
    ] {
        dir.run(&format!("{words} --force")).fails_with(&["is an input"]);
    }
    assert!(dir.read("a.csv") == before && dir.read("b.csv") == before);
}

#[test]
fn a_program_that_embeds_the_library_has_the_same_rule() {
    let dir = Workdir::new();
    dir.write("scene.toml", "plugins = ['larva']").write("notes", "somebody's work");
    let setup = Setup::new(&Recipe::new(dir.path("scene.toml").to_str().unwrap()).unwrap()).unwrap();
    let refusal = |name, force| {
        let file = setup.outputs().force(force).create(&dir.path(name), &FileKind::Trace);
        file.err().map(|error| error.to_string())
    };
    assert!(refusal("scene.toml", true).unwrap().contains("is an input"));
    assert!(refusal("notes", false).unwrap().contains("is not an earlier trace"));
    assert_eq!(refusal("notes", true), None);
}

#[cfg(unix)]
#[test]
fn a_replaced_file_keeps_its_mode() {
    use std::os::unix::fs::PermissionsExt;
    let dir = Workdir::new();
    dir.json("run larva --ticks 5 --trace t");
    for mode in [0o600, 0o664] {
        fs::set_permissions(dir.path("t"), fs::Permissions::from_mode(mode)).unwrap();
        dir.json("run larva --ticks 6 --trace t");
        assert_eq!(fs::metadata(dir.path("t")).unwrap().permissions().mode() & 0o777, mode);
    }
}
