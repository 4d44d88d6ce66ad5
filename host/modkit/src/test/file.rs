//! A test as it is written. `docs/modding.md` describes each key.

use anyhow::{Result, anyhow};
use serde::Deserialize;
use std::collections::BTreeMap;
use std::ops::Range;
use std::path::{Path, PathBuf};
use tickloom_experiments::written::seeds;
use tickloom_manifest::text::{explain_toml, point_at};
use tickloom_manifest::typed::{deserialize_ticks, ticks};
use tickloom_run::internal::read_text;
use toml::{Spanned, Table, Value};

const MAX_SEEDS: u64 = 1_000_000;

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
    pub seeds: Option<Seeds>,
    pub resumes: Option<bool>,
    #[serde(default, deserialize_with = "deserialize_ticks")]
    pub ticks: Option<u64>,
    #[serde(default)]
    settings: Table,
    #[serde(default)]
    expect: Vec<Spanned<Keys>>,
}

/// Written as a count, or as `"A..B"`.
#[derive(Deserialize)]
#[serde(try_from = "Value")]
pub(super) struct Seeds(pub Range<u64>);

impl TryFrom<Value> for Seeds {
    type Error = String;

    fn try_from(written: Value) -> Result<Self, String> {
        let text = written.as_str().map_or_else(|| written.to_string(), str::to_owned);
        let range = seeds(&if text.contains("..") { text } else { format!("0..{text}") }).ok();
        let range = range.filter(|range| (1..=MAX_SEEDS).contains(&range.end.saturating_sub(range.start)));
        range.map(Self).ok_or_else(|| {
            format!("`seeds` is a count from 1 to {MAX_SEEDS}, or a range in quotes such as \"100..200\"")
        })
    }
}

/// One of `[[expect]]`.
#[derive(Clone, Default, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
struct Keys {
    phase: Option<String>,
    event: Option<String>,
    #[serde(rename = "where")]
    fields: Option<BTreeMap<String, Wanted>>,
    never: Option<bool>,
    entity: Option<String>,
    #[serde(default, deserialize_with = "deserialize_ticks")]
    by: Option<u64>,
    #[serde(default, deserialize_with = "deserialize_ticks")]
    not_before: Option<u64>,
    measure: Option<String>,
    mean: Option<String>,
    odds: Option<Bounds>,
    min: Option<f64>,
    max: Option<f64>,
    trace: Option<PathBuf>,
    same_as_vanilla: Option<bool>,
    until: Option<Moment>,
}

/// What must hold of every run, or with `odds` of such a share of them.
pub(super) struct Expectation {
    pub claim: Claim,
    pub odds: Option<Bounds>,
}

pub(super) enum Claim {
    Happens(Happening),
    Measure(String, Bounds),
    Mean(String, Bounds),
    Trace(PathBuf),
    Vanilla { is_same: bool, until: Option<Moment> },
}

/// The entering of a phase, or an event.
pub(super) struct Happening {
    /// The phase, or the kind of event.
    pub name: String,
    pub is_phase: bool,
    pub entity: Option<String>,
    pub fields: BTreeMap<String, Wanted>,
    pub not_before: Option<u64>,
    pub by: Option<u64>,
    /// Whether it must not happen between those ticks. Otherwise it must first happen there.
    pub never: bool,
    pub count: Bounds,
}

/// What a field of an event must be.
#[derive(Clone, PartialEq, Deserialize)]
#[serde(untagged, expecting = "a flag, a number, text, or a table with `min` or `max`")]
pub(super) enum Wanted {
    Flag(bool),
    Number(f64),
    Text(String),
    Within(Bounds),
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a table such as { min = 0.4, max = 0.6 }")]
pub(super) struct Bounds {
    min: Option<f64>,
    max: Option<f64>,
}

impl Bounds {
    /// How a value misses them, such as "less than 3".
    pub fn miss(self, value: f64) -> Option<String> {
        let low = self.min.filter(|&min| value < min).map(|min| format!("less than {min}"));
        low.or_else(|| self.max.filter(|&max| value > max).map(|max| format!("more than {max}")))
    }

    fn checked(self, what: &str) -> Result<Self, String> {
        let ends = || [self.min, self.max].into_iter().flatten();
        if ends().next().is_none() || ends().any(f64::is_nan) {
            return Err(format!("{what} needs a number as `min`, `max` or both"));
        }
        Ok(self)
    }
}

/// A tick, or the one in which a phase is first entered.
#[derive(Clone, PartialEq, Deserialize)]
#[serde(untagged, expecting = "a tick or the name of a phase")]
pub(super) enum Moment {
    Tick(u64),
    Phase(String),
}

impl Moment {
    /// Text such as `90s` is a tick too.
    fn with_time_read(self) -> Self {
        match &self {
            Self::Phase(text) => ticks(text).map_or(self, Self::Tick),
            Self::Tick(_) => self,
        }
    }
}

impl Written {
    pub fn read(path: &Path) -> Result<(Self, Vec<Expectation>)> {
        let (name, text) = (path.display().to_string(), read_text(path)?);
        let written: Self =
            toml::from_str(&text).map_err(|error| anyhow!(explain_toml(&name, &text, &error)))?;
        anyhow::ensure!(!written.expect.is_empty(), "{name} expects nothing; add an [[expect]]");
        anyhow::ensure!(
            written.seed.is_none() || written.seeds.is_none(),
            "{name} has both `seed` and `seeds`; keep one"
        );
        let expectations = written.expect.iter().map(|keys| {
            let expectation = keys.get_ref().clone().expectation(written.seeds.is_some());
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
    fn expectation(mut self, has_seeds: bool) -> Result<Expectation, String> {
        let odds = self.odds.take().map(|odds| odds.checked("`odds`")).transpose()?;
        let (claim, form) = self.claim()?;
        if self != Self::default() {
            return Err(format!("{form}; give the rest an [[expect]] of its own"));
        }
        let is_share = |end: Option<f64>| end.is_none_or(|end| (0.0..=1.0).contains(&end));
        Err(match (&claim, odds) {
            (_, Some(odds)) if !is_share(odds.min) || !is_share(odds.max) => "`odds` are from 0 to 1",
            (Claim::Mean(..) | Claim::Trace(_), Some(_)) => {
                "`odds` go with what holds of one run: a `phase`, an `event` or a `measure`"
            }
            (Claim::Mean(..), _) | (_, Some(_)) if !has_seeds => {
                "that needs many runs; put `seeds = 100` at the top of the file"
            }
            (Claim::Trace(_), _) if has_seeds => "a `trace` is of one run; give it a test without `seeds`",
            _ => return Ok(Expectation { claim, odds }),
        }
        .to_owned())
    }

    /// Takes the keys of one claim, and says which those are.
    fn claim(&mut self) -> Result<(Claim, &'static str), String> {
        Ok(if let Some(phase) = self.phase.take() {
            (
                self.happening(phase, true)?,
                "`phase` goes with `by`, `not_before`, `entity`, `where`, `min`, `max` and `never`",
            )
        } else if let Some(kind) = self.event.take() {
            (
                self.happening(kind, false)?,
                "`event` goes with `by`, `not_before`, `entity`, `where`, `min`, `max` and `never`",
            )
        } else if let Some(name) = self.measure.take() {
            (
                Claim::Measure(name, self.bounds().checked("a `measure`")?),
                "`measure` goes with `min` and `max`",
            )
        } else if let Some(name) = self.mean.take() {
            (Claim::Mean(name, self.bounds().checked("a `mean`")?), "`mean` goes with `min` and `max`")
        } else if let Some(file) = self.trace.take() {
            (Claim::Trace(file), "`trace` stands alone")
        } else if let Some(is_same) = self.same_as_vanilla.take() {
            (
                Claim::Vanilla { is_same, until: self.until.take().map(Moment::with_time_read) },
                "`same_as_vanilla` goes with `until`",
            )
        } else {
            return Err(
                "an expectation needs `phase`, `event`, `measure`, `mean`, `trace` or `same_as_vanilla`"
                    .to_owned(),
            );
        })
    }

    fn bounds(&mut self) -> Bounds {
        Bounds { min: self.min.take(), max: self.max.take() }
    }

    fn happening(&mut self, name: String, is_phase: bool) -> Result<Claim, String> {
        let (never, count) = (self.never.take() == Some(true), self.bounds());
        if count.min.or(count.max).is_some() {
            count.checked("a count")?;
            if never {
                return Err("`never` leaves nothing to count; leave out `min` and `max`".to_owned());
            }
        }
        let (entity, fields) = (self.entity.take(), self.fields.take().unwrap_or_default());
        let (not_before, by) = (self.not_before.take(), self.by.take());
        Ok(Claim::Happens(Happening { name, is_phase, entity, fields, not_before, by, never, count }))
    }
}

impl Happening {
    /// With only a `max` it need not happen at all.
    pub fn is_optional(&self) -> bool {
        self.by.is_none() && self.count.min.map_or(self.count.max.is_some(), |min| min <= 0.0)
    }
}
