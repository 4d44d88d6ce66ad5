//! A plugin's manifest, and packing it into a component.
