//! Reads what users wrote.

use anyhow::{Context, Result, anyhow, ensure};
use std::fs::File;
use std::io::Read;
use std::path::Path;

const MAX_TEXT_BYTES: usize = 32 << 20;

/// Reads a text file that a user wrote, up to a limit of size.
pub fn read_text(path: &Path) -> Result<String> {
    let name = path.display();
    let mut bytes = Vec::new();
    let read = File::open(path).and_then(|file| file.take(MAX_TEXT_BYTES as u64 + 1).read_to_end(&mut bytes));
    read.with_context(|| format!("cannot read {name}"))?;
    ensure!(
        bytes.len() <= MAX_TEXT_BYTES,
        "{name} is past the limit of {} MiB for a text file",
        MAX_TEXT_BYTES >> 20
    );
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(&bytes);
    if is_malformed || text.contains('\0') {
        let line = text.split(['\u{FFFD}', '\0']).next().unwrap_or_default().matches('\n').count() + 1;
        return Err(anyhow!(
            "{name}:{line}: this is not UTF-8 text; if it is the right file, save it as UTF-8"
        ));
    }
    Ok(text.into_owned())
}

pub(crate) fn looks_like_path(name: &str) -> bool {
    name.contains(['/', '\\', '.'])
}
