//! Computed light, against the game's and through edits.

use crate::{ORIGIN, Stored, fill};
use serde::Deserialize;
use std::sync::Arc;
use tickloom_world::{BlockPos, Chunk, ChunkLight, ChunkPos, Terrain};

#[derive(Deserialize)]
struct Scene {
    name: String,
    dimension: String,
    light_box: [i32; 6],
    height_sum: i64,
    sky_sum: i64,
    block_sum: i64,
    boxes: Vec<[i32; 8]>,
}

fn scenes() -> impl Iterator<Item = (Scene, Terrain)> {
    include_str!("../scenes/scenes.jsonl").lines().map(|line| {
        let (scene, mut terrain): (Scene, _) = (serde_json::from_str(line).unwrap(), empty());
        for &[x0, y0, z0, x1, y1, z1, id, meta] in &scene.boxes {
            fill(&mut terrain, [x0, y0, z0], [x1, y1, z1], &format!("{id}:{meta}"));
        }
        terrain.freeze();
        (scene, terrain)
    })
}

fn empty() -> Terrain {
    Terrain::endless(Chunk::default())
}

fn light_of(terrain: &mut Terrain, pos: BlockPos, has_sky: bool) -> Arc<ChunkLight> {
    terrain.light(ChunkPos::of_block(pos), tickloom_world::Lighting::classic(has_sky)).unwrap().unwrap()
}

fn levels(terrain: &mut Terrain, pos: BlockPos) -> (u8, u8) {
    light_of(terrain, pos, true).at(pos, true)
}

#[test]
fn sums_match_the_games_in_every_scene() {
    for (scene, mut terrain) in scenes() {
        let ([x0, y0, z0, x1, y1, z1], has_sky) = (scene.light_box, scene.dimension == "overworld");
        let mut sums = [0; 3];
        for (x, z) in (x0..=x1).flat_map(|x| (z0..=z1).map(move |z| (x, z))) {
            let light = light_of(&mut terrain, [x, 0, z], has_sky);
            sums[0] += i64::from(light.heights[((z & 15) * 16 + (x & 15)) as usize]);
            for (sky, block) in (y0..=y1).map(|y| light.at([x, y, z], has_sky)) {
                sums[1] += i64::from(sky);
                sums[2] += i64::from(block);
            }
        }
        assert_eq!(sums, [scene.height_sum, scene.sky_sum, scene.block_sum], "{}", scene.name);
    }
}

#[test]
fn every_cell_matches_the_games_among_many_materials() {
    let (scene, mut terrain) = scenes().find(|(scene, _)| scene.name == "materials").unwrap();
    let recorded = flate2::read::GzDecoder::new(&include_bytes!("../scenes/materials.light.csv.gz")[..]);
    let rows: Vec<(i32, i32, String, String)> =
        csv::Reader::from_reader(recorded).deserialize().map(Result::unwrap).collect();
    assert_eq!(rows.len(), 11 * 56);
    for (y, z, sky, block) in rows {
        let row = (scene.light_box[0]..=scene.light_box[3]).map(|x| levels(&mut terrain, [x, y, z]));
        let computed: (String, String) =
            row.map(|(sky, block)| (format!("{sky:x}"), format!("{block:x}"))).collect();
        assert_eq!(computed, (sky, block), "y {y}, z {z}");
    }
}

#[test]
fn no_section_under_a_roof_is_left_out() {
    let mut terrain = empty();
    fill(&mut terrain, [-40, 100, -40], [40, 100, 40], "stone");
    assert!(light_of(&mut terrain, [0, 0, 0], true).sections.keys().copied().eq(0..=6));
    fill(&mut terrain, [0, 111, 0], [0, 111, 0], "torch");
    assert_eq!(levels(&mut terrain, [0, 113, 0]), (15, 12));
}

#[test]
fn light_follows_edits_in_the_next_chunk_and_stays_out_of_other_clones() {
    let mut terrain = empty();
    fill(&mut terrain, [-40, -20, -40], [40, -20, 40], "stone");
    terrain.freeze();
    let mut other = terrain.clone();
    assert_eq!(levels(&mut terrain, [15, -25, 0]), (0, 0));
    fill(&mut terrain, [29, -25, 0], [29, -25, 0], "glowstone");
    assert_eq!(levels(&mut terrain, [15, -25, 0]), (0, 1));
    fill(&mut terrain, [17, -20, 0], [17, -20, 0], "glass");
    assert_eq!(levels(&mut terrain, [15, -25, 0]), (13, 1));
    assert_eq!(levels(&mut other, [15, -25, 0]), (0, 0));
}

#[test]
fn stored_light_holds_until_an_edit_comes_within_reach() {
    let stale = Arc::new(ChunkLight { heights: Box::new([200; 256]), sections: Default::default() });
    let chunk = Chunk { light: Some(stale), ..Chunk::default() };
    let mut terrain =
        Terrain::stored(Arc::new(Stored(ORIGIN.around(2).map(|pos| (pos, chunk.clone())).collect())));
    fill(&mut terrain, [30, 5, 0], [30, 5, 0], "glowstone");
    assert_eq!(levels(&mut terrain, [15, 5, 0]), (0, 0));
    fill(&mut terrain, [29, 5, 0], [29, 5, 0], "glowstone");
    assert_eq!(levels(&mut terrain, [15, 5, 0]), (15, 1));
    terrain.freeze();
    assert_eq!(levels(&mut terrain, [15, 5, 0]), (15, 1));
}

#[test]
fn chunks_that_were_built_alike_share_their_light() {
    let mut terrain = empty();
    fill(&mut terrain, [-99, 0, -99], [99, 40, 99], "stone");
    fill(&mut terrain, [-99, 20, -99], [99, 22, 99], "air");
    terrain.freeze();
    let first = light_of(&mut terrain.clone(), [0, 0, 0], true);
    assert!(Arc::ptr_eq(&first, &light_of(&mut terrain.clone(), [40, 0, -40], true)));
}

#[test]
fn later_and_unknown_blocks_have_light_too() {
    for (text, below, own) in [
        ("lantern", 15, 15),
        ("campfire[lit=false]", 15, 0),
        ("candle[lit=true,candles=3]", 15, 9),
        ("deepslate", 14, 0),
        ("deepslate_tile_slab", 14, 0),
        ("mymod:ore", 14, 0),
        ("253:1", 14, 0),
    ] {
        let mut terrain = empty();
        fill(&mut terrain, [0, 5, 0], [0, 5, 0], text);
        assert_eq!(
            (levels(&mut terrain, [0, 4, 0]).0, levels(&mut terrain, [0, 5, 0]).1),
            (below, own),
            "{text}"
        );
    }
}
