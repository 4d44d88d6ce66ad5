//! Java saves, real and made up.

mod samples;
