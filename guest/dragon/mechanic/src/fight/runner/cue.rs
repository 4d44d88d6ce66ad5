//! When a runner clicks: they watch the head, and foresee its path a few ticks ahead.

use serde::{Deserialize, Serialize};
use tickloom_sdk::{Stream, Vec3, settings};

pub const STREAM: &str = "runner";

/// The settings of the cue.
pub struct Cue {
    /// Whether it is the head's passing nearest to the pillow, and not its coming within the distance.
    is_nearest: bool,
    distance: f64,
    /// How far the head may be above the pillow, for the first bed and for the others.
    heights: [f64; 2],
    reaction: i64,
    spread: i32,
}

impl Cue {
    pub fn read(is_on_tower: bool) -> Self {
        let given = |name, usual: f64| settings::get(name).float().unwrap_or(usual);
        let is_nearest = settings::get("cue").text().map_or(is_on_tower, |cue| cue == "nearest");
        let distance = match (is_nearest, is_on_tower) {
            (false, _) => 2.0,
            (true, false) => 3.5,
            (true, true) => 4.5,
        };
        Self {
            is_nearest,
            distance: given("cue_distance", distance),
            heights: [
                given("cue_first_height", if is_on_tower { 3.5 } else { 4.0 }),
                settings::float("cue_height"),
            ],
            reaction: settings::get("reaction").int().unwrap_or(if is_on_tower { 2 } else { 0 }),
            spread: settings::int("spread") as i32,
        }
    }

    /// The ticks from the cue to the click of one bed.
    pub fn draw_delay(&self) -> i64 {
        let mut random = Stream::take(STREAM);
        let error = random.int(2 * self.spread + 1) - self.spread;
        random.put();
        self.reaction + i64::from(error)
    }

    pub fn describe(&self) -> String {
        let when = match self.reaction {
            0 => "as".to_owned(),
            ticks @ 1.. => format!("{} after", ticks_in_words(ticks)),
            ticks => format!("{} before", ticks_in_words(-ticks)),
        };
        let what = if self.is_nearest { "passes nearest, within" } else { "comes within" };
        let spread = match self.spread {
            0 => String::new(),
            ticks => format!(", up to {} early or late", ticks_in_words(ticks.into())),
        };
        format!("{when} the head {what} {} blocks of the pillow{spread}", self.distance)
    }
}

fn ticks_in_words(ticks: i64) -> String {
    format!("{ticks} tick{}", if ticks == 1 { "" } else { "s" })
}

/// What the runner has seen of the dragon.
#[derive(Default, Serialize, Deserialize)]
pub struct Watch {
    /// Where the head was a tick ago, and where it is.
    heads: [Vec3; 2],
    /// Whether the cue has been off since it last came. One pass is one cue.
    is_armed: bool,
}

impl Watch {
    #[inline]
    pub fn see(&mut self, head: Vec3) {
        self.heads = [self.heads[1], head];
    }

    /// If the cue comes, the ticks that are left to the click. `foresee` gives the head so many ticks from now.
    pub fn ticks_to_click(
        &mut self,
        cue: &Cue,
        pillow: Vec3,
        is_first: bool,
        delay: i64,
        foresee: impl Fn(u32) -> Vec3,
    ) -> Option<u64> {
        let head_in =
            |ticks: i64| if ticks > 0 { foresee(ticks as u32) } else { self.heads[(ticks + 1) as usize] };
        let square = |head: Vec3| (head.x - pillow.x).powi(2) + (head.z - pillow.z).powi(2);
        // The nearest point shows only a tick later.
        let cue_tick = (-delay).max(-i64::from(cue.is_nearest));
        let head = head_in(cue_tick);
        let has_come = square(head) <= cue.distance * cue.distance
            && (!cue.is_nearest || square(head_in(cue_tick + 1)) >= square(head));
        let is_new = std::mem::replace(&mut self.is_armed, !has_come) && has_come;
        (is_new && head.y - pillow.y <= cue.heights[usize::from(!is_first)])
            .then(|| (cue_tick + delay) as u64)
    }
}
