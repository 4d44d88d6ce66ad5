//! The last ticks, as a table.

use super::phase::Phase;
use crate::own_keys::OwnKeys;
use crate::physics::{Controls, Player};
use std::collections::VecDeque;
use tickloom_movement::Keys;
use tickloom_sdk::Vec3;

pub struct Table {
    rows: VecDeque<Row>,
    max_rows: usize,
}

struct Row {
    tick: u64,
    keys: Keys,
    own_keys: OwnKeys,
    yaw: f32,
    pos: Vec3,
    velocity: Vec3,
    phase: Phase,
    sprinting: bool,
    hit_wall: bool,
}

impl Table {
    pub fn new(max_rows: usize) -> Self {
        Self { rows: VecDeque::new(), max_rows }
    }

    #[inline]
    pub fn note(&mut self, tick: u64, controls: &Controls, phase: Phase, player: &Player) {
        if self.max_rows == 0 {
            return;
        }
        if self.rows.len() == self.max_rows {
            self.rows.pop_front();
        }
        let Player { yaw, pos, velocity, sprinting, hit_wall, .. } = *player;
        let Controls { keys, own_keys, .. } = *controls;
        self.rows.push_back(Row { tick, keys, own_keys, yaw, pos, velocity, phase, sprinting, hit_wall });
    }

    /// The header and the rows, with their columns lined up, or nothing if there are no rows.
    pub fn lines(&self) -> Vec<String> {
        let Some(first) = self.rows.front() else { return Vec::new() };
        let header = ["tick", "keys", "yaw", "x", "y", "z", "vx", "vy", "vz", ""].map(str::to_owned);
        let rows: Vec<_> = [header].into_iter().chain(self.rows.iter().map(Row::cells)).collect();
        let widths: Vec<_> = (0..9)
            .map(|column| rows.iter().map(|row| row[column].len()).max().unwrap_or(0))
            .chain([0])
            .collect();
        let line = |row: &[String; 10]| {
            let cells: Vec<_> =
                row.iter().zip(&widths).map(|(cell, width)| format!("{cell:>width$}")).collect();
            cells.join("  ").trim_end().to_owned()
        };
        let cut = (first.tick > 1 && self.rows.len() == self.max_rows)
            .then(|| format!("The last {} ticks; movement.table says how many:", self.max_rows));
        cut.into_iter().chain(rows.iter().map(line)).collect()
    }
}

impl Row {
    fn cells(&self) -> [String; 10] {
        let Self { pos, velocity, .. } = self;
        let [x, y, z, vx, vy, vz] = [pos.x, pos.y, pos.z, velocity.x, velocity.y, velocity.z]
            .map(|number| format!("{:.6}", number + 0.0));
        let sprint = if self.sprinting { ", sprinting" } else { "" };
        let wall = if self.hit_wall { ", at a wall" } else { "" };
        let state = format!("{}{sprint}{wall}", self.phase.name());
        [
            self.tick.to_string(),
            self.own_keys.after(self.keys),
            self.yaw.to_string(),
            x,
            y,
            z,
            vx,
            vy,
            vz,
            state,
        ]
    }
}
