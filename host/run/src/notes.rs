//! What a run tells of its start.

use crate::Error;
use crate::Run;
use crate::footing::Footing;
use anyhow::Result;
use std::collections::BTreeSet;
use std::sync::Arc;
use tickloom_stage::{Note, Topic};
use tickloom_world::{BlockBox, BlockPos, Chunk};

impl Run {
    /// Where the world, the seeds and the player came from, and what was assumed: a sentence each.
    /// Ask before the first tick.
    ///
    /// # Errors
    ///
    /// If the chunk that the player stands in cannot be read.
    pub fn notes(&mut self) -> Result<Vec<Note>, Error> {
        let footing = self.footing()?;
        let cleared = self.cleared_boxes()?;
        let (setup, seed) = (&self.setup, self.seed);
        let (world, base) = (&setup.config().world, &setup.shared.base);
        let version = world.version.map(|version| format!(", Minecraft {version}")).unwrap_or_default();
        let mut notes = vec![match (&base.path, &world.progress) {
            (Some(path), Some(progress)) => {
                format!("World: the run saved in {} at tick {}{version}.", path.display(), progress.tick)
            }
            (Some(path), None) => format!(
                "World: the {} of {}{version}, with its blocks, entities, time and rules.",
                world.dimension,
                path.display()
            ),
            (None, _) => format!("World: the scenario's own scene, in the {}{version}.", world.dimension),
        }];
        notes.extend(base.notes.iter().cloned());
        notes.extend(cleared);
        notes.extend(
            base.with_players(&setup.shared.recipe, &setup.variant.settings, setup.lineup().places_player())?
                .1,
        );
        let mut notes = Vec::from_iter(notes.into_iter().map(|text| Note::new(Topic::World, text)));
        let world_seed =
            world.facts.get("seed").map(|seed| format!("world seed {seed}, ")).unwrap_or_default();
        let reseeded = world.progress.as_ref().filter(|progress| progress.seed != seed).map(|progress| {
            format!(" The run was saved with seed {}, so this is another future.", progress.seed)
        });
        let seeds = format!("Seeds: {world_seed}run seed {seed}.{}", reseeded.unwrap_or_default());
        notes.push(Note::new(Topic::Seeds, seeds));
        if let Some((feet, footing)) = self.starting_feet.zip(footing) {
            let from =
                match setup.variant.settings.find("player.pos").filter(|entry| base.takes_effect(entry)) {
                    Some(_) => "set by player.pos",
                    None if base.path.is_some() && setup.shared.recipe.world.is_some() => "from the world",
                    None => "from the scenario",
                };
            let warning = match footing {
                Footing::Standing => "",
                Footing::Buried => " That is inside a block: the player is buried.",
                Footing::MidAir => " That is in mid-air.",
                Footing::Outside => " That is outside the stored world.",
            };
            let [x, y, z] = feet.map(|coordinate| (coordinate * 1000.0).round() / 1000.0);
            notes.push(Note::new(Topic::Player, format!("Player: at {x}, {y}, {z}, {from}.{warning}")));
        }
        Ok(notes)
    }

    /// A plugin may build, as it starts, where the scene has put blocks.
    fn cleared_boxes(&self) -> Result<Option<String>> {
        let mut cleared = BTreeSet::new();
        for area in &self.setup.shared.base.boxes {
            for pos in area.chunks() {
                let before = self.setup.config().world.terrain.peek(pos)?;
                let Some((before, now)) = before.zip(self.sandbox.stage().peek_chunk(pos)?) else {
                    continue;
                };
                for (y, part) in area.parts_in(pos) {
                    let sections = before.sections.get(&y).zip(now.sections.get(&y));
                    if sections.is_some_and(|(before, now)| !Arc::ptr_eq(before, now)) {
                        cleared.extend(cleared_cells(part, &before, &now));
                    }
                }
            }
        }
        Ok(cleared.first().map(|[x, y, z]| {
            format!(
                "As they started, the plugins cleared {} of the blocks in the scene's boxes, such as {x}, {y}, {z}. \
                 To keep them, place them with a `fill` event at tick 1.",
                cleared.len()
            )
        }))
    }
}

fn cleared_cells(BlockBox { min, max }: BlockBox, before: &Chunk, now: &Chunk) -> Vec<BlockPos> {
    let columns = (min[0]..=max[0]).flat_map(|x| (min[2]..=max[2]).map(move |z| (x, z)));
    let cells = columns.flat_map(|(x, z)| (min[1]..=max[1]).map(move |y| [x, y, z]));
    cells.filter(|&cell| now.block(cell).is_air() && !before.block(cell).is_air()).collect()
}
