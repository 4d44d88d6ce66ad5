//! What a run tells of its start and of its end.

use crate::footing::Footing;
use crate::tick_loop::TickLoop;
use crate::{Ending, Outcome};
use anyhow::Result;
use std::collections::BTreeSet;
use std::sync::Arc;
use tickloom_manifest::text::nearest_name;
use tickloom_stage::{Note, Topic};
use tickloom_world::{BlockBox, BlockPos, Chunk, ChunkPos};

const MAX_BLOCKS_NAMED: usize = 20;

pub(crate) fn opening(run: &mut TickLoop) -> Result<Vec<Note>> {
    let footing = run.footing()?;
    let cleared = cleared_boxes(run)?;
    let (setup, seed) = (&run.setup, run.seed);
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
    notes.extend(setup.variant.players_note.clone());
    let mut notes = Vec::from_iter(notes.into_iter().map(|text| Note::new(Topic::World, text)));
    let world_seed = world.facts.get("seed").map(|seed| format!("world seed {seed}, ")).unwrap_or_default();
    let reseeded = world.progress.as_ref().filter(|progress| progress.seed != seed).map(|progress| {
        format!(" The run was saved with seed {}, so this is another future.", progress.seed)
    });
    let seeds = format!("Seeds: {world_seed}run seed {seed}.{}", reseeded.unwrap_or_default());
    notes.push(Note::new(Topic::Seeds, seeds));
    if let Some((feet, footing)) = run.starting_feet.zip(footing) {
        let mut set = setup.variant.settings.under("player").filter(|(_, entry)| base.takes_effect(entry));
        let from = if set.any(|(name, _)| name.split('.').next() == Some("pos")) {
            "set by player.pos"
        } else if base.path.is_some() && setup.shared.recipe.world.is_some() {
            "from the world"
        } else {
            "from the scenario"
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
fn cleared_boxes(run: &TickLoop) -> Result<Option<String>> {
    let mut cleared = BTreeSet::new();
    for area in &run.setup.shared.base.boxes {
        for pos in area.chunks() {
            let before = run.setup.config().world.terrain.peek(pos)?;
            let Some((before, now)) = before.zip(run.sandbox.stage().peek_chunk(pos)?) else {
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

fn cleared_cells(BlockBox { min, max }: BlockBox, before: &Chunk, now: &Chunk) -> Vec<BlockPos> {
    let columns = (min[0]..=max[0]).flat_map(|x| (min[2]..=max[2]).map(move |z| (x, z)));
    let cells = columns.flat_map(|(x, z)| (min[1]..=max[1]).map(move |y| [x, y, z]));
    cells.filter(|&cell| now.block(cell).is_air() && !before.block(cell).is_air()).collect()
}

pub(crate) fn closing(run: &mut TickLoop, outcome: &Outcome) -> Result<Vec<Note>> {
    let read = run.sandbox.stage_mut().chunks_read()?;
    let missing = || read.iter().filter(|(_, is_there)| !is_there);
    let mut notes = Vec::new();
    if let Some((ChunkPos { x, z }, _)) = missing().next() {
        let (lacking, all) = (missing().count(), read.len());
        let text = format!(
            "The world lacks {lacking} of the {all} chunks that the run read, such as chunk {x}, {z}. They counted as empty."
        );
        notes.push(Note { topic: Topic::Run, key: "missing-chunks".to_owned(), text });
    }
    if let (Some(phase), Some(Ending::LastTick), None) =
        (&run.setup.config().stop.phase, &outcome.ending, run.setup.shared.recipe.ticks)
    {
        let seen = outcome.phases.values().flat_map(|tally| tally.ticks.keys());
        let hint =
            nearest_name(phase, seen).map_or(".".to_owned(), |name| format!("; did you mean `{name}`?"));
        let text = format!("The run reached its last tick before anything entered the phase `{phase}`{hint}");
        notes.push(Note { topic: Topic::Run, key: "phase-not-reached".to_owned(), text });
    }
    let left = &run.setup.variant.script.timed[run.next_scripted..];
    let is_cut_short = outcome.ending == Some(Ending::LastTick) && run.setup.shared.recipe.ticks.is_some();
    if let (Some(next), Some(_), false) = (left.first(), &outcome.ending, is_cut_short) {
        let events =
            if left.len() == 1 { "event".to_owned() } else { format!("{} events, the first", left.len()) };
        let text = format!(
            "The run ended in tick {}, before the scenario's {events} at tick {}.",
            outcome.ticks, next.tick
        );
        notes.push(Note { topic: Topic::Run, key: "events-not-reached".to_owned(), text });
    }
    let unmet = run.waits.never_given(&run.setup.variant.script.waiting);
    for condition in unmet.map(|it| &it.condition).filter(|_| outcome.ending.is_some() && !is_cut_short) {
        let seen = || outcome.phases.values().flat_map(|tally| tally.ticks.keys());
        let unseen = condition.phases().filter(|phase| !seen().any(|seen| seen.eq_ignore_ascii_case(phase)));
        let meant = unseen.filter_map(|phase| nearest_name(phase, seen())).next();
        let hint = meant.map_or(".".to_owned(), |name| format!("; did you mean `{name}`?"));
        let text = format!("The run ended before the event that waits for `{}`{hint}", condition.text);
        let key = format!("never {}", condition.text);
        if notes.iter().all(|note| note.key != key) {
            notes.push(Note { topic: Topic::Run, key, text });
        }
    }
    for plugin in run.setup.lineup().plugins().iter().filter(|plugin| plugin.prints_to_nowhere()) {
        let text = format!(
            "`{}` has Rust's own `println!`, whose lines go nowhere in Wasm. With `use sdk::print::println;` they are shown.",
            plugin.id()
        );
        notes.push(Note::new(Topic::Run, text));
    }
    let stage = run.sandbox.stage();
    for (plugin, blocks) in stage.unknown_blocks() {
        let named = blocks.iter().take(MAX_BLOCKS_NAMED).map(|(block, other)| format!("{block} for {other}"));
        let more = if blocks.len() > MAX_BLOCKS_NAMED { ", and more" } else { "" };
        let text = format!(
            "The rules of `{plugin}` do not know some blocks, and take {}{more}. [blocks] in a scenario can say otherwise.",
            Vec::from_iter(named).join(", ")
        );
        notes.push(Note { topic: Topic::StandIns, key: plugin.to_owned(), text });
    }
    notes.extend_from_slice(stage.plugin_notes());
    Ok(notes)
}
