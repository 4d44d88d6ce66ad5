//! A scenario that is ready to be run under any of the varied settings.

use super::throttle::Throttle;
use super::vary::{Spacing, ranges_in_ticks, read_values};
use crate::results::{Axis, MOD, NO_MOD, Row, Settings, Values, mods, recipe_for};
use anyhow::{Context, Result, anyhow, bail, ensure};
use std::collections::{BTreeMap, BTreeSet};
use tickloom_manifest::text::suggest;
use tickloom_manifest::{Measures, Type, find_by_pattern};
use tickloom_plugins::Plugin;
use tickloom_run::internal::{Footing, Options, with_only};
use tickloom_run::{Ending, Error, Recipe, Recording, Run, Setup, Topic, catalog, ignore};

fn unobserved(recipe: &Recipe) -> Result<Setup> {
    Ok(Setup::with_options(recipe, Options { no_default_observers: true, ..Options::default() })?)
}

pub(crate) struct Subject {
    /// One for each value of the axis `mod`, or else just one.
    pub setups: Vec<(String, Setup)>,
    /// The scenario with none of the varied mods, where that is wanted and is not among the setups.
    baseline: Option<Setup>,
    moves_player: bool,
    /// Whether the world stands elsewhere, or under other rules, in some settings.
    moves_world: bool,
    throttle: Throttle,
}

/// What an experiment says about its setting.
pub(crate) struct Preface {
    /// Where the world and the player came from, and what was assumed.
    pub notes: Vec<String>,
    /// Something that spoils the answer, to be heard before the wait.
    pub warning: Option<String>,
}

/// The setup that a thread used last, which the next run is likely to need too.
#[derive(Default)]
pub(crate) struct Latest(Option<(u64, Result<Setup, String>)>);

impl Subject {
    /// `varied` holds keys, each with the text after its `=`.
    pub fn new(recipe: &Recipe, varied: &[(String, String)]) -> Result<Self> {
        let mut keys = BTreeSet::new();
        for (key, _) in varied {
            ensure!(keys.insert(key), "`{key}` is varied twice; give all its values in one --vary");
        }
        let choices = match varied.iter().find(|(key, _)| key == MOD) {
            Some((_, text)) => {
                read_values(text, Spacing::Whole).with_context(|| format!("--vary mod={text}"))?
            }
            None => Values::List(vec![NO_MOD.to_owned()]),
        };
        let set_up = |choice: String| {
            if let Some(fixed) = mods(&choice).find(|name| recipe.mods.iter().any(|fixed| fixed == name)) {
                bail!("`{fixed}` is both varied and always loaded; leave out --mod {fixed}");
            }
            let recipe = recipe_for(recipe, &[(MOD.to_owned(), choice.clone())], recipe.seed);
            // A world may have no player but the one that each run places.
            let setup = unobserved(&recipe).or_else(|error| {
                match varied.iter().find(|(key, _)| key == "player.pos") {
                    Some((key, text)) => {
                        unobserved(&recipe.with_setting(key, read_values(text, Spacing::Whole)?.get(0)))
                    }
                    None => Err(error),
                }
            });
            Ok((choice, setup?))
        };
        Ok(Self {
            setups: (0..choices.count()).map(|index| set_up(choices.get(index))).collect::<Result<_>>()?,
            baseline: None,
            throttle: Throttle::default(),
            moves_world: keys.iter().any(|key| tickloom_run::internal::PLACE_KEYS.contains(&key.as_str())),
            moves_player: keys.iter().any(|key| key.starts_with("player.pos")),
        })
    }

    /// Makes empty settings stand for the scenario with none of the varied mods.
    pub fn with_baseline(self, recipe: &Recipe) -> Result<Self> {
        if self.setups.iter().any(|(choice, _)| choice == NO_MOD) {
            return Ok(self);
        }
        let (fixed, first) = (catalog::load_mods(recipe)?, self.plain().recipe());
        let is_fixed = |plugin: &Plugin| fixed.iter().any(|it| it.id() == plugin.id());
        let baseline = unobserved(&with_only(&first, &catalog::load_mods(&first)?, is_fixed)?)?;
        Ok(Self { baseline: Some(baseline), ..self })
    }

    /// The setup with nothing varied, under the first choice of mods.
    pub fn plain(&self) -> &Setup {
        &self.setups[0].1
    }

    /// The measures under every choice of mods.
    pub fn measures(&self) -> Measures {
        self.setups.iter().fold(Measures::default(), |all, (_, setup)| all.with(setup.measures()))
    }

    /// Reads and checks the axes. `spacing` is for settings that take fractions.
    pub fn axes(&self, varied: &[(String, String)], spacing: Spacing) -> Result<Vec<Axis>> {
        let read = |(key, text): &(String, String)| {
            let kind = self.plain().declaration(key).map(|declared| declared.kind);
            let takes_fractions =
                kind.map_or(text.replace("..", "").contains('.'), |kind| kind == Type::Float);
            let values = match kind {
                Some(Type::Ticks) => {
                    ranges_in_ticks(text).and_then(|text| read_values(&text, Spacing::Whole))
                }
                _ => read_values(text, if takes_fractions { spacing } else { Spacing::Whole }),
            };
            let axis =
                Axis { key: key.clone(), values: values.with_context(|| format!("--vary {key}={text}"))? };
            let hint = match kind {
                Some(Type::Numbers) if !text.contains([';', '[']) => format!(
                    "\nTo vary a list, put `;` between whole lists, as in '{key}=1,2,3;4,5,6', or vary one number, as in {key}.x=0..10."
                ),
                _ => String::new(),
            };
            self.check(&axis).map_err(|error| anyhow!("{error:#}{hint}"))?;
            Ok(axis)
        };
        varied.iter().map(read).collect()
    }

    fn check(&self, Axis { key, values }: &Axis) -> Result<()> {
        let indices = match values {
            _ if key == MOD => Vec::new(),
            Values::List(_) => (0..values.count()).collect(),
            Values::Steps { count, .. } => vec![0, 1.min(count - 1), count - 1],
        };
        for index in indices {
            for (_, setup) in &self.setups {
                setup.with_settings_after("--vary", &[(key, values.get(index))])?;
            }
        }
        Ok(())
    }

    pub fn check_measure(&self, name: &str) -> Result<()> {
        let plugins = || self.setups.iter().flat_map(|(_, setup)| setup.lineup().plugins());
        let declares = |plugin: &Plugin| {
            let unqualified = name.strip_prefix(plugin.id()).and_then(|rest| rest.strip_prefix('.'));
            [name]
                .into_iter()
                .chain(unqualified)
                .any(|name| find_by_pattern(&plugin.manifest().measures, name).is_some())
        };
        let declared = || BTreeSet::from_iter(plugins().flat_map(|plugin| plugin.manifest().measures.keys()));
        ensure!(plugins().any(declares), "no plugin has the measure `{name}`; {}", suggest(name, declared()));
        Ok(())
    }

    /// As [`Self::check_measure`], but for a name that [`Row::measure`] will get.
    pub fn check_figure(&self, name: &str) -> Result<()> {
        if name == "ticks" { Ok(()) } else { self.check_measure(name) }
    }

    pub fn setup(&self, settings: &[(String, String)]) -> Result<Setup> {
        let (choice, rest): (Vec<_>, Vec<_>) =
            settings.iter().map(|(key, value)| (key, value)).partition(|(key, _)| *key == MOD);
        let choice = choice.first().map_or(NO_MOD, |(_, value)| value.as_str());
        let chosen = self.setups.iter().find(|(name, _)| name == choice).map(|(_, setup)| setup);
        Ok(chosen.or(self.baseline.as_ref()).unwrap_or(self.plain()).with_settings(&rest)?)
    }

    /// Makes one run. `settings` is called only if the group is not the latest one.
    /// A run that fails is a row like any other. The only error is a shortage of the host.
    pub fn run(
        &self,
        latest: &mut Latest,
        group: u64,
        seed: u64,
        settings: impl FnOnce() -> Settings,
    ) -> Result<Row> {
        latest.0.take_if(|(number, _)| *number != group);
        let set_up = || (group, self.setup(&settings()).map_err(|error| format!("{error:#}")));
        let setup = &latest.0.get_or_insert_with(set_up).1;
        self.throttle.run(|| {
            let (measures, phases, notes) = (BTreeMap::new(), BTreeMap::new(), Vec::new());
            let mut row = Row {
                group,
                seed,
                ticks: 0,
                ending: Ending::LastTick,
                is_stranded: false,
                measures,
                phases,
                notes,
            };
            match setup.as_ref().map(|setup| self.play(setup, &mut row)) {
                Ok(Ok(())) => {}
                Ok(Err(error)) if Error::is_shortage(&error) => return Err(error),
                Ok(Err(error)) => row.ending = Ending::Failed(format!("{error:#}")),
                Err(message) => row.ending = Ending::Failed(message.clone()),
            }
            Ok(row)
        })
    }

    fn play(&self, setup: &Setup, row: &mut Row) -> Result<()> {
        let mut run = setup.start_seeded(row.seed, Recording::default())?.without_logged_warnings();
        row.is_stranded = self.strands_player(&mut run)?;
        let outcome = run.finish(&mut ignore);
        row.ticks = run.tick();
        let outcome = outcome?;
        row.notes = run.closing_notes(&outcome)?;
        row.ending = outcome.ending.unwrap_or(Ending::LastTick);
        (row.measures, row.phases) = (outcome.answer.measures, outcome.phases);
        Ok(())
    }

    /// `run` has just started.
    pub fn preface(&self, run: &mut Run) -> Result<Preface> {
        let mut notes = run.notes()?;
        // An experiment says for itself which seeds it has, and where it puts the player.
        notes
            .retain(|note| !(note.topic == Topic::Seeds || note.topic == Topic::Player && self.moves_player));
        let notes = Vec::from_iter(notes.into_iter().map(|note| match note.topic {
            Topic::World if self.moves_world => format!("In the first setting: {}", note.text),
            _ => note.text,
        }));
        let is_buried = !self.moves_player && run.footing()? == Some(Footing::Buried);
        let warning =
            is_buried.then(|| "The runs begin with the player inside a block; see player.pos.".to_owned());
        Ok(Preface { notes, warning })
    }

    /// The fuel of one run of the scenario as it is, as far as that gets.
    pub fn work(&self, seed: u64) -> u64 {
        self.plain().start_seeded(seed, Recording::default()).map_or(0, |run| {
            let mut run = run.without_logged_warnings();
            run.finish(&mut ignore).ok();
            run.fuel_burnt()
        })
    }

    /// Whether these settings put the player where nobody can stand.
    pub fn is_stranded(&self, settings: &[(String, String)], seed: u64) -> Result<bool> {
        if !self.moves_player {
            return Ok(false);
        }
        let look =
            || self.strands_player(&mut self.setup(settings)?.start_seeded(seed, Recording::default())?);
        // Any other failure comes again in the run, which counts it.
        self.throttle
            .run(look)
            .or_else(|error| if Error::is_shortage(&error) { Err(error) } else { Ok(false) })
    }

    fn strands_player(&self, run: &mut Run) -> Result<bool> {
        Ok(self.moves_player && run.footing()?.is_some_and(|it| it != Footing::Standing))
    }
}
