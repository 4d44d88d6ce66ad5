//! Tells one sweep from another by what its inputs hold. A file that is moved stays the same input.

use super::subject::Subject;
use crate::results::{Axis, Fingerprint, MOD, Values, short_hash};
use anyhow::Result;
use std::collections::BTreeSet;
use std::path::PathBuf;
use tickloom_formats::Stored;
use tickloom_run::internal::{file_hash, scene_hash};
use tickloom_run::{Recipe, Setup};

/// Also gives the header's `world_hash`.
pub(super) fn fingerprint(
    subject: &Subject,
    recipe: &Recipe,
    axes: &[Axis],
) -> Result<(Fingerprint, String)> {
    let named = BTreeSet::from_iter(subject.setups.iter().flat_map(|(_, setup)| setup.named_inputs()));
    let (mut settings, mut by_scenario) = (Vec::new(), named.clone());
    for (key, value) in &recipe.settings {
        let path = recipe.path(value);
        by_scenario.remove(&path);
        settings.push((key, if named.contains(&path) { file_hash(&path)? } else { value.clone() }));
    }
    let by_scenario = by_scenario.iter().map(|path| file_hash(path)).collect::<Result<Vec<_>>>()?;
    let varied = axes.iter().map(|axis| by_content(subject, recipe, axis)).collect::<Result<Vec<_>>>()?;

    // The plugins' stamps stand for the mods, and the world's hash for the paths.
    let mut options =
        Recipe { scenario: Default::default(), mods: Vec::new(), settings: Vec::new(), ..recipe.clone() };
    (options.seed, options.folder) = (None, PathBuf::new());
    options.world.iter_mut().for_each(PathBuf::clear);
    options.pastes.iter_mut().for_each(|paste| paste.path.clear());
    let fingerprint = Fingerprint {
        scenario: short_hash!(recipe.scenario.text),
        varied: short_hash!(varied.store()),
        settings: short_hash!(settings),
        options: short_hash!(options.store()),
    };
    Ok((fingerprint, short_hash!((scene_hash(subject.plain())?, by_scenario))))
}

/// The axis with a hash in the place of each value that names a file or mods.
fn by_content(subject: &Subject, recipe: &Recipe, axis: &Axis) -> Result<Axis> {
    let Values::List(values) = &axis.values else { return Ok(axis.clone()) };
    let of_mods = |(_, setup): &(String, Setup)| {
        Ok(Vec::from_iter(setup.lineup().plugins().iter().map(|it| it.hash().to_hex().to_string())).concat())
    };
    let of_setting = |value: &String| {
        let path = recipe.path(value);
        let is_file = path.is_file()
            && subject.plain().with_settings(&[(&axis.key, value)])?.named_inputs().any(|it| it == path);
        if is_file { file_hash(&path) } else { Ok(value.clone()) }
    };
    let values: Result<_> = if axis.key == MOD {
        subject.setups.iter().map(of_mods).collect()
    } else {
        values.iter().map(of_setting).collect()
    };
    Ok(Axis { key: axis.key.clone(), values: Values::List(values?) })
}
