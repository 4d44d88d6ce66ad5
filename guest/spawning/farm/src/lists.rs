//! The settings that change spawn lists: `lists` and `weights`.

use crate::mob_types::{MobSetting, MobTypes, SpeciesIndex};
use tickloom_sdk::{Problem, Result, settings};

/// A line of a list as it is written.
#[derive(Clone, Debug, PartialEq)]
pub struct Listed {
    pub mob: String,
    pub weight: u32,
    /// The least and greatest size of its packs.
    pub pack: Option<(u8, u8)>,
}

/// A list that a setting replaces.
pub struct Replacement {
    pub setting: String,
    /// `None` for all biomes.
    owner: Option<&'static str>,
    category: usize,
    pub entries: Vec<Listed>,
}

pub struct Replacements(pub Vec<Replacement>);

impl Replacements {
    /// `find_owner` gives the biome or structure that a typed name stands for in a category.
    pub fn read(
        categories: &[&str],
        find_owner: impl Fn(&str, usize) -> std::result::Result<&'static str, String>,
    ) -> Result<Self> {
        let mut all: Vec<Replacement> = Vec::new();
        for typed in settings::names_under("lists") {
            for (category, name) in categories.iter().enumerate() {
                let setting = format!("lists.{typed}.{name}");
                let value = settings::get(&setting);
                let Some(text) = value.text() else { continue };
                let refuse = |cause: String| Problem::with_setting(&setting, cause);
                let owner =
                    (typed != "all").then(|| find_owner(&typed, category)).transpose().map_err(refuse)?;
                let entries = parse(text).map_err(refuse)?;
                if let Some(other) =
                    all.iter().find(|other| (other.owner, other.category) == (owner, category))
                {
                    return Err(refuse(format!(
                        "this is the same list as spawning.{}; keep one of them",
                        other.setting
                    )));
                }
                all.push(Replacement { setting, owner, category, entries });
            }
        }
        Ok(Self(all))
    }

    /// What takes the place of the game's list, if anything does.
    pub fn of(&self, owner: &str, is_biome: bool, category: usize) -> Option<&[Listed]> {
        let given = |owner| self.0.iter().find(|given| given.owner == owner && given.category == category);
        given(Some(owner)).or_else(|| given(None).filter(|_| is_biome)).map(|given| &given.entries[..])
    }

    pub fn check_mobs(&self, mob_types: &MobTypes) -> Result {
        for Replacement { setting, entries, .. } in &self.0 {
            for entry in entries {
                mob_types.find(&entry.mob).map_err(|cause| Problem::with_setting(setting, cause))?;
            }
        }
        Ok(())
    }
}

/// Reads `zombie:100 creeper:50:2-4`, with or without commas and spaces.
fn parse(text: &str) -> std::result::Result<Vec<Listed>, String> {
    let text = text.to_lowercase().replace("minecraft:", "");
    let words = text.split(|c: char| c.is_whitespace() || ",;:=".contains(c));
    let mut words = words.filter(|word| !word.is_empty()).peekable();
    let mut entries = Vec::new();
    while let Some(mob) = words.next() {
        let weight = words.next().and_then(|weight| weight.parse().ok());
        let weight = weight
            .ok_or_else(|| format!("`{mob:.50}` needs a whole number as its weight, as in zombie:100"))?;
        let read_pack = |word: &str| {
            let sizes =
                word.split_once('-').and_then(|(least, most)| least.parse().ok().zip(most.parse().ok()));
            sizes.filter(|&sizes| crate::hooks::is_pack(sizes)).ok_or_else(|| {
                format!(
                    "`{word:.50}` is not the size of a pack of `{mob:.50}`; write it like 2-4, from 1 to 24"
                )
            })
        };
        let pack = words
            .next_if(|word| word.starts_with(|c: char| c.is_ascii_digit()))
            .map(read_pack)
            .transpose()?;
        entries.push(Listed { mob: mob.to_owned(), weight, pack });
    }
    if !entries.is_empty() && entries.iter().all(|entry| entry.weight == 0) {
        return Err(
            "the weights sum to zero; raise one, or give an empty text for a list with no mobs".to_owned()
        );
    }
    Ok(entries)
}

/// The settings `weights`.
pub struct Weights(Vec<MobSetting>);

/// A line of a list, with the weight that holds.
pub struct Weighed {
    pub species: SpeciesIndex,
    pub weight: u32,
    /// The sum of the weights up to and including its own.
    pub sum: i32,
}

impl Weights {
    pub fn read(mob_types: &MobTypes) -> Result<Self> {
        mob_types.read_settings("weights").map(Self)
    }

    /// Finds the mobs of one of an owner's lists, and gives each its weight.
    pub fn apply<'a>(
        &self,
        (owner, category): (&str, &str),
        entries: impl IntoIterator<Item = (&'a str, u32)>,
        mob_types: &MobTypes,
    ) -> Result<Vec<Weighed>> {
        let mut sum = 0_i32;
        let weigh = |(mob, listed): (&str, u32)| {
            let species = mob_types.find(mob)?;
            let weight =
                self.0.iter().find(|given| given.species == species).map_or(listed, |given| given.value);
            sum = sum
                .checked_add_unsigned(weight)
                .ok_or("the weights sum to more than 2147483647; lower them")?;
            Ok(Weighed { species, weight, sum })
        };
        let lines: std::result::Result<_, String> = entries.into_iter().map(weigh).collect();
        lines.map_err(|cause| Problem::new(format!("in the {category} list of {owner}, {cause}")))
    }

    /// Refuses a weight that would change nothing.
    pub fn check_used(&self, mob_types: &MobTypes, is_listed: impl Fn(SpeciesIndex) -> bool) -> Result {
        let Some(MobSetting { name, species, .. }) = self.0.iter().find(|weight| !is_listed(weight.species))
        else {
            return Ok(());
        };
        let message =
            format!("no list holds `{}`; put it in one with spawning.lists", mob_types.name(*species));
        Err(Problem::with_setting(name, message))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_list_reads_as_people_type_it() {
        let wanted = [("zombie", 100), ("creeper", 5)].map(|(mob, weight)| Listed {
            mob: mob.into(),
            weight,
            pack: None,
        });
        for text in ["zombie:100 creeper:5", "Zombie: 100, minecraft:creeper = 5\n", "zombie 100;creeper 5"] {
            assert_eq!(parse(text).unwrap(), wanted, "{text}");
        }
        assert_eq!(parse("zombie:100:2-4").unwrap()[0].pack, Some((2, 4)));
        for text in [
            "zombie",
            "zombie creeper:5",
            "zombie:-1",
            "zombie:1.5",
            "zombie:1,000",
            "zombie:0",
            "zombie:1:4-2",
        ] {
            assert!(parse(text).is_err(), "{text}");
        }
    }
}
