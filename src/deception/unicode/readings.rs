//! The ASCII that a name could be taken for.

use super::shapes;
use crate::deception::names;
use crate::deception::twins::TWINS;
use crate::missing::{self, Needs};
use crate::{sort, work};
use rustc_hash::FxHashMap;
use std::cell::RefCell;
use std::rc::Rc;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;
use unicode_script::Script;
use unicode_security::skeleton;

const READINGS_PER_LETTER: usize = 3;
/// Each reading is one look-up in a filter with false positives, so their number bounds the false alarms.
const MOST_READINGS: usize = 64;

/// What one character could be taken for, the likeliest first. Empty when it looks like nothing in ASCII.
pub(in crate::deception) fn of_letter(c: char) -> Rc<[String]> {
    /// A letter's readings, and what this build lacked for them.
    type Known = (Rc<[String]>, Needs);
    thread_local! {
        /// Working a letter out takes several searches of Unicode's tables, and a list repeats the same few.
        static KNOWN: RefCell<FxHashMap<char, Known>> = RefCell::default();
    }
    let (readings, needs) = KNOWN.with_borrow_mut(|known| {
        let work_it_out = || missing::during(|| from_tables(c).into());
        known.entry(c).or_insert_with(work_it_out).clone()
    });
    missing::record(needs);
    readings
}

fn from_tables(c: char) -> Vec<String> {
    let base = c.nfd().next().unwrap_or(c);
    if base.is_ascii() {
        let twins = TWINS
            .iter()
            .filter(|(written, _)| written.chars().eq([c]))
            .map(|(_, meant)| *meant);
        // An accent closes the gap between an i and its dot.
        let stem = (base == 'i' && c != base).then_some("l");
        return [base.to_string()]
            .into_iter()
            .chain(twins.chain(stem).map(Into::into))
            .collect();
    }
    let confusable: String = skeleton(base.encode_utf8(&mut [0; 4]))
        .filter(|&c| !is_combining_mark(c))
        .collect();
    // The skeleton spells m as rn.
    let confusable = confusable.to_lowercase().replace("rn", "m");
    let mut readings: Vec<String> = Vec::new();
    for reading in shapes::readings(base)
        .map(String::from)
        .chain([confusable])
        .chain(by_name(base))
    {
        let is_host_text = reading
            .bytes()
            .all(|byte| byte.is_ascii_alphanumeric() || b"-.".contains(&byte));
        if is_host_text && !reading.is_empty() && !readings.contains(&reading) {
            readings.push(reading);
        }
    }
    readings.truncate(READINGS_PER_LETTER);
    if is_combining_mark(c) {
        readings.insert(0, String::new());
    }
    readings
}

/// `LATIN SMALL LETTER K WITH HOOK` and `LATIN LETTER SMALL CAPITAL K` both name their plain letter.
fn by_name(c: char) -> Option<String> {
    // Asking for another script's name could load the full table for nothing.
    if Script::from(c) != Script::Latin {
        return None;
    }
    let name = names::of(c)?;
    let unadorned = name.strip_prefix("LATIN ")?.split(" WITH ").next()?;
    unadorned
        .split(' ')
        .find(|word| word.len() == 1)
        .map(str::to_lowercase)
}

/// The likeliest reading. A character that looks like nothing in ASCII stays.
pub(in crate::deception) fn likeliest(text: &str) -> String {
    let mut read = String::with_capacity(text.len());
    for c in text.chars() {
        if c.is_ascii() {
            read.push(c);
        } else if let Some(reading) = of_letter(c).first() {
            read.push_str(reading);
        } else {
            read.push(c);
        }
    }
    read
}

/// Every reading of a name, the likeliest first. Empty when some character looks like nothing in ASCII.
pub(in crate::deception) fn all(name: &str) -> Vec<String> {
    // A reading costs the sum of its letters' ranks.
    let mut ranked = vec![(0, String::new())];
    for c in name.chars() {
        let choices = of_letter(c);
        work::count(ranked.len() * choices.len());
        if let [only] = &choices[..] {
            for (_, start) in &mut ranked {
                start.push_str(only);
            }
            continue;
        }
        let mut longer = Vec::new();
        for (cost, start) in &ranked {
            for (rank, choice) in choices.iter().enumerate() {
                longer.push((cost + rank, [start.as_str(), choice].concat()));
            }
        }
        sort::by_key(&mut longer, |(cost, _)| *cost);
        longer.truncate(MOST_READINGS);
        ranked = longer;
    }
    let mut readings: Vec<String> = ranked.into_iter().map(|(_, reading)| reading).collect();
    if let Some(likeliest) = readings.first().filter(|reading| reading.contains("rn")) {
        readings.push(likeliest.replace("rn", "m"));
    }
    readings
}
