//! The dragon as users meet it: scenarios, mods, saves, and the rules that no recording covers.

mod mods;
mod rules;
mod saves;
mod scenarios;

use anyhow::Result;
use std::fs::File;
use std::path::Path;
use tempfile::TempDir;
use tickloom_run::{Event, Outcome, Recipe, Recording, Run, Setup};

/// A finished run with all that it recorded.
struct Played {
    run: Run,
    outcome: Outcome,
    events: Vec<Event>,
}

impl Played {
    fn of(recipe: Recipe) -> Result<Self> {
        let (mut run, mut events) = (Setup::new(&recipe)?.start(Recording::everything())?, Vec::new());
        let outcome = run.finish(&mut |event| {
            events.push(event);
            Ok(())
        })?;
        Ok(Self { run, outcome, events })
    }

    fn all(&self, kind: &str) -> Vec<&Event> {
        self.events.iter().filter(|event| event.is(kind)).collect()
    }

    fn phases(&self) -> Vec<(u64, &str)> {
        self.all("phase").into_iter().map(|event| (event.tick, event.text("to"))).collect()
    }

    fn measure(&self, name: &str) -> f64 {
        self.outcome.answer.measures[name]
    }

    #[track_caller]
    fn assert_says(&self, words: &str) {
        let said = self.all("say").into_iter().map(|event| event.text("text"));
        let lines: Vec<_> = said.chain(self.outcome.answer.lines.iter().map(String::as_str)).collect();
        assert!(lines.iter().any(|line| line.contains(words)), "no `{words}` in {lines:#?}");
    }

    fn body(&mut self, kind: &str) -> tickloom_run::world::Body {
        self.run.stage().roster().into_iter().find(|(name, ..)| name.to_string() == kind).unwrap().1
    }

    fn block(&mut self, cell: [i32; 3]) -> String {
        self.run.stage().terrain().block(cell).unwrap().name().replace("minecraft:", "")
    }
}

fn perch() -> Recipe {
    Recipe::new("perch").unwrap()
}

fn until(ticks: u64, recipe: Recipe) -> Recipe {
    Recipe { ticks: Some(ticks), ..recipe }
}

/// Flat ground with a fountain at y = 62, and whatever `rest` adds to `[world]`.
fn scene(ticks: u64, rest: &str) -> Recipe {
    let ground = "layers = [{ block = 'end_stone', from = 0, to = 62 }]";
    let text =
        format!("plugins = ['dragon']\ndimension = 'end'\nstop.ticks = {ticks}\n[world]\n{ground}\n{rest}");
    Recipe::from_text("scene", &text)
}

/// A dragon on the fountain, facing north.
fn perched(tags: &str) -> String {
    format!(
        "entities = [{{ kind = 'minecraft:ender_dragon', pos = [0.5, 66, 0.5], health = 200, tags = {{ {tags} }} }}]"
    )
}

fn unpacked_snapshot() -> Result<TempDir> {
    let archive =
        Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/recordings/dragon/snapshot/seed-1-tick-300.tar.gz");
    let folder = TempDir::new()?;
    tar::Archive::new(flate2::read::GzDecoder::new(File::open(archive)?)).unpack(&folder)?;
    Ok(folder)
}

fn failure(recipe: Recipe) -> String {
    format!("{:#}", Played::of(recipe).err().expect("the run fails"))
}
