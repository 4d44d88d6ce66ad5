//! The machine misbehaves: the process is killed, the disk is full, the cache is damaged, a pipe closes.

use crate::rogue::{MANIFEST, module, packed};
use crate::support::{Desk, Reply};
use std::fs;
use std::io::Read;
use std::process::Stdio;
use std::time::Duration;

#[test]
fn a_damaged_shared_or_unwritable_cache_changes_nothing() {
    let desk = Desk::new();
    let start = |cache: &str| {
        desk.command("run larva --json")
            .env("TICKLOOM_CACHE", desk.path(cache))
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap()
    };
    let digest = |child: std::process::Child| {
        Reply::from(child.wait_with_output().unwrap()).exits(0).json()["digest"].clone()
    };
    let expected = desk.json("run larva")["digest"].clone();

    let at_once = [start("cache"), start("cache")];
    assert_eq!(at_once.map(digest), [expected.clone(), expected.clone()]);
    let entries: Vec<_> =
        fs::read_dir(desk.path("cache/compiled")).unwrap().map(|entry| entry.unwrap().path()).collect();
    let [entry] = &entries[..] else { panic!("{entries:?}") };

    let whole = fs::read(entry).unwrap();
    let mut flipped = whole.clone();
    flipped[whole.len() / 3] ^= 0x10;
    for damaged in [&flipped[..], &whole[..whole.len() / 2], &[]] {
        fs::write(entry, damaged).unwrap();
        assert_eq!(digest(start("cache")), expected);
        assert_eq!(fs::read(entry).unwrap(), whole, "the entry is made anew");
    }
    desk.write("a-file", "");
    assert_eq!(digest(start("a-file")), expected);

    Reply::from(desk.command("run larva").env("TICKLOOM_CACHE", "").output().unwrap()).exits(0);
    assert_eq!(desk.files(), ["a-file", "cache"], "an empty name is not the current folder");
}

#[test]
fn a_kill_leaves_each_output_as_it_was_or_whole() {
    let desk = Desk::new();
    let words = "run perch --ticks 1500 --trace trace --save snapshot";
    let began = std::time::Instant::now();
    desk.json(words);
    let (took, whole) = (began.elapsed(), [desk.read("trace"), desk.read("snapshot")]);
    for twelfth in 0..14 {
        desk.write("trace", "earlier").write("snapshot", "earlier");
        let mut child = desk.command(words).stdout(Stdio::null()).spawn().unwrap();
        std::thread::sleep(took.min(Duration::from_secs(2)) * twelfth / 12);
        child.kill().unwrap();
        child.wait().unwrap();
        for (name, whole) in ["trace", "snapshot"].iter().zip(&whole) {
            let left = desk.read(name);
            assert!(left == b"earlier" || left == *whole, "{name} is half written");
        }
    }
}

#[test]
fn a_kill_during_the_run_leaves_no_temporary_file() {
    let desk = Desk::new();
    let words = "run perch --set stop.phase= --ticks 999999999 --phases --trace trace --save snapshot";
    let mut child = desk.command(words).stdout(Stdio::piped()).spawn().unwrap();
    // It prints only once its outputs are open.
    child.stdout.as_mut().unwrap().read_exact(&mut [0]).unwrap();
    child.kill().unwrap();
    child.wait().unwrap();
    assert_eq!(desk.files(), [""; 0]);
}

/// A limit on the size of files makes writes fail as a full disk does. It leaves room for a plugin's
/// memory image, which is a file too.
#[cfg(unix)]
#[test]
fn a_full_disk_is_an_error_that_keeps_the_earlier_file() {
    let desk = Desk::new();
    desk.json("run perch --ticks 3000 --trace trace");
    for words in ["run perch --set stop.phase= --trace out", "export trace --format csv -o out"] {
        desk.write("out", "earlier");
        let script = format!("trap '' XFSZ; exec \"$0\" {words} > /dev/null");
        let mut shell = std::process::Command::new("sh");
        shell.current_dir(desk.path("")).args([
            "-c",
            &format!("ulimit -f 4000; {script}"),
            env!("CARGO_BIN_EXE_tickloom"),
        ]);
        Reply::from(shell.output().unwrap()).fails_with(&["cannot write", "out"]);
        assert_eq!(
            (desk.read("out"), desk.files()),
            (b"earlier".to_vec(), ["out", "trace"].map(String::from).to_vec())
        );
    }
}

#[test]
fn a_closed_pipe_is_no_error_and_loses_no_file() {
    let desk = Desk::new();
    desk.json("run perch --ticks 400 --trace trace");
    for words in [
        "run larva-waves --phases",
        "run larva-waves --phases --save snapshot",
        "export trace",
        "export trace --format csv",
        "completions bash",
        "man",
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let reply = Reply::from(desk.command(words).stdout(writer).output().unwrap()).exits(0);
        assert_eq!(reply.err, "");
    }
    assert_eq!(desk.files(), ["snapshot", "trace"]);
}

#[test]
fn an_output_replaces_no_input_and_no_other_output_however_it_is_spelt() {
    let desk = Desk::new();
    std::fs::create_dir(desk.path("sub")).unwrap();
    desk.write("scene.toml", desk.run("scenario show larva").out);
    desk.json("run larva --ticks 5 --trace trace --save saved");
    let inputs = || ["scene.toml", "trace", "saved"].map(|name| desk.read(name));
    let before = inputs();
    for (words, phrase) in [
        ("run larva --trace new --save ./new", "two outputs"),
        ("run larva --trace new --repro sub/../new", "two outputs"),
        ("view trace -o new --mermaid sub/../new", "a file each"),
        ("sweep larva --seeds 0..2 --out new --csv sub/../new", "would replace results"),
        ("export trace -o ./trace", "would be lost"),
        ("run scene.toml --save scene.toml", "would be lost"),
        ("run larva --world saved --trace saved", "would be lost"),
        ("sweep scene.toml --seeds 0..2 --csv scene.toml", "would be lost"),
        ("sweep larva --seeds 0..2 --world saved --out saved", "would be lost"),
    ] {
        desk.run(words).fails_with(&[phrase]);
    }
    assert!(inputs() == before && !desk.path("new").exists());
    desk.json("run larva --world saved --ticks 9 --save saved --trace larva");
}

#[test]
fn an_output_replaces_no_macro_mod_or_world_that_the_run_reads() {
    let desk = Desk::new();
    desk.json("run jump --export mpk=a.csv");
    desk.json("run larva --ticks 5 --save saved");
    desk.write("b.csv", desk.read("a.csv")).write("rogue.wasm", packed(module("", ""), MANIFEST));
    desk.write("jump.toml", desk.run("scenario show jump").out.replace("movement.plan =", "# "));
    desk.write("own.toml", "plugins = ['larva']\nworld.path = 'saved'");
    let inputs = || desk.files().iter().map(|name| desk.read(name)).collect::<Vec<_>>();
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
        desk.run(words).fails_with(&["would be lost"]);
    }
    desk.run_with_input("console larva --mod rogue.wasm", "save rogue.wasm").fails_with(&["would be lost"]);
    assert!(inputs() == before);
    desk.run_with_input("console larva --world saved", "step\nsave saved").exits(0);

    fs::create_dir_all(desk.path("rogue/dist")).unwrap();
    desk.write("rogue/plugin.toml", MANIFEST).write("rogue/dist/rogue.wasm", desk.read("rogue.wasm"));
    desk.run("run larva --mod rogue/dist/rogue.wasm --save rogue/plugin.toml").fails_with(&["would be lost"]);
}

#[test]
fn no_output_replaces_work_of_another_kind() {
    let desk = Desk::new();
    desk.run("mod new p").exits(0);
    desk.run("run larva --ticks 5 --trace t --save s").exits(0);
    desk.run("sweep larva --seeds 0..2 --out r").exits(0);
    desk.write("m.wasm", "a component");
    for (command, may_replace) in [
        ("run larva --trace ", "t"),
        ("run larva --repro ", "t"),
        ("run larva --save ", "s"),
        ("run jump --export mpk=", ""),
        ("sweep larva --seeds 0..2 --out ", "r"),
        ("sweep larva --seeds 0..2 --csv ", ""),
        ("world import s -o ", "s"),
        ("view t -o ", ""),
        ("export t -o ", ""),
        ("mod test p --junit ", ""),
    ] {
        let files = ["t", "s", "r", "m.wasm", "p/plugin.toml", "p/src/lib.rs"];
        for file in files.into_iter().filter(|file| *file != may_replace) {
            let before = desk.read(file);
            desk.run(&format!("{command}{file}")).fails_with(&[&format!("{file} holds"), "would be lost"]);
            assert_eq!(desk.read(file), before, "{command}{file}");
        }
    }
    desk.run("run larva --trace t --save s").exits(0);
    desk.run("run t").fails_with(&["is a trace", "tickloom replay t"]);
    desk.run("run s").fails_with(&["is a snapshot", "--world s"]);
}
