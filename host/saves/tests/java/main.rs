//! Java saves, real and made up.

mod chunks;
#[path = "../common/mod.rs"]
mod common;
mod damage;
mod entities;
mod facts;
mod fixture;
mod layouts;
mod limits;
mod players;
mod samples;
