//! Lights 19 × 19 chunks of each recorded scene, and then again in a clone, as a second run would.

use cpu_time::ThreadTime;
use serde_json::Value;
use tickloom_world::{Block, BlockBox, Chunk, ChunkPos, LegacyId, Terrain};

fn main() {
    for line in include_str!("../tests/scenes/scenes.jsonl").lines() {
        let scene: Value = serde_json::from_str(line).unwrap();
        let boxes: Vec<[i32; 8]> = serde_json::from_value(scene["boxes"].clone()).unwrap();
        let start = ThreadTime::now();
        let mut terrain = Terrain::endless(Chunk::default());
        for [x0, y0, z0, x1, y1, z1, id, meta] in boxes {
            let block = Block::from_legacy(LegacyId { id: id as u16, meta: meta as u8 });
            terrain.fill(BlockBox::between([x0, y0, z0], [x1, y1, z1]), &block).unwrap();
        }
        terrain.freeze();
        let built = start.elapsed();
        let [first, second] = [(); 2].map(|()| {
            let (start, mut terrain) = (ThreadTime::now(), terrain.clone());
            for pos in (ChunkPos { x: 0, z: 0 }).around(9) {
                terrain
                    .light(pos, tickloom_world::Lighting::classic(scene["dimension"] == "overworld"))
                    .unwrap();
            }
            start.elapsed()
        });
        println!("{}: built in {built:.1?}, lit in {first:.1?}, and again in {second:.1?}", scene["name"]);
    }
}
