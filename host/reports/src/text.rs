//! Lines and tables, not yet laid out.

use serde::Serialize;
use std::fmt::Display;

/// What a report says, in order.
#[derive(Default, Serialize)]
pub struct Text(pub Vec<Block>);

/// A part of a text.
#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Block {
    /// It may hold line breaks.
    Line(String),
    /// Rows of cells.
    Table(Vec<Vec<String>>),
}

impl Text {
    /// Adds a line.
    pub fn line(&mut self, line: impl Display) {
        self.0.push(Block::Line(line.to_string()));
    }

    /// Adds a table.
    pub fn table(&mut self, rows: &[Vec<String>]) {
        self.0.push(Block::Table(rows.to_vec()));
    }

    /// Adds all of another text.
    pub fn append(&mut self, other: Self) {
        self.0.extend(other.0);
    }
}
