//! The spawner as farm designers meet it: scenarios, settings, mods, saves, and the rules that no recording covers.

mod mods;
mod rules;
mod saves;
mod scenarios;
mod settings;

use anyhow::Result;
use std::io::{Write, stderr};
use std::path::Path;
use tickloom_run::{Outcome, Recipe, Recording, Run, Setup, ignore};

/// Endless stone at midnight, with the player a little above it.
const FLATS: &str = r#"
plugins = ["spawning"]
[stop]
ticks = 100
[world]
day_time = 18000
rules.doDaylightCycle = false
players = [{ pos = [8.5, 30, 8.5] }]
layers = [{ block = "stone", from = 0, to = 4 }]
"#;

struct Played {
    run: Run,
    outcome: Outcome,
}

impl Played {
    fn of(recipe: Recipe) -> Result<Self> {
        let mut run = Setup::new(&recipe)?.start(Recording::text())?;
        Ok(Self { outcome: run.finish(&mut ignore)?, run })
    }

    fn measure(&self, name: &str) -> f64 {
        self.outcome.answer.measures[name]
    }

    #[track_caller]
    fn assert_says(&self, words: &str) {
        let lines = self.outcome.answer.lines.join("\n");
        assert!(
            Vec::from_iter(lines.split_whitespace()).join(" ").contains(words),
            "no `{words}` in\n{lines}"
        );
    }

    fn count(&mut self, kind: &str) -> usize {
        self.run.stage().roster().iter().filter(|(name, ..)| name.kind.ends_with(kind)).count()
    }
}

/// Adds settings written as `KEY=VALUE`, with `;` between them.
fn set(recipe: Recipe, settings: &str) -> Recipe {
    let pairs = settings.split(';').filter_map(|setting| setting.trim().split_once('='));
    pairs.fold(recipe, |recipe, (key, value)| recipe.with_setting(key, value))
}

fn bundled(name: &str, ticks: u64, settings: &str) -> Recipe {
    set(Recipe { ticks: Some(ticks), ..Recipe::new(name).unwrap() }, settings)
}

/// `more` goes on from `[world]`.
fn flats(more: &str, settings: &str) -> Recipe {
    set(Recipe::from_text("flats", &format!("{FLATS}{more}")), settings)
}

/// A real save, which the project does not keep.
fn on_save(scenario: &str, save: &str, ticks: u64, settings: &str) -> Option<Recipe> {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/saves").join(save);
    if !path.exists() {
        // `eprintln!` would be swallowed.
        writeln!(stderr(), "skipped: there is no {}", path.display()).ok();
    }
    path.exists().then(|| bundled(scenario, ticks, settings).with_world(path))
}

#[track_caller]
fn assert_refused(recipe: Recipe, words: &str) {
    let message = format!("{:#}", Played::of(recipe).err().expect("the run is refused"));
    assert!(message.contains(words), "no `{words}` in\n{message}");
}
