//! What a plugin says of its measures.

use crate::find_by_pattern;
use schemars::JsonSchema;
use serde::de::value::MapAccessDeserializer;
use serde::de::{MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};
use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fmt;
use tickloom_formats::{Stored, stored, v2};

/// A figure that a plugin reports at the end of a run.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Measure {
    /// One line for users.
    pub help: String,
    /// What sort of figure it is.
    #[serde(default)]
    pub kind: MeasureKind,
    /// What it is counted in, such as `blocks`.
    pub unit: Option<String>,
    /// Whether it is printed even where a run has too many measures to print them all.
    #[serde(default)]
    pub headline: bool,
}

/// What sort of figure a measure is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum MeasureKind {
    /// The tick in which something happens. In a run that lacks it, that had not happened by the end.
    Time,
    /// Events in a span of time.
    Rate,
    /// A number of things or events.
    Count,
    /// 1 or 0.
    Flag,
    /// Anything else.
    #[default]
    Number,
}

/// The measures of some plugins, by name or pattern.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Measures(BTreeMap<String, Measure>);

stored! { struct Measure as v2::Measure { help, kind, unit, headline } }
stored! { enum MeasureKind as v2::MeasureKind { Time, Rate, Count, Flag, Number } }

impl Measure {
    /// What the short form `name = "help"` is documented to stand for.
    fn short(name: &str, help: String) -> Self {
        let is_time = name.rsplit(['_', '.']).next() == Some("tick");
        let kind = if is_time { MeasureKind::Time } else { MeasureKind::Number };
        Self { help, kind, unit: None, headline: !name.contains('.') }
    }
}

impl Measures {
    /// Takes each plugin's id and declarations. If two declare one name, the later's has its id in front,
    /// as in a run's answer.
    pub fn of<'a>(plugins: impl IntoIterator<Item = (&'a str, &'a BTreeMap<String, Measure>)>) -> Self {
        let mut all = BTreeMap::new();
        for (id, measures) in plugins {
            for (name, measure) in measures {
                all.insert(format!("{id}.{name}"), measure.clone());
                all.entry(name.clone()).or_insert_with(|| measure.clone());
            }
        }
        Self(all)
    }

    /// Results of format 1 keep no declarations. All their measures had the short form.
    pub fn get(&self, name: &str) -> Cow<'_, Measure> {
        find_by_pattern(&self.0, name)
            .map_or_else(|| Cow::Owned(Measure::short(name, String::new())), Cow::Borrowed)
    }

    /// Whether a measure is a [time](MeasureKind::Time).
    pub fn is_time(&self, name: &str) -> bool {
        self.get(name).kind == MeasureKind::Time
    }

    /// Whether it is 0 or 1, so that its mean is the odds.
    pub fn is_flag(&self, name: &str) -> bool {
        self.get(name).kind == MeasureKind::Flag
    }

    /// Adds the declarations that it lacks.
    pub fn with(self, mut more: Self) -> Self {
        more.0.extend(self.0);
        more
    }
}

impl Stored for Measures {
    type Form = BTreeMap<String, v2::Measure>;

    fn store(&self) -> Self::Form {
        self.0.store()
    }

    fn load(form: Self::Form) -> Self {
        Self(Stored::load(form))
    }
}

/// A line of help, or a table.
#[derive(JsonSchema)]
#[schemars(untagged)]
pub(crate) enum WrittenMeasure {
    Short(String),
    Table(Measure),
}

/// An untagged enum would hide which key of a table is wrong.
impl<'de> Deserialize<'de> for WrittenMeasure {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct Either;

        impl<'de> Visitor<'de> for Either {
            type Value = WrittenMeasure;

            fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
                f.write_str("a line of help, or a table with `help`")
            }

            fn visit_str<E>(self, help: &str) -> Result<WrittenMeasure, E> {
                Ok(WrittenMeasure::Short(help.to_owned()))
            }

            fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<WrittenMeasure, A::Error> {
                Measure::deserialize(MapAccessDeserializer::new(map)).map(WrittenMeasure::Table)
            }
        }
        deserializer.deserialize_any(Either)
    }
}

pub(crate) fn read_measures<'de, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<BTreeMap<String, Measure>, D::Error> {
    let expand = |(name, written): (String, WrittenMeasure)| {
        let measure = match written {
            WrittenMeasure::Short(help) => Measure::short(&name, help),
            WrittenMeasure::Table(measure) => measure,
        };
        (name, measure)
    };
    Ok(BTreeMap::<String, WrittenMeasure>::deserialize(deserializer)?.into_iter().map(expand).collect())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Manifest;

    fn manifest(measures: &str) -> anyhow::Result<Manifest> {
        Manifest::parse("m", &format!("id = 'm'\nversion = '1.0.0'\napi = '0.1'\n[measures]\n{measures}"))
    }

    #[test]
    fn a_table_says_what_a_measure_is_whatever_its_name() {
        let written = "per_tick = { help = '', kind = 'rate' }\n'arrival.*' = { help = '', kind = 'time' }\nend_tick = ''";
        let measures = Measures::of([("m", &manifest(written).unwrap().measures)]);
        let names = ["per_tick", "arrival.home", "m.arrival.home", "end_tick"];
        assert_eq!(names.map(|name| measures.is_time(name)), [false, true, true, true]);
        assert!(manifest("a = { help = '', kind = 'tim' }").unwrap_err().to_string().contains("time"));
    }
}
