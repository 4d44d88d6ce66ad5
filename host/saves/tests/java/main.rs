//! Java saves, real and made up.

mod chunks;
mod damage;
mod entities;
mod facts;
mod fixture;
mod layouts;
mod samples;
