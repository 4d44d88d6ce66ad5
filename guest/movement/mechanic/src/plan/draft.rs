//! A program while it is being compiled, with what its words have set so far.

use super::arithmetic::Variables;
use super::dialect::Dialect;
use super::program::{Action, Hold, Op, Program};
use super::syntax::{Fragment, Parsed};
use crate::rules::{Release, Rules};
use rustc_hash::FxHashMap;

pub struct Draft<'a> {
    pub program: Program,
    pub variables: Variables<'a>,
    pub dialect: Dialect,
    pub rules: &'static Rules,
    /// What the plan's first `version` names.
    pub release: Option<Release>,
    /// The latest readout with each label.
    pub labels: FxHashMap<String, usize>,
    pub decimals: usize,
    pub soul_sand: u8,
    /// How many facings and turns have been queued, with repeats counted.
    pub queued: u64,
    /// The dialect that the words so far belong to.
    pub spoken: Dialect,
}

impl Draft<'_> {
    pub fn hold(&mut self, hold: Hold) {
        self.program.ticks += u64::from(hold.ticks);
        self.program.ops.push(Op::Hold(hold));
    }

    pub fn act(&mut self, action: Action) {
        self.program.ops.push(Op::Action(action));
    }

    /// Notes why Mothball's figures would be other ones.
    pub fn depart(&mut self, reason: &'static str) {
        self.program.departure.get_or_insert(reason);
    }

    /// Takes a part of the plan that only `dialect` has, or refuses it if the user has chosen the other.
    pub fn speak(&mut self, dialect: Dialect, part: Fragment) -> Parsed<()> {
        if dialect == Dialect::Both || dialect == self.spoken {
            return Ok(());
        }
        if self.dialect != Dialect::Both {
            let (chosen, other) = (self.dialect.name(), dialect.name());
            return Err(part.error(format!(
                "Mothball's {chosen} does not take {}; the {other} does, and so does movement.dialect=both",
                part.quoted()
            )));
        }
        if self.spoken != Dialect::Both {
            self.depart("neither its app nor its bot takes all of these words");
        }
        self.spoken = dialect;
        Ok(())
    }
}
