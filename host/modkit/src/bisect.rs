//! Finds the smallest set of mods that makes something go wrong.

use crate::test::{Test, parting};
use anyhow::{Result, bail, ensure};
use std::collections::{BTreeMap, BTreeSet};
use tickloom_experiments::compare;
use tickloom_plugins::Plugin;
use tickloom_run::internal::{with_only, without_mods};
use tickloom_run::{Ending, Error, Recipe, catalog};

/// Once no mod can be dropped from a set, this many more sets are tried in search of a smaller one.
const MAX_EXTRA_SETS: usize = 300;

/// Places in the list of suspects.
type Set = BTreeSet<usize>;

/// The mods that are to blame.
pub struct Culprits {
    /// Their ids, with those of the mods that they depend on.
    pub ids: Vec<String>,
    /// What goes wrong with just these.
    pub symptom: String,
    /// Whether every smaller set was tried. If not, still none of these can be left out.
    pub is_smallest: bool,
    /// How many mods there were to choose from.
    pub suspects: usize,
    /// How many sets were run.
    pub runs: usize,
}

/// Searches `suspects`, which are among the recipe's added plugins, for the fewest that make the test
/// fail, or with no test, make the run part from vanilla. `None` if all of them together do not.
/// `progress` gets the size of each set that is about to run.
pub fn bisect(
    recipe: &Recipe,
    suspects: &[Plugin],
    test: Option<&Test>,
    progress: &mut dyn FnMut(usize),
) -> Result<Option<Culprits>> {
    catalog::lineup(recipe)?;
    let mut suspects = suspects.to_vec();
    suspects.sort_by(|a, b| a.id().cmp(b.id()));
    suspects.dedup_by_key(|plugin| plugin.hash());
    ensure!(!suspects.is_empty(), "there are no mods to search; add `--mod FOLDER`");
    let (added, vanilla) = (catalog::load_mods(recipe)?, without_mods(recipe)?);
    let symptom = |set: &Set| {
        progress(set.len());
        let is_kept = |plugin: &Plugin| {
            suspects.iter().position(|it| it.id() == plugin.id()).is_none_or(|index| set.contains(&index))
        };
        let recipe = with_only(recipe, &added, is_kept)?;
        match test {
            Some(test) => Ok(test.failures(&recipe, None, &mut Vec::new())?.into_iter().next()),
            None => departure(&vanilla, &recipe),
        }
    };
    let needs = suspects.iter().map(|plugin| {
        let provider = |id: &String| suspects.iter().position(|it| it.manifest().version_as(id).is_some());
        plugin.manifest().depends.keys().filter_map(provider).collect()
    });
    let mut search = Search { needs: needs.collect(), symptom, known: BTreeMap::new() };
    let Some((set, is_smallest)) = search.smallest()? else { return Ok(None) };
    Ok(Some(Culprits {
        ids: set.iter().map(|&index| suspects[index].id().to_owned()).collect(),
        runs: search.known.len(),
        symptom: search.known.remove(&set).flatten().unwrap_or_default(),
        is_smallest,
        suspects: suspects.len(),
    }))
}

fn departure(vanilla: &Recipe, recipe: &Recipe) -> Result<Option<String>> {
    let comparison = match compare::recipes(vanilla, recipe) {
        Err(error) if Error::fault_in(&error).is_some() => return Ok(Some(format!("{error:#}"))),
        comparison => comparison?,
    };
    Ok(match &comparison.sides[1].summary.outcome.ending {
        Some(Ending::Failed(message)) => Some(message.clone()),
        _ => comparison.divergence.map(|divergence| parting(&divergence, "vanilla")),
    })
}

struct Search<F> {
    /// For each suspect, those that it cannot load without.
    needs: Vec<Vec<usize>>,
    symptom: F,
    known: BTreeMap<Set, Option<String>>,
}

impl<F: FnMut(&Set) -> Result<Option<String>>> Search<F> {
    /// A guilty set, and whether it is known that none is smaller.
    fn smallest(&mut self) -> Result<Option<(Set, bool)>> {
        let mut guilty: Set = (0..self.needs.len()).collect();
        if !self.is_guilty(&guilty)? {
            return Ok(None);
        }
        if self.is_guilty(&Set::new())? {
            let symptom = self.known[&Set::new()].as_deref().unwrap_or_default();
            bail!("it goes wrong with none of these mods, so mend that first: {symptom}");
        }
        // Drops halves, then quarters and so on. Single mods go round again until none can be dropped.
        let mut size = guilty.len();
        loop {
            size = size.min(guilty.len()).div_ceil(2);
            let before = guilty.clone();
            for part in Vec::from_iter(before.iter().copied()).chunks(size) {
                let rest = self.completed(guilty.iter().copied().filter(|index| !part.contains(index)));
                if self.is_guilty(&rest)? {
                    guilty = rest;
                }
            }
            if size == 1 && guilty == before {
                break;
            }
        }
        // Another, smaller set may do the same harm.
        let (mut sets, mut tried) = (vec![Vec::new()], 0);
        for size in 1.. {
            let extend = |set: &Vec<usize>| {
                let next = set.last().map_or(0, |last| last + 1)..self.needs.len();
                next.map(|index| [&set[..], &[index]].concat()).collect::<Vec<_>>()
            };
            sets = sets.iter().flat_map(extend).collect();
            tried += sets.len();
            if size >= guilty.len() || tried > MAX_EXTRA_SETS {
                let is_smallest = size >= guilty.len();
                return Ok(Some((guilty, is_smallest)));
            }
            for set in &sets {
                let set = self.completed(set.iter().copied());
                if set.len() < guilty.len() && self.is_guilty(&set)? {
                    guilty = set;
                }
            }
        }
        unreachable!("the sets outgrow the guilty one")
    }

    /// With all that they depend on.
    fn completed(&self, indices: impl Iterator<Item = usize>) -> Set {
        let (mut waiting, mut set) = (Vec::from_iter(indices), Set::new());
        while let Some(index) = waiting.pop() {
            if set.insert(index) {
                waiting.extend(&self.needs[index]);
            }
        }
        set
    }

    fn is_guilty(&mut self, set: &Set) -> Result<bool> {
        if !self.known.contains_key(set) {
            self.known.insert(set.clone(), (self.symptom)(set)?);
        }
        Ok(self.known[set].is_some())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The result and the number of runs, where each of `causes` does harm when it is whole.
    fn search(needs: Vec<Vec<usize>>, causes: &[&[usize]]) -> (Vec<usize>, bool, usize) {
        let symptom = |set: &Set| {
            assert!(set.iter().all(|&index| needs[index].iter().all(|needed| set.contains(needed))));
            Ok(causes.iter().any(|cause| cause.iter().all(|index| set.contains(index))).then(String::new))
        };
        let mut search = Search { needs: needs.clone(), symptom, known: BTreeMap::new() };
        let (set, is_smallest) = search.smallest().unwrap().unwrap();
        (set.into_iter().collect(), is_smallest, search.known.len())
    }

    #[test]
    fn one_of_fifty_takes_few_runs() {
        for guilty in 0..50 {
            let (found, is_smallest, runs) = search(vec![vec![]; 50], &[&[guilty]]);
            assert_eq!((found, is_smallest), (vec![guilty], true));
            assert!(runs <= 14, "{runs} runs for {guilty}");
        }
    }

    #[test]
    fn one_mod_wins_over_three_that_do_the_same() {
        for single in [0, 19] {
            assert_eq!(search(vec![vec![]; 20], &[&[3, 9, 15], &[single]]).0, [single]);
        }
    }

    #[test]
    fn a_mod_brings_what_it_depends_on() {
        assert_eq!(search(vec![vec![], vec![3], vec![], vec![0]], &[&[1]]).0, [0, 1, 3]);
    }

    #[test]
    fn says_when_smaller_sets_are_too_many_to_try() {
        let (found, is_smallest, _) = search(vec![vec![]; 50], &[&[1, 20, 41]]);
        assert_eq!((found, is_smallest), (vec![1, 20, 41], false));
    }
}
