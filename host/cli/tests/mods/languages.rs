//! Mods in JavaScript and Python. Each takes a minute of processor time. `scripts/with-languages` installs their tools.

use crate::support::{Reply, Workdir};
use std::process::Command;

/// Lints and type-checks a built project, and the entry that the build wrote, against its type definitions.
fn check_sources(dir: &Workdir, project: &str) {
    let checks: &[&str] = if dir.path(project).join("package.json").exists() {
        &[
            "standard src/mod.js",
            "for file in entry checks globals; do standard --stdin < .tickloom/entry/$file.js || exit 1; done",
            "tsc --project jsconfig.json",
            "tsc --allowJs --checkJs --noEmit --strict --skipLibCheck --module nodenext --target es2022 \
                .tickloom/entry/entry.js $(find .tickloom/types -name '*.d.ts')",
        ]
    } else {
        &["ruff check --no-cache src .tickloom/entry", "mypy --strict src .tickloom/entry/*.py"]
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
    let run = |words: String| dir.run(&format!("run perch-flat --json {words}"));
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

#[test]
#[ignore = "needs ComponentizeJS and componentize-py"]
fn the_ports_in_script_languages_pass_their_tests() {
    for example in ["wall-jump", "seeded-rolls"] {
        let dir = Workdir::new();
        dir.copy_example(example).run(&format!("mod test {example}")).exits(0);
        check_sources(&dir, example);
    }
}

/// A new project with mistakes in it, which a setting turns on, since each build takes long.
struct Faulty {
    dir: Workdir,
    setting: &'static str,
}

impl Faulty {
    /// With that setting at its default, it passes its test.
    fn new(language: &str, mechanic: &str, setting: &'static str, edits: &[(&str, &str, &str)]) -> Self {
        let dir = Workdir::new();
        dir.run(&format!("mod new it --lang {language} --mechanic {mechanic}")).exits(0);
        for (file, old, added) in edits {
            dir.edit(file, old, &format!("{added}{old}"));
        }
        dir.run("mod test it").exits(0);
        check_sources(&dir, "it");
        Self { dir, setting }
    }

    fn run(&self, value: u32, more: &str) -> Reply {
        self.dir.run(&format!("run it/scenario.toml --mod it --set it.{}={value} {more}", self.setting))
    }

    fn assert_refuses(&self, hook: &str, mistakes: &[&str]) {
        for (value, mistake) in (1..).zip(mistakes) {
            self.run(value, "").fails_with(&[
                "`it` failed in tick",
                &format!("in the hook `{hook}`"),
                mistake,
            ]);
        }
    }

    /// With the value 9 the mod prints a random number and the time.
    fn assert_chance_follows_the_seed(&self) -> String {
        let printed = |seed| self.run(9, &format!("--seed {seed} --ticks 40")).exits(0).err;
        let first = printed(1);
        assert!(first.contains("it: drew 0.") && first.contains("is never called"), "{first}");
        assert_eq!(first, printed(1));
        assert_ne!(first, printed(2));
        first
    }

    fn assert_names_a_misspelt_hook(&self, file: &str, old: &str, new: &str) {
        let failed = self
            .dir
            .edit(file, old, new)
            .run("mod build it")
            .fails_with(&["lists the hook", new.split([' ', '(']).next().unwrap()]);
        assert!(failed.err.lines().count() < 3, "{}", failed.err);
    }
}

#[test]
#[ignore = "needs ComponentizeJS"]
fn javascripts_mistakes_name_the_hook_and_the_field() {
    let mistakes = "  if (level === 1) return JSON.parse('true')
  if (level === 2) return next.call({ ...candidate, biome: NaN })
  if (level === 3) return next.call({ ...candidate, cell: { ...candidate.cell, x: JSON.parse('\"5\"') } })
  if (level === 4) return Object.assign(next.call(candidate), { verdikt: 'spawns' })
  if (level === 9) console.info('drew', Math.random(), Date.now())
";
    let unlisted = "export function despawn () {}\n\n";
    let edits =
        [("it/src/mod.js", "  return next", mistakes), ("it/src/mod.js", "/** Called once", unlisted)];
    let project = Faulty::new("js", "spawning", "level", &edits);
    project.assert_refuses(
        "mob-rule",
        &[
            "`result` is true",
            "`candidate.biome` is NaN",
            "`candidate.cell.x` is the text '5'",
            "`result.verdikt` is no field",
        ],
    );
    project.assert_chance_follows_the_seed();
    project.assert_names_a_misspelt_hook("it/src/mod.js", "mobRule (", "mobRuel (");
}

#[test]
#[ignore = "needs componentize-py"]
fn pythons_mistakes_name_the_hook_and_the_field() {
    let mistakes = "    if reach == 1:
        return None  # type: ignore
    if reach == 2:
        return next_trigger.call(replace(check, reach=float('nan')))
    if reach == 3:
        check.raech = 3  # type: ignore
        return next_trigger.call(check)
    if reach == 9:
        print('drew', random.random(), time.time(), hash('a'), list({'a', 'b', 'c', 'd', 'e', 'f'}))
";
    let edits = [
        ("it/src/mod.py", "    return next", mistakes),
        ("it/src/mod.py", "from dataclasses", "import random\nimport time\n"),
        ("it/src/mod.py", "def start", "def blast() -> None:\n    pass\n\n\n"),
    ];
    let project = Faulty::new("python", "larva", "reach", &edits);
    project.assert_refuses(
        "trigger",
        &["trigger returned nothing", "`check.reach` is nan", "`check.raech` is no field"],
    );
    // The CRC-32 of `'a'` in quotes.
    assert!(
        project.assert_chance_follows_the_seed().contains("1.55 464479994 ['a', 'b', 'c', 'd', 'e', 'f']")
    );
    project.assert_names_a_misspelt_hook("it/src/mod.py", "trigger(check:", "triger(check:");
}
