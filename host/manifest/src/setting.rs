//! Declared settings, and checking values against them.

use crate::text::suggest;
use crate::typed;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use tickloom_world::Value;

/// A setting, or an argument of a command.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Setting {
    /// What kind of value it takes.
    #[serde(rename = "type")]
    pub kind: Type,
    /// One line for users.
    pub help: String,
    /// The value that holds unless the user gives one.
    #[schemars(default, schema_with = "anything")]
    default: Option<toml::Value>,
    /// The least allowed number.
    pub min: Option<f64>,
    /// The greatest allowed number.
    pub max: Option<f64>,
    /// If not empty, the only allowed texts.
    #[serde(default)]
    pub choices: Vec<String>,
    /// How many numbers a list must have.
    pub length: Option<usize>,
    /// What its numbers name in the world, so that the lab can set it by a click.
    pub place: Option<Place>,
    /// Whether it only shapes the start of a run, so that a saved run cannot take another value.
    #[serde(default)]
    pub start_only: bool,
    /// Whether it only gives something a name, and so changes no run by itself. `diff` keeps a mod's default for it in the run without the mod.
    #[serde(default)]
    pub only_names: bool,
    /// Whether an argument without a default may be left out.
    #[serde(default)]
    pub optional: bool,
}

/// A place in the world.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Place {
    /// X,Y,Z of feet that stand on what is clicked.
    Position,
    /// X,Y,Z of the cell before the face that is clicked.
    Cell,
    /// X,Y,Z of the block that is clicked.
    Block,
    /// Two opposite corners, which are both in it.
    Box,
}

/// The kind of value that a setting takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Type {
    /// True or false.
    Flag,
    /// A whole number.
    Int,
    /// A whole number of ticks, which users may also type as a time: `90s` or `1:30`.
    Ticks,
    /// A number.
    Float,
    /// Text.
    Text,
    /// A list of numbers.
    Numbers,
    /// A whole number, or text that is hashed to one as the game does.
    Seed,
    /// The path of a text file.
    File,
}

impl Type {
    /// Its name in a manifest.
    pub fn name(self) -> &'static str {
        match self {
            Self::Flag => "flag",
            Self::Int => "int",
            Self::Ticks => "ticks",
            Self::Float => "float",
            Self::Text => "text",
            Self::Numbers => "numbers",
            Self::Seed => "seed",
            Self::File => "file",
        }
    }
}

impl Type {
    fn expected(self) -> &'static str {
        match self {
            Self::Flag => "true or false",
            Self::Int => "a whole number",
            Self::Ticks => "a whole number of ticks, or a time such as 90s or 1:30",
            Self::Float => "a number",
            Self::Text => "text",
            Self::Numbers => "a list of numbers",
            Self::Seed => "a whole number or text",
            Self::File => "the path of a file",
        }
    }
}

impl Setting {
    /// The default, or [`Value::None`].
    pub fn default(&self) -> Value {
        self.checked_default().unwrap_or(Value::None)
    }

    pub(crate) fn checked_default(&self) -> Result<Value, String> {
        self.default.as_ref().map_or(Ok(Value::None), |default| self.read_toml(default))
    }

    /// Reads a value as it is typed after `--set KEY=`. The error finishes the sentence "KEY …".
    pub fn read_text(&self, text: &str) -> Result<Value, String> {
        let bare = text.trim();
        let value = match self.kind {
            Type::Flag => bare.to_lowercase().parse().ok().map(Value::Flag),
            Type::Int => typed::plain_minus(bare).parse().ok().map(Value::Int),
            Type::Ticks => typed::signed_ticks(bare).map(Value::Int),
            Type::Float => typed::plain_minus(bare).parse().ok().map(Value::Float),
            Type::Text | Type::File => Some(Value::Text(text.to_owned())),
            Type::Seed if bare.is_empty() => None,
            Type::Seed => Some(Value::Int(typed::seed(text))),
            Type::Numbers => typed::numbers(bare).map(Value::Numbers),
        };
        self.check(value.ok_or_else(|| format!("must be {}, not `{text}`", self.kind.expected()))?)
    }

    /// Reads a value from a TOML file. The error finishes the sentence "KEY …".
    pub fn read_toml(&self, written: &toml::Value) -> Result<Value, String> {
        use toml::Value as Toml;
        let value = match (self.kind, written) {
            (_, Toml::String(text)) => return self.read_text(text),
            (Type::Flag, Toml::Boolean(flag)) => Some(Value::Flag(*flag)),
            (Type::Int | Type::Ticks | Type::Seed, Toml::Integer(number)) => Some(Value::Int(*number)),
            (Type::Float, Toml::Integer(number)) => Some(Value::Float(*number as f64)),
            (Type::Float, Toml::Float(number)) => Some(Value::Float(*number)),
            (Type::Numbers, _) => flatten(written).map(Value::Numbers),
            (Type::Text, Toml::Integer(_) | Toml::Boolean(_)) => Some(Value::Text(written.to_string())),
            _ => None,
        };
        self.check(value.ok_or_else(|| format!("must be {}, not {written}", self.kind.expected()))?)
    }

    fn check(&self, value: Value) -> Result<Value, String> {
        for number in value.as_f64().iter().chain(value.as_numbers().unwrap_or_default()) {
            match (self.min, self.max) {
                _ if !number.is_finite() => return Err(format!("must be finite, not {number}")),
                (Some(min), _) if *number < min => {
                    return Err(format!("must be at least {min}, not {number}"));
                }
                (_, Some(max)) if *number > max => {
                    return Err(format!("must be at most {max}, not {number}"));
                }
                _ => {}
            }
        }
        match (&value, self.length) {
            (Value::Numbers(numbers), Some(length)) if numbers.len() != length => {
                Err(format!("must be {length} numbers, not {}", numbers.len()))
            }
            (Value::Text(text), _) if !self.choices.is_empty() && !self.choices.contains(text) => {
                Err(format!("cannot be `{text}`; {}", suggest(text, &self.choices)))
            }
            _ => Ok(value),
        }
    }
}

fn anything(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
    true.into()
}

fn flatten(written: &toml::Value) -> Option<Vec<f64>> {
    match written {
        toml::Value::Integer(number) => Some(vec![*number as f64]),
        toml::Value::Float(number) => Some(vec![*number]),
        toml::Value::Array(items) => Some(items.iter().map(flatten).collect::<Option<Vec<_>>>()?.concat()),
        _ => None,
    }
}

/// Looks a name up among declared names, in which a `*` stands for any one word between dots.
pub fn find_by_pattern<'a, T>(declared: &'a BTreeMap<String, T>, name: &str) -> Option<&'a T> {
    let fits = |pattern: &str| {
        pattern.contains('*')
            && pattern.split('.').count() == name.split('.').count()
            && pattern
                .split('.')
                .zip(name.split('.'))
                .all(|(wanted, word)| wanted == word || (wanted == "*" && !word.is_empty()))
    };
    declared.get(name).or_else(|| declared.iter().find(|(pattern, _)| fits(pattern)).map(|(_, found)| found))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn setting(declaration: &str) -> Setting {
        toml::from_str(&format!("help = ''\n{declaration}")).unwrap()
    }

    #[test]
    fn a_seed_is_a_number_or_hashed_text() {
        let seed = setting("type = 'seed'");
        assert_eq!(seed.read_text("-4172144997902289642"), Ok(Value::Int(-4_172_144_997_902_289_642)));
        assert_eq!(seed.read_text(" 12 "), Ok(Value::Int(12)));
        assert_eq!(seed.read_text("Glacier"), Ok(Value::Int(1_772_835_215)));
        assert_eq!(seed.read_text("gargamel"), Ok(Value::Int(-1_623_774_494)));
    }

    #[test]
    fn positions_read_as_people_type_them() {
        let position = setting("type = 'numbers'\nlength = 3");
        for text in ["1.5,-2,3", "1.5, -2, 3", "1.5 -2 3", "[1.5, -2, 3]"] {
            assert_eq!(position.read_text(text), Ok(Value::Numbers(vec![1.5, -2.0, 3.0])), "{text}");
        }
        for text in ["1,,2,3", "1,2", "1,2,NaN", "1;2;3"] {
            assert!(position.read_text(text).is_err(), "{text}");
        }
    }

    #[test]
    fn a_star_stands_for_one_word() {
        let declared = BTreeMap::from([("pools.*.size".to_owned(), 1)]);
        assert_eq!(find_by_pattern(&declared, "pools.main.size"), Some(&1));
        assert_eq!(find_by_pattern(&declared, "pools.a.b.size"), None);
        assert_eq!(find_by_pattern(&declared, "pools..size"), None);
    }
}
