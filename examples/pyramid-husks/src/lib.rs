//! As in Carpet: husks, and no other monsters, spawn in desert pyramids.

use tickloom_spawning::sdk::BlockBox;
use tickloom_spawning::sdk::host::facts;
use tickloom_spawning::*;

const HUSK: MobId = mob::id("husk");

struct PyramidHusks;

impl SpawningMod for PyramidHusks {
    fn mobs(&mut self) -> Vec<Species> {
        let mut mobs = next::mobs();
        if mobs.iter().all(|species| species.name != "husk") {
            let zombie = mobs.iter().find(|species| species.name == "zombie").expect("the game has zombies");
            mobs.push(Species { name: "husk".into(), kind: "minecraft:husk".into(), ..zombie.clone() });
        }
        mobs
    }

    fn pick(&mut self, mut menu: Menu) -> Picked {
        let is_in_pyramid = || facts::structures(BlockBox::at(menu.cell)).iter().any(|it| it.kind == "desert_pyramid");
        if menu.category == MobCategory::Monster && is_in_pyramid() {
            menu.entries = vec![WeightedMob { mob: HUSK, weight: 1, pack: None }];
        }
        next::pick(menu)
    }

    fn mob_rule(&mut self, candidate: Candidate) -> Ruling {
        next::mob_rule(Candidate { mob: mob::ZOMBIE, ..candidate })
    }
}

tickloom_spawning::export_mod!(PyramidHusks);
