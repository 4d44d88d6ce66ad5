//! What a mob is doing, for traces and the viewer.

use crate::mob::Mob;
use tickloom_farm::tags::Death;
use tickloom_sdk::{PhaseEntry, host};

/// A hop is no fall.
const FALLING_FROM: f64 = 1.5;

/// Indices into [`LIVING`].
const STANDING: u8 = 0;
const WALKING: u8 = 1;
const CHASING: u8 = 2;
const CLIMBING: u8 = 3;
const SWIMMING: u8 = 4;
const FALLING: u8 = 5;

/// Each phase of a living mob, with its cause.
const LIVING: [(&str, &str); 6] = [
    ("Standing", "it has nowhere to go"),
    ("Walking", "it has chosen a goal"),
    ("Chasing", "it sees a player"),
    ("Climbing", "it has met a wall"),
    ("Swimming", "it is in water or lava"),
    ("Falling", "there is nothing under it"),
];

pub struct Phases {
    /// Those of [`LIVING`], then one for each death.
    transitions: Vec<u32>,
    changes: Vec<PhaseEntry>,
}

impl Phases {
    pub fn prepare() -> Self {
        let deaths =
            Death::ALL.map(|death| (if death == Death::Portal { "Leaving" } else { "Dying" }, death.name()));
        let all = LIVING.into_iter().chain(deaths);
        let transitions = all.map(|(phase, cause)| host::events::prepare_transition(phase, cause)).collect();
        Self { transitions, changes: Vec::new() }
    }

    /// Notes the mob's phase, and says whether that is new.
    #[inline(always)]
    pub fn note(&mut self, mob: &mut Mob) -> bool {
        let phase = match mob.fate {
            Some(fate) => LIVING.len() as u8 + fate.death as u8,
            None if mob.fall_distance > FALLING_FROM => FALLING,
            // It stays so while it bobs, or slides along a wall.
            None if mob.is_in_fluid() || !mob.on_ground && mob.phase == Some(SWIMMING) => SWIMMING,
            None if !mob.on_ground && (mob.is_climbing() || mob.phase == Some(CLIMBING)) => CLIMBING,
            None if mob.mind.chase > 0 => CHASING,
            None if mob.mind.walk.is_some() => WALKING,
            None => STANDING,
        };
        let is_new = mob.phase.replace(phase) != Some(phase);
        if is_new {
            self.changes
                .push(PhaseEntry { entity: mob.entity, transition: self.transitions[usize::from(phase)] });
        }
        is_new
    }

    /// Sends the tick's changes in one call.
    pub fn send(&mut self, tick: u64) {
        tickloom_sdk::enter_phases(tick, &self.changes);
        self.changes.clear();
    }
}
