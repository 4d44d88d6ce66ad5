//! Pasting: turned, mirrored, with and without air.

use crate::{block, bytes, read, sponge, with};
use fastnbt::nbt;
use tickloom_saves::{PasteBudget, Placement};
use tickloom_world::{BlockBox, BlockPos, Chunk, Mirror, Orientation, Terrain};

/// Across the corner of four chunks, below zero.
const AT: BlockPos = [-1, -7, 15];

fn dirt() -> Terrain {
    let mut filler = Chunk::default();
    filler.fill(BlockBox::between([0, -16, 0], [15, -1, 15]), &block("dirt"));
    Terrain::endless(filler)
}

/// Three rows of three cells, north first. Stairs show as the way that they face.
fn picture(terrain: &mut Terrain) -> String {
    let mut letter = |x, z| {
        let block = terrain.block([AT[0] + x, AT[1], AT[2] + z]).unwrap();
        match (block.property("facing"), block.name()) {
            (Some(facing), _) => facing[..1].to_uppercase(),
            (_, "minecraft:air") => "_".to_owned(),
            (_, "minecraft:dirt") => ".".to_owned(),
            (_, name) => name["minecraft:".len()..][..1].to_owned(),
        }
    };
    [0, 1, 2].map(|z| [0, 1, 2].map(|x| letter(x, z)).concat()).join(" ")
}

#[test]
fn blocks_and_entities_turn_together() {
    for (mirror, quarter_turns, expected, pig, yaw) in [
        (None, 0, "E_s __r ...", [2.75, 1.5], 0.0),
        (None, 1, "_S. __. rs.", [0.5, 2.75], 90.0),
        (None, 2, "r__ s_W ...", [0.25, 0.5], 180.0),
        (None, 3, "sr. __. N_.", [1.5, 0.25], 270.0),
        (Some(Mirror::X), 0, "s_W r__ ...", [0.25, 1.5], 0.0),
        (Some(Mirror::Z), 0, "__r E_s ...", [2.75, 0.5], 180.0),
        (Some(Mirror::X), 1, "rs. __. _N.", [0.5, 0.25], 90.0),
    ] {
        let mut terrain = dirt();
        let placement =
            Placement { at: AT, orientation: Orientation { mirror, quarter_turns }, skip_air: false };
        let body =
            read(&sponge()).paste(&mut terrain, placement, &mut PasteBudget::default()).unwrap()[0].body;
        assert_eq!(picture(&mut terrain), expected);
        assert_eq!((body.pos, body.yaw), ([pig[0] - 1.0, -6.0, pig[1] + 15.0], yaw), "{expected}");
    }
}

#[test]
fn air_can_be_left_out() {
    let mut terrain = dirt();
    read(&sponge())
        .paste(
            &mut terrain,
            Placement { at: AT, skip_air: true, ..Placement::default() },
            &mut PasteBudget::default(),
        )
        .unwrap();
    assert_eq!(picture(&mut terrain), "E.s ..r ...");
}

#[test]
fn a_paste_stays_within_the_world_and_its_chunks() {
    let refusal = |mut terrain: Terrain, at| {
        read(&sponge())
            .paste(&mut terrain, Placement { at, ..Placement::default() }, &mut PasteBudget::default())
            .unwrap_err()
            .to_string()
    };
    assert!(refusal(dirt(), [i32::MAX, 0, 0]).contains("out of the world"));
    assert!(refusal(dirt(), [0, 2048, 0]).contains("out of the world"));
    assert!(
        refusal(Terrain::default(), AT)
            .contains("chunk -1, 0 (from block x -16, z 0), which the world lacks")
    );
}

#[test]
fn structure_void_is_not_pasted() {
    let palette = nbt!({"minecraft:structure_void": 0, "minecraft:stone": 1, "minecraft:air": 2});
    let file = with(sponge(), nbt!({"Palette": palette, "BlockData": bytes(&[0, 1, 2, 0, 0, 0])}));
    let (mut terrain, placement) = (dirt(), Placement { at: AT, ..Placement::default() });
    read(&file).paste(&mut terrain, placement, &mut PasteBudget::default()).unwrap();
    assert_eq!(picture(&mut terrain), ".s_ ... ...");
}

#[test]
fn pastes_share_their_limits() {
    let padded = read(&with(sponge(), nbt!({"Padding": bytes(&vec![0; 1 << 20])})));
    let crowd = vec![nbt!({"Id": "minecraft:pig", "Pos": [0.0, 0.0, 0.0], "Age": 0}); 1500];
    let crowded = read(&with(sponge(), nbt!({"Entities": crowd})));
    for (schematic, fitting, limit) in
        [(padded, 1000, "1024 MiB in their files"), (crowded, 90, "384 MiB in memory")]
    {
        let (mut terrain, mut budget) = (dirt(), PasteBudget::default());
        let mut paste = || schematic.paste(&mut terrain, Placement::default(), &mut budget).err();
        assert!((0..fitting).all(|_| paste().is_none()));
        let message = (0..30).find_map(|_| paste()).unwrap().to_string();
        assert!(message.contains(limit), "{message}");
    }
}
