//! Conversions between the program's types and their stored forms.

use crate::v2;
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;
use std::path::PathBuf;
use std::sync::Arc;

/// A type that goes into files, by way of a frozen type of the newest format.
pub trait Stored: Sized {
    /// The frozen type.
    type Form;

    /// What is written.
    fn store(&self) -> Self::Form;

    /// What was read.
    fn load(form: Self::Form) -> Self;
}

/// Implements [`Stored`] for a type whose fields or variants have the names of its form's. All must be
/// listed, so a change to the type does not compile until the format has been thought about.
#[macro_export]
macro_rules! stored {
    (struct $type:ty as $form:ty { $($field:ident),* $(,)? }) => {
        impl $crate::Stored for $type {
            type Form = $form;

            fn store(&self) -> $form {
                Self::Form { $($field: $crate::Stored::store(&self.$field)),* }
            }

            fn load(form: $form) -> Self {
                Self { $($field: $crate::Stored::load(form.$field)),* }
            }
        }
    };
    (enum $type:ty as $form:ty { $($variant:ident $(($item:ident))? $({ $($field:ident),* })?),* $(,)? }) => {
        impl $crate::Stored for $type {
            type Form = $form;

            #[inline]
            fn store(&self) -> $form {
                type Form = $form;
                match self {
                    $(Self::$variant $(($item))? $({ $($field),* })? => Form::$variant
                        $(($crate::Stored::store($item)))? $({ $($field: $crate::Stored::store($field)),* })?),*
                }
            }

            #[inline]
            fn load(form: $form) -> Self {
                type Form = $form;
                match form {
                    $(Form::$variant $(($item))? $({ $($field),* })? => Self::$variant
                        $(($crate::Stored::load($item)))? $({ $($field: $crate::Stored::load($field)),* })?),*
                }
            }
        }
    };
}

macro_rules! stored_as_they_are {
    ($($type:ty),*) => {
        $(impl Stored for $type {
            type Form = Self;

            #[inline]
            fn store(&self) -> Self {
                self.to_owned()
            }

            #[inline]
            fn load(form: Self) -> Self {
                form
            }
        })*
    };
}

stored_as_they_are!(bool, u8, u16, u32, u64, i32, i64, f32, f64, String, Arc<str>, Range<u64>);
stored_as_they_are!([i32; 3], [f64; 3]);

impl<T: Stored> Stored for Option<T> {
    type Form = Option<T::Form>;

    fn store(&self) -> Self::Form {
        self.as_ref().map(T::store)
    }

    fn load(form: Self::Form) -> Self {
        form.map(T::load)
    }
}

impl<A: Stored, B: Stored> Stored for (A, B) {
    type Form = (A::Form, B::Form);

    fn store(&self) -> Self::Form {
        (self.0.store(), self.1.store())
    }

    fn load((a, b): Self::Form) -> Self {
        (A::load(a), B::load(b))
    }
}

impl<T: Stored> Stored for Vec<T> {
    type Form = Vec<T::Form>;

    fn store(&self) -> Self::Form {
        self.iter().map(T::store).collect()
    }

    fn load(form: Self::Form) -> Self {
        form.into_iter().map(T::load).collect()
    }
}

impl<T: Stored<Form: Ord> + Ord> Stored for BTreeSet<T> {
    type Form = BTreeSet<T::Form>;

    fn store(&self) -> Self::Form {
        self.iter().map(T::store).collect()
    }

    fn load(form: Self::Form) -> Self {
        form.into_iter().map(T::load).collect()
    }
}

impl<K: Stored<Form: Ord> + Ord, V: Stored> Stored for BTreeMap<K, V> {
    type Form = BTreeMap<K::Form, V::Form>;

    fn store(&self) -> Self::Form {
        self.iter().map(|(key, value)| (key.store(), value.store())).collect()
    }

    fn load(form: Self::Form) -> Self {
        form.into_iter().map(|(key, value)| (K::load(key), V::load(value))).collect()
    }
}

impl Stored for PathBuf {
    type Form = v2::Path;

    fn store(&self) -> v2::Path {
        match self.to_str() {
            Some(text) => v2::Path::Text(text.to_owned()),
            None => v2::Path::Bytes(self.as_os_str().as_encoded_bytes().to_vec()),
        }
    }

    fn load(form: v2::Path) -> Self {
        match form {
            v2::Path::Text(text) => text.into(),
            #[cfg(unix)]
            v2::Path::Bytes(bytes) => {
                <std::ffi::OsString as std::os::unix::ffi::OsStringExt>::from_vec(bytes).into()
            }
            #[cfg(not(unix))]
            v2::Path::Bytes(bytes) => String::from_utf8_lossy(&bytes).into_owned().into(),
        }
    }
}
