//! Runs scenarios: the library that embedders call.
