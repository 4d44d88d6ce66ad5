//! Larvae fall, climb one block and find a way round walls and pits.
//!
//! A larva is taken for a point with one free cell above its feet. The mod keeps no state: it
//! searches afresh at each turn, and reads the speed of a fall from the larva's last move.

mod ground;
mod path;

use ground::{Ground, MAX_STEP};
use tickloom_larva::sdk::{Launch, Plugin, Result, Vec3, settings};
use tickloom_larva::{Course, LarvaMod, Move, Search, next};

const GRAVITY: f64 = 0.08;
const AIR_DRAG: f64 = 0.98;
/// A larva that has fallen off the world waits here.
const BOTTOM: f64 = -128.0;

struct Terrain {
    ground: Ground,
    search_limit: usize,
}

impl Plugin for Terrain {
    fn start(_: &Launch) -> Result<Self> {
        Ok(Self {
            ground: Ground::new(settings::int("most_drop") as f64),
            search_limit: settings::int("search_limit") as usize,
        })
    }
}

impl LarvaMod for Terrain {
    fn target(&mut self, search: Search) -> Option<Course> {
        let course = next::target(search)?;
        self.ground.sync(search.revision);
        Some(path::towards(&mut self.ground, search.pos, course, self.search_limit))
    }

    fn step(&mut self, step: Move) -> Vec3 {
        self.ground.sync(step.revision);
        let wanted = next::step(step) - step.pos;
        let mut pos = step.pos;
        let pieces = (wanted.length_squared().sqrt() / MAX_STEP).ceil().min(4096.0);
        for _ in 0..pieces as u32 {
            let ahead = pos + Vec3 { y: 0.0, ..wanted } * (1.0 / pieces);
            let Some(floor) = self.ground.floor_ahead(ahead) else { break };
            pos = Vec3 { y: pos.y.max(floor), ..ahead };
        }
        let fall = (GRAVITY - step.velocity.y.min(0.0)) * AIR_DRAG;
        Vec3 { y: self.ground.floor(pos, fall).unwrap_or((pos.y - fall).max(BOTTOM.min(pos.y))), ..pos }
    }
}

tickloom_larva::export_mod!(Terrain: Plugin);
