//! A modder's work, through the real command.

mod bisect;
mod docs;
mod expectations;
mod languages;
mod loader;
mod projects;
mod relabel;
mod reproduction;
#[allow(dead_code, reason = "the host's own tests use the rest")]
#[path = "../host/support.rs"]
mod support;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use support::{Desk, Reply};

fn repository() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

/// Makes every Rust project of these tests share one target folder, so that the SDK is built once.
fn sharing_builds(command: &mut Command) -> &mut Command {
    command.env("CARGO_TARGET_DIR", Path::new(env!("CARGO_TARGET_TMPDIR")).join("mods"))
}

impl Desk {
    /// As [`Desk::run`], for a command that may compile.
    fn make(&self, words: &str) -> Reply {
        sharing_builds(&mut self.command(words)).output().unwrap().into()
    }

    fn put(&self, name: &str, contents: impl AsRef<[u8]>) -> &Self {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        self.write(name, contents)
    }

    #[track_caller]
    fn edit(&self, name: &str, old: &str, new: &str) -> &Self {
        let text = String::from_utf8(self.read(name)).unwrap();
        assert!(text.contains(old), "no `{old}` in:\n{text}");
        self.write(name, text.replace(old, new))
    }

    /// Writes `mods/ID.wasm`: the code of a bundled mod, under a manifest with these further keys.
    fn relabel(&self, bundled: &str, id: &str, keys: &str) -> &Self {
        self.put(&format!("mods/{id}.wasm"), relabel::relabelled(bundled, id, keys))
    }

    /// A mod of the dragon's landing roll that changes nothing.
    fn bystander(&self, id: &str, keys: &str) -> &Self {
        self.relabel("landing-passthrough", id, &format!("hooks = ['landing-roll']\n{keys}"))
    }

    /// Copies a project of `examples/`, without what a build has left there.
    fn copy_example(&self, name: &str) -> &Self {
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
