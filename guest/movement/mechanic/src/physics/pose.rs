//! Standing, crouching and lying prone, in 1.16.1.

use super::Physics;
use super::player::{Player, Pose};
use crate::terrain::EPSILON;
use tickloom_sdk::Vec3;

impl Physics {
    /// Whether crouching or crawling scales the inputs. It is judged before the keys are read.
    pub(super) fn is_slowed_by_pose(&mut self) -> bool {
        let Player { swimming, was_sneaking, pose, in_water, .. } = self.player;
        (pose == Pose::Prone && !in_water)
            || (!swimming && (was_sneaking || !self.fits(Pose::Standing)) && self.fits(Pose::Crouching))
    }

    pub(super) fn update_pose(&mut self, sneaking: bool) {
        let choices: &[Pose] = match (self.player.swimming, sneaking) {
            (true, _) => &[Pose::Prone],
            (false, true) => &[Pose::Crouching, Pose::Prone],
            (false, false) => &[Pose::Standing, Pose::Crouching, Pose::Prone],
        };
        if let Some(&pose) = choices.iter().find(|&&pose| self.fits(pose))
            && pose != self.player.pose
        {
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
