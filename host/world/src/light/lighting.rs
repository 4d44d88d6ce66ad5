//! The rules by which a world is lit.

/// How a world is lit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Lighting {
    /// Whether there is sky light.
    pub has_sky: bool,
    /// Whether light is computed as in 26.2, where slabs and stairs stop it by their faces. Otherwise it is as in 1.8.
    pub is_modern: bool,
    /// Whether the light that chunks store is of no use, as when it is from other rules.
    pub ignores_stored: bool,
}

impl Lighting {
    /// As in 1.8.
    pub fn classic(has_sky: bool) -> Self {
        Self { has_sky, ..Self::default() }
    }
}
