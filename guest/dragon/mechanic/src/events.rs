//! What the fight records. `docs/dragon.md` lists the kinds for users.

use tickloom_dragon::{Part, announce};
use tickloom_sdk::{Channel, Value, Vec3, host, settings};

/// Warns of something as it happens, in a run's timeline and in a sweep's notes.
pub fn caution(tick: u64, key: &str, text: &str) {
    announce(tick, text);
    host::report::warn(key, text);
}

pub struct Events {
    /// Whether anybody reads causes and lines.
    pub is_read: bool,
    pub attack: Channel<6>,
    pub broken: Channel<4>,
    pub cloud: Channel<4>,
    pub death: Channel<4>,
    pub draw: Channel<3>,
    pub experience: Channel<1>,
    pub exposure: Option<Channel<9>>,
    pub fireball: Channel<6>,
    pub first_look: Channel<1>,
    pub node: Channel<4>,
    /// With the ticks between its records.
    pub part: Option<(Channel<4>, u64)>,
    pub push: Channel<4>,
    pub route: Channel<1>,
    pub state: Channel<12>,
    pub strike: Channel<2>,
    pub wall: Channel<4>,
}

impl Events {
    pub fn open() -> Self {
        let part_ticks = settings::int("trace_parts") as u64;
        let boxes = std::array::from_fn(|index| index.checked_sub(1).map_or("dragon", |part| PARTS[part].1));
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

/// The values of an event that has a label and a vector.
pub fn labelled(label: impl Into<Value>, Vec3 { x, y, z }: Vec3) -> [Value; 4] {
    [label.into(), x.into(), y.into(), z.into()]
}

/// The dragon's parts in the game's order, with the names that events and commands give them.
pub const PARTS: [(Part, &str); 8] = [
    (Part::Head, "head"),
    (Part::Neck, "neck"),
    (Part::Body, "body"),
    (Part::Tail1, "tail1"),
    (Part::Tail2, "tail2"),
    (Part::Tail3, "tail3"),
    (Part::Wing1, "wing1"),
    (Part::Wing2, "wing2"),
];

/// The names that events give each [`tickloom_dragon::Weapon`].
pub const WEAPONS: [&str; 5] = ["wing", "head", "neck", "cloud", "explosion"];
