//! A scenario's events.

use crate::Recipe;
use crate::action::{Action, commands, find, read_all};
use crate::scenario::WrittenEvent;
use crate::settings::{Given, HOST, Location};
use crate::waiting::{Condition, MAX_WAITING, Waiting};
use anyhow::Result;
use std::collections::{BTreeMap, BTreeSet};
use tickloom_manifest::text::{nearest_name, suggest};
use tickloom_plugins::Lineup;
use tickloom_stage::Awaited;

/// The keys of an event that are a command's, if it has an argument of that name.
const SHARED_KEYS: [&str; 4] = ["when", "times", "gap", "spread"];

/// A scenario's events.
#[derive(Clone, Debug, Default)]
pub(crate) struct Script {
    /// In the order of their ticks.
    pub timed: Vec<Scripted>,
    pub waiting: Vec<Waiting>,
}

impl Script {
    pub fn actions(&self) -> impl Iterator<Item = &Action> {
        self.timed.iter().map(|it| &it.action).chain(self.waiting.iter().map(|it| &it.action))
    }

    pub fn awaited(&self) -> Awaited {
        let mut awaited = Awaited::default();
        self.waiting.iter().for_each(|waiting| waiting.condition.add_to(&mut awaited));
        awaited
    }

    fn add(&mut self, recipe: &Recipe, lineup: &Lineup, event: &WrittenEvent) -> Result<()> {
        let whole = Location::File { key: event.span.clone(), value: event.span.clone() };
        let name = event.keys.iter().find(|given| given.key == "do");
        let name =
            name.and_then(|given| given.read(recipe, &HOST.timing["do"]).ok()).map(|it| it.to_string());
        let name = name.as_deref().and_then(|name| name.rsplit('.').next());
        let is_argument = |key: &str| {
            SHARED_KEYS.contains(&key)
                && commands(lineup).any(|found| Some(found.1) == name && found.2.arguments.contains_key(key))
        };
        let is_timing = |given: &Given| HOST.timing.contains_key(&given.key) && !is_argument(&given.key);
        let (timing, arguments): (Vec<_>, Vec<_>) = event.keys.iter().cloned().partition(is_timing);
        let given = |key: &str| timing.iter().find(|given| given.key == key);
        let missing = |keys: &[&str]| {
            let misspelt = arguments.iter().find(|given| nearest_name(&given.key, keys).is_some());
            misspelt.map_or_else(
                || whole.error(recipe, format!("the event needs `{}`", keys.join("` or `"))),
                |given| given.unknown(recipe, "key", keys),
            )
        };
        let moment = given("when").or(given("tick")).ok_or_else(|| missing(&["tick", "when"]))?;
        let command = given("do").ok_or_else(|| missing(&["do"]))?;
        let values = read_all(recipe, &timing, HOST.timing.iter(), &whole)?;
        let number = |key| find(&values, key).as_i64().unwrap_or(0);
        let refuse = |given: &Given, cause: &str| given.location.error(recipe, cause);
        let (spread, least) = (number("spread"), number("delay") - number("spread"));
        let action =
            || Action::new(recipe, lineup, &find(&values, "do").to_string(), &command.location, &arguments);

        let (condition, least) = if moment.key == "when" {
            if let Some(tick) = given("tick") {
                return Err(refuse(
                    tick,
                    "an event has `tick` or `when`; for both, add `and tick N` to the condition",
                ));
            }
            let condition = Condition::parse(&find(&values, "when").to_string(), lineup);
            let too_early = |_| {
                refuse(moment, "the event could come before its condition; `delay` must be at least `spread`")
            };
            (condition.map_err(|cause| refuse(moment, &cause))?, u64::try_from(least).map_err(too_early)?)
        } else {
            if let Some(key) = given("times").or(given("gap")) {
                return Err(refuse(key, "this needs `when` in place of `tick`"));
            }
            let tick = u64::try_from(number("tick").saturating_add(least)).ok().filter(|&tick| tick > 0);
            let tick = tick.ok_or_else(|| refuse(moment, "with its delay the event comes before tick 1"))?;
            if spread == 0 {
                self.timed.push(Scripted { tick, action: action()?, location: command.location.clone() });
                return Ok(());
            }
            (Condition::at(tick - 1), 0)
        };
        if self.waiting.len() == MAX_WAITING {
            return Err(refuse(
                moment,
                &format!("at most {MAX_WAITING} events can wait; let one come several `times`"),
            ));
        }
        self.waiting.push(Waiting {
            condition,
            delay: (least, least + 2 * spread as u64),
            times: number("times") as u64,
            gap: number("gap") as u64,
            action: action()?,
            locations: [command.location.clone(), moment.location.clone()],
        });
        Ok(())
    }
}

/// An event at a fixed tick.
#[derive(Clone, Debug)]
pub(crate) struct Scripted {
    pub tick: u64,
    pub action: Action,
    pub location: Location,
}

/// Checks the events, with `events.NAME.KEY` settings applied, and puts them in order.
pub(crate) fn resolve(
    recipe: &Recipe,
    lineup: &Lineup,
    events: &[WrittenEvent],
    changes: &[Given],
) -> Result<Script> {
    let name_of = |event: &WrittenEvent| {
        let name = event.keys.iter().find(|given| given.key == "name")?;
        Some(name.read(recipe, &HOST.timing["name"]).ok()?.to_string())
    };
    let names: BTreeSet<_> = events.iter().filter_map(name_of).collect();
    let mut by_name = BTreeMap::<_, BTreeMap<_, _>>::new();
    for change in changes {
        let (name, key) = change.key["events.".len()..].rsplit_once('.').unwrap_or_default();
        if !names.contains(name) && change.location != Location::SavedRun {
            let cause =
                format!("no event of the scenario has `name = \"{name}\"`; {}", suggest(name, &names));
            return Err(change.location.error(recipe, cause));
        }
        by_name.entry(name).or_default().insert(key, Given { key: key.to_owned(), ..change.clone() });
    }
    let mut script = Script::default();
    for event in events {
        let Some(changes) = name_of(event).and_then(|name| by_name.get(name.as_str())) else {
            script.add(recipe, lineup, event)?;
            continue;
        };
        let kept = event.keys.iter().filter(|given| !changes.contains_key(given.key.as_str()));
        let keys = kept.chain(changes.values()).cloned().collect();
        script.add(recipe, lineup, &WrittenEvent { span: event.span.clone(), keys })?;
    }
    script.timed.sort_by_key(|scripted| scripted.tick);
    Ok(script)
}
