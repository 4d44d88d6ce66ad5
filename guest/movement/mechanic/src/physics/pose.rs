//! Standing, crouching and lying prone, in 1.16.1.

use super::{Physics, Player};
use crate::terrain::EPSILON;
use serde::{Deserialize, Serialize};
use tickloom_sdk::{Aabb, Vec3};

#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Pose {
    #[default]
    Standing,
    Crouching,
    Prone,
}

impl Pose {
    pub const WIDTH: f32 = 0.6;

    pub fn height(self) -> f32 {
        [1.8, 1.5, 0.6][self as usize]
    }

    pub fn eye_height(self) -> f32 {
        [1.62, 1.27, 0.4][self as usize]
    }

    pub fn bounds_at(self, feet: Vec3) -> Aabb {
        Aabb::standing(feet, Self::WIDTH, self.height())
    }
}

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
            (self.player.pose, self.player.bounds.max) = (pose, self.player.bounds.min + size);
            self.survey();
        }
    }

    fn fits(&mut self, pose: Pose) -> bool {
        !self.terrain.obstructs(&pose.bounds_at(self.player.pos).grown(-EPSILON, -EPSILON, -EPSILON))
    }
}
