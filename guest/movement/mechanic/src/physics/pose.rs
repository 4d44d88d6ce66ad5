//! Standing, crouching and lying prone, in 1.16.1.

use super::player::{Player, Pose};
use super::{Physics, Vanilla};
use tickloom_movement::Posture;
use tickloom_physics::{EPSILON, Obstacles};
use tickloom_sdk::Vec3;

impl Physics {
    /// Whether crouching or crawling scales the inputs. It is judged before the keys are read.
    pub(super) fn is_slowed_by_pose(&mut self) -> bool {
        let Player { swimming, was_sneaking, pose, in_water, .. } = self.player;
        (pose == Pose::Prone && !in_water)
            || (!swimming && (was_sneaking || !self.fits(Pose::Standing)) && self.fits(Pose::Crouching))
    }

    pub(super) fn update_pose<const MODDED: bool>(&mut self, sneaking: bool) {
        let choices: &[Pose] = match (self.player.swimming, sneaking) {
            (true, _) => &[Pose::Prone],
            (false, true) => &[Pose::Crouching, Pose::Prone],
            (false, false) => &[Pose::Standing, Pose::Crouching, Pose::Prone],
        };
        let fitting = choices.iter().copied().find(|&pose| self.fits(pose)).unwrap_or(self.player.pose);
        let (subject, fitting) =
            (self.subject(), [Posture::Standing, Posture::Crouching, Posture::Prone][fitting as usize]);
        let posture = self.hooks.when(MODDED).pose(&mut Vanilla(&mut self.terrain), subject, fitting);
        let pose = [Pose::Standing, Pose::Crouching, Pose::Prone][posture as usize];
        if pose != self.player.pose {
            // The box keeps its least corner, and the position stays until the box next moves.
            let size = Vec3::new(Pose::WIDTH.into(), pose.height().into(), Pose::WIDTH.into());
            self.player.pose = pose;
            self.player.bounds.max = self.player.bounds.min + size;
            self.survey();
        }
    }

    fn fits(&mut self, pose: Pose) -> bool {
        !self.terrain.obstructs(&pose.bounds_at(self.player.pos).grown(-EPSILON, -EPSILON, -EPSILON))
    }
}
