//! The files that a setup is made from, which no output may replace.

use crate::scenario::Scenario;
use crate::starting_world::Base;
use crate::{Recipe, Setup, catalog};
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use tickloom_saves::path_on_disk;

impl Setup {
    /// Every file that it was made from: the scenario, the world, the pastes, the plugins with the
    /// sources of their projects, and what settings and events name. Of a save it lists the folder.
    #[doc(hidden)]
    pub fn inputs(&self) -> BTreeSet<PathBuf> {
        if self.shared.recipe.pack.is_some() {
            return BTreeSet::new();
        }
        let plugins = self.lineup().plugins().iter().flat_map(catalog::files_of);
        self.shared.scene_files.iter().cloned().chain(plugins).chain(self.named_inputs()).collect()
    }

    /// The inputs that settings and events name: all that [`Setup::with_settings`] can change of them.
    #[doc(hidden)]
    pub fn named_inputs(&self) -> impl Iterator<Item = PathBuf> {
        let recipe = &self.shared.recipe;
        self.named_files().filter(|_| recipe.pack.is_none()).map(|path| recipe.path(path))
    }

    /// The saved run that [`Recipe::world`] names: the one input that saving the run may replace.
    pub(crate) fn resumed_file(&self) -> Option<&Path> {
        let (recipe, base) = (&self.shared.recipe, &self.shared.base);
        base.path.as_deref().filter(|_| recipe.world.is_some() && base.world.progress.is_some())
    }

    /// What settings and events name, as paths from the recipe's folder.
    pub(crate) fn named_files(&self) -> impl Iterator<Item = &PathBuf> {
        let of_events = self.variant.script.iter().flat_map(|scripted| &scripted.action.files);
        BTreeSet::from_iter(self.variant.settings.files.iter().chain(of_events)).into_iter()
    }
}

pub(super) fn scene_files(recipe: &Recipe, scenario: &Scenario, base: &Base) -> Vec<PathBuf> {
    let world = base.path.as_deref().map(|path| path_on_disk(path).to_owned());
    scenario_file(recipe).into_iter().chain(world).chain(pasted_files(recipe, scenario)).collect()
}

/// `None` for a bundled scenario.
pub(crate) fn scenario_file(recipe: &Recipe) -> Option<PathBuf> {
    let name = &recipe.scenario.name;
    catalog::scenario(name).is_none().then(|| recipe.path(name))
}

pub(crate) fn pasted_files(recipe: &Recipe, scenario: &Scenario) -> impl Iterator<Item = PathBuf> {
    let written = scenario.world.pastes.iter().map(|paste| recipe.scenario_path(&paste.get_ref().path));
    let typed = recipe.pastes.iter().map(|paste| recipe.path(&paste.path));
    written.chain(typed)
}
