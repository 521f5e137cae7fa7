//! Percent-encoding, with warnings for the classic mistakes.

use super::{Charset, Converted, Scope, escaped_byte, has_escape, sets};
use crate::finding::{Code, Finding, Findings};
use crate::span::Span;
use crate::split::{Family, Parts, split};
use percent_encoding::{AsciiSet, percent_encode_byte, utf8_percent_encode};
use serde::Deserialize;
use tsify::Tsify;

/// How to encode.
#[derive(Clone, Debug, Default, Deserialize, Tsify)]
#[serde(default, rename_all = "camelCase")]
#[non_exhaustive]
pub struct EncodeOptions {
    /// What the text is.
    pub scope: Scope,
    /// A WHATWG Encoding label. UTF-8 when absent.
    pub charset: Option<String>,
    /// Encodes each line by itself and keeps the line ends.
    pub per_line: bool,
    /// Escapes letters, digits and delimiters too.
    pub every_byte: bool,
}

impl From<Scope> for EncodeOptions {
    fn from(scope: Scope) -> Self {
        Self { scope, ..Self::default() }
    }
}

/// Encodes text for the given scope.
///
/// ```
/// use url_lens::{Scope, encode};
/// assert_eq!(encode("cats & dogs", &Scope::Component.into()).text, "cats%20%26%20dogs");
/// assert_eq!(encode("cats & dogs", &Scope::Url.into()).text, "cats%20&%20dogs");
/// ```
pub fn encode(text: &str, options: &EncodeOptions) -> Converted {
    let charset = match Finding::too_long(text).map_or_else(|| output_charset(options), Err) {
        Ok(charset) => charset,
        Err(why) => return Converted::refused(text, why),
    };
    let mut findings = Findings::default();
    let complete = match charset {
        Charset::Utf8 => true,
        #[cfg(feature = "tables")]
        Charset::Legacy(encoding) => super::charset::legacy::check_mappable(encoding, text, &mut findings),
    };
    let mut encoder = Encoder { options, charset, out: String::with_capacity(text.len() * 2) };
    let mut line_at = 0;
    while line_at < text.len() {
        let rest = &text[line_at..];
        let len = if options.per_line { rest.find(['\r', '\n']).unwrap_or(rest.len()) } else { rest.len() };
        let (line, parts) = (&rest[..len], split(&rest[..len]));
        for (code, span) in mistakes(line, parts.as_ref(), options) {
            findings.add_once(code, span.shifted(line_at));
        }
        encoder.line(line, parts.as_ref());
        encoder.out.extend(rest[len..].chars().next());
        line_at += len + 1;
    }
    Converted { text: encoder.out, findings: findings.finish(), complete }
}

fn output_charset(options: &EncodeOptions) -> Result<Charset, Finding> {
    let charset = Charset::for_label(options.charset.as_deref())?;
    #[cfg(feature = "tables")]
    if let Charset::Legacy(encoding) = charset
        && encoding.output_encoding() != encoding
    {
        return Err(Finding::new(Code::DecodeOnlyCharset { charset: encoding.name() }, Span::default()));
    }
    Ok(charset)
}

fn mistakes(
    line: &str,
    parts: Option<&Parts>,
    options: &EncodeOptions,
) -> impl Iterator<Item = (Code, Span)> {
    let address = parts.filter(|parts| parts.host.is_some() || parts.query.is_some());
    let as_url = options.scope == Scope::Url && !options.every_byte;
    let of_scope = match address {
        Some(parts) if !as_url => Some((Code::UrlAsComponent, parts.whole)),
        Some(parts) => line[..parts.path.end]
            .find('\\')
            .filter(|_| parts.family != Family::Other)
            .map(|at| (Code::Backslash, Span::sized(at, 1))),
        // A relative reference such as `/search?q=a&b` means its delimiters.
        None if as_url => (line.find(['&', '=', '#', '?']))
            .filter(|&at| !line.starts_with('/') && !line[at..].starts_with('?'))
            .map(|at| (Code::ValueAsUrl { character: line.as_bytes()[at].into() }, Span::sized(at, 1))),
        None => None,
    };
    of_scope.into_iter().chain(has_escape(line).map(|span| (Code::AlreadyEncoded, span)))
}

struct Encoder<'a> {
    options: &'a EncodeOptions,
    charset: Charset,
    out: String,
}

impl Encoder<'_> {
    fn line(&mut self, line: &str, parts: Option<&Parts>) {
        match self.options.scope {
            _ if self.options.every_byte => self.escape(line, None),
            Scope::Component => self.escape(line, Some(sets::COMPONENT)),
            Scope::Form => {
                for (index, word) in line.split(' ').enumerate() {
                    self.out.extend((index > 0).then_some('+'));
                    self.escape(word, Some(sets::FORM));
                }
            }
            Scope::Url => {
                let is_ipv6 =
                    |host: &Span| host.of(line).starts_with('[') && url::Host::parse(host.of(line)).is_ok();
                let host = parts.and_then(|parts| parts.host).filter(is_ipv6).unwrap_or_default();
                self.keeping_escapes(&line[..host.start]);
                self.out.push_str(host.of(line));
                self.keeping_escapes(&line[host.end..]);
            }
        }
    }

    fn keeping_escapes(&mut self, text: &str) {
        let mut from = 0;
        for (at, _) in text.match_indices('%').filter(|&(at, _)| escaped_byte(text.as_bytes(), at).is_some())
        {
            self.escape(&text[from..at], Some(sets::FULL_URL));
            from = at + 3;
            self.out.push_str(&text[at..from]);
        }
        self.escape(&text[from..], Some(sets::FULL_URL));
    }

    /// Escapes the bytes in `set`, or every byte.
    fn escape(&mut self, text: &str, set: Option<&'static AsciiSet>) {
        match (self.charset, set) {
            (Charset::Utf8, Some(set)) => self.out.extend(utf8_percent_encode(text, set)),
            (Charset::Utf8, None) => self.out.extend(text.bytes().map(percent_encode_byte)),
            #[cfg(feature = "tables")]
            (Charset::Legacy(encoding), _) => {
                super::charset::legacy::encode(encoding, text, set, &mut self.out)
            }
        }
    }
}
