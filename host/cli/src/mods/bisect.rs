//! `tickloom mod bisect`

use crate::json::plugins as json;
use crate::options::RunOptions;
use crate::terminal::Terminal;
use crate::verdict::Verdict;
use anyhow::{Result, ensure};
use clap::Args;
use indicatif::ProgressBar;
use std::path::{self, Path};
use tickloom_modkit::Culprits;
use tickloom_modkit::test::Test;
use tickloom_run::{Recipe, catalog};

const EXAMPLES: &str = "\
Examples:
  tickloom mod bisect perch --mod mods                     Which mods make the run part from vanilla?
  tickloom mod bisect --test tests/effect.toml --mod mods  Which make this test fail?

The exit code is 1 if some mods are to blame, and 0 if nothing goes wrong even with all of them.";

/// Find the fewest mods that make a run part from vanilla, or a test fail
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// A scenario file, or the name of a bundled one
    #[arg(required_unless_present = "test", conflicts_with = "test")]
    scenario: Option<String>,
    /// A file as for `mod test`. The mods that it runs by itself are always loaded
    #[arg(long, value_name = "FILE")]
    test: Option<String>,
    #[command(flatten)]
    options: RunOptions,
}

impl Arguments {
    pub fn execute(self, terminal: &mut Terminal) -> Result<Verdict> {
        terminal.outlives_reader = true;
        let test = self.test.as_deref().map(|file| Test::read(Path::new(file))).transpose()?;
        let (recipe, suspects) = match &test {
            Some(test) => {
                let only_mods = RunOptions { mods: self.options.mods.clone(), ..RunOptions::default() };
                ensure!(self.options == only_mods, "a test says how it is run; only --mod goes with --test");
                crate::options::build_projects(&only_mods.mods)?;
                // The test's own paths count from its folder, and these from here.
                let locate = |name: String| match Path::new(&name).exists() || name.contains(['/', '.']) {
                    true => anyhow::Ok(path::absolute(name)?.display().to_string()),
                    false => Ok(name),
                };
                let mods: Vec<_> = only_mods.mods.into_iter().map(locate).collect::<Result<_>>()?;
                let suspects = catalog::load_mods(&Recipe { mods: mods.clone(), ..test.recipe.clone() })?;
                (Recipe { mods: [test.recipe.mods.clone(), mods].concat(), ..test.recipe.clone() }, suspects)
            }
            None => {
                let recipe = self.options.recipe(&self.scenario.unwrap_or_default())?;
                let suspects = catalog::load_mods(&recipe)?;
                (recipe, suspects)
            }
        };
        let spinner = ProgressBar::new_spinner();
        let mut progress = |size| spinner.set_message(format!("Trying {size} of {} mods", suspects.len()));
        let found = tickloom_modkit::bisect(&recipe, &suspects, test.as_ref(), &mut progress);
        spinner.finish_and_clear();
        let found = found?;
        print(terminal, found.as_ref())?;
        Ok(if found.is_some() { Verdict::Different } else { Verdict::Fine })
    }
}

fn print(terminal: &mut Terminal, found: Option<&Culprits>) -> Result<()> {
    let Some(Culprits { ids, symptom, is_smallest, suspects, runs }) = found else {
        return match terminal.json {
            true => terminal.json(&json::Bisection::default()),
            false => terminal.line("Nothing goes wrong, even with all of the mods."),
        };
    };
    if terminal.json {
        let found = Some(json::Symptom { symptom, is_smallest: *is_smallest, runs: *runs });
        return terminal.json(&json::Bisection { mods: ids, found });
    }
    let together = if ids.len() == 1 { "alone" } else { "together" };
    terminal.line(format!("With `{}` {together}, {symptom}", ids.join("` and `")))?;
    terminal.line(if *is_smallest {
        format!("No smaller set of the {suspects} mods does that. It took {runs} runs.")
    } else {
        format!("None of these can be left out. In {runs} runs, not every smaller set of the {suspects} mods was tried.")
    })
}
