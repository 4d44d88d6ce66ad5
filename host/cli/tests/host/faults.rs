//! The machine misbehaves: the process is killed, the disk is full, the cache is damaged, a pipe closes.

use crate::support::{Reply, Workdir};
use std::fs;
use std::io::Read;
use std::process::Stdio;
use std::time::Duration;

#[test]
fn a_damaged_shared_or_unwritable_cache_changes_nothing() {
    let dir = Workdir::new();
    let start = |cache: &str| {
        dir.command("run larva --json")
            .env("TICKLOOM_CACHE", dir.path(cache))
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap()
    };
    let digest = |child: std::process::Child| {
        Reply::from(child.wait_with_output().unwrap()).exits(0).json()["digest"].clone()
    };
    let expected = dir.json("run larva")["digest"].clone();

    let at_once = [start("cache"), start("cache")];
    assert_eq!(at_once.map(digest), [expected.clone(), expected.clone()]);
    let entries: Vec<_> =
        fs::read_dir(dir.path("cache/compiled")).unwrap().map(|entry| entry.unwrap().path()).collect();
    let [entry] = &entries[..] else { panic!("{entries:?}") };

    let whole = fs::read(entry).unwrap();
    let mut flipped = whole.clone();
    flipped[whole.len() / 3] ^= 0x10;
    for damaged in [&flipped[..], &whole[..whole.len() / 2], &[]] {
        fs::write(entry, damaged).unwrap();
        assert_eq!(digest(start("cache")), expected);
        assert_eq!(fs::read(entry).unwrap(), whole, "the entry is made anew");
    }
    dir.write("a-file", "");
    assert_eq!(digest(start("a-file")), expected);

    Reply::from(dir.command("run larva").env("TICKLOOM_CACHE", "").output().unwrap()).exits(0);
    assert_eq!(dir.files(), ["a-file", "cache"], "an empty name is not the current folder");
}

#[test]
fn a_kill_leaves_each_output_as_it_was_or_whole() {
    let dir = Workdir::new();
    let words = "run perch --ticks 1500 --trace trace --save snapshot --force";
    let began = std::time::Instant::now();
    dir.json(words);
    let (took, whole) = (began.elapsed(), [dir.read("trace"), dir.read("snapshot")]);
    for twelfth in 0..14 {
        dir.write("trace", "earlier").write("snapshot", "earlier");
        let mut child = dir.command(words).stdout(Stdio::null()).spawn().unwrap();
        std::thread::sleep(took.min(Duration::from_secs(2)) * twelfth / 12);
        child.kill().unwrap();
        child.wait().unwrap();
        for (name, whole) in ["trace", "snapshot"].iter().zip(&whole) {
            let left = dir.read(name);
            assert!(left == b"earlier" || left == *whole, "{name} is half written");
        }
    }
}

#[test]
fn a_kill_during_the_run_leaves_no_temporary_file() {
    let dir = Workdir::new();
    let words = "run perch --set stop.phase= --ticks 999999999 --phases --trace trace --save snapshot";
    let mut child = dir.command(words).stdout(Stdio::piped()).spawn().unwrap();
    // It prints only once its outputs are open.
    child.stdout.as_mut().unwrap().read_exact(&mut [0]).unwrap();
    child.kill().unwrap();
    child.wait().unwrap();
    assert_eq!(dir.files(), [""; 0]);
}

/// A limit on the size of files makes writes fail as a full disk does. It leaves room for a plugin's
/// memory image, which is a file too.
#[cfg(unix)]
#[test]
fn a_full_disk_is_an_error_that_keeps_the_earlier_file() {
    let dir = Workdir::new();
    dir.json("run perch --ticks 3000 --trace trace");
    for words in ["run perch --set stop.phase= --trace out", "export trace --format csv -o out"] {
        dir.write("out", "earlier");
        let script = format!("trap '' XFSZ; exec \"$0\" {words} --force > /dev/null");
        let mut shell = std::process::Command::new("sh");
        shell.current_dir(dir.path("")).args([
            "-c",
            &format!("ulimit -f 4000; {script}"),
            env!("CARGO_BIN_EXE_tickloom"),
        ]);
        Reply::from(shell.output().unwrap()).fails_with(&["cannot write", "out"]);
        assert_eq!(
            (dir.read("out"), dir.files()),
            (b"earlier".to_vec(), ["out", "trace"].map(String::from).to_vec())
        );
    }
}

#[test]
fn a_closed_pipe_is_no_error_and_loses_no_file() {
    let dir = Workdir::new();
    dir.json("run perch --ticks 400 --trace trace");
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
        let reply = Reply::from(dir.command(words).stdout(writer).output().unwrap()).exits(0);
        assert_eq!(reply.err, "");
    }
    assert_eq!(dir.files(), ["snapshot", "trace"]);
}
