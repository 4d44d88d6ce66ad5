//! The bundled plugins and scenarios.
