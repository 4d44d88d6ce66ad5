//! A modder's work, through the real command.

mod bisect;
mod docs;
mod examples;
mod expectations;
mod languages;
mod loader;
mod narrowing;
mod projects;
mod reproduction;
mod sdk;
mod versions;
mod writes;

use tickloom_testing as support;
