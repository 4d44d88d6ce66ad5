//! Runs scenarios through the library.

use anyhow::Result;
use tickloom_run::{Event, Outcome, Recipe, Recording, Run, Setup};
use tickloom_world::Body;

/// A finished run with its events.
pub struct Played {
    pub run: Run,
    pub events: Vec<Event>,
    pub outcome: Outcome,
    pub digest: String,
}

impl Played {
    /// A run that must succeed, with all its events.
    #[track_caller]
    pub fn of(recipe: &Recipe) -> Self {
        Self::recording(recipe, Recording::everything().with_hook_calls(false)).unwrap()
    }

    pub fn recording(recipe: &Recipe, recording: Recording) -> Result<Self> {
        Self::finish(Setup::new(recipe)?.start(recording)?)
    }

    pub fn finish(mut run: Run) -> Result<Self> {
        let mut events = Vec::new();
        let outcome = run.finish(&mut |event| {
            events.push(event);
            Ok(())
        })?;
        Ok(Self { digest: run.digest()?, run, events, outcome })
    }

    /// The events of one kind.
    pub fn all(&self, kind: &str) -> Vec<&Event> {
        self.events.iter().filter(|event| event.is(kind)).collect()
    }

    /// The events of one kind that concern one entity.
    pub fn about<'a>(&'a self, entity: &'a str, kind: &'a str) -> impl DoubleEndedIterator<Item = &'a Event> {
        self.events.iter().filter(move |event| {
            event.is(kind) && event.entity.as_ref().is_some_and(|name| name.is_called(entity))
        })
    }

    /// The phases that any entity entered, with their ticks.
    pub fn all_phases(&self) -> Vec<(u64, &str)> {
        self.all("phase").into_iter().map(|event| (event.tick, event.text("to"))).collect()
    }

    pub fn phases<'a>(&'a self, entity: &'a str) -> Vec<(u64, &'a str)> {
        self.about(entity, "phase").map(|event| (event.tick, event.text("to"))).collect()
    }

    /// A field of an entity's body at the end of a tick.
    #[track_caller]
    pub fn body(&self, entity: &str, tick: u64, field: &str) -> f64 {
        let bodies = self.about(entity, "spawn").chain(self.about(entity, "body"));
        bodies.rev().find(|event| event.tick <= tick).unwrap().get(field).as_f64().unwrap()
    }

    #[track_caller]
    pub fn measure(&self, name: &str) -> f64 {
        self.outcome.answer.measures[name]
    }

    /// Looks in the timeline and the answer, however their lines are broken.
    #[track_caller]
    pub fn assert_says(&self, words: &str) {
        let said = self.all("say").into_iter().map(|event| event.text("text"));
        let lines: Vec<_> = said.chain(self.outcome.answer.lines.iter().map(String::as_str)).collect();
        let flow = |text: &str| Vec::from_iter(text.split_whitespace()).join(" ");
        assert!(flow(&lines.join(" ")).contains(&flow(words)), "no `{words}` in {lines:#?}");
    }

    /// An entity's body at the end of the run.
    pub fn last_body(&mut self, entity: &str) -> Body {
        self.run.world().entity(entity).unwrap().body
    }

    /// How many entities of a kind there are at the end of the run.
    pub fn count(&mut self, kind: &str) -> usize {
        self.run.world().entities().iter().filter(|entity| entity.name.kind.ends_with(kind)).count()
    }

    /// The name of a block at the end of the run.
    pub fn block(&mut self, cell: [i32; 3]) -> String {
        self.run.world().block(cell).unwrap().unwrap().name().replace("minecraft:", "")
    }
}

/// A bundled scenario with more TOML after it.
pub fn extended(name: &str, more: &str) -> Recipe {
    Recipe::from_text(name, &format!("{}\n{more}", Recipe::new(name).unwrap().scenario.text))
}
