//! A test as it is written. `docs/modding.md` describes each key.

use anyhow::{Result, anyhow};
use serde::Deserialize;
use std::path::{Path, PathBuf};
use tickloom_manifest::text::{explain_toml, point_at};
use tickloom_manifest::typed::deserialize_ticks;
use tickloom_run::internal::read_text;
use toml::{Spanned, Table, Value};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Written {
    #[serde(default)]
    pub description: String,
    pub scenario: String,
    pub world: Option<PathBuf>,
    #[serde(default)]
    pub mods: Vec<String>,
    pub seed: Option<u64>,
    #[serde(default, deserialize_with = "deserialize_ticks")]
    pub ticks: Option<u64>,
    #[serde(default)]
    settings: Table,
    #[serde(default)]
    expect: Vec<Spanned<Keys>>,
}

/// One of `[[expect]]`.
#[derive(Clone, Default, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
struct Keys {
    phase: Option<String>,
    entity: Option<String>,
    #[serde(default, deserialize_with = "deserialize_ticks")]
    by: Option<u64>,
    #[serde(default, deserialize_with = "deserialize_ticks")]
    not_before: Option<u64>,
    measure: Option<String>,
    min: Option<f64>,
    max: Option<f64>,
    trace: Option<PathBuf>,
    same_as_vanilla: Option<bool>,
    until: Option<Moment>,
}

/// What must hold of a run.
pub(super) enum Expectation {
    Phase { phase: String, entity: Option<String>, not_before: Option<u64>, by: Option<u64> },
    Measure { name: String, min: Option<f64>, max: Option<f64> },
    Trace(PathBuf),
    Vanilla { is_same: bool, until: Option<Moment> },
}

/// A tick, or the one in which a phase is first entered.
#[derive(Clone, PartialEq, Deserialize)]
#[serde(untagged, expecting = "a tick or the name of a phase")]
pub(super) enum Moment {
    Tick(u64),
    Phase(String),
}

impl Written {
    pub fn read(path: &Path) -> Result<(Self, Vec<Expectation>)> {
        let (name, text) = (path.display().to_string(), read_text(path)?);
        let written: Self =
            toml::from_str(&text).map_err(|error| anyhow!(explain_toml(&name, &text, &error)))?;
        anyhow::ensure!(!written.expect.is_empty(), "{name} expects nothing; add an [[expect]]");
        let expectations = written.expect.iter().map(|keys| {
            let expectation = keys.get_ref().clone().expectation();
            expectation.map_err(|cause| anyhow!(point_at(&name, &text, keys.span(), &cause)))
        });
        let expectations = expectations.collect::<Result<_>>()?;
        Ok((written, expectations))
    }

    /// `[settings]`, as they would be typed after `--set`.
    pub fn settings(&self) -> Vec<(String, String)> {
        flatten(&self.settings)
    }
}

fn flatten(table: &Table) -> Vec<(String, String)> {
    let entries = |(key, value): (&String, &Value)| match value {
        Value::Table(inner) => {
            flatten(inner).into_iter().map(|(rest, text)| (format!("{key}.{rest}"), text)).collect()
        }
        Value::String(text) => vec![(key.clone(), text.clone())],
        other => vec![(key.clone(), other.to_string())],
    };
    table.iter().flat_map(entries).collect()
}

impl Keys {
    fn expectation(mut self) -> Result<Expectation, String> {
        let (expectation, form) = if let Some(phase) = self.phase.take() {
            let (entity, not_before, by) = (self.entity.take(), self.not_before.take(), self.by.take());
            (
                Expectation::Phase { phase, entity, not_before, by },
                "`phase` goes with `by`, `not_before` and `entity`",
            )
        } else if let Some(name) = self.measure.take() {
            let (min, max) = (self.min.take(), self.max.take());
            if min.or(max).is_none() || [min, max].into_iter().flatten().any(f64::is_nan) {
                return Err("a `measure` needs a number as `min`, `max` or both".to_owned());
            }
            (Expectation::Measure { name, min, max }, "`measure` goes with `min` and `max`")
        } else if let Some(file) = self.trace.take() {
            (Expectation::Trace(file), "`trace` stands alone")
        } else if let Some(is_same) = self.same_as_vanilla.take() {
            (
                Expectation::Vanilla { is_same, until: self.until.take() },
                "`same_as_vanilla` goes with `until`",
            )
        } else {
            return Err("an expectation needs `phase`, `measure`, `trace` or `same_as_vanilla`".to_owned());
        };
        let is_used_up = self == Self::default();
        is_used_up
            .then_some(expectation)
            .ok_or_else(|| format!("{form}; give the rest an [[expect]] of its own"))
    }
}
