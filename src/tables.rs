//! Tells the caller when an answer needed data that this build lacks.
//!
//! Start-up time follows module size, so the JavaScript package first tries a build without the big tables
//! and repeats the call on the full one only when this module says so.

use std::cell::Cell;

/// Data that a build may lack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Missing {
    /// The `tables` feature.
    Tables,
    /// The `sites` feature.
    Sites,
}

thread_local! {
    static MISSING: Cell<Option<Missing>> = const { Cell::new(None) };
}

/// Records the lack, and stands in for the answer.
#[cfg(not(all(feature = "tables", feature = "sites")))]
pub(crate) fn lack<T: Default>(what: Missing) -> T {
    MISSING.set(MISSING.get().max(Some(what)));
    T::default()
}

/// What the calls on this thread lacked since the last time of asking. Always `None` with default features.
pub fn take_missing() -> Option<Missing> {
    MISSING.take()
}
