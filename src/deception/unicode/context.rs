//! Characters that are honest in one language or position, and suspect in another.

use super::characters::{is_alone_among_latin, is_cjk};
use super::shapes::prototype;
use super::{Evidence, Label};
use crate::finding::Code;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;
use unicode_script::Script;

/// Ideographs of two or three straight strokes, which pass for t, T, +, I and i (model-labelled).
/// They are kept by hand: Unicode's confusables lack them, and no crate has its stroke counts.
const SIMPLE_IDEOGRAPHS: &str = "七丁十工讠";

pub(in crate::deception) fn misplaced(label: &Label) -> Option<Evidence> {
    label.evidence(
        |character| Code::MisplacedCharacter { character },
        |at, c| is_misplaced(label, at, c),
    )
}

fn is_misplaced(label: &Label, at: usize, c: char) -> bool {
    if c.is_ascii() {
        return false;
    }
    let (before, after) = (label.before(at), label.after(at));
    let script_before = before.map(Script::from);
    match c {
        'þ' | 'ð' => !matches!(label.tld, "is" | "fo"),
        'ə' => label.tld != "az",
        '·' => !(label.tld == "cat" && before == Some('l') && after == Some('l')),
        'ー' => {
            !matches!(script_before, Some(Script::Hiragana | Script::Katakana))
                && before != Some('ー')
        }
        'ヽ' | 'ヾ' => script_before != Some(Script::Katakana),
        '・' => [before, after]
            .into_iter()
            .flatten()
            .any(|near| near.is_ascii_alphabetic()),
        // These three are drawn alike in both kana.
        'へ' | 'べ' | 'ぺ' => are_other_letters_all(label, Script::Katakana),
        'ヘ' | 'ベ' | 'ペ' => are_other_letters_all(label, Script::Hiragana),
        _ if is_shaped_like_letter(c) => is_alone_among_latin(label, at),
        _ => is_combining_mark(c) && before.is_some_and(|base| is_stray_mark(base, c)),
    }
}

/// A CJK character that Unicode's confusables pair with ASCII, or with bopomofo. One bopomofo sign is a sound, never a word.
fn is_shaped_like_letter(c: char) -> bool {
    if !is_cjk(c) {
        return false;
    }
    let shape = prototype(c);
    shape.is_ascii_alphanumeric()
        || Script::from(shape) == Script::Bopomofo
        || SIMPLE_IDEOGRAPHS.contains(c)
}

/// Whether the label has characters besides those that both kana draw alike, and all of them are of this script.
fn are_other_letters_all(label: &Label, script: Script) -> bool {
    let mut others = label
        .unicode
        .chars()
        .filter(|c| !"へべぺヘベペー".contains(*c))
        .peekable();
    others.peek().is_some() && others.all(|c| Script::from(c) == script)
}

fn is_stray_mark(base: char, mark: char) -> bool {
    let repeats = base.nfd().last() == Some(mark);
    let takes_accents = matches!(
        Script::from(base),
        Script::Latin | Script::Greek | Script::Cyrillic | Script::Inherited
    );
    match mark {
        _ if repeats => true,
        // A voicing mark that belongs to its kana has been composed with it by now.
        '\u{3099}' | '\u{309A}' => true,
        // A dot above is lost on these letters.
        '\u{307}' if matches!(base, 'i' | 'j' | 'l') => true,
        '\u{300}'..='\u{36F}' => !takes_accents || matches!(base, 'ı' | 'ȷ'),
        _ => false,
    }
}
