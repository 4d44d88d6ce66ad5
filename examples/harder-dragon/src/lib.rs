//! As in Progressive Bosses: a dragon that heals, spits volleys, hits harder, charges more and has minions.

use tickloom_dragon::sdk::host::{entities, random};
use tickloom_dragon::sdk::{Body, Launch, Plugin, Result, Vec3, settings};
use tickloom_dragon::*;

struct HarderDragon {
    regeneration: f32,
    minion_interval: u64,
}

impl Plugin for HarderDragon {
    fn start(_: &Launch) -> Result<Self> {
        Ok(Self {
            regeneration: settings::float("regeneration") as f32,
            minion_interval: settings::int("minion_interval") as u64,
        })
    }
}

impl DragonMod for HarderDragon {
    fn heal(&mut self, healing: Healing) -> f32 {
        if healing.tick.is_multiple_of(self.minion_interval) {
            let pos = entities::all(DRAGON)[0].pos;
            entities::spawn("minecraft:shulker", Body { health: 30.0, ..Body::at(pos, 1.0, 1.0) });
        }
        let health = next::heal(healing);
        let is_due = healing.age.is_multiple_of(20) && health < healing.max_health;
        if is_due { (health + self.regeneration).min(healing.max_health) } else { health }
    }

    fn spit(&mut self, shot: Shot) -> Vec<Fireball> {
        let thrust = shot.thrust * settings::float("fireball_speed");
        let spread = || random::next_gaussian("spread") * 3.0;
        let aim = |index| if index == 0 { shot.aim } else { shot.aim + Vec3::new(spread(), 0.0, spread()) };
        (0..settings::int("fireballs")).flat_map(|index| next::spit(Shot { aim: aim(index), thrust, ..shot })).collect()
    }

    fn lay_cloud(&mut self, site: CloudSite) -> Option<AreaCloud> {
        let scale = settings::float("cloud_size") as f32;
        next::lay_cloud(site).map(|cloud| AreaCloud { radius: cloud.radius * scale, ..cloud })
    }

    fn strike(&mut self, attack: Attack) -> Impact {
        let impact = next::strike(attack);
        let scale = if attack.weapon == Weapon::Explosion { 1.0 } else { settings::float("damage") as f32 };
        Impact { amount: impact.amount * scale, ..impact }
    }

    fn action(&mut self, situation: Situation) -> Plan {
        let plan = next::action(situation);
        if plan.deed == Deed::Spit && random::next_double("charges") < settings::float("charge_odds") {
            let plan = Plan { target: None, ..plan };
            return plan.then_enter(phase::CHARGING_PLAYER, "the volley is followed up");
        }
        plan
    }
}

tickloom_dragon::export_mod!(HarderDragon: Plugin);
