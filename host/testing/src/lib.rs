//! What the tests and the benchmarks share.

#[cfg(feature = "runs")]
mod command;
#[cfg(feature = "runs")]
mod fixtures;
#[cfg(feature = "runs")]
mod lab;
#[cfg(feature = "runs")]
mod played;
pub mod saves;

#[cfg(feature = "runs")]
pub use {command::*, fixtures::*, lab::*, played::*};

use std::env;
use std::path::{Path, PathBuf};

/// The root of the checkout.
pub fn repository() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).unwrap()
}

/// The folder that a variable names. Cargo runs a test in its package's folder, but a relative path is
/// meant from the repository's.
pub fn folder_in(variable: &str) -> Option<PathBuf> {
    env::var_os(variable).map(|folder| repository().join(folder))
}

/// A path among the real saves and recordings, which the project does not ship. A test that calls this has
/// `#[ignore = "needs TICKLOOM_SHARED"]`.
#[track_caller]
pub fn shared(path: &str) -> PathBuf {
    let folder = folder_in("TICKLOOM_SHARED").expect("TICKLOOM_SHARED should name the folder of real saves");
    let path = folder.join(path);
    assert!(path.exists(), "there is no {}", path.display());
    path
}

/// The same cases in every run of the tests.
pub fn seeded(cases: u32) -> proptest::test_runner::Config {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(1);
    proptest::test_runner::Config {
        cases,
        rng_seed,
        failure_persistence: None,
        max_shrink_iters: 32,
        ..Default::default()
    }
}
