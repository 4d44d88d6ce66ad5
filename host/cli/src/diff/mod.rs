//! `tickloom diff`

mod operand;
mod outside;
mod results;
pub mod runs;

use crate::options::RunOptions;
use crate::run::Files;
use crate::terminal::Terminal;
use crate::verdict::Verdict;
use anyhow::{Result, bail, ensure};
use clap::Args;
pub use operand::Operand;
use std::path::Path;
use tickloom_experiments::compare::{self, Comparison, Criteria, Scope};
use tickloom_experiments::written::key_and_value;
use tickloom_run::internal::without_mods;
use tickloom_run::{Ending, Recipe};

const EXAMPLES: &str = "\
Examples:
  tickloom diff perch --mod old-dive
  tickloom diff perch --mod ranked --mod-b old-dive --phases
  tickloom diff perch --set-a dragon.crystals=10 --set-b dragon.crystals=5
  tickloom diff before.trace after.trace --tolerance 1e-9
  tickloom diff vanilla.results modded.results      Two files from `sweep --out`, seed by seed
  tickloom diff fight.toml java.csv                 A table of ticks, logged in the game
  tickloom diff perch latest.log                    Could these rules give that fight?

The exit code is 0 if the two are the same, and 1 if they differ.";

/// Show where two runs part: without and with mods, two set-ups, traces or sweeps, or one from the game
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// A scenario, a trace, a sweep's results, or a CSV or JSON Lines file with a `tick`
    #[arg(value_name = "SCENARIO|A")]
    first: String,
    /// Another of those, or a log of the game
    #[arg(value_name = "B")]
    second: Option<String>,
    /// Compare only the changes of phase
    #[arg(long)]
    phases: bool,
    /// Let fractions differ by this much; with --phases, let a change come this many ticks later
    #[arg(long, value_name = "X", value_parser = tolerance)]
    tolerance: Option<f64>,
    #[command(flatten)]
    options: RunOptions,
    #[command(flatten, next_help_heading = "For one side only; --mod and --set then go to both")]
    sides: SideOptions,
    #[command(flatten, next_help_heading = "Of run B")]
    files: Files,
}

#[derive(Args, Default, PartialEq)]
struct SideOptions {
    /// Add a plugin to A
    #[arg(long, value_name = "MOD")]
    mod_a: Vec<String>,
    /// Add a plugin to B
    #[arg(long, value_name = "MOD")]
    mod_b: Vec<String>,
    /// Change a setting of A
    #[arg(long, value_name = "KEY=VALUE", value_parser = key_and_value)]
    set_a: Vec<(String, String)>,
    /// Change a setting of B
    #[arg(long, value_name = "KEY=VALUE", value_parser = key_and_value)]
    set_b: Vec<(String, String)>,
}

impl Arguments {
    pub fn execute(self, terminal: &mut Terminal) -> Result<Verdict> {
        terminal.outlives_reader = true;
        let criteria = Criteria {
            scope: if self.phases { Scope::Phases } else { Scope::World },
            tolerance: self.tolerance.unwrap_or(0.0),
        };
        let ([a, b], names) = self.operands()?;
        let is_any_scenario = [&a, &b].iter().any(|operand| matches!(operand, Operand::Scenario(_)));
        ensure!(
            is_any_scenario || self.options == RunOptions::default() && self.files == Files::default(),
            "two files are compared as they are; options such as --mod go with a scenario"
        );
        if let (_, Operand::Scenario(recipe)) | (Operand::Scenario(recipe), _) = (&a, &b) {
            self.files.write(recipe)?;
        }
        match (a, b) {
            (Operand::Log(text), other) => {
                outside::log(terminal, &other, &text, [&names[1], &names[0]], criteria)
            }
            (other, Operand::Log(text)) => {
                outside::log(terminal, &other, &text, [&names[0], &names[1]], criteria)
            }
            (Operand::Results(_), _) | (_, Operand::Results(_)) => {
                ensure!(
                    !is_any_scenario,
                    "a sweep's results are compared with another's; make those with `sweep --out FILE`"
                );
                ensure!(
                    criteria == Criteria::default(),
                    "results are compared by their figures; --phases and --tolerance go with runs"
                );
                results::print(terminal, names.each_ref().map(Path::new))
            }
            (a @ Operand::Table(_), b) | (a, b @ Operand::Table(_)) => {
                outside::table(terminal, [a, b], &names, criteria)
            }
            (a, b) => runs::print(terminal, &of_runs([a, b], criteria)?, &names),
        }
    }

    /// The two sides, and what to call them.
    fn operands(&self) -> Result<([Operand; 2], [String; 2])> {
        let SideOptions { mod_a, mod_b, set_a, set_b } = &self.sides;
        let side = |name: &str, mods: &[String], settings: &[(String, String)]| {
            let mut options = self.options.clone();
            options.mods.extend_from_slice(mods);
            options.settings.extend_from_slice(settings);
            let operand = Operand::open(name, &options)?;
            let is_scenario = matches!(operand, Operand::Scenario(_));
            ensure!(
                is_scenario || mods.is_empty() && settings.is_empty(),
                "{name} is compared as it is; options for one side go with a scenario"
            );
            let mut own = if is_scenario { options.mods } else { Vec::new() };
            own.extend(settings.iter().map(|(key, value)| format!("{key}={value}")));
            anyhow::Ok((
                operand,
                if own.is_empty() { name.to_owned() } else { format!("{name} with {}", own.join(", ")) },
            ))
        };
        let (first, (a, a_name)) = (&self.first, side(&self.first, mod_a, set_a)?);
        match (&self.second, a) {
            (None, Operand::Trace(_)) => bail!("{first} is a trace; name a second one to compare it with"),
            (None, Operand::Results(_)) => {
                bail!("{first} holds a sweep's results; name a second such file to compare it with")
            }
            (None, Operand::Table(_) | Operand::Log(_)) => bail!(
                "{first} is not a scenario; to hold it against one, write `tickloom diff SCENARIO {first}`"
            ),
            (None, Operand::Scenario(recipe)) if self.sides == SideOptions::default() => {
                ensure!(
                    !recipe.mods.is_empty(),
                    "there is nothing to compare `{first}` with; add `--mod MOD` or `--set-b KEY=VALUE`, or name two files"
                );
                Ok((
                    [Box::new(without_mods(&recipe)?), recipe].map(Operand::Scenario),
                    [first.clone(), a_name],
                ))
            }
            (second, a) => side(second.as_ref().unwrap_or(first), mod_b, set_b)
                .map(|(b, b_name)| ([a, b], [a_name, b_name])),
        }
    }
}

fn tolerance(text: &str) -> Result<f64, &'static str> {
    text.parse()
        .ok()
        .filter(|number| (0.0..=f64::MAX).contains(number))
        .ok_or("a tolerance is a number from 0 up, such as 1e-9")
}

/// Compares a recipe's run without and with its mods.
pub fn without_and_with(recipe: &Recipe) -> Result<Comparison> {
    of_runs(
        [without_mods(recipe)?, recipe.clone()].map(|recipe| Operand::Scenario(Box::new(recipe))),
        Criteria::default(),
    )
}

/// Compares scenarios or traces. A new run that fails is an error.
fn of_runs(operands: [Operand; 2], criteria: Criteria) -> Result<Comparison> {
    let [a, b] = operands;
    let (mut first, mut second) = (None, None);
    let comparison = compare::runs([a.ticks(&mut first)?, b.ticks(&mut second)?], criteria)?;
    for (side, run) in comparison.sides.iter().zip([first, second]) {
        if let (Some(Ending::Failed(message)), Some(_)) = (&side.summary.outcome.ending, run) {
            bail!("{message}");
        }
    }
    comparison.with_blame()
}
