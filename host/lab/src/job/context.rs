//! What each kind of job has at hand.

use crate::desk::Desk;
use crate::reply::Reply;
use crate::scenes::Scene;

pub struct Job<'a> {
    pub desk: &'a Desk,
    pub reply: &'a Reply,
    /// The starting world.
    pub scene: Scene,
}
