//! Loads, orders, weaves and sandboxes plugins.
