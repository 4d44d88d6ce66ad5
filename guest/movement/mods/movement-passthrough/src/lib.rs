//! Sits on every hook of movement and changes nothing: for checking and timing the chain itself.

struct Passthrough;

impl tickloom_movement::MovementMod for Passthrough {}

tickloom_movement::export_mod!(Passthrough);
