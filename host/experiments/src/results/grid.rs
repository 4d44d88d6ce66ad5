//! The runs of a sweep, and their order.

use std::fmt;
use std::ops::Range;
use std::str::FromStr;

/// Every combination of the axes' values, each with every seed. A combination is a group.
#[derive(Clone, Debug, PartialEq)]
pub struct Grid {
    /// From one group to the next, the last axis changes first.
    pub axes: Vec<Axis>,
    /// The seeds of each group.
    pub seeds: Range<u64>,
}

/// One thing that a sweep varies.
#[derive(Clone, Debug, PartialEq)]
pub struct Axis {
    /// A setting, one number of a list such as `player.pos.x`, or `mod`.
    pub key: String,
    /// What it takes.
    pub values: Values,
}

/// The values of an axis, as `--set` reads them.
#[derive(Clone, Debug, PartialEq)]
pub enum Values {
    /// These.
    List(Vec<String>),
    /// Evenly spaced numbers. They are counted in decimals, so that ten steps of 0.1 make 1.
    Steps {
        /// The first, in units.
        first: i64,
        /// In units.
        step: i64,
        /// How many.
        count: u64,
        /// A unit is 10 to the minus this.
        decimals: u8,
    },
}

impl Values {
    /// How many there are.
    pub fn count(&self) -> u64 {
        match self {
            Self::List(values) => values.len() as u64,
            Self::Steps { count, .. } => *count,
        }
    }

    /// The value at an index below [`Values::count`].
    pub fn get(&self, index: u64) -> String {
        match *self {
            Self::List(ref values) => values[index as usize].clone(),
            Self::Steps { first, step, decimals, .. } => {
                let units = i128::from(first) + i128::from(step) * i128::from(index);
                let digits = format!("{:0width$}", units.abs(), width = usize::from(decimals) + 1);
                let (whole, fraction) = digits.split_at(digits.len() - usize::from(decimals));
                let text = format!("{}{whole}.{fraction}", if units < 0 { "-" } else { "" });
                text.trim_end_matches('0').trim_end_matches('.').to_owned()
            }
        }
    }
}

impl Grid {
    /// How many runs there are, if they can be counted in 64 bits.
    pub fn checked_runs(&self) -> Option<u64> {
        self.axes.iter().try_fold(self.seed_count(), |runs, axis| runs.checked_mul(axis.values.count()))
    }

    /// How many combinations of settings there are.
    pub fn groups(&self) -> u64 {
        self.axes.iter().map(|axis| axis.values.count()).product()
    }

    /// How many runs each group has.
    pub fn seed_count(&self) -> u64 {
        self.seeds.end.saturating_sub(self.seeds.start)
    }

    /// For each axis, the index of the value that a group has.
    pub fn indices(&self, mut group: u64) -> Vec<u64> {
        let mut indices = vec![0; self.axes.len()];
        for (index, axis) in indices.iter_mut().zip(&self.axes).rev() {
            (group, *index) = (group / axis.values.count(), group % axis.values.count());
        }
        indices
    }

    /// The key and value of each axis in a group.
    pub fn settings(&self, group: u64) -> Vec<(String, String)> {
        let values = self.axes.iter().zip(self.indices(group));
        values.map(|(axis, index)| (axis.key.clone(), axis.values.get(index))).collect()
    }

    /// How many runs a shard has.
    pub fn runs(&self, shard: Shard) -> u64 {
        (self.groups() * self.seed_count()).saturating_sub(shard.number - 1).div_ceil(shard.count)
    }

    /// The group and seed of a shard's run, counting from 0.
    pub fn run(&self, shard: Shard, index: u64) -> (u64, u64) {
        let run = index * shard.count + (shard.number - 1);
        (run / self.seed_count(), self.seeds.start + run % self.seed_count())
    }
}

/// One part of a sweep. Runs are dealt out in turn, so that the parts take equally long.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shard {
    /// From 1 to `count`.
    pub number: u64,
    /// How many parts there are.
    pub count: u64,
}

impl Shard {
    /// All of a sweep.
    pub const WHOLE: Self = Self { number: 1, count: 1 };
}

/// Reads `I/N`. Shard 0 is shard N, so that a scheduler may count from 0 or from 1.
impl FromStr for Shard {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let numbers =
            text.split_once('/').and_then(|(a, b)| a.trim().parse().ok().zip(b.trim().parse().ok()));
        match numbers {
            Some((number, count @ 1..)) if number <= count => {
                Ok(Self { number: if number == 0 { count } else { number }, count })
            }
            _ => Err("write I/N with I from 1 to N, such as 3/8 for the third of eight parts".to_owned()),
        }
    }
}

impl fmt::Display for Shard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.number, self.count)
    }
}
