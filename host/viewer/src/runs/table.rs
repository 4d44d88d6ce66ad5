//! Values over time, stored by column as differences, which compress well.

use rustc_hash::FxHashMap;
use serde::Serialize;
use tickloom_run::Value;

const MAX_WORD_BYTES: usize = 1000;
const MAX_TEXT_BYTES: usize = 16 << 20;
/// A browser adds differences up exactly while all stay below this.
const EXACT: f64 = (1u64 << 51) as f64;

/// One value of a table.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cell {
    Empty,
    Number(f64),
    /// An index in the run's [`Words`].
    Word(u32),
}

/// The texts of one run, each stored once.
#[derive(Default)]
pub struct Words {
    pub list: Vec<String>,
    indices: FxHashMap<String, u32>,
    bytes: usize,
}

impl Words {
    pub fn cell(&mut self, value: &Value) -> Cell {
        match (value, value.as_f64()) {
            (Value::None, _) => Cell::Empty,
            (_, Some(number)) if number.abs() < EXACT => Cell::Number(number),
            (Value::Text(text), _) => self.word(text),
            _ => self.word(&value.to_string()),
        }
    }

    fn word(&mut self, text: &str) -> Cell {
        let cut = (text.len() > MAX_WORD_BYTES)
            .then(|| format!("{}…", &text[..text.floor_char_boundary(MAX_WORD_BYTES)]));
        let text = cut.as_deref().unwrap_or(text);
        let text = if self.is_full() && !self.indices.contains_key(text) { "…" } else { text };
        Cell::Word(self.indices.get(text).copied().unwrap_or_else(|| {
            let index = self.list.len() as u32;
            self.bytes += text.len() + size_of::<String>();
            self.indices.insert(text.to_owned(), index);
            self.list.push(text.to_owned());
            index
        }))
    }

    /// Whether further texts are left out.
    pub fn is_full(&self) -> bool {
        self.bytes > MAX_TEXT_BYTES
    }
}

/// Rows in order of their ticks.
#[derive(Debug)]
pub struct Table {
    fields: Vec<String>,
    ticks: Vec<u64>,
    cells: Vec<Cell>,
}

/// A table as the page reads it.
#[derive(Serialize)]
pub struct Packed {
    /// Each tick less the one before.
    ticks: Vec<u64>,
    columns: Vec<Column>,
}

#[derive(Serialize)]
struct Column {
    name: String,
    /// What the numbers were multiplied by.
    scale: f64,
    /// Each number less the one before. Empty if the column has none; so is `words`.
    steps: Vec<Option<i64>>,
    words: Vec<Option<u32>>,
}

impl Table {
    pub fn new(fields: impl IntoIterator<Item = impl ToString>) -> Self {
        let fields = fields.into_iter().map(|field| field.to_string()).collect();
        Self { fields, ticks: Vec::new(), cells: Vec::new() }
    }

    pub fn rows(&self) -> usize {
        self.ticks.len()
    }

    /// The number of values, ticks included.
    pub fn size(&self) -> usize {
        self.cells.len() + self.ticks.len()
    }

    pub fn push(&mut self, tick: u64, cells: impl Iterator<Item = Cell>) {
        self.ticks.push(tick.max(self.ticks.last().copied().unwrap_or(0)));
        self.cells.extend(cells.chain(std::iter::repeat(Cell::Empty)).take(self.fields.len()));
    }

    /// Adds a row such that, besides the first tick's, only the last in every `stride` ticks stays.
    pub fn push_latest(&mut self, tick: u64, cells: impl Iterator<Item = Cell>, stride: u64) {
        let is_replaced =
            |&last: &u64| last >= tick || (self.rows() > 1 && last.div_ceil(stride) == tick.div_ceil(stride));
        if self.ticks.last().is_some_and(is_replaced) {
            self.ticks.pop();
            self.cells.truncate(self.rows() * self.fields.len());
        }
        self.push(tick, cells);
    }

    /// Keeps what [`Table::push_latest`] would have kept with this stride.
    pub fn thin_to_stride(&mut self, stride: u64) {
        let old = std::mem::replace(self, Self::new(&self.fields));
        (0..old.rows()).for_each(|row| self.push_latest(old.ticks[row], old.row(row), stride));
    }

    /// Keeps the first row, the third and so on.
    pub fn halve(&mut self) {
        let old = std::mem::replace(self, Self::new(&self.fields));
        (0..old.rows()).step_by(2).for_each(|row| self.push(old.ticks[row], old.row(row)));
    }

    /// The positions in the fields `x`, `y` and `z`.
    pub fn positions(&self) -> impl Iterator<Item = [f64; 3]> {
        let indices = ["x", "y", "z"].map(|axis| self.fields.iter().position(|field| field == axis));
        self.cells.chunks(self.fields.len().max(1)).filter_map(move |row| {
            match indices.map(|index| index.map(|index| row[index])) {
                [Some(Cell::Number(x)), Some(Cell::Number(y)), Some(Cell::Number(z))] => Some([x, y, z]),
                _ => None,
            }
        })
    }

    /// Rounds numbers to so many decimals, or to fewer where they are large.
    pub fn pack(&self, decimals: i32) -> Packed {
        let before = [0].iter().chain(&self.ticks);
        Packed {
            ticks: self.ticks.iter().zip(before).map(|(tick, before)| tick - before).collect(),
            columns: (0..self.fields.len()).map(|index| self.column(index, decimals)).collect(),
        }
    }

    fn row(&self, row: usize) -> impl Iterator<Item = Cell> {
        self.cells[row * self.fields.len()..][..self.fields.len()].iter().copied()
    }

    fn column(&self, index: usize, decimals: i32) -> Column {
        let cells = || self.cells.iter().skip(index).step_by(self.fields.len());
        let numbers =
            || cells().map(|cell| if let Cell::Number(number) = cell { Some(*number) } else { None });
        let words = || cells().map(|cell| if let Cell::Word(word) = cell { Some(*word) } else { None });
        let largest = numbers().flatten().fold(0.0, |largest, number| number.abs().max(largest));
        let decimals = if numbers().flatten().all(|number| number.fract() == 0.0) { 0 } else { decimals };
        let mut scales = (0..=decimals).rev().map(|decimals| 10f64.powi(decimals));
        let scale = scales.find(|scale| largest * scale < EXACT).unwrap_or(1.0);
        let mut before = 0;
        let step = |number: Option<f64>| {
            let scaled = (number? * scale).round() as i64;
            Some(scaled - std::mem::replace(&mut before, scaled))
        };
        Column {
            name: self.fields[index].clone(),
            scale,
            steps: if numbers().flatten().next().is_some() {
                numbers().map(step).collect()
            } else {
                Vec::new()
            },
            words: if words().flatten().next().is_some() { words().collect() } else { Vec::new() },
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn filled(stride: u64) -> Table {
        let mut table = Table::new(["x"]);
        (1..=10).for_each(|tick| table.push_latest(tick, [Cell::Number(tick as f64)].into_iter(), stride));
        table
    }

    #[test]
    fn thinning_keeps_both_ends_and_is_the_same_early_or_late() {
        let mut late = filled(1);
        late.thin_to_stride(4);
        assert_eq!(late.ticks, [1, 4, 8, 10]);
        assert_eq!(late.cells, filled(4).cells);
    }

    #[test]
    fn what_a_browser_cannot_count_exactly_becomes_text() {
        let (mut words, mut table) = (Words::default(), Table::new(["x"]));
        for value in [Value::Float(1.5), Value::None, Value::Int(i64::MAX), Value::Float(1.25)] {
            table.push(0, [words.cell(&value)].into_iter());
        }
        let column = &table.pack(2).columns[0];
        assert_eq!(column.steps, [Some(150), None, None, Some(-25)]);
        assert_eq!(column.words, [None, None, Some(0), None]);
        assert_eq!(words.list, ["9223372036854775807"]);
    }
}
