//! A modder's work, through the real command.

mod bisect;
mod docs;
mod expectations;
mod languages;
mod loader;
mod projects;
mod reproduction;

use tickloom_testing as support;
