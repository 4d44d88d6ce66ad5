//! Runs the command in a scratch folder, and scenarios through the library.

use assert_cmd::Command;
use serde_json::Value as Json;
use std::fs;
use std::path::PathBuf;
use tempfile::TempDir;
use tickloom_run::{Event, Outcome, Recipe, Recording, Setup};

pub struct Desk(TempDir);

pub struct Reply {
    pub code: Option<i32>,
    pub out: String,
    pub err: String,
}

impl Desk {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> &Self {
        fs::write(self.path(name), contents).unwrap();
        self
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    pub fn save(&self, name: &str, run: &mut tickloom_run::Run) {
        let mut bytes = Vec::new();
        run.save(&mut bytes).unwrap();
        self.write(name, bytes);
    }

    pub fn files(&self) -> Vec<String> {
        let mut names: Vec<_> = fs::read_dir(self.0.path())
            .unwrap()
            .map(|entry| entry.unwrap().file_name().into_string().unwrap())
            .collect();
        names.sort();
        names
    }

    /// `tickloom` with these words, split as a shell would.
    pub fn command(&self, words: &str) -> std::process::Command {
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_tickloom"));
        command.current_dir(self.0.path()).args(shlex::split(words).unwrap());
        command
    }

    pub fn run(&self, words: &str) -> Reply {
        self.run_with_input(words, "")
    }

    /// On Linux, the command is killed past 1 GB of data or a minute of CPU time. It gets two threads,
    /// since memory grows with them.
    pub fn run_capped(&self, words: &str) -> Reply {
        if !cfg!(target_os = "linux") {
            return self.run(words);
        }
        let script = format!("ulimit -d 1000000 && ulimit -t 60 && exec \"$0\" {words}");
        let mut shell = std::process::Command::new("sh");
        shell.current_dir(self.0.path()).args(["-c", &script, env!("CARGO_BIN_EXE_tickloom")]);
        shell.env("RAYON_NUM_THREADS", "2").output().unwrap().into()
    }

    pub fn run_with_input(&self, words: &str, input: &str) -> Reply {
        Reply::from(Command::from_std(self.command(words)).write_stdin(input).output().unwrap())
    }

    /// The JSON of a command that must succeed.
    #[track_caller]
    pub fn json(&self, words: &str) -> Json {
        self.run(&format!("{words} --json")).exits(0).json()
    }
}

impl From<std::process::Output> for Reply {
    fn from(output: std::process::Output) -> Self {
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self { code: output.status.code(), out: text(output.stdout), err: text(output.stderr) }
    }
}

impl Reply {
    #[track_caller]
    pub fn exits(self, code: i32) -> Self {
        assert_eq!(self.code, Some(code), "{}\n{}", self.out, self.err);
        self
    }

    #[track_caller]
    pub fn says(self, phrases: &[&str]) -> Self {
        for phrase in phrases {
            assert!(self.out.contains(phrase), "no `{phrase}` in:\n{}\n{}", self.out, self.err);
        }
        self
    }

    /// Exit 2, with one error that has all these phrases.
    #[track_caller]
    pub fn fails_with(self, phrases: &[&str]) -> Self {
        for phrase in phrases {
            assert!(self.err.contains(phrase), "no `{phrase}` in:\n{}", self.err);
        }
        assert_eq!(self.err.lines().filter(|line| line.starts_with("error:")).count(), 1, "{}", self.err);
        assert!(
            !self.err.contains("RUST_BACKTRACE") && !self.err.contains("stack backtrace"),
            "{}",
            self.err
        );
        self.exits(2)
    }

    #[track_caller]
    pub fn json(&self) -> Json {
        serde_json::from_str(&self.out).unwrap()
    }
}

/// A finished run with all its events.
pub struct Played {
    pub events: Vec<Event>,
    pub outcome: Outcome,
    pub digest: String,
}

impl Played {
    #[track_caller]
    pub fn of(recipe: &Recipe) -> Self {
        let (mut run, mut events) =
            (Setup::new(recipe).unwrap().start(Recording::everything()).unwrap(), Vec::new());
        let outcome = run.finish(&mut |event| {
            events.push(event);
            Ok(())
        });
        Self { outcome: outcome.unwrap(), digest: run.digest().unwrap(), events }
    }

    /// The events of one kind that concern one entity.
    pub fn about<'a>(&'a self, entity: &'a str, kind: &'a str) -> impl DoubleEndedIterator<Item = &'a Event> {
        self.events.iter().filter(move |event| {
            event.is(kind) && event.entity.as_ref().is_some_and(|name| name.is_called(entity))
        })
    }

    pub fn phases<'a>(&'a self, entity: &'a str) -> Vec<(u64, &'a str)> {
        self.about(entity, "phase").map(|event| (event.tick, event.text("to"))).collect()
    }

    /// A field of an entity's body at the end of a tick.
    #[track_caller]
    pub fn body(&self, entity: &str, tick: u64, field: &str) -> f64 {
        let bodies = self.about(entity, "spawn").chain(self.about(entity, "body"));
        bodies.rev().find(|event| event.tick <= tick).unwrap().get(field).as_f64().unwrap()
    }

    #[track_caller]
    pub fn measure(&self, name: &str) -> f64 {
        self.outcome.answer.measures[name]
    }
}

/// A bundled scenario with more TOML after it.
pub fn extended(name: &str, more: &str) -> Recipe {
    Recipe::from_text(name, &format!("{}\n{more}", Recipe::new(name).unwrap().scenario.text))
}

/// The same cases in every run of the tests.
pub fn seeded(cases: u32) -> proptest::test_runner::Config {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(1);
    proptest::test_runner::Config {
        cases,
        rng_seed,
        failure_persistence: None,
        max_shrink_iters: 32,
        ..Default::default()
    }
}
