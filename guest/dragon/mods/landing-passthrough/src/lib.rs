//! Sits on the landing roll alone, to measure what a mod on a rare hook costs.

struct LandingOnly;

impl tickloom_dragon::DragonMod for LandingOnly {}

tickloom_dragon::export_mod!(LandingOnly);
