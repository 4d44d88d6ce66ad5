//! Standing, crouching and lying prone, from 1.16.1 on.

use super::conditions::Conditions;
use super::player::{Player, Pose};
use crate::terrain::Terrain;
use tickloom_movement::Posture;
use tickloom_physics::{EPSILON, Obstacles, Solid};
use tickloom_sdk::Vec3;

/// Whether crouching or crawling scales the inputs. It is judged before the keys are read.
#[inline(always)]
pub fn is_slowed(player: &Player, terrain: &mut Terrain) -> bool {
    let Player { swimming, was_sneaking, pose, in_water, has_headroom, .. } = *player;
    (pose == Pose::Prone && !in_water)
        || (!swimming
            && (was_sneaking || !(has_headroom || fits(Pose::Standing, player, terrain)))
            && fits(Pose::Crouching, player, terrain))
}

#[inline(always)]
pub fn update(now: Conditions, player: &mut Player, terrain: &mut Terrain, sneaking: bool) {
    let is_clear = player.pose == Pose::Standing && terrain.is_clear_above(&player.bounds);
    let stands = !player.swimming && !sneaking && (is_clear || fits(Pose::Standing, player, terrain));
    player.has_headroom = stands && !terrain.depends_on_player();
    let fitting = if stands { Pose::Standing } else { lower_pose(player, terrain) };
    let fitting = [Posture::Standing, Posture::Crouching, Posture::Prone][fitting as usize];
    let posture = now.hooks.pose(&mut now.vanilla(terrain), now.subject, fitting);
    let pose = [Pose::Standing, Pose::Crouching, Pose::Prone][posture as usize];
    if pose != player.pose {
        player.pose = pose;
        if now.rules.position_is_truth {
            player.place(player.pos);
        } else {
            // The box keeps its least corner, and the position stays until the box next moves.
            let width = player.width().into();
            player.bounds.max = player.bounds.min + Vec3::new(width, player.height().into(), width);
        }
        player.around = terrain.survey(&player.bounds);
    }
}

#[inline(never)]
fn lower_pose(player: &Player, terrain: &mut Terrain) -> Pose {
    let choices = &[Pose::Crouching, Pose::Prone][usize::from(player.swimming)..];
    choices.iter().copied().find(|&pose| fits(pose, player, terrain)).unwrap_or(player.pose)
}

#[inline(never)]
fn fits(pose: Pose, player: &Player, terrain: &mut Terrain) -> bool {
    let room = player.bounds_in(pose).grown(-EPSILON, -EPSILON, -EPSILON);
    !terrain.shapes_near(&room).iter().any(|placed| placed.meets(&room))
}
