//! The players, and which of them is nearest.

use tickloom_larva::{Harm, Player};
use tickloom_sdk::{Body, PLAYER, Vec3, host};

const SPECTATOR: i64 = 3;

/// A copy of the players' bodies.
pub struct Players {
    /// In order of joining, without spectators.
    bodies: Vec<Body>,
    /// The living ones by rising x, so that a search can stop early.
    living: Vec<Player>,
    /// Those whom a blast has changed since they were last written back.
    hurt: Vec<u32>,
}

impl Players {
    pub fn read() -> Self {
        host::entities::watch(PLAYER);
        let mut players = Self { bodies: Vec::new(), living: Vec::new(), hurt: Vec::new() };
        host::entities::all(PLAYER).into_iter().for_each(|body| players.adopt(body));
        players.sort();
        players
    }

    /// Takes in a player who has joined or been changed by somebody else. Call [`Players::sort`] afterwards.
    pub fn adopt(&mut self, body: Body) {
        match self.bodies.binary_search_by_key(&body.id, |known| known.id) {
            Ok(index) => self.bodies[index] = body,
            Err(_) if host::entities::tag(body.id, "playerGameType").int() == Some(SPECTATOR) => {}
            Err(index) => self.bodies.insert(index, body),
        }
    }

    pub fn knows(&self, id: u32) -> bool {
        self.bodies.binary_search_by_key(&id, |known| known.id).is_ok()
    }

    pub fn forget(&mut self, id: u32) {
        self.bodies.retain(|body| body.id != id);
    }

    pub fn sort(&mut self) {
        self.living.clear();
        self.living.extend(
            self.bodies
                .iter()
                .filter(|body| body.health > 0.0)
                .map(|body| Player { id: body.id, feet: body.pos }),
        );
        self.living.sort_unstable_by(|a, b| a.feet.x.total_cmp(&b.feet.x));
    }

    /// The feet of the player who joined first.
    pub fn first(&self) -> Option<Vec3> {
        self.bodies.first().map(|body| body.pos)
    }

    /// The nearest living player within `range`, with heights counted `height_weight` times. The earlier
    /// to have joined wins a tie. `to_the_west` keeps how many lay that way, which mostly holds for the next search.
    #[inline(always)]
    pub fn nearest(
        &self,
        from: Vec3,
        height_weight: f64,
        range: f64,
        to_the_west: &mut u32,
    ) -> Option<Player> {
        let is_west = |player: &Player| player.feet.x < from.x;
        let split = self.living.split_at_checked(*to_the_west as usize);
        let split = split
            .filter(|(west, east)| west.last().is_none_or(is_west) && !east.first().is_some_and(is_west));
        let (west, east) =
            split.unwrap_or_else(|| self.living.split_at(self.living.partition_point(is_west)));
        *to_the_west = west.len() as u32;
        let (mut best, mut least) = (None::<Player>, range * range);
        // False once this player, and so everybody further out, is too far on x alone.
        let mut consider = |&player: &Player| {
            let Vec3 { x, y, z } = player.feet - from;
            let distance = x * x + height_weight * y * y + z * z;
            if distance < least || (distance == least && best.is_none_or(|best| player.id < best.id)) {
                (best, least) = (Some(player), distance);
            }
            x * x <= least
        };
        let (mut west, mut east) = (west.iter().rev(), east.iter());
        let (mut go_west, mut go_east) = (true, true);
        while go_west || go_east {
            go_west = go_west && west.next().is_some_and(&mut consider);
            go_east = go_east && east.next().is_some_and(&mut consider);
        }
        best
    }

    /// Offers `harm` each living player within `range` of `x`, in order of joining. Gives the health that they lost.
    pub fn hurt(&mut self, x: f64, range: f64, mut harm: impl FnMut(Player) -> Option<Harm>) -> f64 {
        let (mut lost, mut anybody_died) = (0.0, false);
        for body in self.bodies.iter_mut().filter(|body| (body.pos.x - x).abs() <= range && body.health > 0.0)
        {
            let Some(Harm { damage, push }) = harm(Player { id: body.id, feet: body.pos }) else { continue };
            let damage = damage.min(body.health.into());
            (body.health, body.velocity) = ((f64::from(body.health) - damage) as f32, body.velocity + push);
            (lost, anybody_died) = (lost + damage, anybody_died || body.health <= 0.0);
            self.hurt.push(body.id);
        }
        if anybody_died {
            self.sort();
        }
        lost
    }

    /// The bodies to write back.
    pub fn take_changed(&mut self) -> impl Iterator<Item = Body> {
        self.hurt.sort_unstable();
        self.hurt.dedup();
        let index = |id| self.bodies.binary_search_by_key(&id, |body| body.id).ok();
        self.hurt.drain(..).filter_map(index).map(|index| self.bodies[index])
    }
}
