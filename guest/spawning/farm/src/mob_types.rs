//! The kinds of mob in a run: the game's, as mods and settings have changed them.

use crate::text::suggestion;
use std::ops::Index;
use tickloom_sdk::{CheckResult, Problem, Result, ensure, refuse, settings};
use tickloom_spawning::{Category, Hooks, MobId, Species, mob};

const MAX_SPECIES: usize = 200;
/// The name of each `Purpose`.
const PURPOSES: &str = "yaw baby-zombie zombie-villager chicken-jockey spider-jockey wither-skeleton cube-size kittens foal \
    first-tries river-fish pack-size baby mount rider trident captain salmon-size lone-fish";

/// An index into [`MobTypes`].
pub type SpeciesIndex = u8;

/// A kind of mob, with the id that hooks know it by.
pub struct MobType {
    pub species: Species,
    pub id: MobId,
}

impl MobType {
    #[inline]
    pub fn is_monster(&self) -> bool {
        self.species.category == Some(Category::Monster)
    }

    /// Whether torches keep it from spawning.
    pub fn shuns_light(&self) -> bool {
        use mob::{BLAZE, GHAST, GUARDIAN, HOGLIN, PIGLIN, PILLAGER, ZOMBIE_PIGMAN, ZOMBIFIED_PIGLIN};
        !self.is_cube()
            && !matches!(
                self.id,
                BLAZE | GHAST | GUARDIAN | HOGLIN | PIGLIN | PILLAGER | ZOMBIE_PIGMAN | ZOMBIFIED_PIGLIN
            )
    }

    pub fn is_cube(&self) -> bool {
        matches!(self.id, mob::SLIME | mob::MAGMA_CUBE | mob::SULFUR_CUBE)
    }
}

/// A number that the user has given for one kind of mob.
pub struct MobSetting {
    pub name: String,
    pub species: SpeciesIndex,
    pub value: u32,
}

pub struct MobTypes(Vec<MobType>);

impl MobTypes {
    /// Applies the settings to what the hook `mobs` gave.
    pub fn new(mobs: Vec<Species>) -> Result<Self> {
        let with_id = |species: Species| MobType { id: mob::id(&species.name), species };
        let mut mob_types = Self(mobs.into_iter().map(with_id).collect());
        for given in mob_types.read_settings("visit_limits")? {
            mob_types.0[usize::from(given.species)].species.visit_limit = given.value;
        }
        Ok(mob_types)
    }

    /// The settings `PREFIX.MOB`. A mob has several spellings, and may have one setting.
    pub fn read_settings(&self, prefix: &str) -> Result<Vec<MobSetting>> {
        let mut all: Vec<MobSetting> = Vec::new();
        for typed in settings::names_under(prefix) {
            let name = format!("{prefix}.{typed}");
            let species = self.find(&typed).map_err(|cause| Problem::with_setting(&name, cause))?;
            if let Some(duplicate) = all.iter().find(|earlier| earlier.species == species) {
                let message =
                    format!("this is the same mob as spawning.{}; keep one of them", duplicate.name);
                return Err(Problem::with_setting(name, message));
            }
            all.push(MobSetting { species, value: settings::int(&name) as u32, name });
        }
        Ok(all)
    }

    /// Lets mods narrow the hooks that are about one mob, or about one purpose of a draw.
    pub fn narrow(&self, hooks: &mut Hooks) -> Result {
        let Hooks { mob_rule, despawn, placement, room, finish, finish_draw, .. } = hooks;
        for hook in [mob_rule, despawn, placement, room, finish] {
            hook.narrow(self.iter().map(|mob_type| (&*mob_type.species.name, mob_type.id)))?;
        }
        finish_draw.narrow(PURPOSES.split(' ').zip(0..))
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.iter().map(|mob_type| &*mob_type.species.name)
    }

    pub fn iter(&self) -> impl ExactSizeIterator<Item = &MobType> {
        self.0.iter()
    }

    pub fn name(&self, index: SpeciesIndex) -> &str {
        &self[index].species.name
    }

    pub fn with_id(&self, id: MobId) -> Option<SpeciesIndex> {
        self.position(|mob_type| mob_type.id == id)
    }

    /// The mob whose id the mods on a hook have given. An unknown one ends the run.
    pub fn given_by(&self, hook: &str, id: MobId) -> SpeciesIndex {
        self.with_id(id).unwrap_or_else(|| {
            refuse(hook, &format!("gave the mob {id}, which the hook `mobs` does not list"))
        })
    }

    pub fn of_kind(&self, kind: &str) -> Option<SpeciesIndex> {
        self.position(|mob_type| mob_type.species.kind == kind)
    }

    /// One of the game's mobs, which are always there.
    pub fn game(&self, id: MobId) -> SpeciesIndex {
        self.with_id(id).expect("the game's mobs were checked for")
    }

    /// The mob with this name, or a message for the user.
    pub fn find(&self, name: &str) -> std::result::Result<SpeciesIndex, String> {
        self.position(|mob_type| {
            mob_type.species.name.eq_ignore_ascii_case(name) || mob_type.species.kind == name
        })
        .ok_or_else(|| format!("there is no mob `{name:.50}`; {}", suggestion(name, self.names())))
    }

    fn position(&self, wanted: impl Fn(&MobType) -> bool) -> Option<SpeciesIndex> {
        self.0.iter().position(wanted).map(|index| index as SpeciesIndex)
    }
}

impl Index<SpeciesIndex> for MobTypes {
    type Output = MobType;

    #[inline]
    fn index(&self, index: SpeciesIndex) -> &MobType {
        &self.0[usize::from(index)]
    }
}

/// Checks what a mod on the hook `mobs` gave, which must hold those of the game.
pub fn check_all<'a>(mobs: &[Species], game: impl IntoIterator<Item = &'a str>) -> CheckResult {
    ensure!(mobs.len() <= MAX_SPECIES, "{} mobs, and the limit is {MAX_SPECIES}", mobs.len());
    let ids: Vec<_> = mobs.iter().map(|species| mob::id(&species.name)).collect();
    for (index, species @ Species { name, .. }) in mobs.iter().enumerate() {
        check(species).map_err(|fault| format!("the mob `{name:.50}` {fault}"))?;
        if let Some(earlier) = ids[..index].iter().position(|&id| id == ids[index]) {
            return Err(format!("both `{}` and `{name}`, which have one id; rename one", mobs[earlier].name));
        }
    }
    for name in game {
        let is_kept = ids.contains(&mob::id(name));
        ensure!(is_kept, "no `{name}`; keep the game's mobs, and take it out of the spawn lists instead");
    }
    Ok(())
}

fn check(species: &Species) -> std::result::Result<(), &'static str> {
    let is_plain = |byte: u8| byte.is_ascii_lowercase() || byte.is_ascii_digit() || byte == b'_';
    let is_size = |size: f32| size > 0.0 && size <= 16.0;
    if !(1..=40).contains(&species.name.len()) || !species.name.bytes().all(is_plain) {
        Err("a name that is not 1 to 40 lower-case letters, digits and underscores")
    } else if !(1..=100).contains(&species.kind.len()) || species.kind == tickloom_sdk::PLAYER {
        Err("a kind that is empty, over 100 bytes or that of players")
    } else if ![species.width, species.height, species.eye_height].into_iter().all(is_size) {
        Err("a size that is not above 0 and at most 16")
    } else if !(species.health > 0.0 && species.health.is_finite()) {
        Err("a health that is not above 0")
    } else if species.visit_limit == 0 {
        Err("a visit limit of 0")
    } else {
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mods_mob_is_checked() {
        let zombie = Species {
            name: "zombie".into(),
            kind: "minecraft:zombie".into(),
            category: Some(Category::Monster),
            habitat: tickloom_spawning::Habitat::Ground,
            width: 0.6,
            height: 1.95,
            eye_height: 1.74,
            health: 20.0,
            visit_limit: 4,
            despawns: true,
        };
        assert!(check(&zombie).is_ok());
        let faulty = [
            Species { name: "Big Zombie".into(), ..zombie.clone() },
            Species { kind: String::new(), ..zombie.clone() },
            Species { width: f32::NAN, ..zombie.clone() },
            Species { height: 17.0, ..zombie.clone() },
            Species { health: 0.0, ..zombie.clone() },
            Species { visit_limit: 0, ..zombie },
        ];

        assert!(faulty.iter().all(|species| check(species).is_err()));
    }
}
