//! An `xn--` label that decodes to no valid name. No registry sells one, though parsers let it through.

use super::Name;
use crate::finding::{Code, Finding, excerpt};
use crate::span::Span;

pub(super) fn check(name: &Name, span: Span) -> Option<Finding> {
    if !name.ascii.contains("xn--") {
        return None;
    }
    // Labels that are valid one by one can still break the rule for right-to-left names together.
    let invalid = name.unicode.split('.').find(|label| label.starts_with("xn--"));
    let label = invalid.or_else(|| idna::domain_to_unicode(name.ascii).1.is_err().then_some(name.ascii))?;
    Some(Finding::new(Code::InvalidPunycode { label: excerpt(label) }, span))
}
