//! The points that the dragon flies between.

use crate::terrain::{Surface, Terrain};
use tickloom_dragon::{Column, Node};
use tickloom_sdk::{BlockPos, Vec3};

/// How many nodes the game has.
pub const COUNT: usize = 24;
const MIN_HEIGHT: i32 = 73;

/// Each node's x, z and neighbours: twelve in the outer ring, eight in the middle, four in the inner.
const MAP: [(i32, i32, &[u8]); COUNT] = [
    (60, 0, &[1, 11, 12]),
    (51, 30, &[0, 2, 13]),
    (29, 51, &[1, 3, 13]),
    (0, 60, &[2, 4, 14]),
    (-31, 51, &[3, 5, 15]),
    (-52, 29, &[4, 6, 15]),
    (-60, 0, &[5, 7, 16]),
    (-52, -31, &[6, 8, 17]),
    (-30, -52, &[7, 9, 17]),
    (0, -60, &[8, 10, 18]),
    (29, -52, &[9, 11, 19]),
    (51, -30, &[0, 10, 19]),
    (40, 0, &[0, 13, 19, 20]),
    (28, 28, &[1, 2, 12, 14, 20, 21]),
    (0, 40, &[3, 13, 15, 21]),
    (-29, 28, &[4, 5, 14, 16, 21, 22]),
    (-40, 0, &[6, 15, 17, 22]),
    (-29, -29, &[7, 8, 16, 18, 22, 23]),
    (0, -40, &[9, 17, 19, 23]),
    (28, -29, &[10, 11, 12, 18, 20, 23]),
    (20, 0, &[12, 13, 19, 21, 22, 23]),
    (0, 20, &[13, 14, 15, 20, 22, 23]),
    (-20, 0, &[15, 16, 17, 20, 21, 23]),
    (0, -20, &[17, 18, 19, 20, 21, 22]),
];

/// The game's nodes, over the blocks as they are now.
pub fn of_the_game(terrain: &mut Terrain, origin: Column) -> Vec<Node> {
    let node = |(number, (x, z, neighbours)): (usize, (i32, i32, &[u8]))| {
        let (x, z) = (origin.x + x, origin.z + z);
        let lift = if (12..20).contains(&number) { 15 } else { 5 };
        Node {
            pos: BlockPos::new(x, MIN_HEIGHT.max(terrain.height(x, z, Surface::Solid) + lift), z),
            links: neighbours.iter().map(|neighbour| 1 << neighbour).sum(),
            needs_crystals: number < 12,
        }
    };
    MAP.into_iter().enumerate().map(node).collect()
}

/// Folds any number onto the outer ring.
pub fn outer(number: i32) -> u8 {
    number.rem_euclid(12) as u8
}

/// Folds any number onto the middle ring.
pub fn middle(number: i32) -> u8 {
    12 + (number - 12).rem_euclid(8) as u8
}

pub fn is_usable(node: &Node, crystals: u32) -> bool {
    crystals > 0 || !node.needs_crystals
}

/// The usable node nearest to the point's cell, or node 0 if none is within 100 blocks.
pub fn nearest(nodes: &[Node], point: Vec3, crystals: u32) -> u8 {
    let cell = point.cell().corner();
    let mut nearest = 0;
    let mut min_square = 10_000.0;
    for (number, node) in (0..).zip(nodes).filter(|(_, node)| is_usable(node, crystals)) {
        let square = (node.pos.corner() - cell).length_squared();
        if square < min_square {
            nearest = number;
            min_square = square;
        }
    }
    nearest
}
