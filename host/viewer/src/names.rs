//! What a page calls a file.

use std::path::Path;

/// A page may be sent to others, so it leaves out the folder.
pub fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}
