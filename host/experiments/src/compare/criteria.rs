//! What must agree for two runs to be the same.

use tickloom_run::Value;

/// Which events must agree.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Scope {
    /// Only the changes of phase.
    Phases,
    /// What mechanics did and what happened to the world. Words, and mods' own events, may differ.
    #[default]
    World,
    /// Every event, word for word.
    Everything,
}

/// By default, the world to the bit.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Criteria {
    /// What is compared.
    pub scope: Scope,
    /// By how much two fractions may differ; with [`Scope::Phases`], the ticks of two changes of phase.
    pub tolerance: f64,
}

impl Criteria {
    pub(super) fn agree(&self, a: &Value, b: &Value) -> bool {
        let is_near = |a: &f64, b: &f64| (a - b).abs() <= self.tolerance;
        match (a, b) {
            _ if self.tolerance == 0.0 => a.is_identical(b),
            (Value::Float(a), Value::Float(b)) => is_near(a, b),
            (Value::Numbers(a), Value::Numbers(b)) => {
                a.len() == b.len() && a.iter().zip(b).all(|(a, b)| is_near(a, b))
            }
            _ => a.is_identical(b),
        }
    }

    /// The ticks by which a change of phase may come later in one run.
    pub(super) fn slack(&self) -> u64 {
        if self.scope == Scope::Phases { self.tolerance as u64 } else { 0 }
    }
}
