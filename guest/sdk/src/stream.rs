//! A random stream, checked out by value.

use crate::{Random, host};
use std::ops::{Deref, DerefMut};

/// One of the host's named streams. Draws cost nothing extra; [`Stream::put`] hands the state back.
#[derive(Debug)]
pub struct Stream {
    name: &'static str,
    random: Random,
    host_has: Random,
}

impl Stream {
    /// Takes the stream from the host.
    pub fn take(name: &'static str) -> Self {
        let random = Random::from_state(host::random::take(name));
        Self { name, random, host_has: random }
    }

    /// Takes the stream anew, since a scenario may have seeded it. See [`crate::Tickable::streams`].
    pub fn retake(&mut self) {
        *self = Self::take(self.name);
    }

    /// Hands the state back. Call it before `start`, `advance` or `act` returns.
    pub fn put(&mut self) {
        if self.random != self.host_has {
            host::random::put(self.name, self.random.state());
            self.host_has = self.random;
        }
    }
}

impl Deref for Stream {
    type Target = Random;

    #[inline]
    fn deref(&self) -> &Random {
        &self.random
    }
}

impl DerefMut for Stream {
    #[inline]
    fn deref_mut(&mut self) -> &mut Random {
        &mut self.random
    }
}
