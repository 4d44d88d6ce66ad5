//! A speedrunner who performs a bed kill, with the beds and clicks that commands give too.

mod cue;
mod site;

use super::beds;
use crate::dragon::Dragon;
use crate::kill::Failure;
use crate::terrain::Wall;
use crate::world::World;
use cue::{Cue, Watch};
use serde::{Deserialize, Serialize};
use site::Site;
use tickloom_dragon::phase::{HOLDING_PATTERN, LANDING, LANDING_APPROACH};
use tickloom_dragon::{DRAGON, Part, announce};
use tickloom_sdk::{Body, Problem, Result, Stream, Vec3, host, settings};

/// The ticks from a blast until the next bed stands, and until it can be clicked.
const PLACING: u64 = 10;
const MIN_GAP: u64 = 15;
/// Blocks a tick, with sprint-jumps.
const RUNNING_SPEED: f64 = 0.356;

#[derive(Clone, Copy, PartialEq)]
pub enum Technique {
    OneCycle,
    ZeroCycle,
}

/// The settings that hold throughout a run.
pub struct Orders {
    pub technique: Technique,
    /// Whether the dragon starts as the practice map starts it.
    pub is_drill: bool,
    beds: u32,
    cue: Cue,
}

impl Orders {
    pub fn read() -> Option<Self> {
        let technique = match settings::text("technique").as_str() {
            "one-cycle" => Technique::OneCycle,
            "zero-cycle" => Technique::ZeroCycle,
            _ => return None,
        };
        Some(Self {
            technique,
            is_drill: settings::text("start") == "drill",
            beds: settings::int("beds") as u32,
            cue: Cue::read(technique == Technique::ZeroCycle),
        })
    }

    /// For a one-cycle's drill: a dragon at rest, south of the fountain and about to land.
    pub fn landing_dragon(&self, world: &World) -> Option<Body> {
        if !self.is_drill || self.technique != Technique::OneCycle {
            return None;
        }
        let mut random = Stream::take(cue::STREAM);
        let mut start = |name, least: f64, hundredths| {
            let drawn = least + f64::from(random.int(hundredths)) / 100.0;
            settings::get(name).float().unwrap_or(drawn)
        };
        // The map's fountain is at y 61.
        let lowest = f64::from(world.arena.fountain_y() + 14);
        let pos = world.arena.centre()
            + Vec3::new(start("start_x", -1.5, 400), start("start_y", lowest, 2000), 40.5);
        random.put();
        let body = Body { health: world.rules.max_health, ..Body::at(pos, 16.0, 8.0) };
        let id = host::entities::spawn(DRAGON, body);
        host::entities::set_tag(id, "DragonPhase", &LANDING.into());
        Some(Body { id, ..body })
    }
}

/// How far the runner has come.
#[derive(Default, Serialize, Deserialize)]
pub struct Runner {
    site: Option<Site>,
    /// The tick before which they are at the site.
    arrival: u64,
    /// The dragon's target on its first lap.
    target: Option<Vec3>,
    last_blast: Option<u64>,
    /// While a bed stands: the ticks from its cue to its click.
    delay: Option<i64>,
    /// The tick before which it is clicked, once the cue has come.
    click: Option<u64>,
    watch: Watch,
}

impl Runner {
    /// What the runner does before a tick.
    pub fn act(&mut self, orders: &Orders, dragon: &mut Dragon, world: &mut World) -> Result {
        let tick = world.tick;
        self.watch.see(dragon.part(Part::Head));
        if self.site.is_none() {
            self.set_off(orders, dragon, world)?;
        }
        let site = self.site.as_ref().filter(|site| tick >= self.arrival && !site.is_too_low);
        world.kill.is_dodging = site.is_none();
        let Some(site) = site else { return Ok(()) };
        if tick == self.arrival {
            site.build(world);
            world.players[0].move_to(site.feet, site.facing.yaw(), &mut world.arrivals);
        }
        // A bed on the column would raise the perch, until the landing has its target.
        let brain = dragon.brain();
        let has_aimed = brain.phase() != LANDING_APPROACH && brain.path().target().is_some();
        if self.delay.is_none() && self.last_blast.map_or(has_aimed, |blast| tick >= blast + PLACING) {
            beds::place_bed(site.foot, Some(site.facing), &world.players[0], &mut world.terrain)?;
            self.delay = Some(orders.cue.draw_delay());
        }
        let Some(delay) = self.delay else { return Ok(()) };
        if self.click.is_none() {
            let pillow = beds::centre(site.pillow());
            let foresee = |ticks| dragon.foresee_head(ticks, world);
            let wait =
                self.watch.ticks_to_click(&orders.cue, pillow, self.last_blast.is_none(), delay, foresee);
            let is_ready = |&click: &u64| self.last_blast.is_none_or(|blast| click >= blast + MIN_GAP);
            self.click = wait.map(|wait| tick + wait).filter(is_ready);
        }
        if self.click == Some(tick) {
            super::commands::click_as(0, site.foot, dragon, world)?;
            (self.last_blast, self.delay, self.click) = (Some(tick), None, None);
        }
        Ok(())
    }

    fn set_off(&mut self, orders: &Orders, dragon: &Dragon, world: &mut World) -> Result {
        let phase = dragon.brain().phase();
        let (site, ticks) = match orders.technique {
            Technique::OneCycle if [LANDING_APPROACH, LANDING].contains(&phase) => {
                let site = Site::fountain(world);
                let way = if orders.is_drill { 0.0 } else { (site.feet - world.players[0].pos()).length() };
                (site, (way / RUNNING_SPEED) as u64)
            }
            Technique::ZeroCycle if let Some(target) = dragon.brain().path().target() => {
                self.target = Some(target);
                let site = Site::tower(target, world).filter(|_| phase == HOLDING_PATTERN).ok_or_else(|| {
                    Problem::new(format!(
                        "the dragon makes for {}, where runners have no zero-cycle; it needs a new dragon over an untouched island",
                        beds::named(target.cell())
                    ))
                })?;
                (site, (settings::int("arrival") as u64).saturating_sub(world.tick))
            }
            _ => return Ok(()),
        };
        if world.events.is_read {
            announce(world.tick, &format!("The player makes for {}", site.name));
        }
        (self.site, self.arrival) = (Some(site), world.tick + ticks);
        Ok(())
    }

    /// After a tick: why the kill is lost, if it is.
    pub fn failure(&self, orders: &Orders, dragon: &Dragon, world: &mut World) -> Option<Failure> {
        if !world.players[0].is_present() {
            return Some(Failure::Death);
        }
        let (site, brain) = (self.site.as_ref()?, dragon.brain());
        if site.is_too_low {
            return Some(Failure::TooLow);
        }
        let is_broken = |cell| world.terrain.get(cell).wall != Wall::Breaks;
        if self.delay.is_some() && [site.foot, site.pillow()].into_iter().any(is_broken) {
            return Some(Failure::BedBreak);
        }
        if world.kill.explosives >= orders.beds {
            return Some(Failure::OutOfBeds);
        }
        match orders.technique {
            Technique::OneCycle => (![LANDING_APPROACH, LANDING].contains(&brain.phase()))
                .then(|| if dragon.phase(world).perched { Failure::Perch } else { Failure::Flyaway }),
            Technique::ZeroCycle => (brain.path().target() != self.target).then_some(Failure::Flyaway),
        }
    }

    /// What the figures rest on.
    pub fn describe(&self, orders: &Orders) -> Vec<String> {
        let clicks =
            format!("The player has {} beds, and clicks each {}.", orders.beds, orders.cue.describe());
        let site = self.site.iter().map(|site| format!("The set-up is at {}.", site.name));
        let way = "The player dodges the dragon while they wait, and sprint-jumps in when it turns to land.";
        let is_waiting = !orders.is_drill && orders.technique == Technique::OneCycle;
        site.chain([clicks]).chain(is_waiting.then(|| way.to_owned())).collect()
    }
}
