//! Spawn lists: who owns them, what the settings make of them, and picking from them.

use crate::config::{CATEGORIES, category_name, suggestion};
use crate::mob_types::{MobSetting, MobTypes, SpeciesIndex};
use crate::sites::Site;
use crate::world::biomes::{self, BIOMES, STRUCTURES};
use tickloom_sdk::{Problem, Random, Result, settings};
use tickloom_spawning::{Category, Entry, Habitat};

/// A list that a setting replaces.
pub struct Replacement {
    setting: String,
    /// `None` for all biomes.
    owner: Option<&'static str>,
    category: Category,
    entries: Vec<Entry>,
}

pub fn read_replacements() -> Result<Vec<Replacement>> {
    let mut replacements: Vec<Replacement> = Vec::new();
    for typed in settings::names_under("lists") {
        for category in CATEGORIES {
            let setting = format!("lists.{typed}.{}", category_name(category));
            let value = settings::get(&setting);
            let Some(text) = value.text() else { continue };
            let refuse = |cause: String| Problem::with_setting(&setting, cause);
            let owner = find_owner(&typed, category).map_err(refuse)?;
            let entries = parse(text).map_err(refuse)?;
            if let Some(duplicate) =
                replacements.iter().find(|other| (other.owner, other.category) == (owner, category))
            {
                return Err(refuse(format!(
                    "this is the same list as spawning.{}; keep one of them",
                    duplicate.setting
                )));
            }
            replacements.push(Replacement { setting, owner, category, entries });
        }
    }
    Ok(replacements)
}

fn find_owner(typed: &str, category: Category) -> std::result::Result<Option<&'static str>, String> {
    let structures = STRUCTURES.iter().map(|structure| structure.0);
    match (structures.clone().find(|name| *name == typed), biomes::find(typed)) {
        _ if typed == "all" => Ok(None),
        (Some(name), _) if category == Category::Monster => Ok(Some(name)),
        (Some(name), _) => {
            Err(format!("a {name} has only a monster list; change the list of its biome instead"))
        }
        (_, Some(index)) => Ok(Some(BIOMES[usize::from(BIOMES[index].owner)].name)),
        (None, None) => {
            let known = BIOMES.iter().map(|biome| biome.name).chain(structures).chain(["all"]);
            Err(format!("1.8 has no biome or structure `{typed:.50}`; {}", suggestion(typed, known)))
        }
    }
}

/// Reads `zombie:100 creeper:50`, with or without commas and spaces.
fn parse(text: &str) -> std::result::Result<Vec<Entry>, String> {
    let text = text.to_lowercase().replace("minecraft:", "");
    let mut words =
        text.split(|c: char| c.is_whitespace() || ",;:=".contains(c)).filter(|word| !word.is_empty());
    let mut entries = Vec::new();
    while let Some(mob) = words.next() {
        let weight = words.next().and_then(|weight| weight.parse().ok());
        let weight = weight
            .ok_or_else(|| format!("`{mob:.50}` needs a whole number as its weight, as in zombie:100"))?;
        entries.push(Entry { mob: mob.to_owned(), weight });
    }
    if !entries.is_empty() && entries.iter().all(|entry| entry.weight == 0) {
        return Err(
            "the weights sum to zero; raise one, or give an empty text for a list with no mobs".to_owned()
        );
    }
    Ok(entries)
}

/// The game's list, or what replaces it.
pub fn vanilla_list(replacements: &[Replacement], owner: &str, category: Category) -> Vec<Entry> {
    let structure = STRUCTURES.iter().find(|structure| structure.0 == owner && category == Category::Monster);
    let biome = BIOMES.iter().find(|biome| biome.name == owner);
    let given = |owner| replacements.iter().find(|given| given.owner == owner && given.category == category);
    if let Some(replacement) = given(Some(owner)).or_else(|| biome.and(given(None))) {
        return replacement.entries.clone();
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
        replacements: &[Replacement],
        mob_types: &MobTypes,
        mut ask: impl FnMut(&str, Category) -> Vec<Entry>,
    ) -> Result<[Self; 4]> {
        for Replacement { setting, entries, .. } in replacements {
            for entry in entries {
                mob_types.find(&entry.mob).map_err(|cause| Problem::with_setting(setting, cause))?;
            }
        }
        let weights = mob_types.read_settings("weights")?;
        let mut all = CATEGORIES.map(|_| Self { lists: Vec::new(), by_key: [Summary::default(); 256] });
        for (category, own) in CATEGORIES.into_iter().zip(&mut all) {
            for (list_key, owner) in Site::owners(category) {
                let known = own.lists.iter().position(|list| list.owner == owner);
                let index = known.unwrap_or(own.lists.len());
                if known.is_none() {
                    let list = resolve(owner, ask(owner, category), &weights, mob_types);
                    let name = category_name(category);
                    own.lists.push(
                        list.map_err(|cause| {
                            Problem::new(format!("in the {name} list of {owner}, {cause}"))
                        })?,
                    );
                }
                let List { entries, total, .. } = &own.lists[index];
                let mut habitats = entries.iter().map(|line| line.habitat);
                let habitat = habitats.next().filter(|&first| habitats.all(|habitat| habitat == first));
                own.by_key[usize::from(list_key)] = Summary { total: *total, list: index as u8, habitat };
            }
        }
        if let Some(MobSetting { name, species, .. }) =
            weights.iter().find(|weight| !all.iter().any(|own| own.holds(weight.species)))
        {
            let message =
                format!("no list holds `{}`; put it in one with spawning.lists", mob_types.name(*species));
            return Err(Problem::with_setting(name, message));
        }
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
    given: Vec<Entry>,
    weights: &[MobSetting],
    mob_types: &MobTypes,
) -> std::result::Result<List, String> {
    let mut total = 0_i32;
    let mut entries = Vec::new();
    for entry in given {
        let species = mob_types.find(&entry.mob)?;
        let weight = weights
            .iter()
            .find(|weight| weight.species == species)
            .map_or(entry.weight, |weight| weight.value);
        total = total
            .checked_add_unsigned(weight)
            .ok_or("the weights sum to more than 2147483647; lower them")?;
        entries.push(Line { species, weight, habitat: mob_types[species].species.habitat, sum: total });
    }
    Ok(List { owner, entries, total })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_list_reads_as_people_type_it() {
        let wanted = [("zombie", 100), ("creeper", 5)].map(|(mob, weight)| Entry { mob: mob.into(), weight });
        for text in ["zombie:100 creeper:5", "Zombie: 100, minecraft:creeper = 5\n", "zombie 100;creeper 5"] {
            assert_eq!(parse(text).unwrap(), wanted, "{text}");
        }
        for text in ["zombie", "zombie creeper:5", "zombie:-1", "zombie:1.5", "zombie:1,000", "zombie:0"] {
            assert!(parse(text).is_err(), "{text}");
        }
    }
}
