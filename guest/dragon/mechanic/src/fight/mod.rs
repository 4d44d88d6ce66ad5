//! One run of the fight.

mod commands;
mod events;
mod report;
mod rules;
mod setup;
mod share;

use crate::arena::Scene;
use crate::arena::ground::Ground;
use crate::arena::listing::Filing;
use crate::dragon::Dragon;
use crate::hooks::Hooks;
use events::Events;
use report::Tally;
use rules::Rules;
use share::Shared;
use tickloom_sdk::{
    Field, Launch, Mechanic, Plugin, Problem, Progress, Result, Step, Stream, host, must_return,
};

/// The dragon's own random stream.
const DRAGON: &str = "dragon";
/// The world's, which gives a new dragon's yaw and the strength of a blast.
pub const WORLD: &str = "world";
/// Stands for the generators that the game never seeds.
pub const UNSEEDED: &str = "unseeded";

/// Rises when the saved state changes its form.
const FORMAT: u8 = 1;
/// The ticks between the fight's looks for players.
const LOOK_TICKS: u32 = 20;

/// The dragon's mechanic.
pub struct Fight {
    /// The tick being run; between ticks, the next.
    pub(crate) tick: u64,
    pub(crate) dragon: Dragon,
    pub(crate) scene: Scene,
    pub(crate) tally: Tally,
    pub(crate) random: Stream,
    pub(crate) ground: Ground,
    pub(crate) rules: Rules,
    pub(crate) hooks: Hooks,
    pub(crate) events: Events,
    /// The perch's height, with the revision at which it was measured.
    pub(crate) perch: Option<(u32, i32)>,
    /// The revision at which every crystal had its fire.
    pub(crate) fires_lit: Option<u32>,
    shared: Shared,
}

impl Plugin for Fight {
    fn start(launch: &Launch) -> Result<Self> {
        let hooks = Hooks::new(launch)?;
        let (scene, resumed) = match tickloom_sdk::restore::<(String, Dragon, Scene, Tally)>(FORMAT, launch)?
        {
            None => (Scene::before_the_fight(hooks.origin()?), None),
            Some((phase, dragon, scene, tally)) => (scene, Some((phase, dragon, tally))),
        };
        let mut fight = Self {
            tick: launch.tick,
            dragon: Dragon::default(),
            scene,
            tally: Tally::default(),
            random: Stream::take(DRAGON),
            ground: Ground::default(),
            rules: Rules::read(),
            hooks,
            events: Events::open(),
            perch: None,
            fires_lit: None,
            shared: Shared::watch(resumed.is_some()),
        };
        match resumed {
            Some((phase, dragon, tally)) => {
                (fight.dragon, fight.tally) = (dragon, tally);
                fight.dragon.mind.phase = fight.phase_named(&phase)?;
            }
            None => {
                fight.set_up()?;
                fight.write_back();
            }
        }
        Ok(fight)
    }

    fn act(&mut self, tick: u64, command: &str, arguments: &[Field]) -> Result {
        self.tick = tick;
        self.catch_up(host::blocks::revision(), true)?;
        self.command(command, arguments)?;
        self.write_back();
        Ok(())
    }

    fn save(&self) -> Vec<u8> {
        tickloom_sdk::save(FORMAT, &(&self.phase().name, &self.dragon, &self.scene, &self.tally))
    }

    fn report(&self) {
        self.give_report();
    }
}

impl Mechanic for Fight {
    fn advance(&mut self, step: Step) -> Result<Progress> {
        self.tick = step.first;
        self.catch_up(step.revision, step.disturbed)?;
        let mut ticks = 0;
        loop {
            self.run_tick()?;
            ticks += 1;
            let finished = self.dragon.is_gone && self.scene.hazards.is_empty();
            if ticks >= step.ticks || finished || must_return() {
                self.write_back();
                return Ok(Progress { ticks, finished });
            }
            self.tick += 1;
        }
    }
}

impl Fight {
    /// The fight's bookkeeping, then the entities from oldest to newest.
    #[inline]
    fn run_tick(&mut self) -> Result {
        self.keep_books();
        self.light_fires();
        if !self.dragon.is_gone {
            if self.is_ticking(self.dragon.filing) {
                self.dragons_turn()?;
                self.scene.arrivals.refile(&mut self.dragon.filing, self.dragon.pos);
            }
            self.record_state();
            if self.dragon.is_gone {
                self.record_death();
                self.remove_dragon();
            }
        }
        self.hazards_turn();
        Ok(())
    }

    #[inline]
    fn keep_books(&mut self) {
        let scene = &mut self.scene;
        scene.next_look -= 1;
        if scene.next_look == 0 {
            scene.next_look = LOOK_TICKS;
            scene.is_attended =
                scene.has_fight && scene.players.iter().any(|player| player.attends(scene.birthplace()));
            if scene.is_attended && std::mem::take(&mut scene.awaits_reset) {
                self.reset_dragon();
            }
        }
        if self.scene.is_attended {
            self.scene.crystals.count_on();
        }
    }

    /// Whether an entity is in a chunk where the game moves entities.
    #[inline]
    pub(crate) fn is_ticking(&self, filing: Filing) -> bool {
        let (x, z) = filing.chunk();
        let is_within = |(a, b): (i32, i32), chunks| x.abs_diff(a) <= chunks && z.abs_diff(b) <= chunks;
        let mut players = self.scene.players.iter().filter(|player| !player.has_left);
        is_within((self.scene.origin.x >> 4, self.scene.origin.z >> 4), self.rules.ticking_chunks)
            || players.any(|player| is_within(player.filing.chunk(), self.rules.player_chunks))
    }

    fn remove_dragon(&mut self) {
        self.dragon.is_gone = true;
        host::entities::remove(self.tick, self.dragon.id);
        self.clear_fireballs();
    }

    fn phase_named(&self, name: &str) -> Result<u32> {
        let place = self.hooks.phases.iter().position(|phase| phase.name == name);
        place.map(|place| place as u32).ok_or_else(|| {
            Problem::new(format!(
                "the run was saved in the phase {name}, which a mod added; resume it with that mod"
            ))
        })
    }
}
