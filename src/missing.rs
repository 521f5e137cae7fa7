//! Tells the caller when an answer needed data that this build lacks.
//!
//! Start-up time follows what is loaded. So the JavaScript package first tries a build without the
//! big tables and the long site list, and repeats the call once it has loaded what this module names.

use std::cell::Cell;

/// Data that a build may lack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Missing {
    /// The `tables` feature, which includes `unicode`.
    Tables,
    /// The `sites` feature.
    Sites,
}

/// What some calls needed and did not have.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Needs {
    pub tables: bool,
    /// One bit for each piece of the long site list.
    pub pieces: u32,
}

thread_local! {
    static NEEDS: Cell<Needs> = Cell::default();
}

/// Adds to what the calls on this thread lacked.
pub(crate) fn record(more: Needs) {
    let before = NEEDS.get();
    NEEDS.set(Needs {
        tables: before.tables || more.tables,
        pieces: before.pieces | more.pieces,
    });
}

/// Records that the tables were needed, and stands in for their answer.
#[cfg(not(feature = "tables"))]
pub(crate) fn tables<T: Default>() -> T {
    record(Needs {
        tables: true,
        pieces: 0,
    });
    T::default()
}

/// Records that a piece of the long site list was needed.
#[cfg(not(feature = "sites"))]
pub(crate) fn piece(index: usize) {
    record(Needs {
        tables: false,
        pieces: 1 << index,
    });
}

/// Runs `work`, and also gives what it alone lacked.
pub(crate) fn during<T>(work: impl FnOnce() -> T) -> (T, Needs) {
    let earlier = NEEDS.take();
    let result = work();
    let needs = NEEDS.get();
    record(earlier);
    (result, needs)
}

pub(crate) fn take_needs() -> Needs {
    NEEDS.take()
}

/// What the calls on this thread lacked since the last time of asking. Always `None` with default features.
pub fn take_missing() -> Option<Missing> {
    let needs = take_needs();
    if needs.pieces != 0 {
        Some(Missing::Sites)
    } else if needs.tables {
        Some(Missing::Tables)
    } else {
        None
    }
}
