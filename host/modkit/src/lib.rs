//! Makes, builds and tests mod projects.

mod bisect;
mod build;
mod contract;
mod kit;
mod language;
mod reference;
mod replacement;
mod template;
pub mod test;
mod watch;

pub use bisect::{Culprits, bisect};
pub use build::{build, refresh};
pub use contract::Contract;
pub use language::Language;
pub use template::{Kind, create, mechanics};
pub use watch::Watch;
