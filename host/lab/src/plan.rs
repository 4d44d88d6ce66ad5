//! Whether a question is one run, a sweep or a search, and the command that asks the same.

use crate::request::{Request, given};
use anyhow::{Context, Result};
use std::ops::Range;
use tickloom_experiments::results::Settings;
use tickloom_experiments::search::Goal;
use tickloom_experiments::written;
use tickloom_reports::shell;
use tickloom_run::Recipe;
use tickloom_run::catalog::{self, Command, Outline};
use tickloom_run::internal::baseline;

/// What the page adds to the scenario's own `[sweep]` and `[search]`.
pub struct Plan {
    pub command: Command,
    pub varied: Settings,
    pub seeds: Option<Range<u64>>,
    /// For a sweep, the measure to show; for a search, the one to make best.
    pub measure: Option<String>,
    pub goal: Goal,
    pub can_search: bool,
}

impl Plan {
    pub fn new(request: &Request, recipe: &Recipe, outline: &Outline) -> Result<Self> {
        let own = |key: &str| outline.settings.iter().rfind(|(known, _)| known == key).map(|(_, text)| text);
        let (varied, aim) = (request.varied()?, written::aim(&outline.settings));
        let searches_in_one_run = own("search.by_mechanic").is_some_and(|text| text == "true");
        let command = match request.command().or(outline.question.as_ref().map(|question| question.command)) {
            Some(Command::Search) if searches_in_one_run && varied.is_empty() => Command::Run,
            command => command.unwrap_or_default(),
        };
        let mut measure = given(&request.measure).map(str::to_owned);
        let mut goal = Goal::Maximize;
        if command == Command::Search && (measure.is_some() || aim.is_none()) {
            let name = measure.or_else(|| own("sweep.measure").cloned());
            let name = name.context("say what makes settings good: choose a measure")?;
            goal = match aim {
                Some((own, goal)) if own == name => goal,
                _ => Goal::usual(catalog::lineup(recipe)?.measures().is_time(&name)),
            };
            measure = Some(name);
        }
        let can_search = !varied.is_empty() || own("search.vary").or(own("search.candidates")).is_some();
        Ok(Self { command, varied, seeds: request.seeds()?, measure, goal, can_search })
    }

    pub fn command_line(&self, recipe: &Recipe) -> String {
        let varied = self.varied.iter().map(|(key, values)| ("--vary", format!("{key}={values}")));
        let seeds = self.seeds.iter().map(|seeds| ("--seeds", format!("{seeds:?}")));
        let measure = self.measure.iter().map(|name| (self.measure_option(), name.clone()));
        match self.command {
            Command::Run if matches!(baseline(recipe), Ok(Some(_))) => shell::command("diff", recipe, []),
            Command::Run => shell::command("run", recipe, []),
            command => shell::command(command.name(), recipe, varied.chain(seeds).chain(measure)),
        }
    }

    /// The same as a scenario's settings.
    pub fn settings(&self) -> Settings {
        let table = self.command.name();
        let varied = Vec::from_iter(self.varied.iter().map(|(key, values)| format!("{key}={values}")));
        let seeds = self.seeds.iter().filter(|_| self.command == Command::Sweep);
        let settings = [
            ("vary", varied.join(" ")),
            (&self.measure_option()[2..], self.measure.clone().unwrap_or_default()),
        ];
        let settings = settings.into_iter().chain(seeds.map(|seeds| ("seeds", format!("{seeds:?}"))));
        let settings = settings.filter(|(_, text)| !text.is_empty() && self.command != Command::Run);
        settings.map(|(key, text)| (format!("{table}.{key}"), text)).collect()
    }

    /// The command for a scenario file that has all which a scenario can say.
    pub fn command_for_scenario(&self, recipe: &Recipe) -> String {
        let Recipe { seed, any_version, .. } = *recipe;
        let seeds = self.seeds.iter().filter(|_| self.command == Command::Search);
        let rest = Recipe { seed, any_version, ..Recipe::from_text("FILE", "") };
        shell::command(self.command.name(), &rest, seeds.map(|seeds| ("--seeds", format!("{seeds:?}"))))
    }

    fn measure_option(&self) -> &'static str {
        match (self.command, self.goal) {
            (Command::Search, Goal::Minimize) => "--minimize",
            (Command::Search, Goal::Maximize) => "--maximize",
            _ => "--measure",
        }
    }
}
