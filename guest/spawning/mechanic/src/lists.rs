//! Spawn lists: who owns them, what the settings make of them, and picking from them.

use crate::categories::{CATEGORIES, NAMES};
use crate::sites::Site;
use crate::world::biomes::{self, BIOMES, STRUCTURES};
use tickloom_farm::config::MONSTERS;
use tickloom_farm::lists::{Replacements, Weighed, Weights};
use tickloom_farm::mob_types::{MobTypes, SpeciesIndex};
use tickloom_farm::text::suggestion;
use tickloom_sdk::{Problem, Random, Result};
use tickloom_spawning::{Category, Entry, Habitat};

pub fn read_replacements() -> Result<Replacements> {
    let replacements = Replacements::read(&NAMES, find_owner)?;
    match replacements.0.iter().find(|list| list.entries.iter().any(|entry| entry.pack.is_some())) {
        Some(list) => Err(Problem::with_setting(
            &list.setting,
            "in 1.8 all packs have one size; leave the sizes out, and set spawning.pack_size",
        )),
        None => Ok(replacements),
    }
}

fn find_owner(typed: &str, category: usize) -> std::result::Result<&'static str, String> {
    let structures = STRUCTURES.iter().map(|structure| structure.0);
    match (structures.clone().find(|name| *name == typed), biomes::find(typed)) {
        (Some(name), _) if category == MONSTERS => Ok(name),
        (Some(name), _) => {
            Err(format!("a {name} has only a monster list; change the list of its biome instead"))
        }
        (_, Some(index)) => Ok(BIOMES[usize::from(BIOMES[index].owner)].name),
        (None, None) => {
            let known = BIOMES.iter().map(|biome| biome.name).chain(structures).chain(["all"]);
            Err(format!("1.8 has no biome or structure `{typed:.50}`; {}", suggestion(typed, known)))
        }
    }
}

/// The game's list, or what replaces it.
pub fn vanilla_list(replacements: &Replacements, owner: &str, category: Category) -> Vec<Entry> {
    let structure = STRUCTURES.iter().find(|structure| structure.0 == owner && category == Category::Monster);
    let biome = BIOMES.iter().find(|biome| biome.name == owner);
    if let Some(entries) = replacements.of(owner, biome.is_some(), category as usize) {
        return entries.iter().map(|entry| Entry { mob: entry.mob.clone(), weight: entry.weight }).collect();
    }
    let listed = structure.map(|structure| structure.1).or(biome.map(|biome| biome.lists[category as usize]));
    listed.unwrap_or_default().iter().map(|&(mob, weight)| Entry { mob: mob.to_owned(), weight }).collect()
}

/// A list, ready to draw from.
pub struct List {
    pub owner: &'static str,
    pub entries: Vec<Line>,
    total: i32,
}

#[derive(Clone, Copy)]
pub struct Line {
    pub species: SpeciesIndex,
    pub weight: u32,
    habitat: Habitat,
    /// The sum of the weights up to and including its own.
    sum: i32,
}

impl List {
    /// The line that a generator draws. The list must have some weight.
    #[inline(always)]
    pub fn pick(&self, random: &mut Random) -> Line {
        let draw = random.int(self.total);
        self.entries[self.entries.iter().filter(|line| line.sum <= draw).count()]
    }
}

/// What a pack needs to know of a list.
#[derive(Clone, Copy, Default)]
struct Summary {
    total: i32,
    list: u8,
    /// The habitat of all its mobs, if they agree.
    habitat: Option<Habitat>,
}

/// What comes of a pack's draw.
pub enum Draw {
    /// Some mob of this habitat.
    Mob(Habitat),
    /// The list has no weight, so nothing is drawn.
    Empty,
    /// The draw was not made, since only the general loop can.
    NeedsGeneralLoop,
}

/// The lists of one category.
pub struct Lists {
    lists: Vec<List>,
    /// For each value of [`Site::list_key`].
    by_key: [Summary; 256],
}

impl Lists {
    /// Asks for every list, and applies the setting `weights`.
    pub fn gather(
        replacements: &Replacements,
        mob_types: &MobTypes,
        mut ask: impl FnMut(&str, Category) -> Vec<Entry>,
    ) -> Result<[Self; 4]> {
        replacements.check_mobs(mob_types)?;
        let weights = Weights::read(mob_types)?;
        let mut all = CATEGORIES.map(|_| Self { lists: Vec::new(), by_key: [Summary::default(); 256] });
        for (category, own) in CATEGORIES.into_iter().zip(&mut all) {
            for (list_key, owner) in Site::owners(category) {
                let known = own.lists.iter().position(|list| list.owner == owner);
                let index = known.unwrap_or(own.lists.len());
                if known.is_none() {
                    own.lists.push(resolve(owner, category, &ask(owner, category), &weights, mob_types)?);
                }
                let List { entries, total, .. } = &own.lists[index];
                let mut habitats = entries.iter().map(|line| line.habitat);
                let habitat = habitats.next().filter(|&first| habitats.all(|habitat| habitat == first));
                own.by_key[usize::from(list_key)] = Summary { total: *total, list: index as u8, habitat };
            }
        }
        weights.check_used(mob_types, |species| all.iter().any(|own| own.holds(species)))?;
        Ok(all)
    }

    /// The list at a [`Site::list_key`].
    #[inline(always)]
    pub fn at(&self, list_key: u32) -> &List {
        &self.lists[usize::from(self.summary(list_key).list)]
    }

    /// Whether two keys have the very same list; equal contents are not enough.
    #[inline(always)]
    pub fn are_same(&self, list_key: u32, other: u32) -> bool {
        self.summary(list_key).list == self.summary(other).list
    }

    /// The total weight of a list and the habitat of its mobs, if it has weight and they agree.
    #[inline(always)]
    pub fn plain(&self, list_key: u32) -> Option<(i32, Habitat)> {
        let Summary { total, habitat, .. } = self.summary(list_key);
        habitat.filter(|_| total > 0).map(|habitat| (total, habitat))
    }

    /// Makes a pack's draw. Without `GENERAL` it makes none that would take a division.
    #[inline(always)]
    pub fn draw<const GENERAL: bool>(&self, list_key: u32, random: &mut Random) -> Draw {
        let Summary { total, habitat, .. } = self.summary(list_key);
        match habitat {
            _ if total <= 0 => Draw::Empty,
            // Only a draw near the top of its range may be made again.
            Some(habitat) if random.ahead::<1>().top_bits() < (i32::MAX - total) as u32 => {
                random.skip::<1>();
                Draw::Mob(habitat)
            }
            _ if GENERAL => Draw::Mob(self.at(list_key).pick(random).habitat),
            _ => Draw::NeedsGeneralLoop,
        }
    }

    #[inline(always)]
    fn summary(&self, list_key: u32) -> Summary {
        self.by_key[usize::from(list_key as u8)]
    }

    pub fn holds(&self, species: SpeciesIndex) -> bool {
        self.lists.iter().any(|list| list.entries.iter().any(|entry| entry.species == species))
    }
}

fn resolve(
    owner: &'static str,
    category: Category,
    given: &[Entry],
    weights: &Weights,
    mob_types: &MobTypes,
) -> Result<List> {
    let given = given.iter().map(|entry| (&*entry.mob, entry.weight));
    let line = |Weighed { species, weight, sum }| Line {
        species,
        weight,
        habitat: mob_types[species].species.habitat,
        sum,
    };
    let entries = Vec::from_iter(
        weights.apply((owner, NAMES[category as usize]), given, mob_types)?.into_iter().map(line),
    );
    Ok(List { owner, total: entries.last().map_or(0, |line| line.sum), entries })
}
