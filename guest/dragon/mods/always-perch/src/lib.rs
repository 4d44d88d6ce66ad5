//! The dragon passes every landing roll.

use tickloom_dragon::{DragonMod, LandingOdds, Verdict, next};

struct AlwaysPerch;

impl DragonMod for AlwaysPerch {
    fn landing_roll(&mut self, odds: LandingOdds) -> Verdict {
        Verdict { passed: true, ..next::landing_roll(odds) }
    }
}

tickloom_dragon::export_mod!(AlwaysPerch);
