//! Sits on every hook of the spawner and changes nothing: it shows that the chain is exact, and what it costs.

struct Passthrough;

impl tickloom_spawning::SpawningMod for Passthrough {}

tickloom_spawning::export_mod!(Passthrough);
