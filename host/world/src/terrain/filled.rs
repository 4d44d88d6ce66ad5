//! Keeps sections shared through a wide fill.

use crate::{Block, BlockBox, Section};
use rustc_hash::FxHashMap;
use std::sync::Arc;

/// What each section became in one fill. Chunks that were alike stay so, and go on sharing their
/// memory and their light. The old section is kept so that its address is not used again.
#[derive(Default)]
pub(super) struct Filled(FxHashMap<(*const Section, [usize; 2]), [Arc<Section>; 2]>);

impl Filled {
    pub fn get(&mut self, old: &Arc<Section>, part: BlockBox, block: &Block) -> Arc<Section> {
        let key = (Arc::as_ptr(old), [part.min, part.max].map(Section::index));
        let [_, new] = self.0.entry(key).or_insert_with(|| {
            let mut new = Section::clone(old);
            new.fill(part, block);
            [old.clone(), Arc::new(new)]
        });
        new.clone()
    }
}
