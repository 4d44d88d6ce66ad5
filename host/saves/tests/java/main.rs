//! Java saves, real and made up.

mod chunks;
mod damage;
mod entities;
mod facts;
mod layouts;
mod limits;
mod players;
mod samples;

use tickloom_testing::saves as fixture;
