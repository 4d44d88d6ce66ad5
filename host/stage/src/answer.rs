//! What plugins report.

use serde::Serialize;
use std::collections::BTreeMap;

/// What the plugins have to report.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Answer {
    /// For the user, in order.
    pub lines: Vec<String>,
    /// By name. If two plugins give one name, the later's has its id in front.
    pub measures: BTreeMap<String, f64>,
    /// For the viewer.
    pub overlays: Vec<Overlay>,
    /// The texts that the user asked for, by name.
    pub documents: BTreeMap<String, String>,
}

/// A named layer for the viewer.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[allow(missing_docs)]
pub struct Overlay {
    pub plugin: String,
    pub name: String,
    pub shapes: Vec<Shape>,
}

/// One thing to draw: a point at `a`, a line from `a` to `b`, or a box between those corners.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[allow(missing_docs)]
pub struct Shape {
    pub figure: Figure,
    pub a: [f64; 3],
    pub b: [f64; 3],
    pub label: String,
    pub weight: Option<f64>,
}

/// What a [`Shape`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[allow(missing_docs)]
pub enum Figure {
    Point,
    Line,
    Box,
}

/// How much a line of the log matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Level {
    Debug,
    Info,
    Warn,
}
