//! Head, neck and body against blocks.

use super::parts::{Parts, bounds};
use crate::Fight;
use crate::arena::ground::{cells, enclose};
use crate::arena::material::Wall;
use tickloom_dragon::Part;
use tickloom_sdk::{Aabb, BlockBox};

impl Fight {
    #[inline]
    pub(super) fn meet_walls(&mut self) {
        let parts = &self.dragon.parts;
        // The head is a block further out than the neck and a block smaller each way, so only its
        // underside can stick out of the neck's box by more than rounding.
        let all =
            enclose(bounds(Part::Neck, parts.neck).grown(0.01, 1.01, 0.01), bounds(Part::Body, parts.body));
        let in_wall = !self.ground.stays_clear(all) && self.break_through();
        if in_wall != self.dragon.in_wall {
            self.dragon.in_wall = in_wall;
            self.record_wall();
        }
    }

    /// Breaks what can be broken, and says whether anything could not.
    #[inline(never)]
    fn break_through(&mut self) -> bool {
        let mut is_stopped = false;
        let mut broken = Vec::new();
        let Parts { head, neck, body, .. } = self.dragon.parts;
        let boxes = [bounds(Part::Head, head), bounds(Part::Neck, neck), bounds(Part::Body, body)];
        for area in boxes.iter().map(Aabb::cells) {
            let (stops, breaks) = self.ground.walls_in(area);
            is_stopped |= stops || breaks && !self.rules.mob_griefing;
            if breaks && self.rules.mob_griefing {
                let doomed: Vec<_> =
                    cells(area).filter(|&cell| self.ground.get(cell).wall == Wall::Breaks).collect();
                self.ground.clear(&doomed);
                broken.extend(doomed);
                // The game picks a cell for the sound.
                let BlockBox { min, max } = area;
                for extent in [max.x - min.x, max.y - min.y, max.z - min.z] {
                    self.random.int(extent + 1);
                }
            }
        }
        self.record_broken(broken, "dragon");
        is_stopped
    }
}
