//! What each kind of job has at hand.

use crate::reply::Reply;
use crate::scenes::Scene;
use crate::workspace::Workspace;

pub struct Job<'a> {
    pub workspace: &'a Workspace,
    pub reply: &'a Reply,
    /// The starting world.
    pub scene: Scene,
}
