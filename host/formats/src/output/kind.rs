//! How an earlier output is told from somebody's work.

use crate::FileKind;
use serde_json::Value as Json;
use std::fs::File;
use std::io::Read;
use std::path::Path;

/// How much of a text is read to recognise it by its start.
const START_BYTES: u64 = 1 << 20;
/// How much is read of what may be a plugin's JSON.
const MAX_JSON_BYTES: u64 = 16 << 20;

/// A kind of output.
pub trait OutputKind {
    /// What messages call it.
    fn noun(&self) -> String;

    /// Whether an existing file is such an output.
    fn recognises(&self, path: &Path) -> bool;

    /// Which stored file it is, if any.
    fn file_kind(&self) -> Option<FileKind> {
        None
    }
}

impl OutputKind for FileKind {
    fn noun(&self) -> String {
        FileKind::noun(*self).to_owned()
    }

    fn recognises(&self, path: &Path) -> bool {
        // A reproduction is a trace that carries its inputs.
        let is_trace = |kind| matches!(kind, Self::Trace | Self::Reproduction);
        Self::of(path).is_some_and(|found| found == *self || is_trace(found) && is_trace(*self))
    }

    fn file_kind(&self) -> Option<FileKind> {
        Some(*self)
    }
}

/// A kind of text that Tickloom writes. Each is declared beside the code that writes it.
pub struct TextKind {
    /// What messages call it.
    pub noun: &'static str,
    /// Whether a text that begins so is of this kind.
    pub begins: fn(&str) -> bool,
}

impl OutputKind for TextKind {
    fn noun(&self) -> String {
        self.noun.to_owned()
    }

    fn recognises(&self, path: &Path) -> bool {
        (self.begins)(&read_start(path, START_BYTES))
    }
}

/// A plugin's text. The host does not know its format, so an earlier one is a text of the same outline:
/// JSON of the same structure, or else the same first line.
pub(super) struct Document<'a> {
    pub name: &'a str,
    pub text: &'a str,
}

impl OutputKind for Document<'_> {
    fn noun(&self) -> String {
        format!("`{}` export", self.name)
    }

    fn recognises(&self, path: &Path) -> bool {
        let earlier = read_start(path, MAX_JSON_BYTES);
        match serde_json::from_str(self.text) {
            Ok(new) => serde_json::from_str(&earlier).is_ok_and(|earlier| has_same_outline(&earlier, &new)),
            Err(_) => earlier.lines().next() == self.text.lines().next(),
        }
    }
}

/// Objects have the same keys, and lists begin with items of the same outline.
fn has_same_outline(a: &Json, b: &Json) -> bool {
    match (a, b) {
        (Json::Object(a), Json::Object(b)) => a.len() == b.len() && a.keys().all(|key| b.contains_key(key)),
        (Json::Array(a), Json::Array(b)) => match (a.first(), b.first()) {
            (Some(a), Some(b)) => has_same_outline(a, b),
            (first, _) => first.is_none(),
        },
        _ => std::mem::discriminant(a) == std::mem::discriminant(b),
    }
}

/// Empty if the file cannot be read.
fn read_start(path: &Path, limit: u64) -> String {
    let mut bytes = Vec::new();
    File::open(path).and_then(|file| file.take(limit).read_to_end(&mut bytes)).ok();
    String::from_utf8_lossy(&bytes).into_owned()
}
