//! Each mechanic's fixture: a mod on every hook, which changes nothing until its setting `bend` names one.

use crate::repository;
use std::collections::BTreeSet;
use std::path::PathBuf;
use tickloom_run::{Recipe, catalog};

/// The path of a mechanic's fixture.
pub fn fixture(mechanic: &str) -> String {
    repository().join(format!("host/testing/plugins/{mechanic}-fixture.wasm")).display().to_string()
}

/// The recipe with the mechanic's fixture, bending one hook.
pub fn bending(recipe: Recipe, mechanic: &str, hook: &str) -> Recipe {
    recipe.with_mod(&fixture(mechanic)).with_setting(&format!("{mechanic}-fixture.bend"), hook)
}

/// The code of a mod, under a manifest with this id and these further keys. It makes many mods of one.
pub fn relabelled(original: &str, id: &str, keys: &str) -> Vec<u8> {
    let plugin = catalog::load(original, |name| PathBuf::from(name)).unwrap().remove(0);
    let mut section = Vec::new();
    tickloom_manifest::attach(&mut section, tickloom_manifest::extract(plugin.bytes()).unwrap());
    let mut component = plugin.bytes().strip_suffix(&section[..]).unwrap().to_vec();
    let api = if keys.contains("api =") { "" } else { "api = '0.1'\n" };
    let bend = "settings.bend = { type = 'text', help = 'A fixture reads this.' }\n";
    tickloom_manifest::attach(&mut component, &format!("id = '{id}'\nversion = '1.2.0'\n{api}{bend}{keys}"));
    component
}

/// Fails unless these are the names of the mechanic's hooks.
#[track_caller]
pub fn assert_are_hooks_of(mechanic: &str, tested: &[String]) {
    let plugin = catalog::load(mechanic, |name| PathBuf::from(name)).unwrap().remove(0);
    let tested = BTreeSet::from_iter(tested.iter().map(String::as_str));
    assert_eq!(
        BTreeSet::from_iter(plugin.hook_names()),
        tested,
        "each hook needs a test in which a mod bends it"
    );
}

/// A test for each of a mechanic's hooks, and one that fails if a hook is left out. Each test is named after
/// its hook, and gets a function that makes a recipe bend that hook.
#[macro_export]
macro_rules! hook_tests {
    (mechanic = $mechanic:literal; $(fn $hook:ident($bend:ident) $body:block)*) => {
        $(
            #[test]
            fn $hook() {
                let $bend = |recipe| $crate::bending(recipe, $mechanic, &stringify!($hook).replace('_', "-"));
                $body
            }
        )*

        #[test]
        fn every_hook_has_a_test() {
            $crate::assert_are_hooks_of($mechanic, &[$(stringify!($hook).replace('_', "-")),*]);
        }
    };
}
