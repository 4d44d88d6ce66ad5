//! Every fact that independent readers found in the real schematics, where those are at hand.

use serde_json::{Value as Json, json};
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use tickloom_saves::nbt::{Compound, Document, MAX_INFLATED, Tag};
use tickloom_saves::{Region, SAVED_WITHIN, Schematic, open};
use tickloom_testing::shared;
use tickloom_world::{Block, BlockBox, BlockPos, LegacyId, Mirror, Orientation};

fn cells(BlockBox { min, max }: BlockBox) -> impl Iterator<Item = BlockPos> {
    (min[0]..=max[0])
        .flat_map(move |x| (min[1]..=max[1]).flat_map(move |y| (min[2]..=max[2]).map(move |z| [x, y, z])))
}

fn position(value: &Json) -> BlockPos {
    serde_json::from_value(value.clone()).unwrap()
}

#[test]
#[ignore = "needs TICKLOOM_SHARED"]
fn every_expected_fact_holds() {
    let folder = shared("saves");
    let expected: Json =
        serde_json::from_slice(&std::fs::read(folder.join("expected.json")).unwrap()).unwrap();
    let samples =
        expected["samples"].as_object().unwrap().iter().filter(|(name, _)| name.starts_with("schematics/"));
    assert!(samples.clone().count() > 10);
    for (name, facts) in samples {
        println!("{name}");
        let path = folder.join(name);
        let schematic = Schematic::open(&path).unwrap();
        assert_eq!(schematic.format, facts["format"].as_str().unwrap().replace("without Version", "1"));
        assert_eq!(schematic.data_version.unwrap_or(0), facts["data_version"].as_i64().unwrap_or(0) as i32);
        check_unused_tags(
            Document::from_file(std::fs::read(&path).unwrap(), MAX_INFLATED).unwrap().root(),
            facts,
        );
        let Some(regions) = facts["regions"].as_object() else {
            assert_eq!(
                (json!(schematic.size), json!(schematic.non_air())),
                (facts["size"].clone(), facts["non_air"].clone())
            );
            check_region(&path, &schematic, &schematic.regions[0], facts);
            continue;
        };
        assert_eq!(
            (schematic.regions.len(), json!(schematic.non_air())),
            (regions.len(), facts["stored_total_blocks"].clone())
        );
        let origin =
            [0, 1, 2].map(|i| regions.values().map(|facts| position(&facts["min_corner"])[i]).min().unwrap());
        for region in &schematic.regions {
            let facts = &regions[&region.name];
            assert_eq!([0, 1, 2].map(|i| region.bounds.min[i] + origin[i]), position(&facts["min_corner"]));
            check_region(&path, &schematic, region, facts);
        }
    }
}

/// Facts that the model has no place for, checked through the NBT reader.
fn check_unused_tags(root: Compound<'_>, facts: &Json) {
    let root = root.compound("Schematic").unwrap_or(root);
    let same =
        |ours: Json, theirs: Option<&Json>| theirs.into_iter().for_each(|theirs| assert_eq!(&ours, theirs));
    let metadata = root.compound("Metadata").unwrap_or(root);
    same(
        json!(["WEOffsetX", "WEOffsetY", "WEOffsetZ"].map(|name| metadata.int(name))),
        facts.get("we_offset"),
    );
    same(
        json!(root.get("Offset").and_then(Tag::array::<3>).map(|offset| offset.map(|c| c as i32))),
        facts.get("offset"),
    );
    same(json!(root.get("blocks").and_then(Tag::list).map(|list| list.len())), facts.get("listed_blocks"));
    for (name, facts) in facts["regions"].as_object().into_iter().flatten() {
        for (tag, key) in [("Position", "stored_position"), ("Size", "stored_size")] {
            same(
                json!(["x", "y", "z"].map(|axis| root.at(&["Regions", name, tag, axis]).and_then(Tag::int))),
                Some(&facts[key]),
            );
        }
    }
}

fn check_region(path: &Path, schematic: &Schematic, region: &Region, facts: &Json) {
    let BlockBox { min, max } = region.bounds;
    assert_eq!([0, 1, 2].map(|i| max[i] - min[i] + 1), position(&facts["size"]));
    assert_eq!(
        facts["entities"],
        region.entities.iter().filter(|entity| !entity.tags.contains_key(SAVED_WITHIN)).count()
    );

    let by_id = schematic.format == "mcedit";
    let spell =
        |block: &Block| if by_id { block.legacy().unwrap().to_string() } else { block.state().to_owned() };
    let (mut states, mut counts) = (BTreeSet::new(), BTreeMap::<_, u64>::new());
    for block in cells(region.bounds).filter_map(|pos| region.as_written(pos)) {
        states.insert(spell(block));
        if !block.is_air() {
            *counts
                .entry(if by_id { block.legacy().unwrap().id.to_string() } else { block.name().to_owned() })
                .or_default() += 1;
        }
    }
    assert_eq!(
        (json!(states.len()), json!(counts.values().sum::<u64>())),
        (facts["distinct_states"].clone(), facts["non_air"].clone())
    );
    facts["most_common"]
        .as_object()
        .unwrap()
        .iter()
        .for_each(|(name, count)| assert_eq!(*count, counts[name], "{name}"));

    let mut world = open(path, None).unwrap().snapshot.terrain;
    for probe in facts["probes"].as_array().unwrap() {
        let pos = [0, 1, 2].map(|i| min[i] + position(&probe["pos"])[i]);
        let block = region.block(pos).unwrap();
        assert_eq!(probe["block"], spell(region.as_written(pos).unwrap()));
        if let Some(name) = probe["name"].as_str() {
            assert_eq!(LegacyId::id_named(&format!("minecraft:{name}")), block.legacy().map(|old| old.id));
        }
        // Air gives way to another region's block.
        let others =
            || schematic.regions.iter().filter_map(|region| region.block(pos)).find(|block| !block.is_air());
        assert_eq!(
            &world.block(pos).unwrap(),
            if block.is_air() { others().unwrap_or(block) } else { block }
        );
    }
}

/// The two files hold the same blocks of 1.12, one by name and the other by id.
#[test]
#[ignore = "needs TICKLOOM_SHARED"]
fn old_names_and_old_ids_mean_the_same_blocks() {
    let folder = shared("saves/schematics");
    let [named, numbered] = ["litematic", "schematic"].map(|ending| {
        Schematic::open(&folder.join(format!("all-blocks-1.12.2.{ending}"))).unwrap().regions.remove(0)
    });
    for pos in cells(named.bounds) {
        let (ours, theirs) = (named.block(pos).unwrap(), numbered.block(pos).unwrap());
        let (written, old) = (named.as_written(pos).unwrap(), theirs.legacy().unwrap());
        // The id of a tall plant's upper half does not say which plant it is; its name does.
        if old.id == 175 && old.meta >= 8 {
            assert_eq!((ours.legacy().unwrap().id, ours.property("half")), (175, Some("upper")));
        } else {
            assert_eq!(ours, theirs, "{written}");
        }
    }
}

#[test]
#[ignore = "needs TICKLOOM_SHARED"]
fn every_state_turns_into_one_that_the_game_has() {
    let path = shared("saves/schematics/sponge-v3-all-blocks.schem");
    let schematic = Schematic::open(&path).unwrap();
    for (block, _) in schematic.regions[0].counts() {
        for orientation in [(None, 1), (Some(Mirror::X), 0)]
            .map(|(mirror, quarter_turns)| Orientation { mirror, quarter_turns })
        {
            Block::parse(orientation.block(block).state()).unwrap();
        }
    }
}
