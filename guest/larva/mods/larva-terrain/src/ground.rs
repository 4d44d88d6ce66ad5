//! Where a larva can stand.

use tickloom_larva::sdk::{Block, BlockId, BlockPos, Blocks, Classify, Vec3, host};
use tickloom_shapes::v1_16_1::State;

/// Moves are tested in pieces no longer than this, so that no wall is jumped.
pub const MAX_STEP: f64 = 0.25;
const CLIMB: f64 = 1.0;
const HEIGHT: f64 = 0.6;

/// How high a block reaches above its cell's floor; 0 for what does not collide.
#[derive(Clone, Copy)]
struct Top(f64);

impl Classify for Top {
    fn classify(id: BlockId, block: &Block) -> Self {
        let Some(state) = State::named(&block.state) else {
            host::blocks::stand_in(id, "a whole cube");
            return Self(1.0);
        };
        Self(state.shape().boxes.iter().map(|part| part.max.y).fold(0.0, f64::max))
    }
}

pub struct Ground {
    blocks: Blocks<Top>,
    max_drop: f64,
}

impl Ground {
    pub fn new(max_drop: f64) -> Self {
        Self { blocks: Blocks::default(), max_drop }
    }

    pub fn sync(&mut self, revision: u32) {
        self.blocks.sync(revision);
    }

    /// The height at which a larva that walks to this point stands, unless a wall or a pit is there.
    pub fn floor_ahead(&mut self, at: Vec3) -> Option<f64> {
        // Everything up to the height of its back, once it has climbed, is either floor or in the way.
        let mut heights = self.surfaces(at, at.y + CLIMB + HEIGHT, at.y - self.max_drop);
        let mut ceiling = f64::INFINITY;
        heights.find_map(|(bottom, top)| {
            let has_room = ceiling >= top.max(at.y) + HEIGHT;
            ceiling = bottom;
            (top <= at.y + CLIMB && has_room).then_some(top)
        })
    }

    /// The highest surface from a larva's feet to `depth` below them. Inside a block, that block's top.
    pub fn floor(&mut self, feet: Vec3, depth: f64) -> Option<f64> {
        self.surfaces(feet, feet.y, feet.y - depth).map(|(_, top)| top).next()
    }

    /// The bottom and top of each block of a column that reaches into a range of heights, from above.
    fn surfaces(&mut self, column: Vec3, high: f64, low: f64) -> impl Iterator<Item = (f64, f64)> {
        let BlockPos { x, z, .. } = column.cell();
        // A fence reaches half a block into the cell above.
        let cells = ((low - 1.5).floor() as i32..=high.floor() as i32).rev();
        cells.filter_map(move |y| {
            let Top(height) = self.blocks.get(BlockPos::new(x, y, z));
            (height > 0.0 && f64::from(y) + height >= low).then_some((y.into(), f64::from(y) + height))
        })
    }
}
