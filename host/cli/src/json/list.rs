//! JSON that is printed as it comes, since a list may have millions of items.

use crate::terminal::Terminal;
use anyhow::Result;
use serde::Serialize;
use std::io::Write;

/// An object whose first key holds a list, which is written an item to a line.
pub struct JsonList {
    key: &'static str,
    is_begun: bool,
}

impl JsonList {
    pub fn new(key: &'static str) -> Self {
        Self { key, is_begun: false }
    }

    pub fn add(&mut self, terminal: &mut Terminal, item: &impl Serialize) -> Result<()> {
        if std::mem::replace(&mut self.is_begun, true) {
            write!(terminal, ",")?;
        } else {
            self.begin(terminal)?;
        }
        Ok(write!(terminal, "\n    {}", serde_json::to_string(item)?)?)
    }

    /// `rest` is an object with the other keys.
    pub fn finish(self, terminal: &mut Terminal, rest: &impl Serialize) -> Result<()> {
        if !self.is_begun {
            self.begin(terminal)?;
        }
        Ok(writeln!(terminal, "\n  ],{}", &serde_json::to_string_pretty(rest)?[1..])?)
    }

    fn begin(&self, terminal: &mut Terminal) -> Result<()> {
        Ok(write!(terminal, "{{\n  \"{}\": [", self.key)?)
    }
}
