//! The snapshot file.

use crate::{ORIGIN, Stored, block, fill};
use proptest::collection::{btree_map, vec};
use proptest::option;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use std::collections::BTreeSet;
use std::sync::Arc;
use tickloom_world::format::{self, MAGIC};
use tickloom_world::*;

fn written(snapshot: &Snapshot, chunks: impl IntoIterator<Item = ChunkPos>) -> Vec<u8> {
    let mut bytes = Vec::new();
    format::write(snapshot, &BTreeSet::from_iter(chunks), &mut bytes).unwrap();
    bytes
}

fn reopened(snapshot: &Snapshot, chunks: impl IntoIterator<Item = ChunkPos>) -> Snapshot {
    format::read("test.snap", written(snapshot, chunks)).unwrap()
}

/// The first error in opening the file and reading all of it.
fn trouble(bytes: Vec<u8>) -> Option<String> {
    let terrain = match format::read("test.snap", bytes) {
        Ok(snapshot) => snapshot.terrain,
        Err(error) => return Some(error.to_string()),
    };
    terrain
        .positions()
        .unwrap()
        .into_iter()
        .find_map(|pos| terrain.peek(pos).err())
        .map(|error| error.to_string())
}

fn scene() -> Snapshot {
    let mut filler = Chunk::default();
    filler.fill(BlockBox::between([0, 0, 0], [15, 3, 15]), &block("stone"));
    let mut terrain = Terrain::endless(filler);
    fill(&mut terrain, [17, 4, 0], [17, 4, 0], "torch");
    fill(&mut terrain, [0, 9, 0], [20, 9, 5], "8:2");
    terrain.freeze();
    Snapshot { terrain, ..Snapshot::default() }
}

fn any_block() -> impl Strategy<Value = Block> {
    prop_oneof![
        (0..4096u16, 0..16u8).prop_map(|(id, meta)| Block::from_legacy(LegacyId { id, meta })),
        (8..10u16).prop_map(|id| Block::from_legacy(LegacyId { id, meta: 0 })),
        Just(block("water")),
        ("[a-c:\\[é]{0,4}", "[a=,]{0,2}")
            .prop_map(|(name, value)| Block::new(&name, [("key", value.as_str())])),
    ]
}

fn any_section() -> impl Strategy<Value = Arc<Section>> {
    let palette = prop_oneof![vec(any_block(), 1..3), vec(any_block(), 15..19), vec(any_block(), 255..259)];
    (palette, any::<u16>()).prop_map(|(palette, step)| {
        let cells: [usize; CELLS] =
            std::array::from_fn(|index| index * usize::from(step) / 7 % palette.len());
        let cells = match palette.len() {
            1 => Cells::Uniform,
            2..=256 => Cells::Narrow(Box::new(cells.map(|entry| entry as u8))),
            _ => Cells::Wide(Box::new(cells.map(|entry| entry as u16))),
        };
        Arc::new(Section::new(palette, cells).unwrap())
    })
}

fn any_tags() -> impl Strategy<Value = Tags> {
    let value = prop_oneof![
        any::<i64>().prop_map(Value::Int),
        any::<bool>().prop_map(Value::Flag),
        ".{0,5}".prop_map(Value::Text),
        vec(any::<f64>(), 0..4).prop_map(Value::Numbers),
    ];
    btree_map("[a-z.]{0,4}", value, 0..3)
}

fn any_entity() -> impl Strategy<Value = Entity> {
    (any::<[f64; 3]>(), any_tags()).prop_map(|(pos, tags)| Entity { tags, ..Entity::player(pos) })
}

fn any_chunk() -> impl Strategy<Value = Chunk> {
    let nibbles = || {
        (any::<u8>(), 0..2049usize)
            .prop_map(|(level, end)| Box::new(std::array::from_fn(|i| level * u8::from(i < end))))
    };
    let section_light = (nibbles(), nibbles()).prop_map(|(sky, block)| SectionLight { sky, block });
    let light = (any::<i16>(), btree_map(-129..=128, section_light, 0..3))
        .prop_map(|(height, sections)| Arc::new(ChunkLight { heights: Box::new([height; 256]), sections }));
    let biomes = prop_oneof![
        Just(Biomes::Unknown),
        any::<u16>().prop_map(|number| Biomes::uniform(Biome::from_legacy(number))),
        (any::<i32>(), vec(0..1u16, 16)).prop_map(|(bottom, cells)| Biomes::Cubes {
            palette: vec![Biome::named("grove")],
            bottom,
            cells
        }),
    ];
    (
        btree_map(-128..128, any_section(), 0..3),
        biomes,
        option::of(light),
        vec(any_entity(), 0..2),
        any::<i64>(),
    )
        .prop_map(|(sections, biomes, light, entities, inhabited_time)| Chunk {
            sections,
            biomes: biomes.into(),
            light,
            entities,
            structures: Vec::new(),
            inhabited_time,
        })
}

fn any_snapshot() -> impl Strategy<Value = Snapshot> {
    let pos = (-40..40, -40..40).prop_map(|(x, z)| ChunkPos { x, z });
    let progress = (any::<u64>(), btree_map("[a-z]{1,3}", vec(any::<u8>(), 0..9), 0..3), any_tags())
        .prop_map(|(tick, plugins, settings)| {
            let without = settings.keys().cloned().collect();
            let saved = |(order, (key, value))| {
                (key, SavedSetting { value, order: Some(order), is_typed: order == 1 })
            };
            let settings = (0..).zip(settings).map(saved).collect();
            Progress { tick, plugins, settings, without, ..Progress::default() }
        });
    let entities = btree_map(any::<u32>(), any_entity(), 0..3);
    (
        btree_map(pos, any_chunk(), 0..4),
        any_tags(),
        entities,
        option::of(progress),
        option::of(0..5000),
        0..3usize,
    )
        .prop_map(|(chunks, facts, entities, progress, version, dimension)| {
            let bounds = BlockBox::between([-3, 0, 7], [9, 9, 9]);
            Snapshot {
                version: version.map(GameVersion::from_data_version),
                dimension: Dimension::ALL[dimension],
                facts,
                terrain: Terrain::stored(Arc::new(Stored(chunks))),
                structures: vec![Structure { kind: "monument".into(), bounds, pieces: vec![bounds] }],
                entities,
                progress,
            }
        })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 48, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn everything_comes_back(snapshot in any_snapshot()) {
        let describe = |snapshot: &Snapshot| {
            let Snapshot { version, dimension, facts, terrain, structures, entities, progress } = snapshot;
            let chunks: Vec<_> = terrain.positions().unwrap().into_iter().map(|pos| (pos, terrain.peek(pos).unwrap())).collect();
            format!("{:?}", (version, dimension, facts, chunks, structures, entities, progress))
        };
        let back = reopened(&snapshot, snapshot.terrain.positions().unwrap());
        prop_assert!(describe(&back) == describe(&snapshot));
    }
}

#[test]
fn the_filler_light_and_edits_carry_on() {
    let mut snapshot = scene();
    fill(&mut snapshot.terrain, [3, 3, 3], [3, 3, 3], "glowstone");
    let mut back = reopened(&snapshot, ORIGIN.around(2));
    assert_eq!(back.terrain.positions().unwrap().len(), 2);
    assert_eq!(back.terrain.block([9000, 3, -9000]).unwrap(), block("stone"));
    let before = snapshot.terrain.edit_hash().unwrap();
    for terrain in [&mut snapshot.terrain, &mut back.terrain] {
        fill(terrain, [0, 9, 0], [3, 9, 0], "9:2");
    }
    assert_ne!(snapshot.terrain.edit_hash().unwrap(), before);
    assert_eq!(snapshot.terrain.edit_hash().unwrap(), back.terrain.edit_hash().unwrap().wrapping_add(before));
    for pos in ORIGIN.around(2) {
        assert!(
            back.terrain.light(pos, tickloom_world::Lighting::classic(true)).unwrap()
                == snapshot.terrain.light(pos, tickloom_world::Lighting::classic(true)).unwrap()
        );
    }
}

#[test]
fn stored_light_that_an_edit_made_wrong_is_not_saved() {
    let light = Some(Arc::new(ChunkLight { heights: Box::new([200; 256]), sections: Default::default() }));
    let chunks = ORIGIN.around(1).map(|pos| (pos, Chunk { light: light.clone(), ..Chunk::default() }));
    let mut snapshot =
        Snapshot { terrain: Terrain::stored(Arc::new(Stored(chunks.collect()))), ..Snapshot::default() };
    fill(&mut snapshot.terrain, [17, 4, 0], [17, 4, 0], "torch");
    let mut back = reopened(&snapshot, ORIGIN.around(1)).terrain;
    assert_eq!(
        back.light(ORIGIN, tickloom_world::Lighting::classic(true)).unwrap().unwrap().at([15, 4, 0], true),
        (15, 12)
    );
    assert!(back.light(ChunkPos { x: -1, z: 0 }, tickloom_world::Lighting::classic(true)).unwrap() == light);
}

#[test]
fn a_chunk_that_was_left_out_is_an_error_and_still_lights_its_neighbour() {
    let once = reopened(&scene(), [ORIGIN]);
    for mut snapshot in [reopened(&once, ORIGIN.around(3)), once] {
        let message = snapshot.terrain.block([17, 4, 0]).unwrap_err().to_string();
        assert!(
            message.starts_with("test.snap: chunk 1, 0 (from block x 16, z 0) was left out"),
            "{message}"
        );
        assert_eq!(
            snapshot
                .terrain
                .light(ORIGIN, tickloom_world::Lighting::classic(true))
                .unwrap()
                .unwrap()
                .at([15, 4, 0], true)
                .1,
            12
        );
    }
}

#[test]
fn the_file_is_the_same_on_any_number_of_threads() {
    let mut snapshot = scene();
    (0..200).for_each(|x| fill(&mut snapshot.terrain, [x * 16, 5, 0], [x * 16, 5, 0], &format!("{x}")));
    let [one, three] = [1, 3].map(|threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| written(&snapshot, snapshot.terrain.positions().unwrap()))
    });
    assert!(one == three);
}

#[test]
fn a_file_that_is_cut_off_or_damaged_says_so() {
    let bytes = written(&scene(), ORIGIN.around(1));
    for length in 1..bytes.len() {
        assert!(trouble(bytes[..length].to_vec()).unwrap().contains("cut off"), "at {length}");
    }
    for index in 0..bytes.len() {
        let mut damaged = bytes.clone();
        damaged[index] ^= 0xff;
        assert!(trouble(damaged).is_some_and(|message| message.contains("test.snap")), "at {index}");
    }
    let mut newer = bytes;
    newer[8] = 3;
    assert!(trouble(newer).unwrap().contains("format 3, and this Tickloom reads up to format 2"));
    assert!(trouble(b"hello".to_vec()).unwrap().contains("is not a snapshot"));
}

/// A file of this index and these chunks' frames, put together without the writer's checks.
fn forged(index: &[u8], chunks: &[u8]) -> Vec<u8> {
    let index = zstd::bulk::compress(index, 1).unwrap();
    [MAGIC, &1u32.to_le_bytes()[..], chunks, &index, &(index.len() as u32).to_le_bytes(), MAGIC].concat()
}

#[test]
fn a_file_past_a_limit_names_it() {
    // An empty world, up to its table of blocks.
    let index = |rest: Vec<u8>| [vec![0; 6], rest].concat();
    let states = |count, length: u32| {
        let blocks = ("x".repeat(count * length as usize), vec![(1u8, length, length); count]);
        forged(&index(postcard::to_stdvec(&(blocks, 0u8, 0u8)).unwrap()), &[])
    };
    let chunk = |length| {
        let frame = zstd::bulk::compress(&vec![0; length], 1).unwrap();
        let rest = ("", 0u8, vec![(Some((0, 0)), frame.len() as u32)], 0u8);
        forged(&index(postcard::to_stdvec(&rest).unwrap()), &frame)
    };
    let zeros = |length| forged(&vec![0; length], &[]);
    for (within, past, limit) in [
        (zeros(64 << 20), zeros((64 << 20) + 1), "limit of 64 MiB"),
        (chunk(16 << 20), chunk((16 << 20) + 1), "limit of 16 MiB"),
        (states(1 << 20, 1), states((1 << 20) + 1, 1), "limit of 1048576 block states"),
        (states(1, 8192), states(1, 8193), "limit of 8192 bytes"),
    ] {
        assert_eq!(trouble(within), None);
        assert!(trouble(past).is_some_and(|message| message.contains(limit)), "{limit}");
    }
}

#[test]
fn nothing_is_written_that_could_not_be_read() {
    let refusal = |snapshot| format::write(&snapshot, &[ORIGIN].into(), &mut Vec::new()).unwrap_err().0;
    let text = |length| Tags::from([("text".to_owned(), Value::Text("x".repeat(length)))]);
    assert!(refusal(Snapshot { facts: text(64 << 20), ..scene() }).contains("limit of 64 MiB"));
    let mut crowded = scene();
    crowded
        .terrain
        .chunk_mut(ORIGIN)
        .unwrap()
        .entities
        .push(Entity { tags: text(16 << 20), ..Entity::default() });
    assert!(refusal(crowded).contains("chunk 0, 0 (from block x 0, z 0) would be past the limit of 16 MiB"));
    let mut wordy = scene();
    wordy.terrain.fill(BlockBox::between([0; 3], [0; 3]), &Block::from_state(&"x".repeat(8192))).unwrap();
    assert!(refusal(wordy).contains("limit of 8192 bytes"));
}
