//! What a runner wants to know of a seed's island.

use crate::arena::pillars;
use crate::terrain::Surface;
use crate::world::World;
use serde::{Deserialize, Serialize};
use tickloom_sdk::BlockPos;
use tickloom_sdk::host::report;

/// The middle of the obsidian platform, on which players arrive.
const PLATFORM: BlockPos = BlockPos::new(100, 48, 0);
/// The game clears this many blocks above it.
const HEADROOM: i32 = 3;
/// The nodes in the east and in the west, of which the higher draws the dragon first.
const DECIDING_NODES: [usize; 2] = [12, 16];
/// For the front and the back: the pillars of the diagonal and of the straight node.
const ZERO_PILLARS: [[usize; 2]; 2] = [[9, 0], [4, 5]];
/// The degrees of first yaw, of 360, with which the dragon spirals clockwise there, by the practice map's bounds.
const CLOCKWISE: [[f64; 2]; 2] = [[179.0, 179.8], [180.3, 179.7]];

/// As the island is before the fight.
#[derive(Serialize, Deserialize)]
pub struct Card {
    is_front: bool,
    /// The blocks above the platform's cleared space.
    cover: i32,
}

impl Card {
    pub fn survey(world: &mut World) -> Self {
        let nodes = world.make_nodes();
        let [east, west] = DECIDING_NODES.map(|number| nodes.get(number).map_or(0, |node| node.pos.y));
        let ground = world.terrain.height(PLATFORM.x, PLATFORM.z, Surface::Solid);
        Self { is_front: east >= west, cover: (ground - PLATFORM.y - 1 - HEADROOM).max(0) }
    }

    pub fn report(&self, world: &World) {
        let (pillars, side) = (pillars::of_seed(world.rules.world_seed), usize::from(!self.is_front));
        let [diagonal, straight] = ZERO_PILLARS[side].map(|number| pillars[number]);
        let level = world.arena.fountain_y();
        for (name, value) in [
            ("fountain_y", level),
            ("platform_cover", self.cover),
            ("front", self.is_front.into()),
            ("diagonal_pillar", diagonal.height),
            ("straight_pillar", straight.height),
        ] {
            report::measure(name, value.into());
        }
        for (number, pillar) in pillars.iter().enumerate() {
            report::measure(&format!("pillars.{number}"), pillar.height.into());
        }

        let platform = match self.cover {
            0 => "open to the sky".to_owned(),
            blocks => format!("buried, {blocks} deep"),
        };
        report::assume(&format!("The fountain is at y {level}. The platform is {platform}."));
        let names = pillars.map(|pillar| pillar.name()).join(", ");
        report::assume(&format!("The pillars, from the east round by the south: {names}."));
        let [to_diagonal, to_straight] = CLOCKWISE[side].map(|degrees| degrees / 3.6);
        let first_target = format!(
            "The dragon goes to the {}: 7 times in 8 to the diagonal by {} (CW {to_diagonal:.0}%), and else to the straight by {} (CW {to_straight:.0}%).",
            ["front", "back"][side],
            diagonal.name(),
            straight.name()
        );
        report::assume(&first_target);
    }
}
