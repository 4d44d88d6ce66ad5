//! Standard output and standard error. Text from plugins, worlds and scenarios stays text here.

use anyhow::Result;
use serde::Serialize;
use std::fmt::Display;
use std::io::{self, BufWriter, IsTerminal, Write};
use tickloom_manifest::text::printable;
use tickloom_reports::{Block, Text};

/// A longer cell of a table pushes the rest of its own row aside.
const MAX_COLUMN_WIDTH: usize = 200;

/// Where results go.
pub struct Terminal {
    /// Whether the user asked for JSON.
    pub json: bool,
    out: BufWriter<Box<dyn Write + Send>>,
    /// Whether a person reads the output as it comes.
    pub is_watched: bool,
    /// Set where a file or a verdict is to come, which is wanted even if nobody reads on.
    pub outlives_reader: bool,
}

impl Terminal {
    pub fn new(json: bool) -> Self {
        Self {
            json,
            out: BufWriter::new(Box::new(io::stdout())),
            is_watched: io::stdout().is_terminal(),
            outlives_reader: false,
        }
    }

    /// One that prints nothing.
    pub fn silent() -> Self {
        Self { out: BufWriter::new(Box::new(io::sink())), ..Self::new(false) }
    }

    /// Prints a line, with control characters escaped.
    pub fn line(&mut self, text: impl Display) -> Result<()> {
        writeln!(self, "{}", printable(&text.to_string()))?;
        Ok(if self.is_watched { self.flush() } else { Ok(()) }?)
    }

    pub fn print(&mut self, text: &Text) -> Result<()> {
        text.0.iter().try_for_each(|block| match block {
            Block::Line(line) => self.line(line),
            Block::Table(rows) => self.table(rows),
        })
    }

    /// Prints the one JSON value of a command.
    pub fn json(&mut self, value: &impl Serialize) -> Result<()> {
        Ok(writeln!(self, "{}", serde_json::to_string_pretty(value)?)?)
    }

    /// Prints rows in columns. Those whose cells, below the first row, are numbers are set to the right.
    pub fn table(&mut self, rows: &[Vec<String>]) -> Result<()> {
        let column = |index: usize| rows.iter().filter_map(move |row| row.get(index));
        let layout = |index| {
            let is_number = |cell: &String| {
                cell.is_empty() || cell == "-" || cell.trim_end_matches('%').parse::<f64>().is_ok()
            };
            (
                column(index).map(|cell| cell.chars().count()).max().unwrap_or(0).min(MAX_COLUMN_WIDTH),
                rows.len() > 1 && column(index).skip(1).all(is_number),
            )
        };
        let layouts: Vec<_> = (0..rows.iter().map(Vec::len).max().unwrap_or(0)).map(layout).collect();
        for row in rows {
            let pad = |(cell, &(width, right)): (&String, _)| {
                if right { format!("{cell:>width$}") } else { format!("{cell:<width$}") }
            };
            self.line(
                format!("  {}", row.iter().zip(&layouts).map(pad).collect::<Vec<_>>().join("  ")).trim_end(),
            )?;
        }
        Ok(())
    }

    fn forgive<T>(&self, result: io::Result<T>, instead: T) -> io::Result<T> {
        result.or_else(|error| {
            if self.outlives_reader && error.kind() == io::ErrorKind::BrokenPipe {
                Ok(instead)
            } else {
                Err(error)
            }
        })
    }
}

impl Write for Terminal {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let result = self.out.write(bytes);
        self.forgive(result, bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        let result = self.out.flush();
        self.forgive(result, ())
    }
}

/// Says something that is no result, on standard error. Nobody need be listening.
pub fn tell(text: &str) {
    writeln!(io::stderr(), "{}", printable(text)).ok();
}
