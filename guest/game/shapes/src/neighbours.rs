//! The boxes of 1.8 that depend on the blocks around them.

use crate::between;
use crate::v1_8::{NETHER_FENCE, PANE, Rule, State, WALL, WOOD_FENCE};
use tickloom_math::Aabb;

const NETHER_FENCE_ID: u8 = 113;

/// A step along x and z.
type Side = (i32, i32);
const NORTH: Side = (0, -1);
const SOUTH: Side = (0, 1);
const WEST: Side = (-1, 0);
const EAST: Side = (1, 0);
const SIDES: [Side; 4] = [NORTH, SOUTH, WEST, EAST];

type Neighbour<'a> = &'a mut dyn FnMut(i32, i32, i32) -> State;
type Boxes = [Option<Aabb>; 3];

impl State {
    /// Gives `each` the block's boxes. `neighbour` gives the block at an offset in x, y and z, and is
    /// only called for a block whose [`State::rule`] needs it.
    #[inline]
    pub fn boxes(self, mut neighbour: impl FnMut(i32, i32, i32) -> State, each: impl FnMut(Aabb)) {
        match self.rule() {
            Rule::Fixed | Rule::Anvil => self.tabulated().iter().copied().for_each(each),
            _ => joined_boxes(self, &mut neighbour).into_iter().flatten().for_each(each),
        }
    }
}

fn joined_boxes(block: State, neighbour: Neighbour) -> Boxes {
    let mut joins = |kind: u8| SIDES.map(|(x, z)| neighbour(x, 0, z).flags & kind != 0);
    match block.rule() {
        Rule::Fence => fence(joins(if block.id() == NETHER_FENCE_ID { NETHER_FENCE } else { WOOD_FENCE })),
        Rule::Wall => [Some(wall(joins(WALL))), None, None],
        Rule::Pane => pane(joins(PANE)),
        Rule::Stairs => stairs(block, neighbour),
        Rule::Door => [Some(door(block, neighbour)), None, None],
        Rule::Chest => [Some(chest(block, neighbour)), None, None],
        Rule::Fixed | Rule::Anvil => unreachable!("these are tabulated"),
    }
}

/// A box from spans in sixteenths of a block.
fn spans(x: [u8; 2], y: [u8; 2], z: [u8; 2]) -> Aabb {
    between([x[0], y[0], z[0], x[1], y[1], z[1]].map(|sixteenths| f64::from(sixteenths) / 16.0))
}

/// The span that lies `inset` inside the cell, but reaches the edge at each joined end.
fn reach(inset: u8, low: bool, high: bool) -> [u8; 2] {
    [if low { 0 } else { inset }, if high { 16 } else { 16 - inset }]
}

fn fence([north, south, west, east]: [bool; 4]) -> Boxes {
    let along_z = north || south;
    [
        along_z.then(|| spans([6, 10], [0, 24], reach(6, north, south))),
        (west || east || !along_z).then(|| spans(reach(6, west, east), [0, 24], [6, 10])),
        None,
    ]
}

fn wall(joined @ [north, south, west, east]: [bool; 4]) -> Aabb {
    let straight = matches!(joined, [true, true, false, false] | [false, false, true, true]);
    let inset = if straight { 5 } else { 4 };
    spans(reach(inset, west, east), [0, 24], reach(inset, north, south))
}

fn pane(joined: [bool; 4]) -> Boxes {
    let [north, south, west, east] = if joined == [false; 4] { [true; 4] } else { joined };
    [
        (west || east).then(|| spans(reach(8, west, east), [0, 16], [7, 9])),
        (north || south).then(|| spans([7, 9], [0, 16], reach(8, north, south))),
        None,
    ]
}

fn stairs(block: State, neighbour: Neighbour) -> Boxes {
    let high_side = |stairs: State| [EAST, WEST, SOUTH, NORTH][usize::from(stairs.meta() & 3)];
    let opposite = |(x, z): Side| (-x, -z);
    let upside_down = block.meta() & 4;
    let mut high_side_at = |(x, z): Side| {
        let other = neighbour(x, 0, z);
        (other.rule() == Rule::Stairs && other.meta() & 4 == upside_down).then(|| high_side(other))
    };
    let (base, layer) = if upside_down == 0 { ([0, 8], [8, 16]) } else { ([8, 16], [0, 8]) };
    let step = |a: Side, b: Side| {
        let half = |towards: i32| reach(8, towards <= 0, towards >= 0);
        Some(spans(half(a.0 + b.0), layer, half(a.1 + b.1)))
    };
    let high = high_side(block);
    let base = Some(spans([0, 16], base, [0, 16]));
    let across = |side: &Side| side.0 * high.0 + side.1 * high.1 == 0;
    if let Some(side) = high_side_at(high).filter(across)
        && high_side_at(opposite(side)) != Some(high)
    {
        return [base, step(high, side), None];
    }
    let inner = high_side_at(opposite(high)).filter(across).filter(|&side| high_side_at(side) != Some(high));
    [base, step(high, high), inner.and_then(|side| step(opposite(high), side))]
}

fn door(block: State, neighbour: Neighbour) -> Aabb {
    let (lower, upper) =
        if block.meta() < 8 { (block, neighbour(0, 1, 0)) } else { (neighbour(0, -1, 0), block) };
    let swing = if lower.meta() & 4 == 0 { 0 } else { 1 + 2 * (upper.meta() & 1) };
    let (x, z) = [([0, 3], [0, 16]), ([0, 16], [0, 3]), ([13, 16], [0, 16]), ([0, 16], [13, 16])]
        [usize::from((lower.meta() + swing) & 3)];
    spans(x, [0, 16], z)
}

fn chest(block: State, neighbour: Neighbour) -> Aabb {
    let other = SIDES.into_iter().find(|&(x, z)| neighbour(x, 0, z).id() == block.id());
    let [north, south, west, east] = SIDES.map(|side| other == Some(side));
    spans(reach(1, west, east), [0, 14], reach(1, north, south))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn boxes(block: State, around: &[(Side, State)]) -> Vec<Aabb> {
        let mut boxes = Vec::new();
        let at = |x, y, z| {
            around.iter().find(|(side, _)| y == 0 && *side == (x, z)).map_or(State::AIR, |found| found.1)
        };
        block.boxes(at, |one| boxes.push(one));
        boxes
    }

    #[test]
    fn the_rules_agree_with_the_table_for_a_block_in_the_air() {
        let states: Vec<_> =
            (0..256).flat_map(|id| (0..16).filter_map(move |meta| State::new(id, meta))).collect();
        assert_eq!((states.len(), states[0]), (1394, State::AIR));
        for state in states {
            assert_eq!(boxes(state, &[]), state.tabulated(), "{state:?}");
        }
    }

    #[test]
    fn a_chest_reaches_to_the_first_chest_of_its_kind() {
        let (chest, trapped) = (State::new(54, 2).unwrap(), State::new(146, 2).unwrap());
        let around = [(NORTH, trapped), (WEST, chest), (EAST, chest)];
        assert_eq!(boxes(chest, &around), [spans([0, 15], [0, 14], [1, 15])]);
    }
}
