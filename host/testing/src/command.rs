//! Runs the command in a scratch folder.

use crate::{fixture, relabelled, repository};
use assert_cmd::Command;
use serde_json::Value as Json;
use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;
use tempfile::TempDir;

/// The command, which cargo builds for the tests of its own package.
fn program() -> PathBuf {
    std::env::var_os("CARGO_BIN_EXE_tickloom").expect("this test belongs in host/cli").into()
}

/// Makes every Rust project of these tests share one target folder, so that the SDK is built once.
pub fn sharing_builds(command: &mut std::process::Command) -> &mut std::process::Command {
    command.env("CARGO_TARGET_DIR", program().with_file_name("mod-builds"))
}

pub struct Workdir(TempDir);

pub struct Reply {
    pub code: Option<i32>,
    pub out: String,
    pub err: String,
}

impl Default for Workdir {
    fn default() -> Self {
        Self::new()
    }
}

impl Workdir {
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
        let mut command = std::process::Command::new(program());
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
        self.run_under("ulimit -d 1000000 && ulimit -t 60", words)
    }

    /// Runs the command in a shell, after its `ulimit` commands.
    pub fn run_under(&self, limits: &str, words: &str) -> Reply {
        let script = format!("{limits} && exec \"$0\" {words}");
        let mut shell = std::process::Command::new("sh");
        shell.current_dir(self.0.path()).args(["-c", &script]).arg(program());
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

    /// The lines of a CSV file, each by column.
    pub fn table(&self, name: &str) -> Vec<BTreeMap<String, String>> {
        csv::Reader::from_path(self.path(name)).unwrap().deserialize().collect::<csv::Result<_>>().unwrap()
    }

    /// The measures of a run, by a command that Tickloom has printed.
    #[track_caller]
    pub fn replay(&self, command: &str) -> Json {
        self.json(command.trim().strip_prefix("tickloom ").unwrap())["measures"].clone()
    }

    /// As [`Workdir::run`], for a command that may compile.
    pub fn make(&self, words: &str) -> Reply {
        sharing_builds(&mut self.command(words)).output().unwrap().into()
    }

    pub fn put(&self, name: &str, contents: impl AsRef<[u8]>) -> &Self {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        self.write(name, contents)
    }

    #[track_caller]
    pub fn edit(&self, name: &str, old: &str, new: &str) -> &Self {
        let text = String::from_utf8(self.read(name)).unwrap();
        assert!(text.contains(old), "no `{old}` in:\n{text}");
        // As an editor saves, so that a watcher never reads half a file.
        fs::rename(self.write(".edited", text.replace(old, new)).path(".edited"), self.path(name)).unwrap();
        self
    }

    /// Writes `mods/ID.wasm`: the code of a mod, under a manifest with these further keys.
    pub fn relabel(&self, original: &str, id: &str, keys: &str) -> &Self {
        self.put(&format!("mods/{id}.wasm"), relabelled(original, id, keys))
    }

    /// A mod of the dragon's landing roll that changes nothing.
    pub fn bystander(&self, id: &str, keys: &str) -> &Self {
        self.relabel(&fixture("dragon"), id, &format!("hooks = ['landing-roll']\n{keys}"))
    }

    /// Copies a project of `examples/`, without what a build has left there.
    pub fn copy_example(&self, name: &str) -> &Self {
        let from = repository().join("examples").join(name);
        if from.is_file() {
            return self.put(name, fs::read(from).unwrap());
        }
        for entry in fs::read_dir(from).unwrap() {
            let entry = entry.unwrap().file_name().into_string().unwrap();
            if !entry.starts_with('.') && !["dist", "target", "node_modules", "Cargo.lock"].contains(&&*entry)
            {
                self.copy_example(&format!("{name}/{entry}"));
            }
        }
        self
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
