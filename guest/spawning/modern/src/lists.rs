//! Spawn lists: the game's, what settings and mods make of them, and picking from them.

use crate::sites::Zone;
use crate::species::{CATEGORIES, CATEGORY_NAMES, Placement, Traits};
use crate::version::Changes;
use crate::world::biomes::{self, BIOMES, BiomeIndex, Row};
use crate::world::structures::{self, STRUCTURES};
use tickloom_farm::lists::{Listed, Replacements, Weights};
use tickloom_farm::mob_types::{MobTypes, SpeciesIndex};
use tickloom_farm::text::suggestion;
use tickloom_sdk::{Random, Result};
use tickloom_spawning::{Category, Entry, MobCategory};

/// The size of a pack whose entry gives none.
pub const USUAL_PACK: (u8, u8) = (4, 4);

/// Above the total weight of any list of the game's.
const MAX_TABLE: usize = 1024;

/// The lists before mods have seen them.
pub struct GameLists {
    replacements: Replacements,
    changes: Changes,
}

impl GameLists {
    pub fn read(changes: Changes) -> Result<Self> {
        let find_owner = |typed: &str, _| {
            let wanted = typed
                .to_lowercase()
                .replace(' ', "_")
                .replace("minecraft:", "")
                .replace("swamp_hut", "witch_hut");
            owners().find(|owner| *owner == wanted).ok_or_else(|| {
                format!(
                    "there is no biome or structure `{typed:.50}` with a list; {}",
                    suggestion(typed, owners().chain(["all"]))
                )
            })
        };
        Ok(Self { replacements: Replacements::read(&CATEGORY_NAMES, find_owner)?, changes })
    }

    /// `None` for a structure that leaves the category to its biome.
    fn list(&self, owner: &str, category: MobCategory) -> Option<Vec<Listed>> {
        let biome = biomes::find(owner).map(|index| &BIOMES[usize::from(index)]);
        if let Some(entries) = self.replacements.of(owner, biome.is_some(), category as usize) {
            return Some(entries.to_vec());
        }
        let rows = match biome {
            Some(biome) => biome.lists[category as usize],
            None => STRUCTURES[structures::find(owner)?].lists[category as usize]?,
        };
        let listed = |&(mob, weight, least, greatest): &Row| Listed {
            mob: mob.to_owned(),
            weight: self.changes.weight(owner, mob, weight),
            pack: Some((least, greatest)),
        };
        Some(rows.iter().map(listed).filter(|entry| entry.weight > 0).collect())
    }

    /// As the hook `spawn-list` has them, with the four in water as one.
    pub fn entries(&self, owner: &str, group: Category) -> Vec<Entry> {
        let lists = members(group).filter_map(|category| self.list(owner, category));
        lists.flatten().map(|Listed { mob, weight, .. }| Entry { mob, weight }).collect()
    }

    /// The lists of an owner, once mods have answered for each group of categories that it has.
    fn ask(
        &self,
        owner: &str,
        traits_of: impl Fn(&str) -> Option<Traits>,
        mut ask: impl FnMut(&str, Category) -> Vec<Entry>,
    ) -> [Option<Vec<Listed>>; 7] {
        let mut lists = CATEGORIES.map(|category| self.list(owner, category));
        for group in [Category::Monster, Category::Creature, Category::Ambient, Category::Water] {
            if members(group).all(|category| lists[category as usize].is_none()) {
                continue;
            }
            let mut earlier = Vec::new();
            for category in members(group) {
                earlier.extend(
                    lists[category as usize]
                        .iter_mut()
                        .flat_map(std::mem::take)
                        .map(|entry| (category, entry)),
                );
            }
            for Entry { mob, weight } in ask(owner, group) {
                let own = || traits_of(&mob)?.category.filter(|&own| Category::from(own) == group);
                let (category, pack) = match earlier.iter().position(|(_, entry)| entry.mob == mob) {
                    Some(index) => {
                        let (category, entry) = earlier.remove(index);
                        (category, entry.pack)
                    }
                    None => (own().unwrap_or(group.into()), None),
                };
                lists[category as usize].get_or_insert_default().push(Listed { mob, weight, pack });
            }
        }
        lists
    }
}

/// The biomes, then the structures.
fn owners() -> impl Iterator<Item = &'static str> {
    BIOMES.iter().map(|biome| biome.name).chain(STRUCTURES.iter().map(|structure| structure.kind))
}

fn members(group: Category) -> impl Iterator<Item = MobCategory> {
    CATEGORIES.into_iter().filter(move |&category| Category::from(category) == group)
}

/// An entry, with what a try asks of its mob.
#[derive(Clone, Copy, PartialEq)]
pub struct Line {
    pub species: SpeciesIndex,
    /// The least and greatest size.
    pub pack: (u8, u8),
    pub placement: Placement,
    pub weight: u32,
    /// The sum of the weights up to and including its own.
    pub sum: i32,
    /// The square of the distance beyond which it does not spawn.
    pub reach_squared: f64,
}

pub struct List {
    pub lines: Vec<Line>,
    total: i32,
    /// The line for each draw, as far as a small table reaches.
    by_draw: Vec<u8>,
}

impl List {
    fn new(lines: Vec<Line>) -> Self {
        let draws = (0..=u8::MAX)
            .zip(&lines)
            .flat_map(|(index, line)| std::iter::repeat_n(index, line.weight as usize));
        Self {
            total: lines.last().map_or(0, |last| last.sum),
            by_draw: draws.take(MAX_TABLE).collect(),
            lines,
        }
    }

    /// Draws nothing from a list with no weight.
    #[inline(always)]
    pub fn pick(&self, random: &mut Random) -> Option<&Line> {
        if self.total <= 0 {
            return None;
        }
        let draw = random.int(self.total);
        let index =
            self.by_draw.get(draw as usize).map_or_else(|| self.index_of(draw), |&index| index.into());
        self.lines.get(index)
    }

    #[inline(never)]
    fn index_of(&self, draw: i32) -> usize {
        self.lines.partition_point(|line| line.sum <= draw)
    }

    /// Whether it has an entry for the same mob and size of pack, with any weight.
    #[inline]
    pub fn holds(&self, entry: &Line) -> bool {
        self.lines.iter().any(|line| (line.species, line.pack) == (entry.species, entry.pack))
    }
}

pub struct Lists {
    /// No two are equal.
    lists: Vec<List>,
    /// By category and zone.
    indices: Box<[[u16; 512]; 7]>,
}

impl Lists {
    /// Asks for every list, and applies the setting `weights`. `line` makes an entry with no weight.
    pub fn gather(
        game: &GameLists,
        mob_types: &MobTypes,
        traits: &[Traits],
        line: impl Fn(SpeciesIndex, Option<(u8, u8)>) -> Line,
        mut ask: impl FnMut(&str, Category) -> Vec<Entry>,
    ) -> Result<Self> {
        game.replacements.check_mobs(mob_types)?;
        let weights = Weights::read(mob_types)?;
        let mut all = Self { lists: Vec::new(), indices: Box::new([[0; _]; _]) };
        for owner in owners() {
            let lists = game.ask(owner, |mob| Some(traits[usize::from(mob_types.find(mob).ok()?)]), &mut ask);
            for (category, entries) in
                lists.iter().enumerate().filter_map(|(category, list)| Some((category, list.as_ref()?)))
            {
                let named = entries.iter().map(|entry| (&*entry.mob, entry.weight));
                let weighed = weights.apply((owner, CATEGORY_NAMES[category]), named, mob_types)?;
                let lines = weighed.iter().zip(entries).map(|(it, entry)| Line {
                    weight: it.weight,
                    sum: it.sum,
                    ..line(it.species, entry.pack)
                });
                all.add(owner, category, lines.collect());
            }
        }
        weights.check_used(mob_types, |species| all.holds(species))?;
        Ok(all)
    }

    /// A biome's list holds in all its zones, until a structure's is added.
    fn add(&mut self, owner: &str, category: usize, lines: Vec<Line>) {
        let index = self.lists.iter().position(|known| known.lines == lines).unwrap_or_else(|| {
            self.lists.push(List::new(lines));
            self.lists.len() - 1
        });
        let put = |zone: Zone| self.indices[category][usize::from(zone.0)] = index as u16;
        match biomes::find(owner) {
            Some(biome) => (0..STRUCTURES.len())
                .map(Some)
                .chain([None])
                .map(|structure| Zone::new(biome, structure))
                .for_each(put),
            None => (0..BIOMES.len())
                .map(|biome| Zone::new(biome as BiomeIndex, structures::find(owner)))
                .for_each(put),
        }
    }

    #[inline(always)]
    pub fn at(&self, category: MobCategory, zone: Zone) -> &List {
        &self.lists[usize::from(self.indices[category as usize][usize::from(zone.0 & 511)])]
    }

    pub fn holds(&self, species: SpeciesIndex) -> bool {
        self.lists.iter().any(|list| list.lines.iter().any(|line| line.species == species))
    }
}
