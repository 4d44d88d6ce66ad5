//! The mobs of the game, and what the rules need to know of each.

use crate::version::{Change, Changes};
use tickloom_shapes::v26_2::Hazard;
use tickloom_spawning::MobCategory::{self, *};
use tickloom_spawning::{Category, Habitat, Species};

/// In the order in which each chunk is visited.
pub const CATEGORIES: [MobCategory; 7] =
    [Monster, Creature, Ambient, Axolotls, UndergroundWaterCreature, WaterCreature, WaterAmbient];
pub const CATEGORY_NAMES: [&str; 7] = [
    "monster",
    "creature",
    "ambient",
    "axolotls",
    "underground_water_creature",
    "water_creature",
    "water_ambient",
];

static GAME: &[Traits] = include!(concat!(env!("OUT_DIR"), "/mobs.rs"));

#[derive(Clone, Copy)]
pub struct Traits {
    /// Empty for a mod's mob.
    pub name: &'static str,
    pub category: Option<MobCategory>,
    pub placement: Placement,
    pub size: Size,
    /// The width and height that must be free of blocks.
    pub spawn_size: (f32, f32),
    pub baby_size: Option<Size>,
    /// For each after the first of a pack.
    pub baby_chance: Option<f32>,
    visit_limit: u32,
    /// Whether it spawns beyond its category's far distance.
    pub spawns_far: bool,
    pub on_peaceful: bool,
    pub fire_immune: bool,
    pub ignores: &'static [Hazard],
    pub despawns: Despawns,
    pub idle: Idle,
    pub health: f32,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Placement {
    Ground,
    Water,
    Lava,
    Any,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Size {
    pub width: f32,
    pub height: f32,
    pub eye: f32,
}

/// When a mob may despawn.
#[derive(Clone, Copy, PartialEq)]
pub enum Despawns {
    Yes,
    No,
    /// After two minutes.
    Old,
    /// Once a jockey has ridden it.
    Mount,
}

/// How fast the idle age rises.
#[derive(Clone, Copy, PartialEq)]
pub enum Idle {
    Slow,
    /// Fast in bright light.
    Light,
    Fast,
}

impl Size {
    pub fn times(self, scale: f32) -> Self {
        Self { width: self.width * scale, height: self.height * scale, eye: self.eye * scale }
    }
}

impl Idle {
    /// What a tick adds to the idle age.
    #[inline]
    pub fn step(self, is_bright: bool) -> u32 {
        if self == Self::Fast || self == Self::Light && is_bright { 3 } else { 1 }
    }
}

/// The game's mobs in one version.
pub fn game(changes: Changes) -> impl Iterator<Item = Traits> {
    GAME.iter().map(move |&mob| match mob.name {
        "slime" | "magma_cube" if !changes.has(Change::CubeBoxes) => {
            Traits { spawn_size: (2.04, 2.04), ..mob }
        }
        "rabbit" if !changes.has(Change::LargerRabbits) => {
            Traits { size: Size { width: 0.4, height: 0.5, eye: 0.425 }, spawn_size: (0.4, 0.5), ..mob }
        }
        _ => mob,
    })
}

impl Traits {
    /// As the hook `mobs` has it.
    pub fn species(&self) -> Species {
        Species {
            name: self.name.to_owned(),
            kind: format!("minecraft:{}", self.name),
            category: self.category.map(Category::from),
            habitat: if matches!(self.placement, Placement::Water | Placement::Lava) {
                Habitat::Water
            } else {
                Habitat::Ground
            },
            width: self.size.width,
            height: self.size.height,
            eye_height: self.size.eye,
            health: self.health,
            visit_limit: self.visit_limit,
            despawns: self.despawns == Despawns::Yes,
        }
    }

    /// Those of a mob that the hook `mobs` gave: the game's, but for what mods have changed.
    pub fn of(given: &Species, changes: Changes) -> Self {
        let is_monster = given.category == Some(Category::Monster);
        let size = Size { width: given.width, height: given.height, eye: given.eye_height };
        let plain = Self {
            name: "",
            category: given.category.map(MobCategory::from),
            placement: if given.habitat == Habitat::Water { Placement::Water } else { Placement::Ground },
            size,
            spawn_size: (size.width, size.height),
            baby_size: None,
            baby_chance: None,
            visit_limit: given.visit_limit,
            spawns_far: !given.despawns,
            on_peaceful: !is_monster,
            fire_immune: false,
            ignores: &[],
            despawns: if given.despawns { Despawns::Yes } else { Despawns::No },
            idle: if is_monster { Idle::Light } else { Idle::Slow },
            health: given.health,
        };
        let Some(game) = game(changes).find(|mob| mob.name == given.name) else { return plain };
        let usual = game.species();
        let unless_changed = |is_same: bool| if is_same { game } else { plain };
        Self {
            category: unless_changed(given.category == usual.category).category,
            placement: unless_changed(given.habitat == usual.habitat).placement,
            spawn_size: unless_changed(size == game.size).spawn_size,
            despawns: unless_changed(given.despawns == usual.despawns).despawns,
            size,
            health: given.health,
            ..game
        }
    }
}
