//! The block states of 1.16.1, as collisions go by them.

use crate::states::{self, Body, Entry, Shape, Table, Version};

/// A block state of 1.16.1.
pub type State = states::State<V1_16_1>;

/// Names the table of 1.16.1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct V1_16_1;

impl Version for V1_16_1 {
    const TABLE: &'static Table = &TABLE;
    const RENAMED: &'static [(&'static str, &'static str)] = &[
        ("dirt_path", "grass_path"),
        ("iron_chain", "chain"),
        ("lava_cauldron", "cauldron"),
        ("powder_snow_cauldron", "cauldron"),
        ("short_grass", "grass"),
        ("sign", "oak_sign"),
        ("wall_sign", "oak_wall_sign"),
        ("water_cauldron", "cauldron"),
    ];
}

include!(concat!(env!("OUT_DIR"), "/v1_16_1.rs"));
