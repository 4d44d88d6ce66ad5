//! Tests of the world model through its public interface.

mod names;
