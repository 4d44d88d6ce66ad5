//! What players do between ticks.

use super::Fight;
use crate::dragon::parts::PARTS;
use tickloom_dragon::phase::DYING;
use tickloom_dragon::{Journey, Source, announce};
use tickloom_sdk::{BlockPos, Field, Fields, Problem, Result, Value, Vec3};

const BED_POWER: f32 = 5.0;

impl Fight {
    pub(super) fn command(&mut self, command: &str, arguments: &[Field]) -> Result {
        let before = self.health_left();
        let deed = match command {
            "showroute" => return self.show_route(arguments),
            "bed" => self.use_bed(arguments)?,
            "hit" => self.hit(arguments)?,
            "destroy-crystal" => self.shoot_crystal(arguments)?,
            _ => return Err(Problem::new(format!("the dragon has no command `{command}`"))),
        };
        self.tally.was_attacked = true;
        if !self.dragon.is_gone {
            self.record_attack(command);
        }
        if self.events.is_read {
            let round = |health: f32| (health * 100.0).round() / 100.0;
            let (lost, left) = (round(before - self.health_left()), round(self.health_left()));
            let outcome = match () {
                () if before <= 0.0 => "the dragon is already beaten".to_owned(),
                () if lost <= 0.0 => format!("no damage, {left} health left"),
                () if self.health_left() <= 0.0 => format!("takes the last {lost} health"),
                () => format!("{lost} damage, {left} health left"),
            };
            announce(self.tick, &format!("{deed}: {outcome}"));
        }
        Ok(())
    }

    /// The dragon's health, without the 1 that carries it to the perch to die.
    pub(super) fn health_left(&self) -> f32 {
        if self.dragon.mind.phase == DYING { 0.0 } else { self.dragon.health }
    }

    fn use_bed(&mut self, arguments: &[Field]) -> Result<String> {
        let place = arguments.value("block").vec3().unwrap_or(self.dragon.parts.head);
        let cell = (place + arguments.value("offset").vec3().unwrap_or_default()).cell();
        if !(0..256).contains(&cell.y) {
            return Err(Problem::new(format!("a bed cannot be at y = {}; blocks go from 0 to 255", cell.y)));
        }
        self.take_up_bed(cell);
        let centre = cell.corner() + Vec3::new(0.5, 0.5, 0.5);
        let distance = (self.dragon.parts.head - centre).length();
        self.record_exposure(centre);
        self.explode(centre, BED_POWER, arguments.value("fire").flag().unwrap_or(true))?;
        Ok(format!("Bed at {}, {}, {}, {distance:.1} blocks from the head", cell.x, cell.y, cell.z))
    }

    /// Removes both halves of a bed that really stands in the cell.
    fn take_up_bed(&mut self, cell: BlockPos) {
        let state = self.ground.get(cell).state;
        let Some(half) = state.property("part").filter(|_| state.name().ends_with("_bed")) else { return };
        let (x, z) = match state.property("facing") {
            Some("east") => (1, 0),
            Some("west") => (-1, 0),
            Some("south") => (0, 1),
            _ => (0, -1),
        };
        let other = if half == "head" { cell.offset(-x, 0, -z) } else { cell.offset(x, 0, z) };
        let mut halves = vec![cell, other];
        halves.retain(|&half| self.ground.get(half).is(state.name()));
        self.ground.clear(&halves);
    }

    fn hit(&mut self, arguments: &[Field]) -> Result<String> {
        let named = PARTS.into_iter().find(|(_, name)| arguments.value("part").text() == Some(name));
        let (part, name) = named.unwrap_or(PARTS[0]);
        let amount = arguments.value("amount").float().unwrap_or(0.0) as f32;
        let (source, weapon) = match arguments.value("source").text() {
            Some("arrow") => (Source::Arrow, "Arrow"),
            _ => (Source::Melee, "Blow"),
        };
        self.hurt(part, source, amount, self.attacker(arguments)?)?;
        Ok(format!("{weapon} of {amount} to the {name}"))
    }

    fn shoot_crystal(&mut self, arguments: &[Field]) -> Result<String> {
        let pillar = arguments.value("pillar").int().unwrap_or(0) as u8;
        let attacker = self.attacker(arguments)?;
        let mut crystals = self.scene.crystals.all.iter();
        let Some(place) = crystals.position(|crystal| crystal.stands() && crystal.pillar == Some(pillar))
        else {
            return Ok(format!("Pillar {pillar} has no crystal to destroy"));
        };
        self.destroy_crystal(place, true, attacker)?;
        Ok(format!("The crystal of pillar {pillar} explodes"))
    }

    /// Asking does not fix the nodes, so it leaves the flight as it is.
    fn show_route(&mut self, arguments: &[Field]) -> Result {
        let mut nodes = self.dragon.mind.nodes.clone();
        if nodes.is_empty() {
            nodes = self.hooks.nodes(self.scene.origin, &mut self.ground)?;
        }
        let [start, goal] = ["from", "to"].map(|name| arguments.value(name).int().unwrap_or(0) as u8);
        if usize::from(start.max(goal)) >= nodes.len() {
            return Err(Problem::new(format!("the nodes run from 0 to {}", nodes.len() - 1)));
        }
        let crystals =
            arguments.value("crystals").int().map_or(self.scene.crystals.count, |count| count as u32);
        let route =
            self.hooks.route(Journey { phase: self.dragon.mind.phase, nodes, start, goal, crystals })?;
        self.events
            .route
            .emit(self.tick, 0, || [Value::Numbers(route.iter().copied().map(f64::from).collect())]);

        let way = route.iter().map(u8::to_string).collect::<Vec<_>>().join(", ");
        let answer = match route.last() {
            None => "there is no route".to_owned(),
            Some(&end) if end == goal => way,
            Some(_) => format!("{way}, which is as close as it gets"),
        };
        announce(
            self.tick,
            &format!("From node {start} to node {goal}, with a crystal count of {crystals}: {answer}"),
        );
        Ok(())
    }

    fn attacker(&self, arguments: &[Field]) -> Result<Option<usize>> {
        let (number, count) = (arguments.value("player").int().unwrap_or(0), self.scene.players.len());
        if number > count as i64 {
            return Err(Problem::new(format!("there is no player {number}; the world has {count}")));
        }
        Ok((number as usize).checked_sub(1))
    }
}
