//! Browsers differ from the standard and from each other, and the one that opens a link has the last word.

use crate::finding::{Code, Finding};
use crate::span::Span;

/// A finding when the running browser's parser disagrees with ours.
pub(super) fn second_opinion(text: &str, ours: Option<&str>) -> Option<Finding> {
    let code = match browser_href(text)? {
        theirs if theirs.as_deref() == ours => return None,
        Some(href) => Code::BrowserDiffers { href },
        None => Code::BrowserRefuses,
    };
    Some(Finding::new(code, Span::whole(text)))
}

#[cfg(all(feature = "js", target_arch = "wasm32"))]
fn browser_href(text: &str) -> Option<Option<String>> {
    Some(web_sys::Url::new(text).ok().map(|url| url.href()))
}

/// Outside JavaScript there is no browser to ask.
#[cfg(not(all(feature = "js", target_arch = "wasm32")))]
fn browser_href(_: &str) -> Option<Option<String>> {
    None
}
