//! Secrets that are a segment of a well-known path.

use super::{is_slug, looks_random};
use crate::span::Span;
use rustc_hash::FxHashSet;
use std::sync::LazyLock;

/// What the path has up to one of its slashes, and how many segments stand between that slash and the secret.
const WEBHOOKS: [(&str, usize); 11] = [
    ("hooks.slack.com/services", 2),
    ("hooks.slack.com/triggers", 2),
    ("hooks.slack.com/workflows", 3),
    ("discord.com/api/webhooks", 1),
    ("discordapp.com/api/webhooks", 1),
    ("hooks.zapier.com/hooks/catch", 1),
    ("/with/key", 0),
    ("/IncomingWebhook", 0),
    ("/bot/v2/hook", 0),
    ("hc-ping.com", 0),
    (".infura.io/v3", 0),
];
/// The same for a segment that is secret after a fixed start.
const PREFIXED: [(&str, usize, &str); 3] = [
    ("api.telegram.org", 0, "bot"),
    ("api.telegram.org/file", 0, "bot"),
    ("/calendar/ical", 1, "private-"),
];
/// On any site, a random segment after one of these lets its holder into an account.
const ACCOUNT_STEPS: [&str; 12] = [
    "/reset",
    "-reset",
    "_reset",
    "/reset-password",
    "/reset_password",
    "/magic-link",
    "/token",
    "/invite",
    "/verify",
    "/verify-email",
    "/confirm",
    "/activate",
];
/// No such segment is longer.
const LONGEST_PATH: usize = 1024;

pub(super) fn find(text: &str, found: &mut Vec<Span>) {
    for (slash, _) in text.match_indices('/') {
        if !ends_as_a_marker_does(&text[..slash]) {
            continue;
        }
        let secret = secret_after(&text[..slash], &text[slash + 1..]);
        let secret = secret.filter(|secret| !secret.is_empty());
        found.extend(secret.map(|secret| Span::locate(text, secret)));
    }
}

/// One look-up rules out nearly every slash, which spares a comparison with each marker.
fn ends_as_a_marker_does(text: &str) -> bool {
    static ENDINGS: LazyLock<FxHashSet<Option<[u8; 3]>>> = LazyLock::new(|| {
        let webhooks = WEBHOOKS.iter().map(|(marker, _)| marker);
        let prefixed = PREFIXED.iter().map(|(marker, ..)| marker);
        let markers = webhooks.chain(prefixed).chain(&ACCOUNT_STEPS);
        markers.map(|marker| ending(marker)).collect()
    });
    ENDINGS.contains(&ending(text))
}

/// The last three bytes, in lower case.
fn ending(text: &str) -> Option<[u8; 3]> {
    let bytes = text.as_bytes().last_chunk()?;
    Some(bytes.map(|byte| byte.to_ascii_lowercase()))
}

fn secret_after<'a>(before: &str, after: &'a str) -> Option<&'a str> {
    let is_here = |marker: &str| {
        let start = before.len().checked_sub(marker.len());
        start
            .is_some_and(|start| before.as_bytes()[start..].eq_ignore_ascii_case(marker.as_bytes()))
    };
    if let Some((_, skipped)) = WEBHOOKS.iter().find(|(marker, _)| is_here(marker)) {
        return segment(after, *skipped);
    }
    if let Some((_, skipped, start)) = PREFIXED.iter().find(|(marker, ..)| is_here(marker)) {
        return segment(after, *skipped)?.strip_prefix(start);
    }
    if ACCOUNT_STEPS.into_iter().any(is_here) {
        return segment(after, 0).filter(|segment| is_random_segment(segment));
    }
    None
}

fn segment(path: &str, index: usize) -> Option<&str> {
    let path = &path[..path.floor_char_boundary(LONGEST_PATH)];
    let ends_segment = |c: char| c.is_whitespace() || "/?#&;\"'<>)".contains(c);
    path.split(ends_segment).nth(index)
}

/// A UUID has the short words of a slug, but all in hexadecimal.
fn is_random_segment(segment: &str) -> bool {
    let is_hex = segment.chars().all(|c| c.is_ascii_hexdigit() || c == '-');
    looks_random(segment) && (is_hex || !is_slug(segment) || segment.contains(char::is_uppercase))
}
