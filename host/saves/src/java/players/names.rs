//! Players' names, which the game keeps outside the save in `usercache.json`.

use crate::files::Files;
use crate::nbt::Fault;
use serde::Deserialize;
use std::path::Path;

/// The most bytes that are read. The game keeps a thousand names, in about 110,000.
const MAX_BYTES: usize = 16 << 20;

#[derive(Default, Deserialize)]
pub struct Names(Vec<Entry>);

#[derive(Deserialize)]
struct Entry {
    name: String,
    uuid: String,
}

impl Names {
    /// Those of a server's folder or of `.minecraft`.
    pub fn read(files: &Files, folder: &Path) -> Result<Self, Fault> {
        let Some(bytes) = files.read_start(&folder.join("usercache.json"), MAX_BYTES)? else {
            return Ok(Self::default());
        };
        serde_json::from_str(&encoding_rs::UTF_8.decode(&bytes).0).map_err(|error| error.to_string().into())
    }

    pub fn name(&self, uuid: &str) -> Option<&str> {
        self.0.iter().find(|entry| entry.uuid.eq_ignore_ascii_case(uuid)).map(|entry| &*entry.name)
    }

    pub fn uuid(&self, name: &str) -> Option<&str> {
        self.0.iter().find(|entry| entry.name.eq_ignore_ascii_case(name)).map(|entry| &*entry.uuid)
    }
}
