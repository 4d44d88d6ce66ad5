//! What the fight records. `docs/dragon.md` lists the kinds for users.

use super::Fight;
use crate::dragon::parts::{self, PARTS};
use tickloom_sdk::{BlockPos, Channel, Value, Vec3, host, settings};

pub struct Events {
    /// Whether anybody reads causes and lines.
    pub is_read: bool,
    pub cloud: Channel<4>,
    pub experience: Channel<1>,
    pub fireball: Channel<6>,
    pub first_look: Channel<1>,
    pub node: Channel<4>,
    pub push: Channel<4>,
    pub route: Channel<1>,
    attack: Channel<6>,
    broken: Channel<4>,
    death: Channel<4>,
    draw: Channel<3>,
    exposure: Option<Channel<9>>,
    /// With the ticks between its records.
    part: Option<(Channel<4>, u64)>,
    state: Channel<12>,
    strike: Channel<2>,
    wall: Channel<4>,
}

impl Events {
    pub fn open() -> Self {
        let part_ticks = settings::int("trace_parts") as u64;
        let boxes = std::array::from_fn(|place| place.checked_sub(1).map_or("dragon", |part| PARTS[part].1));
        #[rustfmt::skip]
        let state = [
            "turn", "head_yaw", "target_x", "target_y", "target_z", "in_wall", "crystal_count", "healer",
            "head_x", "head_y", "head_z", "rng",
        ];
        Self {
            is_read: host::report::is_read(),
            attack: Channel::open("attack", ["command", "health", "phase", "vx", "vy", "vz"]),
            broken: Channel::open("broken", ["by", "x", "y", "z"]),
            cloud: Channel::open("cloud", ["x", "y", "z", "radius"]),
            death: Channel::open("death", ["x", "y", "z", "yaw"]),
            draw: Channel::open("draw", ["purpose", "bound", "value"]),
            experience: Channel::open("experience", ["points"]),
            exposure: settings::flag("trace_exposure").then(|| Channel::open("exposure", boxes)),
            fireball: Channel::open("fireball", ["x", "y", "z", "ax", "ay", "az"]),
            first_look: Channel::open("first-look", ["seen"]),
            node: Channel::open("node", ["number", "x", "y", "z"]),
            part: (part_ticks > 0).then(|| (Channel::open("part", ["name", "x", "y", "z"]), part_ticks)),
            push: Channel::open("push", ["source", "x", "y", "z"]),
            route: Channel::open("route", ["nodes"]),
            state: Channel::open("state", state),
            strike: Channel::open("strike", ["source", "amount"]),
            wall: Channel::open("wall", ["inside", "x", "y", "z"]),
        }
    }
}

fn labelled(label: impl Into<Value>, Vec3 { x, y, z }: Vec3) -> [Value; 4] {
    [label.into(), x.into(), y.into(), z.into()]
}

impl Fight {
    /// Builds a cause only if somebody reads it: a user, or a mod.
    pub(crate) fn cause(&self, words: impl FnOnce() -> String) -> String {
        if self.events.is_read || self.hooks.reads_causes() { words() } else { String::new() }
    }

    pub(crate) fn record_draw(&self, purpose: &str, bound: Option<i32>, value: impl Into<Value>) {
        self.events.draw.emit(self.tick, self.dragon.id, || [purpose.into(), bound.into(), value.into()]);
    }

    /// Records damage aimed at a player. How the player takes it is no part of the fight.
    pub(crate) fn record_strike(&self, place: usize, source: &str, amount: f32) {
        self.events
            .strike
            .emit(self.tick, self.scene.players[place].body.id, || [source.into(), amount.into()]);
    }

    pub(crate) fn record_broken(&self, mut cells: Vec<BlockPos>, by: &str) {
        cells.sort_unstable_by_key(|cell| (cell.x, cell.y, cell.z));
        for BlockPos { x, y, z } in cells {
            self.events.broken.emit(self.tick, 0, || [by.into(), x.into(), y.into(), z.into()]);
        }
    }

    pub(crate) fn record_wall(&self) {
        self.events.wall.emit(self.tick, self.dragon.id, || labelled(self.dragon.in_wall, self.dragon.pos));
    }

    /// Records the dragon straight after a command.
    pub(super) fn record_attack(&self, command: &str) {
        let (dragon, Vec3 { x, y, z }) = (&self.dragon, self.dragon.velocity);
        let values =
            || [command.into(), dragon.health.into(), dragon.mind.phase.into(), x.into(), y.into(), z.into()];
        self.events.attack.emit(self.tick, dragon.id, values);
    }

    pub(super) fn record_exposure(&mut self, centre: Vec3) {
        let (dragon, ground) = (&self.dragon, &mut self.ground);
        let Some(channel) = self.events.exposure else { return };
        // Outside `emit`, since the chunks that a run reads must not depend on whether it is traced.
        let exposures = std::array::from_fn(|place| {
            let part = place.checked_sub(1).map(|part| PARTS[part].0);
            let bounds = part.map_or(dragon.bounds, |part| parts::bounds(part, dragon.part(part)));
            ground.exposure(&bounds, centre).into()
        });
        channel.emit(self.tick, dragon.id, || exposures);
    }

    /// The dragon's last place, which no `body` event gives.
    pub(super) fn record_death(&self) {
        let Vec3 { x, y, z } = self.dragon.pos;
        self.events
            .death
            .emit(self.tick, self.dragon.id, || [x, y, z, self.dragon.yaw.into()].map(Value::Float));
    }

    #[inline]
    pub(super) fn record_state(&self) {
        let dragon = &self.dragon;
        self.events.state.emit(self.tick, dragon.id, || {
            let (target, head) = (dragon.mind.task.target, dragon.parts.head);
            [
                dragon.turn.into(),
                dragon.head_yaw.into(),
                target.map(|target| target.x).into(),
                target.map(|target| target.y).into(),
                target.map(|target| target.z).into(),
                dragon.in_wall.into(),
                self.scene.crystals.count.into(),
                dragon.healer.and_then(|healer| self.scene.crystals.all[healer].pillar).into(),
                head.x.into(),
                head.y.into(),
                head.z.into(),
                (self.random.state() as i64).into(),
            ]
        });
        if let Some((channel, ticks)) = self.events.part
            && self.tick.is_multiple_of(ticks)
        {
            for (part, name) in PARTS {
                channel.emit(self.tick, dragon.id, || labelled(name, dragon.part(part)));
            }
        }
    }
}
