//! What the runs in a stored file read, which nothing that is made from the file may replace.

use super::{Header, Reader, Values, recipe_for};
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use tickloom_run::internal::named_paths;
use tickloom_run::{Recipe, trace};

/// A trace or a file of results, and what its runs read. A file that cannot be read names no more.
pub fn inputs_behind(file: &Path) -> Vec<PathBuf> {
    let mut inputs = vec![file.to_owned()];
    if let Ok(Reader { header, .. }) = Reader::open(file) {
        inputs.extend(paths_near(with_every_value(header), file));
    } else if let Ok(reader) = trace::Reader::open(file) {
        inputs.extend(paths_near(reader.header.recipe, file));
    }
    inputs
}

/// The folder may have been moved since, and results do not record it. So paths also count from here
/// and from the file.
fn paths_near(mut recipe: Recipe, file: &Path) -> Vec<PathBuf> {
    let mut paths = Vec::new();
    for folder in BTreeSet::from([recipe.folder.clone(), PathBuf::new(), file.with_file_name("")]) {
        recipe.folder = folder;
        paths.extend(named_paths(&recipe));
    }
    paths
}

fn with_every_value(header: Header) -> Recipe {
    let mut settings = Vec::new();
    for axis in header.grid.axes {
        if let Values::List(values) = axis.values {
            settings.extend(values.into_iter().map(|value| (axis.key.clone(), value)));
        }
    }
    recipe_for(&header.recipe, &settings, None)
}
