//! The block states of 26.2, as collisions go by them.

use crate::names::RENAMED_BY_26_2;
use crate::states::{self, Body, Entry, Shape, Table, Version};

/// A block state of 26.2.
pub type State = states::State<V26_2>;

/// Names the table of 26.2.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct V26_2;

impl Version for V26_2 {
    const TABLE: &'static Table = &TABLE;
    const RENAMED: &'static [(&'static str, &'static str)] = &RENAMED_BY_26_2;
}

include!(concat!(env!("OUT_DIR"), "/collision_26_2.rs"));
