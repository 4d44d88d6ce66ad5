//! Makes, builds and tests mod projects.
