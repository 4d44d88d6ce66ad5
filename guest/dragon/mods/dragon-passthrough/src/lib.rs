//! Sits on every hook of the dragon and only calls the next in line. It shows that weaving changes
//! no bit, and what it costs.

struct Everywhere;

impl tickloom_dragon::DragonMod for Everywhere {}

tickloom_dragon::export_mod!(Everywhere);
