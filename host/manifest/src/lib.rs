//! A plugin's manifest, and packing it into a component.

mod component;
mod manifest;
mod setting;
pub mod text;

pub use component::{attach, componentize, extract};
pub use manifest::{API_VERSION, Access, Command, GameRange, HookUse, Manifest};
pub use setting::{Setting, Type, find_by_pattern};
