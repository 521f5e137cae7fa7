//! The forms of a host, and the site that it belongs to.

use crate::split::Family;
use serde::Serialize;

/// DNS allows no longer name.
pub(crate) const LONGEST_NAME: usize = 253;
/// DNS allows no longer label, so a longer one leads nowhere.
pub(crate) const LONGEST_LABEL: usize = 63;

/// What sort of host a URL has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "js", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
pub enum HostKind {
    /// No host, as in `mailto:`.
    None,
    /// A name for DNS.
    Domain,
    /// An IPv4 address.
    Ipv4,
    /// An IPv6 address.
    Ipv6,
    /// The host of a scheme that the standard does not know, kept as typed.
    Opaque,
}

pub(super) fn kind(host: &str, family: Family) -> HostKind {
    match host {
        "" => HostKind::None,
        _ if host.starts_with('[') => HostKind::Ipv6,
        _ if host.parse::<std::net::Ipv4Addr>().is_ok() => HostKind::Ipv4,
        _ if family == Family::Other => HostKind::Opaque,
        _ => HostKind::Domain,
    }
}

/// <https://url.spec.whatwg.org/#forbidden-domain-code-point>
pub(super) fn is_forbidden(c: char) -> bool {
    c.is_ascii_control() || " #%/:<>?@[\\]^|".contains(c)
}

/// An `xn--` label in its own letters. `None` when it is invalid, and for any other label.
fn decode_label(label: &str) -> Option<String> {
    if !label.starts_with("xn--") || !label.is_ascii() {
        return None;
    }
    let (unicode, outcome) = idna::domain_to_unicode(label);
    outcome.ok().map(|()| unicode)
}

/// The host with each valid `xn--` label decoded, and each invalid one left as it is.
pub(crate) fn to_unicode(host: &str) -> String {
    if !host.contains("xn--") {
        return host.to_owned();
    }
    let labels: Vec<_> = host
        .split('.')
        .map(|label| decode_label(label).unwrap_or_else(|| label.into()))
        .collect();
    labels.join(".")
}

/// The last `count` labels.
pub(crate) fn last_labels(host: &str, count: usize) -> &str {
    let mut dots = 0;
    let is_last_dot = |byte| {
        dots += usize::from(byte == b'.');
        dots == count
    };
    let dot = host.bytes().rposition(is_last_dot);
    dot.map_or(host, |dot| &host[dot + 1..])
}

/// No rule of the Public Suffix List is longer.
const MOST_SUFFIX_LABELS: usize = 8;

/// How many labels of a Unicode host are its public suffix, and whether the list knows that suffix.
pub(crate) fn suffix(unicode_host: &str) -> Option<(usize, bool)> {
    // The list's crate refuses an empty or wildcard label, which a URL may hold to the left of its site.
    let tail = last_labels(unicode_host, MOST_SUFFIX_LABELS);
    let usable = tail
        .as_bytes()
        .rsplit(|&byte| byte == b'.')
        .take_while(|label| !matches!(label, [] | [b'*'] | [b'!', ..]))
        .count();
    let info = structured_public_domains::lookup(last_labels(tail, usable.max(1)))?;
    let dots = info.suffix().bytes().filter(|&byte| byte == b'.').count();
    Some((dots + 1, info.is_known()))
}

/// The registrable domain, in ASCII and without a final dot. `None` for a public suffix itself.
pub(crate) fn site<'a>(host: &'a str, unicode_host: &str) -> Option<&'a str> {
    let host = host.trim_end_matches('.');
    let (labels, _) = suffix(unicode_host.trim_end_matches('.'))?;
    let site = last_labels(host, labels + 1);
    (site.len() > last_labels(host, labels).len() + 1).then_some(site)
}

/// Whether a name ends in a real top-level domain, or in one reserved for examples and private networks.
pub(crate) fn has_known_suffix(unicode_host: &str) -> bool {
    let host = unicode_host.trim_end_matches('.');
    let reserved = [
        "example",
        "test",
        "invalid",
        "localhost",
        "local",
        "internal",
        "lan",
    ];
    host.contains('.')
        && (reserved.contains(&last_labels(host, 1))
            || suffix(host).is_some_and(|(_, known)| known))
}

/// Whether `host` is `domain` or under it.
pub(crate) fn is_within(host: &str, domain: &str) -> bool {
    host.trim_end_matches('.')
        .strip_suffix(domain)
        .is_some_and(|rest| rest.is_empty() || rest.ends_with('.'))
}
