//! Hooks everything of the larva and changes nothing, to test and time the weave.

struct Passthrough;

impl tickloom_larva::LarvaMod for Passthrough {}

tickloom_larva::export_mod!(Passthrough);
