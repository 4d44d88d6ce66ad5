//! The ways between cells that slabs, stairs and their like close to light.

use tickloom_shapes::v26_2::seals_light;

/// For each cell, a bit for each side from which no light comes in: low x, high x, low y, and so on.
/// `shapes` has each cell's, and `strides` how far apart neighbours are on x, y and z.
pub(super) fn find(shapes: &[u8], strides: [usize; 3]) -> Vec<u8> {
    let mut seals = vec![0; shapes.len()];
    for cell in (0..shapes.len()).filter(|&cell| shapes[cell] != 0) {
        for (axis, stride) in strides.into_iter().enumerate() {
            for (low, high) in [(cell - stride, cell), (cell, cell + stride)] {
                if seals_light(shapes[low], shapes[high], axis) {
                    seals[low] |= 2 << (2 * axis);
                    seals[high] |= 1 << (2 * axis);
                }
            }
        }
    }
    seals
}

/// The bit of the side that faces the sky.
pub(super) const ABOVE: u8 = 8;
