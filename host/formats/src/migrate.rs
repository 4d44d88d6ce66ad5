//! From the types of format 1 to those of format 2.

use crate::{v1, v2};
use serde::de::DeserializeOwned;

/// A header or a record of the newest format, which can be made from that of an earlier one.
pub trait Migrated: DeserializeOwned {
    /// What format 1 has in its place.
    type V1: DeserializeOwned;

    /// `None` if no sound file of format 1 has this.
    fn from_v1(old: Self::V1) -> Option<Self>;
}

pub(crate) fn snapshot(old: v1::Index) -> (v2::SnapshotHeader, v2::Index) {
    let v1::Index { version, dimension, facts, structures, entities, progress, blocks, chunks, left_out } =
        old;
    let progress = progress.map(Into::into);
    let index = v2::Index { facts, structures, entities, progress, blocks, chunks, left_out };
    (v2::SnapshotHeader { game_version: version, dimension }, index)
}

/// Format 1 kept neither the order of the settings, nor where they came from, nor what was left out.
impl From<v1::Progress> for v2::Progress {
    fn from(old: v1::Progress) -> Self {
        let setting = |(key, value)| (key, v2::SavedSetting { value, order: None, is_typed: false });
        Self {
            tick: old.tick,
            ended: old.ended,
            seed: old.seed,
            streams: old.streams,
            plugins: old.plugins,
            settings: old.settings.into_iter().map(setting).collect(),
            without: Default::default(),
            last_entity: old.last_entity,
            kind_counts: old.kind_counts,
            labels: old.labels,
            loaded_chunks: old.loaded_chunks,
            edit_hash: old.edit_hash,
        }
    }
}

/// Traces of every format hold a hash of the world that is taken over the forms of format 1.
impl From<v2::Progress> for v1::Progress {
    fn from(new: v2::Progress) -> Self {
        Self {
            tick: new.tick,
            ended: new.ended,
            seed: new.seed,
            streams: new.streams,
            plugins: new.plugins,
            settings: new.settings.into_iter().map(|(key, setting)| (key, setting.value)).collect(),
            last_entity: new.last_entity,
            kind_counts: new.kind_counts,
            labels: new.labels,
            loaded_chunks: new.loaded_chunks,
            edit_hash: new.edit_hash,
        }
    }
}

impl Migrated for v2::TraceHeader {
    type V1 = v1::TraceRecord;

    fn from_v1(old: v1::TraceRecord) -> Option<Self> {
        let v1::TraceRecord::Header(old) = old else { return None };
        Some(Self { recipe: recipe(old.recipe)?, plugins: old.plugins, notes: old.notes })
    }
}

impl Migrated for v2::TraceRecord {
    type V1 = v1::TraceRecord;

    fn from_v1(old: v1::TraceRecord) -> Option<Self> {
        match old {
            v1::TraceRecord::Header(_) => None,
            v1::TraceRecord::Kind(kind) => Some(Self::Kind(kind)),
            v1::TraceRecord::Event { tick, kind, entity, values } => {
                Some(Self::Event { tick, kind, entity, values })
            }
            v1::TraceRecord::End(old) => Some(Self::End(Box::new(summary(*old)))),
        }
    }
}

impl Migrated for v2::Pack {
    type V1 = v1::Pack;

    fn from_v1(old: v1::Pack) -> Option<Self> {
        Some(Self {
            plugins: old.plugins,
            world: old.world,
            world_path: old.world_path.map(v2::Path::Text),
            notes: old.notes,
            texts: old.texts.into_iter().map(|(path, text)| (v2::Path::Text(path), text)).collect(),
        })
    }
}

impl Migrated for v2::ResultsHeader {
    type V1 = v1::ResultsHeader;

    fn from_v1(old: v1::ResultsHeader) -> Option<Self> {
        let v1::ResultsHeader { description, measure, plugins, world_hash, notes, grid, shard, .. } = old;
        Some(Self {
            recipe: recipe(old.recipe)?,
            description,
            measure,
            plugins,
            // An undeclared measure has the short form, which is the only one that format 1 knew.
            measures: Default::default(),
            world_hash,
            fingerprint: None,
            notes,
            grid,
            shard,
        })
    }
}

impl Migrated for v2::Row {
    type V1 = v1::Row;

    fn from_v1(old: v1::Row) -> Option<Self> {
        let v1::Row { group, seed, ticks, ending, is_stranded, measures, phases } = old;
        Some(Self { group, seed, ticks, ending, is_stranded, measures, phases, notes: Vec::new() })
    }
}

fn summary(old: v1::Summary) -> v2::Summary {
    let v1::Summary { outcome, digest, stand_ins, remarks, chunks, world_hash } = old;
    let note = |text: String| v2::Note { topic: v2::Topic::Run, key: text.clone(), text };
    v2::Summary {
        outcome,
        digest,
        stand_ins,
        notes: remarks.into_iter().map(note).collect(),
        chunks,
        world_hash,
    }
}

fn recipe(old: v1::Recipe) -> Option<v2::Recipe> {
    let v1::Source { name, text, folder } = old.scenario;
    Some(v2::Recipe {
        scenario: v2::Source { name, text, folder: v2::Path::Text(folder) },
        world: old.world.map(v2::Path::Text),
        pastes: old.pastes.into_iter().map(paste).collect::<Option<_>>()?,
        mods: old.mods,
        without: old.without,
        settings: old.settings,
        seed: old.seed,
        ticks: old.ticks,
        any_version: old.any_version,
        is_of_format_1: true,
        folder: v2::Path::Text(old.folder),
    })
}

fn paste(v1::Paste { path, at, turn, mirror, air }: v1::Paste) -> Option<v2::Paste> {
    Some(v2::Paste { path: v2::Path::Text(path), at: at.try_into().ok()?, turn, mirror, air })
}
