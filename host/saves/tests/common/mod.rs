//! Finds the real samples, which the project does not ship.

use std::io::Write;
use std::path::{Path, PathBuf};

pub fn shared(path: &str) -> Option<PathBuf> {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared").join(path);
    if !path.exists() {
        writeln!(std::io::stderr(), "SKIPPED: there is no {}", path.display()).ok();
    }
    path.exists().then_some(path)
}
