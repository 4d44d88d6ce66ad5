//! Makes many mods of one, with no compiler.

use std::path::PathBuf;
use tickloom_run::{catalog, manifest};

/// The code of a bundled mod, under a manifest with this id and these further keys.
pub fn relabelled(bundled: &str, id: &str, keys: &str) -> Vec<u8> {
    let plugin = catalog::load(bundled, |name| PathBuf::from(name)).unwrap().remove(0);
    let mut section = Vec::new();
    manifest::attach(&mut section, manifest::extract(plugin.bytes()).unwrap());
    let mut component = plugin.bytes().strip_suffix(&section[..]).unwrap().to_vec();
    let api = if keys.contains("api =") { "" } else { "api = '0.1'\n" };
    manifest::attach(&mut component, &format!("id = '{id}'\nversion = '1.2.0'\n{api}{keys}"));
    component
}
