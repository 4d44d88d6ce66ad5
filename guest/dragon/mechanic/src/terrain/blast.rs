//! What an explosion's rays reach.

use super::cache::Terrain;
use tickloom_sdk::{BlockPos, Vec3};

/// One through each cell on the surface of a cube of 16.
const RAYS: usize = 16 * 16 * 16 - 14 * 14 * 14;
/// The blocks in a step of a ray, and the strength that it costs.
const STEP: f32 = 0.3;
const FADING: f32 = 0.225_000_01;
/// Stands for the loss in a cell whose block has not been read.
const UNREAD: f32 = f32::INFINITY;
/// The steps that go together. In the sandbox each round of a loop sends its floats through memory.
const LEG: usize = 6;

/// Where the rays of an explosion go if nothing stops them. The beds of a kill all explode in one place.
pub struct Rays {
    centre: Vec3,
    power: f32,
    /// The least corner and the side of a cube that holds them. Its cells are numbered in order of x, y and z.
    least: BlockPos,
    side: i32,
    /// For each ray in turn, the cell of each step.
    paths: Vec<[u32; LEG]>,
}

impl Rays {
    /// Takes the last explosion's if they are the same.
    pub fn of(centre: Vec3, power: f32, last: Option<Self>) -> Self {
        if let Some(same) = last.filter(|last| (last.centre, last.power) == (centre, power)) {
            return same;
        }
        let legs = ((power * 1.3 / FADING + 1.01) as usize).div_ceil(LEG);
        let reach = ((legs * LEG) as f32 * STEP) as i32 + 1;
        let (least, side) = (centre.cell().offset(-reach, -reach, -reach), 2 * reach + 1);
        let mut paths = vec![[0; LEG]; RAYS * legs];
        for (path, direction @ Vec3 { x, y, z }) in paths.chunks_mut(legs).zip(directions()) {
            let length = direction.length_squared().sqrt();
            let step = Vec3::new(x / length, y / length, z / length) * f64::from(STEP);
            lay_out(path, centre, step, least.corner(), side.into());
        }
        Self { centre, power, least, side, paths }
    }

    /// The cells that they reach with strength to spare, air included, sorted by x, y and z.
    /// Each ray has a random fraction.
    #[inline(never)]
    pub fn destroyed_cells(&self, terrain: &mut Terrain, fractions: &[f32; RAYS]) -> Vec<BlockPos> {
        let mut cells = vec![Cell { loss: UNREAD, is_destroyed: false }; self.side.pow(3) as usize];
        for (mut path, fraction) in self.paths.chunks(self.paths.len() / RAYS).zip(fractions) {
            let mut strength = self.power * (0.7 + fraction * 0.6);
            while let Some(number) = follow(&mut path, &mut strength, &mut cells) {
                let material = terrain.get(self.cell(number));
                cells[number as usize].loss =
                    if material.is_air { 0.0 } else { (terrain.resistance(material) + 0.3) * 0.3 };
            }
        }
        (0..).zip(cells).filter(|(_, cell)| cell.is_destroyed).map(|(number, _)| self.cell(number)).collect()
    }

    fn cell(&self, number: u32) -> BlockPos {
        let (number, side) = (number as i32, self.side);
        self.least.offset(number / side / side, number / side % side, number % side)
    }
}

#[derive(Clone, Copy)]
struct Cell {
    /// The strength that its block takes from a ray, in each step.
    loss: f32,
    is_destroyed: bool,
}

/// Takes a ray on until it is spent. Gives a cell that must be read first, and stays at the start of that leg.
#[inline(never)]
fn follow(path: &mut &[[u32; LEG]], strength: &mut f32, cells: &mut [Cell]) -> Option<u32> {
    while let Some((leg, rest)) = path.split_first() {
        let mut left = *strength;
        for &number in leg {
            let cell = &mut cells[number as usize];
            if left - cell.loss <= 0.0 {
                return (left > 0.0 && cell.loss == UNREAD).then_some(number);
            }
            cell.is_destroyed = true;
            left = left - cell.loss - FADING;
        }
        (*path, *strength) = (rest, left);
    }
    None
}

fn directions() -> impl Iterator<Item = Vec3> {
    let places: [f64; 16] = std::array::from_fn(|index| (index as f32 / 15.0 * 2.0 - 1.0).into());
    let mut next = 0;
    std::iter::repeat_with(move || {
        let [x, y, z] = [next >> 8 & 15, next >> 4 & 15, next & 15];
        let is_inside = (1..15).contains(&x) && (1..15).contains(&y);
        next += if is_inside && z == 0 { 15 } else { 1 };
        Vec3::new(places[x], places[y], places[z])
    })
}

/// Out of line, like [`follow`], or the sandbox's compiler would work out its constants in every step.
#[inline(never)]
fn lay_out(path: &mut [[u32; LEG]], mut point: Vec3, step: Vec3, least: Vec3, side: f64) {
    for leg in path {
        for number in leg {
            let Vec3 { x, y, z } = Vec3::new(point.x.floor(), point.y.floor(), point.z.floor()) - least;
            // Adding 2^52 leaves a whole number in the low bits, which spares the checks of a cast.
            *number = ((x * side + y) * side + z + (1u64 << 52) as f64).to_bits() as u32;
            point = point + step;
        }
    }
}
