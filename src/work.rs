//! Bounds the work of judging, for each call.
//!
//! A few bytes can be costly: the label `a00000000` has 255 readings, and a link can carry thousands of such hosts.
//! So the costly code counts what it does, and each loop over addresses asks whether it may go on.
//! One unit is about one reading that is made and looked up. A count, unlike a clock, is the same on every machine.

use crate::limits;
use std::cell::Cell;

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    /// No budget is being spent.
    Unbounded,
    /// So many units are left.
    Left(usize),
    /// Some work was refused, and so is all that follows.
    RunOut,
}

thread_local! {
    static STATE: Cell<State> = const { Cell::new(State::Unbounded) };
}

/// The work that one call has left.
pub(crate) struct Budget(Cell<State>);

impl Budget {
    pub fn new() -> Self {
        Self(Cell::new(State::Left(limits::WORK)))
    }

    /// Runs `job`, which judges `text`, within the budget.
    ///
    /// Each text first adds more than an honest one takes, so no link or list runs out for its length alone.
    pub fn spend_on<T>(&self, text: &str, job: impl FnOnce() -> T) -> T {
        const SHARE: usize = 200;
        let share = SHARE + text.len().min(limits::LAYER_BYTES) / BYTES_PER_UNIT;
        STATE.set(match self.0.get() {
            State::Left(left) => State::Left(left.saturating_add(share)),
            other => other,
        });
        let result = job();
        self.0.set(STATE.replace(State::Unbounded));
        result
    }

    #[cfg(feature = "tables")]
    pub fn is_spent(&self) -> bool {
        matches!(self.0.get(), State::Left(0) | State::RunOut)
    }
}

const BYTES_PER_UNIT: usize = 4;

pub(crate) fn count(units: usize) {
    if let State::Left(left) = STATE.get() {
        STATE.set(State::Left(left.saturating_sub(units)));
    }
}

/// Counts one more search through an address.
pub(crate) fn count_search(address: &str) {
    const EACH: usize = 10;
    count(EACH + address.len() / BYTES_PER_UNIT);
}

/// Counts the parsing of an address. An international host costs far more than the rest, in either spelling.
pub(crate) fn count_parse(host: &str) {
    const FOR_EACH_INTERNATIONAL_BYTE: usize = 3;
    const EACH: usize = 10;
    count(EACH);
    if !host.is_ascii() || host.contains("--") {
        count(FOR_EACH_INTERNATIONAL_BYTE * host.len());
    }
}

/// Counts the checks of one label, apart from its readings.
pub(crate) fn count_label(label: &str) {
    const EACH: usize = 6;
    const FOR_EACH_INTERNATIONAL_CHARACTER: usize = 4;
    count(EACH);
    if label.is_ascii() {
        count(label.len());
    } else {
        count(FOR_EACH_INTERNATIONAL_CHARACTER * label.chars().count());
    }
}

/// Asks before one more piece of work. A no is remembered.
pub(crate) fn may_go_on() -> bool {
    if STATE.get() == State::Left(0) {
        STATE.set(State::RunOut);
    }
    !has_run_out()
}

/// Whether some work was refused.
pub(crate) fn has_run_out() -> bool {
    STATE.get() == State::RunOut
}
