//! Mods in JavaScript and Python. Each takes a minute of processor time. `scripts/with-languages` installs their tools.

use crate::support::{Reply, Workdir};
use std::process::Command;

/// Lints and type-checks a built project, and the entry that the build wrote, against its type definitions.
fn check_sources(dir: &Workdir, project: &str) {
    let checks: &[&str] = if dir.path(project).join("package.json").exists() {
        &["standard src/mod.js", "standard --stdin < .tickloom/entry.js", "tsc --project jsconfig.json"]
    } else {
        &[
            "ruff check --no-cache src .tickloom/entry/tickloom_entry.py",
            "mypy --strict src .tickloom/entry/tickloom_entry.py",
        ]
    };
    for check in checks {
        Reply::from(Command::new("sh").args(["-c", check]).current_dir(dir.path(project)).output().unwrap())
            .exits(0);
    }
}

/// The example gives the digest of the Rust mod, and its exception is shown with these phrases.
fn matches_rust(example: &str, exception: &[&str]) {
    let dir = Workdir::new();
    let built = dir.copy_example(example).run(&format!("mod build {example}")).exits(0);
    assert!(built.err.contains("Compiling"), "{}", built.err);
    check_sources(&dir, example);
    dir.run(&format!("mod test {example}")).exits(0);
    let run = |words: String| dir.run(&format!("run perch --json {words}"));
    for seed in [0, 0, 1] {
        let digest = |id: &str| run(format!("--mod {id} --seed {seed}")).exits(0).json()["digest"].clone();
        assert_eq!(digest(example), digest("old-dive"));
        assert_ne!(digest(example), run(format!("--seed {seed}")).exits(0).json()["digest"]);
    }
    let failed = run(format!("--mod {example} --set {example}.lift=6"));
    let failed = failed.fails_with(&[exception, &[&format!("`{example}` failed in tick")]].concat());
    assert_eq!(failed.err.lines().count(), 2, "only the script's own frame: {}", failed.err);
}

#[test]
#[ignore = "needs ComponentizeJS"]
fn javascript_gives_the_same_digest_and_its_own_errors() {
    matches_rust("old-dive-js", &["RangeError: a lift of 6", "in flight at src/mod.js:15"]);
}

#[test]
#[ignore = "needs componentize-py"]
fn python_gives_the_same_digest_and_its_own_errors() {
    matches_rust("old-dive-python", &["ValueError: a lift of 6", "in flight at src/mod.py:23"]);
}

/// A new project passes its test. It is built only once, so `slip` is already in it: a wrong answer
/// when its setting is 7.
fn starts_well(
    language: &str,
    mechanic: &str,
    (file, old, slip): (&str, &str, &str),
    setting: &str,
    error: &str,
) {
    let dir = Workdir::new();
    dir.run(&format!("mod new it --lang {language} --mechanic {mechanic}")).exits(0);
    dir.edit(file, old, &format!("{slip}{old}")).run("mod test it").exits(0);
    check_sources(&dir, "it");
    dir.run(&format!("run it/scenario.toml --mod it --set it.{setting}=7"))
        .fails_with(&["`it` failed in tick", error]);
}

#[test]
#[ignore = "needs ComponentizeJS"]
fn a_new_project_in_javascript_passes_its_test() {
    let slip = ("it/src/mod.js", "  return next", "  if (level === 7) return JSON.parse('true')\n");
    starts_well("js", "spawning", slip, "level", "a value of the wrong type");
}

#[test]
#[ignore = "needs componentize-py"]
fn a_new_project_in_python_passes_its_test() {
    let slip =
        ("it/src/mod.py", "    return next", "    if reach == 7:\n        return None  # type: ignore\n");
    starts_well("python", "larva", slip, "reach", "TypeError: trigger returned nothing");
}
