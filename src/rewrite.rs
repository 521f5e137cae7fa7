//! Other spellings of a URL. Changes are splices on the typed text, so bytes that nobody touched can't change.

mod clean;
mod defang;
mod draft;
mod edit;
mod editable;
mod readable;
mod trackers;

pub use clean::{Cleaned, Removed, clean};
pub(crate) use defang::defang;
pub use edit::{Change, EditOptions, edit};
pub use editable::{Editable, EditableParam, EditablePart, editable};
pub(crate) use readable::readable;

use crate::address::Address;
use crate::codec::Rules;
use crate::finding::{Code, Finding, excerpt};

/// Parameters that sign the rest of a URL, in lower case.
const SIGNATURES: [&str; 8] = [
    "x-amz-signature",
    "x-goog-signature",
    "signature",
    "sig",
    "oauth_signature",
    "hmac",
    "x-oss-signature",
    "hdnts",
];

/// The warning that a change to this address deserves, if it is signed.
fn signed(address: &Address) -> Option<Finding> {
    address.parts.pairs(address.text).find_map(|pair| {
        let key = Rules::FORM.decode(pair.key.of(address.text));
        let signs = SIGNATURES.contains(&key.to_ascii_lowercase().as_str())
            && pair.value.is_some_and(|value| !value.is_empty());
        signs.then(|| Finding::new(Code::SignedUrl { key: excerpt(&key) }, pair.whole))
    })
}
