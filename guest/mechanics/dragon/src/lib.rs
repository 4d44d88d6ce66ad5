//! The ender dragon of 1.16.1.
