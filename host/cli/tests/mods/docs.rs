//! The pages for modders say what the command does.

use crate::support::{Reply, Workdir};
use crate::support::{repository, sharing_builds};
use std::path::Path;
use std::process::Command;
use std::{env, fs};
use tickloom_modkit::Contract;

#[test]
fn the_reference_of_hooks_is_as_new_as_the_wit() {
    let (file, page) = (repository().join("docs/hooks.md"), Contract::bundled().unwrap().reference());
    if env::var_os("TICKLOOM_BLESS").is_some() {
        fs::write(&file, &page).unwrap();
    }
    assert!(fs::read_to_string(file).unwrap() == page, "run this test with TICKLOOM_BLESS=1");
}

/// An `sh` block is run, a `text` block is lines of the last command's output, and a block with a
/// path after its language is that file.
#[test]
#[ignore = "needs Rust's Wasm target and a POSIX shell"]
fn the_tutorial_can_be_followed() {
    let dir = Workdir::new();
    let program = Path::new(env!("CARGO_BIN_EXE_tickloom")).parent().unwrap().to_owned();
    let path = env::join_paths([program].into_iter().chain(env::split_paths(&env::var_os("PATH").unwrap())))
        .unwrap();
    let (mut folder, mut output, mut checked) = (dir.path(""), String::new(), 0);
    let page = fs::read_to_string(repository().join("docs/tutorial.md")).unwrap();
    for (kind, block) in page.split("```").skip(1).step_by(2).map(|block| block.split_once('\n').unwrap()) {
        if let Some((_, file)) = kind.split_once(' ') {
            fs::write(folder.join(file), block).unwrap();
            continue;
        }
        for line in block.lines().filter(|line| *line != "…") {
            if kind == "text" {
                assert!(output.lines().any(|shown| shown == line), "no `{line}` in:\n{output}");
                checked += 1;
            } else if let Some(next) = line.strip_prefix("cd ") {
                folder.push(next);
            } else {
                let mut shell = Command::new("sh");
                sharing_builds(&mut shell).args(["-c", line]).env("PATH", &path).current_dir(&folder);
                let finds_a_difference = line.starts_with("tickloom diff");
                output = Reply::from(shell.output().unwrap()).exits(finds_a_difference.into()).out;
            }
        }
    }
    assert!(checked > 10);
}
