//! Which entities the game finds in a box, and in what order.
//!
//! It files each under the 16-block cube that holds its position, and searches only the cubes near
//! the box. So it can miss the dragon, whose box reaches far out of its cube.

use crate::Fight;
use crate::dragon::parts::{self, PARTS};
use serde::{Deserialize, Serialize};
use tickloom_dragon::Part;
use tickloom_sdk::{Aabb, Vec3};

/// An entity's place in the order of search.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Filing {
    /// Its x, z and y.
    cube: [i32; 3],
    arrival: u64,
}

impl Filing {
    /// The chunk's x and z.
    #[inline]
    pub fn chunk(&self) -> (i32, i32) {
        (self.cube[0], self.cube[1])
    }
}

/// Counts arrivals in cubes.
#[derive(Default, Serialize, Deserialize)]
pub struct Arrivals(u64);

impl Arrivals {
    pub fn file(&mut self, pos: Vec3) -> Filing {
        self.0 += 1;
        Filing { cube: cube(pos), arrival: self.0 }
    }

    #[inline]
    pub fn refile(&mut self, filing: &mut Filing, pos: Vec3) {
        let stays = |cube: i32, place: f64| (0.0..16.0).contains(&(place - f64::from(cube) * 16.0));
        let [x, z, y] = filing.cube;
        if !(stays(x, pos.x) && stays(y, pos.y) && stays(z, pos.z)) && filing.cube != cube(pos) {
            *filing = self.file(pos);
        }
    }
}

fn cube(pos: Vec3) -> [i32; 3] {
    let cell = pos.cell();
    [cell.x >> 4, cell.z >> 4, cell.y >> 4]
}

/// An entity, by its place in the scene's lists.
#[derive(Clone, Copy, PartialEq)]
pub enum Listed {
    Player(usize),
    Crystal(usize),
    Fireball(usize),
    Dragon,
    Part(Part),
}

impl Fight {
    /// The entities found for a box, with their own boxes.
    pub(crate) fn listed(&self, query: &Aabb) -> Vec<(Listed, Aabb)> {
        let margin = query.grown(2.0, 2.0, 2.0);
        let (first, last) = (cube(margin.min), cube(margin.max));
        let mut found = Vec::new();
        let mut offer = |filing: Filing, entity, bounds: Aabb| {
            let is_searched = |axis: usize| (first[axis]..=last[axis]).contains(&filing.cube[axis]);
            let is_found = is_searched(0) && is_searched(1) && is_searched(2) && bounds.overlaps(query);
            if is_found {
                found.push((filing, entity, bounds));
            }
            is_found
        };
        for (place, crystal) in
            self.scene.crystals.all.iter().enumerate().filter(|(_, crystal)| crystal.stands())
        {
            offer(crystal.filing, Listed::Crystal(place), crystal.bounds());
        }
        for (place, player) in self.scene.players.iter().enumerate().filter(|(_, player)| player.is_present())
        {
            offer(player.filing, Listed::Player(place), player.bounds());
        }
        for (place, hazard) in self.scene.hazards.iter().enumerate() {
            if let Some(filing) = hazard.fireball_filing() {
                offer(filing, Listed::Fireball(place), hazard.bounds());
            }
        }
        let dragon = &self.dragon;
        if !dragon.is_gone && offer(dragon.filing, Listed::Dragon, dragon.bounds) {
            for (part, _) in PARTS {
                offer(dragon.filing, Listed::Part(part), parts::bounds(part, dragon.part(part)));
            }
        }
        found.sort_by_key(|(filing, ..)| *filing);
        found.into_iter().map(|(_, entity, bounds)| (entity, bounds)).collect()
    }

    /// The places of the players found for a box. A player never reaches out of the cubes searched.
    pub(crate) fn listed_players(&self, query: &Aabb) -> Vec<usize> {
        let players = &self.scene.players;
        let is_found =
            |&place: &usize| players[place].is_present() && players[place].bounds().overlaps(query);
        let mut found: Vec<_> = (0..players.len()).filter(is_found).collect();
        found.sort_by_key(|&place| players[place].filing);
        found
    }
}
