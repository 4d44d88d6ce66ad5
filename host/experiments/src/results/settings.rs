//! The varied settings of one run, among which its mods may be.

use tickloom_run::Recipe;

/// The key of the axis whose values are mods.
pub(crate) const MOD: &str = "mod";
pub(crate) const NO_MOD: &str = "none";

/// A value for each axis, with its key.
pub type Settings = Vec<(String, String)>;

/// The recipe of one run of an experiment: what `tickloom run` needs to make it again.
pub fn recipe_for(recipe: &Recipe, settings: &[(String, String)], seed: Option<u64>) -> Recipe {
    let mut recipe = Recipe { seed, ..recipe.clone() };
    for (key, value) in settings {
        match key.as_str() {
            MOD => recipe.mods.extend(mods(value).map(str::to_owned)),
            _ => recipe.settings.push((key.clone(), value.clone())),
        }
    }
    recipe
}

pub(crate) fn mods(value: &str) -> impl Iterator<Item = &str> {
    value.split('+').map(str::trim).filter(|name| *name != NO_MOD)
}
