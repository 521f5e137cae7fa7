//! One copy of the sorting code for every type of item.
//!
//! The standard library compiles its sort anew, at about 7 KB, for each type and key. A browser compiles
//! all of those copies whenever the popup opens.

use std::cmp::Ordering;

/// A stable sort, like `slice::sort_by_key`.
pub(crate) fn by_key<Item, Key: Ord>(items: &mut Vec<Item>, key: impl Fn(&Item) -> Key) {
    if items.is_sorted_by_key(&key) {
        return;
    }
    let compare = |one: usize, other: usize| key(&items[one]).cmp(&key(&items[other]));
    let order = sorted_places(items.len(), &compare);
    let mut unplaced: Vec<Option<Item>> = items.drain(..).map(Some).collect();
    for place in order {
        items.extend(unplaced[place].take());
    }
}

fn sorted_places(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut places: Vec<usize> = (0..count).collect();
    places.sort_by(|&one, &other| compare(one, other));
    places
}

#[cfg(test)]
mod tests {
    #[test]
    fn items_with_one_key_keep_their_order() {
        let mut words = vec!["ccc", "b", "zz", "a", "aa", ""];
        super::by_key(&mut words, |word| word.len());
        assert_eq!(words, ["", "b", "a", "zz", "aa", "ccc"]);
    }
}
