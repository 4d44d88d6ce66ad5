//! The game's behaviour, as the end of each chain of mods.

use super::HOME;
use crate::arena::ground::Ground;
use crate::dragon::{damage, flight};
use crate::mind::action::Temper;
use crate::mind::{phases, rolls, route};
use tickloom_dragon::{
    Blow, Change, Column, DragonMod, Handover, Journey, LandingOdds, Motion, Node, Phase, Plan, Situation,
    Steering, StrafeOdds, Verdict,
};
use tickloom_sdk::{Launch, Plugin, Result};

/// What a second instance of the dragon serves to the last mod in line.
pub struct Vanilla(Temper);

impl Plugin for Vanilla {
    fn start(_: &Launch) -> Result<Self> {
        Ok(Self(Temper::from_settings()))
    }
}

impl DragonMod for Vanilla {
    fn origin(&mut self) -> Column {
        HOME
    }

    fn phases(&mut self) -> Vec<Phase> {
        phases::of_the_game()
    }

    fn nodes(&mut self, origin: Column) -> Vec<Node> {
        Ground::default().nodes(origin)
    }

    fn route(&mut self, journey: Journey) -> Vec<u8> {
        route::search(&journey)
    }

    fn action(&mut self, situation: Situation) -> Plan {
        self.0.plan(&situation)
    }

    fn landing_roll(&mut self, odds: LandingOdds) -> Verdict {
        rolls::landing(odds)
    }

    fn strafe_roll(&mut self, odds: StrafeOdds) -> Verdict {
        rolls::strafe(odds)
    }

    fn phase_change(&mut self, change: Change) -> Handover {
        change.next
    }

    fn flight(&mut self, steering: Steering) -> Motion {
        flight::steer(&steering)
    }

    fn damage(&mut self, blow: Blow) -> f32 {
        damage::weigh(&blow)
    }
}
