//! All that a run takes from its machine, so that another machine can make the same run.

use crate::starting_world::Base;
use crate::trace::{Entry, Writer};
use crate::{Origin, OutputFile, Plugin, Recipe, Recording, Setup, Summary};
use anyhow::{Context, Result, ensure};
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use tickloom_formats::{Stored, v2};
use tickloom_world::{ChunkPos, format};

const NAME: &str = "the reproduction";

/// The plugins, world and text files of one run. A [`Recipe`] that has a pack opens no file.
#[derive(Clone, Debug, PartialEq)]
pub struct Pack {
    plugins: Vec<Vec<u8>>,
    /// A snapshot file of the world before settings changed it, with pastes in place.
    world: Vec<u8>,
    world_path: Option<PathBuf>,
    notes: Vec<String>,
    /// What settings and arguments of type `file` name, by the path from the recipe's folder.
    texts: BTreeMap<PathBuf, String>,
}

impl Stored for Pack {
    type Form = v2::Pack;

    fn store(&self) -> v2::Pack {
        v2::Pack {
            plugins: self.plugins.iter().map(|bytes| bytes.clone().into()).collect(),
            world: self.world.clone().into(),
            world_path: self.world_path.store(),
            notes: self.notes.store(),
            texts: self.texts.store(),
        }
    }

    fn load(form: v2::Pack) -> Self {
        Self {
            plugins: form.plugins.into_iter().map(|bytes| bytes.into_vec()).collect(),
            world: form.world.into_vec(),
            world_path: Stored::load(form.world_path),
            notes: Stored::load(form.notes),
            texts: Stored::load(form.texts),
        }
    }
}

impl Pack {
    pub(crate) fn plugins(&self) -> Result<Vec<Plugin>> {
        self.plugins.iter().map(|bytes| Plugin::new(Origin::Memory(NAME.to_owned()), bytes.clone())).collect()
    }

    pub(crate) fn base(&self) -> Result<Base> {
        let world = format::read(NAME, self.world.clone())?;
        Ok(Base { world, path: self.world_path.clone(), notes: self.notes.clone(), ..Base::default() })
    }

    pub(crate) fn text(&self, path: &Path) -> Result<String> {
        // The pack may have been made on a system with the other separator.
        let portable = |path: &Path| PathBuf::from(path.to_string_lossy().replace('\\', "/"));
        let alike = || self.texts.iter().find(|(known, _)| portable(known) == portable(path));
        let text = self.texts.get(path).or_else(|| Some(alike()?.1));
        text.cloned().with_context(|| format!("{NAME} does not hold {}", path.display()))
    }
}

impl Setup {
    /// Writes a trace that carries its [`Pack`]. `summary` is that of the run with this seed. The
    /// trace is recorded from the pack alone, and kept only if that run comes to the same.
    pub(crate) fn write_reproduction(&self, seed: u64, summary: &Summary, file: OutputFile) -> Result<()> {
        let pack = Some(Arc::new(self.pack(&summary.chunks)?));
        let recipe = Recipe { pack, seed: Some(seed), folder: PathBuf::new(), ..self.recipe() };
        let setup = Self::new(&recipe)?;
        let mut run = setup.start(Recording::everything())?;
        let mut writer = Writer::new(file, &run.header()?)?;
        for entry in run.entries() {
            let entry = entry?;
            if let Entry::End(again) = &entry {
                let gist = |Summary { outcome, digest, .. }: &Summary| {
                    (digest.clone(), outcome.ticks, outcome.answer.measures.clone())
                };
                ensure!(
                    gist(again) == gist(summary),
                    "the packed run ends otherwise ({:?} in tick {}), so no reproduction is written; a plugin must compute the same whether or not it is traced",
                    again.outcome.ending,
                    again.outcome.ticks
                );
            }
            writer.write(&entry)?;
        }
        Ok(())
    }

    fn pack(&self, chunks_read: &[ChunkPos]) -> Result<Pack> {
        let base = &self.shared.base;
        let occupied =
            self.config().world.entities.values().map(|entity| ChunkPos::of_point(entity.body.pos));
        // A chunk's light depends on its neighbours.
        let near: BTreeSet<_> =
            chunks_read.iter().copied().chain(occupied).flat_map(|pos| pos.around(1)).collect();
        let chunks = base.world.terrain.each_position()?.filter(|pos| near.contains(pos)).collect();
        let (peopled, note) =
            base.with_players(&self.shared.recipe, &self.variant.settings, self.lineup().places_player())?;
        let mut world = Vec::new();
        format::write(&peopled, &chunks, &mut world)?;
        let read = |path: &PathBuf| Ok((path.clone(), self.shared.recipe.text(path)?));
        Ok(Pack {
            plugins: self.lineup().plugins().iter().map(|plugin| plugin.bytes().to_vec()).collect(),
            world,
            world_path: base.path.clone(),
            notes: base.notes.iter().cloned().chain(note).collect(),
            texts: self.named_files().map(read).collect::<Result<_>>()?,
        })
    }
}
