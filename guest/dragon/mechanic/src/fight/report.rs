//! The answer: how the fight began, how it went, and its measures.

use super::Fight;
use crate::mind::phases;
use serde::{Deserialize, Serialize};
use tickloom_dragon::phase::{LANDING, LANDING_APPROACH, SITTING_SCANNING, STRAFE_PLAYER};
use tickloom_dragon::{PhaseId, clock};
use tickloom_sdk::host::report;
use tickloom_sdk::{Figure, Shape};

/// Where the dragon came from.
#[derive(Default, Serialize, Deserialize)]
pub enum Beginning {
    #[default]
    New,
    Rematch,
    Saved {
        phase: String,
        health: f32,
        game_resets: bool,
    },
    Reset {
        tick: u64,
    },
}

/// What the report is made from.
#[derive(Default, Serialize, Deserialize)]
pub struct Tally {
    beginning: Beginning,
    /// How many stood at the start.
    pub crystals: usize,
    approach_tick: Option<u64>,
    landing_tick: Option<u64>,
    perch_tick: Option<u64>,
    strafes: u64,
    pub was_attacked: bool,
    pub kill_tick: Option<u64>,
    pub death_tick: Option<u64>,
}

impl Tally {
    pub(super) fn new(beginning: Beginning, crystals: usize) -> Self {
        Self { beginning, crystals, ..Self::default() }
    }

    /// Counts the entry into a phase.
    pub fn note(&mut self, phase: PhaseId, tick: u64) {
        let first = match phase {
            LANDING_APPROACH => &mut self.approach_tick,
            LANDING => &mut self.landing_tick,
            SITTING_SCANNING => &mut self.perch_tick,
            _ => return self.strafes += u64::from(phase == STRAFE_PLAYER),
        };
        first.get_or_insert(tick);
    }
}

impl Fight {
    pub(super) fn give_report(&self) {
        let tally = &self.tally;
        let whole = |number: Option<u64>| number.map(|number| number as f64);
        for (name, value) in [
            ("approach_tick", whole(tally.approach_tick)),
            ("landing_tick", whole(tally.landing_tick)),
            ("perch_tick", whole(tally.perch_tick)),
            ("strafes", whole(Some(tally.strafes))),
            ("health", tally.was_attacked.then(|| self.health_left().into())),
            ("kill_tick", whole(tally.kill_tick)),
            ("death_tick", whole(tally.death_tick)),
        ] {
            value.into_iter().for_each(|value| report::measure(name, value));
        }
        if report::is_read() {
            let lines = [self.outcome(), self.beginning()].into_iter().chain(self.warnings());
            lines.for_each(|line| report::say(self.tick, &line));
            report::say(
                self.tick,
                "This is one possible fight, since the world seed does not fix the flight.",
            );
        }
        if report::wants_overlays() {
            report::overlay("nodes", &self.node_shapes());
        }
    }

    fn outcome(&self) -> String {
        let tally = &self.tally;
        let strafes = match tally.strafes {
            0 => "no strafes".to_owned(),
            1 => "1 strafe".to_owned(),
            count => format!("{count} strafes"),
        };
        match (tally.kill_tick, tally.death_tick, tally.perch_tick) {
            (Some(kill), Some(death), _) => {
                format!("The dragon was killed at {}, and was gone at {}.", when(kill), when(death))
            }
            (Some(kill), None, _) => format!("The dragon was killed at {}, and is still dying.", when(kill)),
            (None, Some(death), _) => format!("The dragon was gone at {}.", when(death)),
            _ if self.dragon.is_gone => "The dragon was removed.".to_owned(),
            (None, None, Some(perch)) => {
                format!("The dragon perched at {}, and made {strafes}.", when(perch))
            }
            (None, None, None) if self.was_saved_sitting() => {
                format!(
                    "The dragon was on the perch from the start. It is in {} and made {strafes}.",
                    self.phase().name
                )
            }
            (None, None, None) => {
                format!("The dragon has not landed. It is in {} and made {strafes}.", self.phase().name)
            }
        }
    }

    fn was_saved_sitting(&self) -> bool {
        let Beginning::Saved { phase, .. } = &self.tally.beginning else { return false };
        self.phase_named(phase).is_ok_and(phases::is_sitting)
    }

    fn beginning(&self) -> String {
        let crystals = match self.tally.crystals {
            1 => "1 crystal".to_owned(),
            count => format!("{count} crystals"),
        };
        match &self.tally.beginning {
            Beginning::New => format!(
                "It was a new dragon with {crystals}, over a fountain at y = {}.",
                self.scene.fountain
            ),
            Beginning::Rematch => format!(
                "This world's dragon had been killed, so this was a rematch: pillars, fountain and {crystals} were restored."
            ),
            Beginning::Saved { phase, health, game_resets } => {
                let reset =
                    " The game would replace it on reopening the world; --set dragon.saved=reset does that.";
                let reset = if *game_resets && !self.scene.awaits_reset { reset } else { "" };
                format!(
                    "It carried on from its saved tags, in {phase} with {health} health and {crystals}.{reset}"
                )
            }
            Beginning::Reset { tick } => format!(
                "A new dragon replaced the saved one at {}, as when the game reopens the world. It had {crystals}.",
                when(*tick)
            ),
        }
    }

    fn warnings(&self) -> impl Iterator<Item = String> {
        let (scene, dragon) = (&self.scene, &self.dragon);
        let is_creative = matches!(&scene.players[..], [only] if only.nature.is_creative);
        let is_deserted =
            scene.has_fight && !scene.players.iter().any(|player| player.attends(scene.birthplace()));
        [
            (is_deserted, "No living player is within 192 blocks of the fight, so it does not count its crystals. Set player.pos."),
            (is_creative, "The player is in creative mode, so the dragon never attacks; --set player.mode=survival changes that."),
            (dragon.has_no_ai, "The dragon has the tag NoAI, so it does not move."),
            (!self.is_ticking(dragon.filing), "The dragon is frozen, outside the chunks that tick. See dragon.ticking_chunks."),
        ]
        .into_iter()
        .filter(|(applies, _)| *applies && !dragon.is_gone)
        .map(|(_, warning)| warning.to_owned())
    }

    fn node_shapes(&self) -> Vec<Shape> {
        let nodes = &self.dragon.mind.nodes;
        let mut shapes = Vec::new();
        for (number, node) in nodes.iter().enumerate() {
            let a = node.pos.corner();
            shapes.push(Shape { figure: Figure::Point, a, b: a, label: number.to_string(), weight: None });
            for (other, end) in nodes[..number].iter().enumerate() {
                if (node.links >> other | end.links >> number) & 1 != 0 {
                    shapes.push(Shape {
                        figure: Figure::Line,
                        a,
                        b: end.pos.corner(),
                        label: String::new(),
                        weight: None,
                    });
                }
            }
        }
        shapes
    }
}

/// Such as "1:27.20 (tick 1744)".
fn when(tick: u64) -> String {
    format!("{} (tick {tick})", clock(tick))
}
