//! Undoes the spellings that carry an address through JSON, another URL or a security report.

use crate::codec::Rules;
use crate::scheme::Content;
use crate::span::{Rewritten, Span};

pub(crate) fn starts_with_any_case(text: &str, prefix: &str) -> bool {
    text.as_bytes()
        .get(..prefix.len())
        .is_some_and(|start| start.eq_ignore_ascii_case(prefix.as_bytes()))
}

/// Reads `\/` and `\uXXXX`, unless some backslash is neither: then they are all the user's own.
pub(crate) fn json(text: &str) -> Option<Rewritten> {
    let mut repaired = Rewritten::default();
    let mut at = text.find('\\')?;
    loop {
        let (len, meant) = json_escape(&text[at..])?;
        repaired.replace(text, Span::sized(at, len), &meant);
        match text[at + len..].find('\\') {
            Some(next) => at += len + next,
            None => return Some(repaired.finish(text)),
        }
    }
}

/// The length and meaning of the `\/` or `\uXXXX` at the start.
fn json_escape(text: &str) -> Option<(usize, String)> {
    if text.starts_with("\\/") {
        return Some((2, "/".to_owned()));
    }
    if !text.starts_with("\\u") {
        return None;
    }
    // A surrogate pair is two escapes that only parse together.
    [6, 12].into_iter().find_map(|len| {
        let quoted = format!("\"{}\"", text.get(..len)?);
        Some((len, serde_json::from_str(&quoted).ok()?))
    })
}

/// Whether the text starts with a scheme whose colon is escaped, once or more, and then has `//` or an escaped slash.
pub(crate) fn is_wholly_encoded(text: &str) -> bool {
    let after_scheme = text.trim_start_matches(|c: char| c.is_ascii_alphabetic());
    if after_scheme.len() == text.len() {
        return false;
    }
    let Some(after_colon) = strip_escape(after_scheme, "3A") else {
        return false;
    };
    after_colon.starts_with("//") || strip_escape(after_colon, "2F").is_some()
}

/// What follows the escape with these two digits, however often it was encoded: `%3A`, `%253A` and so on.
fn strip_escape<'a>(text: &'a str, hex: &str) -> Option<&'a str> {
    let digits = text.strip_prefix('%')?.trim_start_matches("25");
    starts_with_any_case(digits, hex).then(|| &digits[2..])
}

pub(super) fn wholly_encoded(text: &str) -> Option<Rewritten> {
    is_wholly_encoded(text.trim_start()).then(|| Rules::PLAIN.decode_mapped(text))
}

/// Each defanged name, and the scheme that it stands for. The first for a scheme is the one that we write.
const SCHEMES: [(&str, &str); 6] = [
    ("hxxp", "http"),
    ("hxtp", "http"),
    ("htxp", "http"),
    ("h**p", "http"),
    ("h__p", "http"),
    ("fxp", "ftp"),
];
/// What stands in the brackets of a defanged mark, and what the mark stands for.
const MARKS: [(&str, &str); 8] = [
    (".", "."),
    ("dot", "."),
    ("://", "://"),
    (":", ":"),
    ("//", "//"),
    ("/", "/"),
    ("@", "@"),
    ("at", "@"),
];

/// `hxxps` for `https`. A scheme with no defanged name keeps its own.
pub(crate) fn defanged_name(scheme: &str) -> String {
    let plain = scheme.strip_suffix('s').unwrap_or(scheme);
    match SCHEMES.iter().find(|(_, meant)| *meant == plain) {
        Some((spelling, _)) => scheme.replacen(plain, spelling, 1),
        None => scheme.to_owned(),
    }
}

/// The length and meaning of a defanged scheme name at the start, such as `hxxp` in `hxxps:`.
pub(super) fn defanged_scheme(text: &str) -> Option<(usize, &'static str)> {
    let (spelling, meant) = SCHEMES
        .iter()
        .find(|(spelling, _)| starts_with_any_case(text, spelling))?;
    let rest = text[spelling.len()..].trim_start_matches(['s', 'S']);
    let has_colon =
        rest.starts_with(':') || defanged_mark(rest).is_some_and(|(_, mark)| mark.starts_with(':'));
    has_colon.then_some((spelling.len(), *meant))
}

/// The length and meaning of a bracketed mark at the start, such as `[.]`.
pub(crate) fn defanged_mark(text: &str) -> Option<(usize, &'static str)> {
    let close = match text.bytes().next()? {
        b'[' => ']',
        b'(' => ')',
        b'{' => '}',
        _ => return None,
    };
    let inside = &text[1..];
    let (spelling, meant) = MARKS.iter().find(|(spelling, _)| {
        starts_with_any_case(inside, spelling) && inside[spelling.len()..].starts_with(close)
    })?;
    Some((spelling.len() + "[]".len(), *meant))
}

/// Joins `example [.] com`, whose spaces would otherwise end the address.
pub(crate) fn close_gaps(text: &str) -> Option<Rewritten> {
    let mut repaired = Rewritten::default();
    let mut joined_to = 0;
    for (at, _) in text.match_indices(' ') {
        if at < joined_to {
            continue;
        }
        let Some((len, ".")) = defanged_mark(&text[at + 1..]) else {
            continue;
        };
        if text[at + 1 + len..].starts_with(' ') {
            joined_to = at + len + 2;
            repaired.replace(text, Span::new(at, joined_to), "[.]");
        }
    }
    repaired.if_changed(text)
}

/// Restores a defanged address. Its scheme or host must be defanged: `?filter[dot]=1` alone is a real query.
pub(crate) fn refang(text: &str) -> Option<Rewritten> {
    let start = text.len() - text.trim_start().len();
    let mut repaired = Rewritten::default();
    let scheme = defanged_scheme(&text[start..]);
    if let Some((len, meant)) = scheme {
        repaired.replace(text, Span::sized(start, len), meant);
    }
    let mut restored_to = start;
    for (at, byte) in text.bytes().enumerate() {
        if !matches!(byte, b'[' | b'(' | b'{' | b'.') || at < restored_to {
            continue;
        }
        let mark = defanged_mark(&text[at..]).or_else(|| half_bracketed_dot(text, at));
        let Some((len, meant)) = mark else {
            continue;
        };
        restored_to = at + len;
        if repaired.first_change().is_none() && !is_before_path(&text[start..at]) {
            return None;
        }
        repaired.replace(text, Span::sized(at, len), meant);
    }
    repaired.if_changed(text)
}

/// `example[.com` and `example.]com`. In a path, those are the address's own brackets.
fn half_bracketed_dot(text: &str, at: usize) -> Option<(usize, &'static str)> {
    const LONGEST_AUTHORITY: usize = 1024;
    let rest = text[at..]
        .strip_prefix("[.")
        .or_else(|| text[at..].strip_prefix(".]"))?;
    let is_in_host =
        at < LONGEST_AUTHORITY && !text[..at].rsplit("//").next()?.contains(['/', '?', '#']);
    (is_in_host && rest.starts_with(char::is_alphanumeric)).then_some((2, "."))
}

fn is_before_path(before: &str) -> bool {
    match crate::split::split(before) {
        Some(parts) if parts.host.is_some() => parts.authority().end == parts.whole.end,
        Some(parts) => {
            parts.scheme_of(before).content == Content::Recipients && parts.query.is_none()
        }
        None => !before.contains(['/', '?', '#']),
    }
}
