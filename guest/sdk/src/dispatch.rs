//! The choice between a hook's mods and its vanilla behaviour, and the refusal of a bad answer.

use crate::host::{Subject, hooks};
use crate::{Launch, Problem, Reach, Result};

/// The outcome of checking what a mod gave: see [`crate::ensure!`].
pub type CheckResult = std::result::Result<(), String>;

/// Fails a [`CheckResult`] with a formatted message unless the condition holds.
#[macro_export]
macro_rules! ensure {
    ($holds:expr, $($message:tt)+) => {
        let holds: bool = $holds;
        if !holds {
            return Err(format!($($message)+));
        }
    };
}

#[doc(hidden)]
#[inline(always)]
pub fn enforce(hook: &str, verb: &str, check: CheckResult) {
    if let Err(what) = check {
        refuse(hook, &format!("{verb} {what}"));
    }
}

/// Ends the run, blaming the mods on a hook. The message completes "a mod on the hook `NAME` …".
/// A hook's check needs no call of this; it is for a fault that shows only later.
#[cold]
#[inline(never)]
pub fn refuse(hook: &str, message: &str) -> ! {
    hooks::refuse(hook, message);
    unreachable!("the host has ended the run")
}

/// A hook that cannot be narrowed.
#[derive(Clone, Copy, Debug)]
pub struct Hook {
    has_mods: bool,
}

impl Hook {
    #[doc(hidden)]
    pub const NONE: Self = Self { has_mods: false };

    #[doc(hidden)]
    pub fn new(launch: &Launch, name: &str) -> Result<Self> {
        let has_mods = Reach::of(launch, name).is_hooked();
        if has_mods {
            hooks::narrow(name, &[]).map_err(Problem::new)?;
        }
        Ok(Self { has_mods })
    }

    /// Whether any mod is on it.
    #[inline(always)]
    pub fn has_mods(&self) -> bool {
        self.has_mods
    }
}

/// A hook that a mod can narrow to some subjects, such as phases or mobs.
#[derive(Clone, Debug)]
pub struct NarrowHook {
    name: &'static str,
    has_mods: bool,
    must_select: bool,
    /// For each subject, its id if any mod wants it.
    wanted: Vec<Option<u32>>,
}

impl NarrowHook {
    #[doc(hidden)]
    pub const NONE: Self = Self { name: "", has_mods: false, must_select: false, wanted: Vec::new() };

    #[doc(hidden)]
    pub fn new(launch: &Launch, name: &'static str) -> Result<Self> {
        Ok(Self { name, has_mods: Reach::of(launch, name).is_hooked(), ..Self::NONE })
    }

    /// Gives each subject's name and the id that stands for it in the hook's argument. Call it in
    /// `start`. From then on a subject goes by its index in this list. Fails if a mod names another.
    pub fn narrow<'a>(&mut self, subjects: impl IntoIterator<Item = (&'a str, u32)>) -> Result {
        if self.has_mods {
            let subjects: Vec<_> =
                subjects.into_iter().map(|(name, id)| Subject { name: name.to_owned(), id }).collect();
            let narrowing = hooks::narrow(self.name, &subjects).map_err(Problem::new)?;
            self.must_select = narrowing.must_select;
            let wanted = narrowing.wanted.into_iter().zip(subjects);
            self.wanted = wanted.map(|(is_wanted, subject)| is_wanted.then_some(subject.id)).collect();
        }
        Ok(())
    }

    /// Whether any mod is on it, for whichever subject.
    #[inline(always)]
    pub fn has_mods(&self) -> bool {
        self.has_mods
    }

    /// Whether any mod wants the subject with this index.
    #[inline(always)]
    pub fn has_mods_for(&self, subject: usize) -> bool {
        self.wanted_id(subject).is_some()
    }

    /// As [`Self::has_mods_for`], and gets ready to call them.
    #[doc(hidden)]
    #[inline(always)]
    pub fn enter(&self, subject: usize) -> bool {
        let Some(id) = self.wanted_id(subject) else { return false };
        if self.must_select {
            hooks::select(id);
        }
        true
    }

    #[inline(always)]
    fn wanted_id(&self, subject: usize) -> Option<u32> {
        if !self.has_mods {
            return None;
        }
        *self.wanted.get(subject).expect("`narrow` was given every subject of the hook")
    }
}
