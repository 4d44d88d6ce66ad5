//! What holds throughout a tick.

use super::assumed::Assumed;
use super::controls::Controls;
use super::player::Player;
use super::vanilla::Vanilla;
use crate::rules::{Effects, Rules};
use crate::terrain::Terrain;
use tickloom_movement::{Decision, Hooks, Subject};

/// Where the rules, the hooks and `assumed` are constants, the compiler leaves out all that they rule out.
/// So a function that is not inlined takes only the parts that it needs.
#[derive(Clone, Copy)]
pub struct Conditions<'a> {
    pub rules: &'static Rules,
    pub effects: &'a Effects,
    pub hooks: &'a Hooks,
    pub controls: &'a Controls,
    pub assumed: Option<&'a Assumed>,
    pub subject: Subject,
}

impl<'a> Conditions<'a> {
    #[inline(always)]
    pub fn vanilla<'t>(self, terrain: &'t mut Terrain) -> Vanilla<&'t mut Terrain, &'a Effects> {
        Vanilla { rules: self.rules, terrain, effects: self.effects }
    }

    #[inline(always)]
    pub fn decision(self, &Player { pos, on_ground, hit_wall, .. }: &Player, holds: bool) -> Decision {
        Decision { subject: self.subject, pos, on_ground, hit_wall, holds }
    }
}
