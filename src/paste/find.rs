//! Finds the addresses in a sentence or a log line.

mod end;

use super::{bare, unescape};
use crate::address::host::{has_known_suffix, to_unicode};
use crate::scheme::Scheme;
use crate::span::Span;
use crate::split::split;
#[cfg(feature = "tables")]
pub(crate) use end::list_separator;
use end::{is_prose_after_host, to_its_end};

/// No host is longer, even defanged, so a longer word is not tried as a bare address.
const LONGEST_BARE_HOST: usize = 1024;
/// Quotes, brackets and punctuation that no address holds unescaped.
const MARKS_BEYOND_ASCII: &str = "“”„«»「」『』【】（）、，；！？\u{FEFF}";
const LIST_SEPARATORS: [char; 3] = [',', ';', '|'];

/// Whether the text's first word is an address in some spelling.
pub(super) fn starts_like_address(text: &str) -> bool {
    let word = text.split_whitespace().next().unwrap_or_default();
    has_scheme(word)
        || is_bare(word)
        || split(text).is_some_and(|parts| {
            // `Note: see…` has the shape of a URL, and `key:https://…` holds one.
            let rest = &text[parts.scheme.end + 1..];
            parts.scheme_of(text).is_inline()
                || parts.host.is_some()
                || (!rest.starts_with(char::is_whitespace)
                    && !text.trim().contains(' ')
                    && !is_label(parts.scheme.of(text), rest))
        })
}

/// `URL:https://…` is a label and an address. `feed:https://…` is one URL.
fn is_label(name: &str, rest: &str) -> bool {
    const LABELS: [&str; 6] = ["url", "uri", "link", "href", "site", "see"];
    let is_word = name.contains(char::is_uppercase) || LABELS.contains(&name);
    is_word && has_scheme(rest) && !Scheme::named(name).needs_no_slashes()
}

/// Whether the host of the address that starts this word runs on into Chinese, Japanese or Korean, which have no spaces.
pub(super) fn runs_into_prose(word: &str) -> bool {
    let end = || {
        with_scheme(word)
            .next()
            .map(|address| Span::locate(word, address).end)
    };
    !word.is_ascii() && end().is_some_and(|end| is_prose_after_host(word, end))
}

/// Whether a word starts with a scheme and `//`, plain, escaped or defanged, or with a well-known bare scheme.
fn has_scheme(word: &str) -> bool {
    let rest =
        word.trim_start_matches(|c: char| c.is_ascii_alphanumeric() || matches!(c, '+' | '-'));
    let name = &word[..word.len() - rest.len()];
    // Every spelling below goes on with one of these, which rules out an ordinary word at once.
    rest.starts_with([':', '%', '[', '(', '{', '*', '_'])
        && name.starts_with(|c: char| c.is_ascii_alphabetic())
        && (["://", ":\\/\\/", ":\\u002", "[://]", "[:]//", ":[//]"]
            .iter()
            .any(|mark| rest.len() > mark.len() && rest.starts_with(mark))
            || (rest.len() > 1 && rest.starts_with(':') && Scheme::named(name).needs_no_slashes())
            || unescape::defanged_scheme(word).is_some()
            || unescape::is_wholly_encoded(word))
}

fn is_bare(word: &str) -> bool {
    let refanged = unescape::refang(word);
    bare::implied_scheme(refanged.as_ref().map_or(word, |repair| &repair.text)).is_some()
}

/// The place of each address, in order.
pub(crate) fn addresses(text: &str) -> impl Iterator<Item = Span> {
    let words = || {
        text.split(ends_word)
            .filter(|word| word.contains(['.', ':', '%', '[', '(']))
    };
    let any_scheme = words().any(|word| with_scheme(word).next().is_some());
    words().flat_map(move |word| {
        let mut found: Vec<&str> = with_scheme(word).collect();
        let first_start = found
            .first()
            .map_or(word.len(), |first| Span::locate(word, first).start);
        // A bare address can stand in front, as in `a.example,https://b.example`.
        let front = &word[..first_start];
        if found.is_empty() || front.ends_with(LIST_SEPARATORS) {
            found.splice(0..0, bare_addresses(front, any_scheme));
        }
        found.into_iter().map(|address| Span::locate(text, address))
    })
}

fn ends_word(c: char) -> bool {
    if c.is_ascii() {
        return !c.is_ascii_graphic() || matches!(c, '"' | '<' | '>' | '`');
    }
    c.is_whitespace() || c.is_control() || MARKS_BEYOND_ASCII.chars().any(|mark| mark == c)
}

/// The addresses with a scheme in one word. There are several in `[http://a](http://b)`.
fn with_scheme(word: &str) -> impl Iterator<Item = &str> {
    let mut from = 0;
    std::iter::from_fn(move || {
        let mut in_name = false;
        let start = from
            + word[from..].char_indices().find_map(|(at, c)| {
                let starts_name = !in_name && c.is_ascii_alphabetic();
                in_name = starts_name
                    || (in_name && (c.is_ascii_alphanumeric() || matches!(c, '+' | '-')));
                (starts_name && has_scheme(&word[from + at..])).then_some(at)
            })?;
        let address = to_its_end(&word[start..], &word[..start]);
        from = start + address.len().max(1);
        Some(address)
    })
    .filter(|address| has_scheme(address))
}

/// The bare addresses in one word. There are several in `a.example,b.example`.
fn bare_addresses(word: &str, beside_schemes: bool) -> Vec<&str> {
    let mut found = Vec::new();
    let mut rest = word;
    let mut is_after_number = false;
    while !rest.is_empty() {
        rest = rest.trim_start_matches(['(', '[', '{', '\'', '‘', '*', '_', '¿', '¡']);
        let first_mark =
            rest.find(|c| LIST_SEPARATORS.contains(&c) || matches!(c, '/' | '?' | '#'));
        let (piece, after) = match first_mark {
            Some(at) if rest[at..].starts_with(LIST_SEPARATORS) => (&rest[..at], &rest[at + 1..]),
            _ => (rest, ""),
        };
        // The comma of `2,310.00.zip` is a number's.
        if !is_after_number {
            found.extend(bare_address(piece, beside_schemes));
        }
        is_after_number = piece.parse::<u32>().is_ok()
            && rest[piece.len()..].starts_with(',')
            && is_digit_group(after);
        rest = after;
    }
    found
}

/// Whether the text starts as `310.00` does. `163.com` is a site.
fn is_digit_group(text: &str) -> bool {
    matches!(
        text.as_bytes(),
        [b'0'..=b'9', b'0'..=b'9', b'0'..=b'9', b'.', b'0'..=b'9', ..]
    )
}

fn bare_address(word: &str, beside_schemes: bool) -> Option<&str> {
    let address = to_its_end(word, "");
    let host = address.split(['/', '?', '#']).next()?;
    if host.is_empty() || host.len() > LONGEST_BARE_HOST {
        return None;
    }
    let is_marked =
        unescape::starts_with_any_case(host, "www.") || unescape::refang(host).is_some();
    ((is_marked || is_plausible(address, host, beside_schemes)) && is_bare(address))
        .then_some(address)
}

/// Logs are full of client addresses and file names. Beside addresses with a scheme, those are even likelier.
fn is_plausible(address: &str, host: &str, beside_schemes: bool) -> bool {
    let name = host.split(':').next().unwrap_or_default().to_lowercase();
    let is_domain = has_known_suffix(&to_unicode(&name));
    if beside_schemes {
        return is_domain && !bare::has_file_ending(&name) && !name.contains(['@', '=']);
    }
    let is_ip = name.parse::<std::net::Ipv4Addr>().is_ok() && host.len() < address.len();
    !bare::is_file_name(address) && (is_ip || is_domain || name == "localhost")
}
