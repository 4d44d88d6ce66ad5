//! Witches come in packs of four, as they did in 1.8. In today's game a pack has only the try that picked it.

use tickloom_spawning::{Menu, Picked, SpawningMod, mob, next};

struct WitchPacks;

impl SpawningMod for WitchPacks {
    fn pick(&mut self, mut menu: Menu) -> Picked {
        menu.entries
            .iter_mut()
            .filter(|entry| entry.mob == mob::WITCH)
            .for_each(|entry| entry.pack = Some((4, 4)));
        next::pick(menu)
    }
}

tickloom_spawning::export_mod!(WitchPacks);
