//! The plugin's settings, by their names in its manifest.
//!
//! The typed functions are for settings that have a default. They panic if the manifest declares
//! no such setting, or another type. For one without a default, use [`get`]. With an id in front, as in
//! `dragon.health`, they read the settings of a plugin that the manifest lists under `depends`.

pub use crate::host::settings::{get, names_under};

/// A setting of type `flag`.
pub fn flag(name: &str) -> bool {
    get(name).flag().unwrap_or_else(|| mismatch(name, "flag"))
}

/// A setting of type `int`.
pub fn int(name: &str) -> i64 {
    get(name).int().unwrap_or_else(|| mismatch(name, "int"))
}

/// A setting of type `float`.
pub fn float(name: &str) -> f64 {
    get(name).float().unwrap_or_else(|| mismatch(name, "float"))
}

/// A setting of type `text`.
pub fn text(name: &str) -> String {
    get(name).text().unwrap_or_else(|| mismatch(name, "text")).to_owned()
}

/// A setting of type `numbers`.
pub fn numbers(name: &str) -> Vec<f64> {
    get(name).numbers().unwrap_or_else(|| mismatch(name, "numbers")).to_vec()
}

fn mismatch(name: &str, expected: &str) -> ! {
    panic!("the manifest gives the setting `{name}` no default of type {expected}")
}
