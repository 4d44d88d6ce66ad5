//! Fills that clones share.

use crate::{ORIGIN, block, fill};
use std::sync::Arc;
use tickloom_world::{BlockBox, Chunk, Terrain};

#[test]
fn clones_share_the_same_fills_of_the_same_chunks_and_nothing_else() {
    let fills = [
        ([-3, 0, -3], [3, 40, 3], "obsidian"),
        ([0, 20, 0], [20, 20, 0], "air"),
        ([1, 20, 0], [1, 20, 0], "torch"),
    ];
    let base = Terrain::endless(Chunk::default());
    let [mut first, mut second, mut changed, mut plain] = [(); 4].map(|()| base.clone());
    fill(&mut changed, [9, 9, 9], [9, 9, 9], "stone");
    for terrain in [&mut first, &mut second, &mut changed] {
        terrain.fill_all(&fills.map(|(from, to, text)| (BlockBox::between(from, to), block(text)))).unwrap();
    }
    fills.into_iter().for_each(|(from, to, text)| fill(&mut plain, from, to, text));

    assert!(Arc::ptr_eq(first.chunk(ORIGIN).unwrap().unwrap(), second.chunk(ORIGIN).unwrap().unwrap()));
    fill(&mut first, [9, 9, 9], [9, 9, 9], "stone");
    assert_eq!(second.edit_hash().unwrap(), plain.edit_hash().unwrap());
    assert_eq!(changed.edit_hash().unwrap(), first.edit_hash().unwrap());
    assert_ne!(first.edit_hash().unwrap(), second.edit_hash().unwrap());
}
