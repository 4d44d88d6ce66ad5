//! A plugin's manifest, and packing it into a component.

mod api;
mod component;
mod manifest;
mod measure;
mod setting;
pub mod text;
pub mod typed;
mod used_hooks;

pub use api::{API_VERSION, escaped_name, is_of_host, serves_api, short_name, with_api_version};
pub use component::{SCRIPT_SECTION, attach, componentize, extract, mark_as_script, pack, unlisted_hooks};
pub use manifest::{Access, Command, GameRange, HookUse, Manifest};
pub use measure::{Measure, MeasureKind, Measures};
pub use semver::Version;
pub use setting::{Place, Setting, Type, find_by_pattern};
