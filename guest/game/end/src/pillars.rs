//! Where the pillars stand, and how large they are.

use tickloom_math::Random;

/// The x and z of each pillar's middle, from the origin.
const CENTRES: [(i32, i32); 10] = [
    (42, 0),
    (33, 24),
    (12, 39),
    (-13, 39),
    (-34, 24),
    (-42, -1),
    (-34, -25),
    (-13, -40),
    (12, -40),
    (33, -25),
];

/// One pillar.
#[derive(Clone, Copy)]
pub struct Pillar {
    /// The x of its middle.
    pub x: i32,
    /// The z of its middle.
    pub z: i32,
    /// How far it reaches to each side of that.
    pub radius: i32,
    /// The y of the bedrock on top.
    pub height: i32,
    /// Whether iron bars surround its crystal.
    pub is_caged: bool,
}

impl Pillar {
    /// As runners call it.
    pub fn name(&self) -> String {
        match self.height {
            76 => "Small Boy".to_owned(),
            79 => "Small Cage".to_owned(),
            82 => "Tall Cage".to_owned(),
            103 => "Tall Boy".to_owned(),
            height @ ..=91 => format!("M-{height}"),
            height => format!("T-{height}"),
        }
    }
}

/// The pillars, from the one in the east on through the south.
pub fn of_seed(world_seed: i64) -> [Pillar; 10] {
    let ranks = shuffled::<10>(Random::new(world_seed).long() & 0xFFFF);
    std::array::from_fn(|number| {
        let (x, z) = CENTRES[number];
        let rank = ranks[number];
        Pillar { x, z, radius: 2 + rank / 3, height: 76 + 3 * rank, is_caged: matches!(rank, 1 | 2) }
    })
}

/// The numbers from 0, as Java shuffles them.
pub fn shuffled<const COUNT: usize>(seed: i64) -> [i32; COUNT] {
    let mut random = Random::new(seed);
    let mut numbers = std::array::from_fn(|number| number as i32);
    for count in (2..=COUNT).rev() {
        numbers.swap(count - 1, random.int(count as i32) as usize);
    }
    numbers
}
