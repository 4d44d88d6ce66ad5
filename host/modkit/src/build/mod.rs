//! Builds a project into one component.

mod entry;
mod rust;
mod script;
mod shapes;

use crate::Language;
use anyhow::{Context, Result};
use std::fs;
use tickloom_plugins::{Origin, Plugin};
use tickloom_run::internal::Project;

/// Builds a project, and leaves the plugin in its `dist`. The compiler writes to standard error,
/// and `progress` is told of slow steps. `debug` keeps files and lines in a Rust plugin.
pub fn build(project: &Project, debug: bool, progress: &mut dyn FnMut(&str)) -> Result<Plugin> {
    // Hashed first, so that a file saved during the build leaves it out of date.
    let sources = project.hashes(project.sources());
    let (component, more_sources) = match Language::of(project)? {
        Language::Rust => rust::compile(project, debug, progress)?,
        language => (script::compile(project, language, progress)?, Vec::new()),
    };
    let file = project.folder.join(project.component());
    let plugin = Plugin::new(Origin::File(file.clone()), component)?;

    let dist = file.parent().unwrap_or(&file);
    fs::create_dir_all(dist).with_context(|| format!("cannot make {}", dist.display()))?;
    tickloom_formats::write_generated(&file, plugin.bytes())?;
    // What an earlier build left under another id would load as a second mod.
    let earlier = project.build_record().into_iter().flat_map(|record| record.files.into_keys());
    for old in
        earlier.filter(|old| old.parent() == project.component().parent() && *old != project.component())
    {
        fs::remove_file(project.folder.join(old)).ok();
    }
    project.record_build(project.hashes(more_sources).into_iter().chain(sources).collect(), debug)?;
    Ok(plugin)
}

/// Builds a project as it was last built, unless that build is up to date.
pub fn refresh(project: &Project, progress: &mut dyn FnMut(&str)) -> Result<()> {
    if !project.is_fresh() {
        progress(&format!("Building `{}`.", project.manifest.id));
        build(project, project.build_record().is_some_and(|record| record.debug), progress)?;
    }
    Ok(())
}
