//! The part of a setup that is made once.

use super::programs::Programs;
use crate::Recipe;
use crate::scenario::WrittenEvent;
use crate::starting_world::Base;
use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;
use tickloom_world::Block;

/// What settings do not change.
pub(crate) struct Shared {
    pub recipe: Recipe,
    pub description: String,
    pub programs: Programs,
    pub base: Base,
    /// The ids that `--without` names, now or when the run was saved.
    pub left_out: BTreeSet<String>,
    pub substitutes: BTreeMap<String, Block>,
    pub events: Vec<WrittenEvent>,
    /// The files of the pastes.
    pub pasted_files: Vec<PathBuf>,
}
