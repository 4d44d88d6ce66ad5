//! A plugin's state in a saved run: one byte for its version, then its fields in postcard.

use crate::{Launch, Problem, Result};
use serde::Serialize;
use serde::de::DeserializeOwned;

/// One version of what a plugin keeps in a saved run.
///
/// Fields are stored by position, so a type that a release has saved is frozen, with all the types
/// in it. To change it, keep a copy under another name and make that the `Previous` of the new type:
///
/// ```
/// use serde::{Deserialize, Serialize};
/// use tickloom_sdk::{Launch, SavedState};
///
/// #[derive(Serialize, Deserialize)]
/// struct V1 { strokes: u32 }
///
/// #[derive(Serialize, Deserialize)]
/// struct State { loudest: f64, strokes: u64 }
///
/// impl SavedState for V1 { type Previous = (); }
/// impl SavedState for State { type Previous = V1; }
///
/// impl From<V1> for State {
///     fn from(old: V1) -> Self {
///         Self { loudest: 0.0, strokes: old.strokes.into() }
///     }
/// }
///
/// let launch = Launch { tick: 60, saved: Some(V1 { strokes: 3 }.save()), hooked: Vec::new() };
/// assert_eq!(State::restore(&launch).unwrap().unwrap().strokes, 3);
/// ```
pub trait SavedState: Serialize + DeserializeOwned {
    /// The version before this one, which converts `Into` it; `()` for the first.
    type Previous: Previous<Self>;

    /// Counts from 1.
    const VERSION: u8 = <Self::Previous as Previous<Self>>::NUMBER + 1;

    /// The bytes for [`crate::Plugin::save`].
    fn save(&self) -> Vec<u8> {
        save(Self::VERSION, self)
    }

    /// What this version or any earlier one saved, or `None` if the run is not resumed.
    fn restore(launch: &Launch) -> Result<Option<Self>> {
        read(Self::VERSION, launch, Self::Previous::migrate)
    }
}

/// What can come before `T`: a [`SavedState`] that converts into it, or `()`.
pub trait Previous<T> {
    #[doc(hidden)]
    const NUMBER: u8;

    #[doc(hidden)]
    fn migrate(saved: &[u8]) -> Option<T>;
}

impl<T> Previous<T> for () {
    const NUMBER: u8 = 0;

    fn migrate(_: &[u8]) -> Option<T> {
        None
    }
}

impl<T, S: SavedState + Into<T>> Previous<T> for S {
    const NUMBER: u8 = S::VERSION;

    fn migrate(saved: &[u8]) -> Option<T> {
        decode::<S>(S::VERSION, saved).or_else(|| S::Previous::migrate(saved)).map(Into::into)
    }
}

/// Encodes state with this version. [`SavedState::save`] does so for an owned value; this also takes
/// references to its parts, in the same order.
pub fn save(version: u8, state: &impl Serialize) -> Vec<u8> {
    postcard::to_stdvec(&(version, state)).expect("the state can be serialised")
}

/// Decodes what [`save`] encoded with exactly this version, or gives `None` if the run is not resumed.
/// [`SavedState::restore`] reads the earlier versions too.
pub fn restore<T: DeserializeOwned>(version: u8, launch: &Launch) -> Result<Option<T>> {
    read(version, launch, |_| None)
}

pub(crate) fn read<T: DeserializeOwned>(
    version: u8,
    launch: &Launch,
    migrate: fn(&[u8]) -> Option<T>,
) -> Result<Option<T>> {
    let Some(saved) = launch.saved.as_deref() else { return Ok(None) };
    decode(version, saved).or_else(|| migrate(saved)).map(Some).ok_or_else(|| {
        let cause = match saved.first() {
            Some(&found) if found > version => {
                format!("has version {found}, and this build reads up to {version}")
            }
            _ => "does not fit".to_owned(),
        };
        Problem::new(format!("its saved state {cause}; resume with the build of the plugin that saved it"))
    })
}

/// Bytes that are left over show that the type has changed without a new version.
fn decode<T: DeserializeOwned>(version: u8, saved: &[u8]) -> Option<T> {
    let (state, rest) = postcard::take_from_bytes(saved.strip_prefix(&[version])?).ok()?;
    rest.is_empty().then_some(state)
}

#[cfg(test)]
mod tests {
    use super::*;
    use serde::Deserialize;

    #[derive(Serialize, Deserialize)]
    struct V1(u8);

    #[derive(Serialize, Deserialize)]
    struct V2(bool, u8);

    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    struct V3(String);

    impl SavedState for V1 {
        type Previous = ();
    }

    impl SavedState for V2 {
        type Previous = V1;
    }

    impl SavedState for V3 {
        type Previous = V2;
    }

    impl From<V1> for V2 {
        fn from(old: V1) -> Self {
            Self(false, old.0)
        }
    }

    impl From<V2> for V3 {
        fn from(old: V2) -> Self {
            Self(format!("{} {}", old.0, old.1))
        }
    }

    fn restored<T: SavedState>(saved: &[u8]) -> Result<Option<T>> {
        T::restore(&Launch { tick: 1, saved: Some(saved.to_vec()), hooked: Vec::new() })
    }

    #[test]
    fn every_earlier_version_is_migrated() {
        assert_eq!(V2(true, 7).save(), [2, 1, 7]);
        for (saved, text) in [(&[1, 7][..], "false 7"), (&[2, 1, 7], "true 7"), (&[3, 1, b'x'], "x")] {
            assert_eq!(restored(saved), Ok(Some(V3(text.to_owned()))));
        }
    }

    #[test]
    fn state_of_a_later_version_or_another_shape_is_refused() {
        let refusal = |saved| restored::<V2>(saved).err().unwrap().message;
        assert!(refusal(&[3, 1, b'x']).contains("has version 3, and this build reads up to 2"));
        for saved in [&[][..], &[0], &[1], &[1, 7, 7], &[2, 1], &[2, 1, 7, 7]] {
            assert!(refusal(saved).contains("does not fit"), "{saved:?}");
        }
    }
}
