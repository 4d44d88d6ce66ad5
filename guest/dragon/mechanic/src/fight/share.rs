//! Keeps the fight's copies in step with a world that others change and read.

use super::Fight;
use crate::arena::crystals::CRYSTAL;
use crate::arena::hazards::Hazard;
use crate::arena::players::{Nature, Player};
use tickloom_dragon::DRAGON;
use tickloom_sdk::{BlockPos, Body, Changes, EntityId, PLAYER, Result, Value, Vec3, host};

const WATCHED: [&str; 3] = [PLAYER, CRYSTAL, DRAGON];

pub struct Shared {
    /// After a resume, what others changed before the save has yet to be seen.
    is_behind: bool,
    /// The dragon, target and number of waypoints that its tags show.
    path: Option<(EntityId, Option<Vec3>, usize)>,
}

impl Shared {
    pub fn watch(is_resumed: bool) -> Self {
        WATCHED.into_iter().for_each(host::entities::watch);
        Self { is_behind: is_resumed, path: None }
    }
}

impl Fight {
    /// Takes in what others have done to blocks, entities and the dragon's stream.
    #[inline]
    pub(super) fn catch_up(&mut self, revision: u32, is_disturbed: bool) -> Result {
        self.ground.sync(revision);
        if !is_disturbed && !self.shared.is_behind {
            return Ok(());
        }
        self.random.retake();
        let mut changes = Changes::take();
        if std::mem::take(&mut self.shared.is_behind) {
            changes = self.everything();
        }
        for player in &mut self.scene.players {
            if changes.retagged.contains(&player.body.id) {
                player.nature = Nature::read(player.body.id);
            }
        }
        changes.changed.into_iter().for_each(|body| self.see(body));
        changes.removed.into_iter().try_for_each(|id| self.miss(id))
    }

    fn everything(&self) -> Changes {
        let mut changed = WATCHED.map(host::entities::all).concat();
        changed.sort_by_key(|body| body.id);
        let players = self.scene.players.iter().map(|player| player.body.id);
        let known =
            players.chain(self.scene.crystals.all.iter().map(|crystal| crystal.id)).chain([self.dragon.id]);
        let removed = known.filter(|&id| host::entities::get(id).is_none()).collect();
        Changes { retagged: changed.iter().map(|body| body.id).collect(), changed, removed }
    }

    fn see(&mut self, body: Body) {
        if body.id == self.dragon.id {
            if body.pos != self.dragon.pos {
                self.dragon.place(body.pos);
                self.scene.arrivals.refile(&mut self.dragon.filing, body.pos);
            }
            (self.dragon.velocity, self.dragon.yaw) = (body.velocity, body.yaw);
            return self.set_health(body.health);
        }
        if self.scene.players.iter().any(|player| player.body.id == body.id) {
            return self.see_player(body);
        }
        match host::entities::kind(body.id).as_str() {
            PLAYER => self.see_player(body),
            CRYSTAL => self.see_crystal(body),
            _ => {}
        }
    }

    pub(super) fn see_player(&mut self, body: Body) {
        let scene = &mut self.scene;
        let Some(place) = scene.players.iter().position(|player| player.body.id == body.id) else {
            return scene.players.push(Player::new(
                body,
                scene.arrivals.file(body.pos),
                Nature::read(body.id),
            ));
        };
        let player = &mut scene.players[place];
        // To the dragon, a player who has respawned is a stranger.
        if player.body.health <= 0.0 && body.health > 0.0 {
            self.dragon.mind.noticed.retain(|(known, _)| *known != place);
        }
        scene.arrivals.refile(&mut player.filing, body.pos);
        *player = Player::new(body, player.filing, player.nature);
    }

    fn miss(&mut self, id: EntityId) -> Result {
        if id == self.dragon.id && !self.dragon.is_gone {
            self.remove_dragon();
        }
        if let Some(player) = self.scene.players.iter_mut().find(|player| player.body.id == id) {
            player.has_left = true;
        }
        match self.scene.crystals.all.iter().position(|crystal| crystal.id == id && crystal.stands()) {
            Some(place) => self.destroy_crystal(place, false, None),
            None => Ok(()),
        }
    }

    /// Hands back the bodies and the stream.
    pub(super) fn write_back(&mut self) {
        self.random.put();
        self.scene.hazards.iter().map(Hazard::body).for_each(host::entities::put);
        for player in self.scene.players.iter_mut().filter(|player| player.was_pushed) {
            player.was_pushed = false;
            host::entities::put(player.body);
        }
        if !self.dragon.is_gone {
            host::entities::put(self.dragon.body());
            self.publish_path();
        }
    }

    /// Shows the target and the waypoints after it in the dragon's tags, for observers.
    fn publish_path(&mut self) {
        let (id, task) = (self.dragon.id, &self.dragon.mind.task);
        let route = task.route.as_deref().unwrap_or_default();
        let path = Some((id, task.target, route.len()));
        if std::mem::replace(&mut self.shared.path, path) != path {
            host::entities::set_tag(id, "PathTarget", &task.target.into());
            host::entities::set_tag(id, "PathAhead", &flatten(route.iter().rev().copied()));
        }
    }

    /// Shows the nodes in the dragon's tags and in the trace.
    pub(crate) fn publish_nodes(&self) {
        let nodes = self.dragon.mind.nodes.iter().map(|node| node.pos);
        host::entities::set_tag(self.dragon.id, "PathNodes", &flatten(nodes.clone()));
        for (number, BlockPos { x, y, z }) in (0..).zip(nodes) {
            self.events.node.emit(self.tick, self.dragon.id, || [number, x, y, z].map(Value::from));
        }
    }
}

fn flatten(cells: impl Iterator<Item = BlockPos>) -> Value {
    Value::Numbers(cells.flat_map(|BlockPos { x, y, z }| [x, y, z]).map(f64::from).collect())
}
