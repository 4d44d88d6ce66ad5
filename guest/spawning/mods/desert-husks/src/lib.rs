//! Husks spawn in deserts under the open sky: a new mob, its entry in a list, and its own rule.

use tickloom_spawning::{
    Candidate, Category, Entry, MobId, Ruling, SpawningMod, Species, Verdict, mob, next,
};

const NAME: &str = "husk";
const HUSK: MobId = mob::id(NAME);
const WEIGHT: u32 = 80;

struct DesertHusks;

impl SpawningMod for DesertHusks {
    fn mobs(&mut self) -> Vec<Species> {
        let mut mobs = next::mobs();
        let zombie = mobs.iter().find(|species| species.name == "zombie").expect("the game has zombies");
        mobs.push(Species { name: NAME.into(), kind: "minecraft:husk".into(), ..zombie.clone() });
        mobs
    }

    fn spawn_list(&mut self, owner: String, category: Category) -> Vec<Entry> {
        let has_husks = category == Category::Monster && owner.starts_with("desert");
        let mut list = next::spawn_list(owner, category);
        if has_husks {
            list.push(Entry { mob: NAME.into(), weight: WEIGHT });
        }
        list
    }

    fn mob_rule(&mut self, candidate: Candidate) -> Ruling {
        if candidate.mob != HUSK {
            next::mob_rule(candidate)
        } else if candidate.cell.y < candidate.column_height.into() {
            candidate.ruled(Verdict::Refused)
        } else {
            next::mob_rule(Candidate { mob: mob::ZOMBIE, ..candidate })
        }
    }
}

tickloom_spawning::export_mod!(DesertHusks);
