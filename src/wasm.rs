//! The wasm-bindgen exports: conversion only. `npm/core.ts` gives them their types.

mod boundary;
mod browser;
mod json;

use crate::Converted;
use crate::sites::lists::{LOADED, PIECES};
use boundary::{Answer, Input, as_utf16, to_js, to_js_of_size, with_field};
use js_sys::JsString;
use wasm_bindgen::prelude::*;

/// A report holds its address this often: whole, in parts, decoded, readable, defanged and so on.
const COPIES_IN_A_REPORT: usize = 9;

/// `Needs` in `npm/modules.ts`.
#[derive(serde::Serialize)]
struct Needs {
    tables: bool,
    pieces: Vec<usize>,
}

/// What the last call lacked, or `undefined`.
#[wasm_bindgen(js_name = takeNeeds)]
pub fn take_needs() -> Answer {
    let needs = crate::missing::take_needs();
    if needs == Default::default() {
        return Ok(JsValue::UNDEFINED);
    }
    let pieces: Vec<usize> = (0..PIECES)
        .filter(|index| needs.pieces >> index & 1 == 1)
        .collect();
    let tables = needs.tables;
    to_js(&Needs { tables, pieces })
}

/// Takes the bytes of one piece of the long site list.
#[wasm_bindgen(js_name = loadPiece)]
pub fn load_piece(index: usize, bytes: Box<[u8]>) {
    LOADED[index].get_or_init(|| bytes);
}

/// The pieces that `loadPiece` has not been given yet.
#[cfg(feature = "tables")]
#[wasm_bindgen(js_name = absentPieces)]
pub fn absent_pieces() -> Answer {
    let absent = (0..PIECES).filter(|&index| LOADED[index].get().is_none());
    to_js(&absent.collect::<Vec<usize>>())
}

/// Runs a conversion of one text. A refusal hands back the caller's own string, which Rust may be unable to hold.
fn convert(text: &JsString, run: impl FnOnce(&str) -> Converted) -> Answer {
    match Input::read(text)?.exact() {
        Ok(input) => {
            let mut converted = run(&input);
            as_utf16(&input, &mut converted.findings);
            let text = std::mem::take(&mut converted.text);
            with_field(to_js(&converted)?, "text", &text.into())
        }
        Err(why) => with_field(to_js(&Converted::refused("", why))?, "text", text),
    }
}

#[wasm_bindgen]
pub fn encode(text: &JsString, options: JsValue) -> Answer {
    let options = boundary::options(options)?;
    convert(text, |text| crate::encode(text, &options))
}

#[wasm_bindgen]
pub fn decode(text: &JsString, options: JsValue) -> Answer {
    let options = boundary::options(options)?;
    convert(text, |text| crate::decode(text, &options))
}

#[cfg(feature = "tables")]
#[wasm_bindgen]
pub fn edit(text: &JsString, change: JsValue, options: JsValue) -> Answer {
    let lone = boundary::first_lone_surrogate_in(&change);
    if !change.is_object() {
        return Err(boundary::wrong_type(
            "change",
            "an object with an op",
            &change,
        ));
    }
    let change = boundary::argument(|| "change".to_owned(), change)?;
    let options = boundary::options(options)?;
    convert(text, |text| match lone {
        Some(why) => Converted::refused(text, why),
        None => crate::edit(text, &change, &options),
    })
}

#[wasm_bindgen(js_name = decodeAll)]
pub fn decode_all(text: &JsString, options: JsValue) -> Answer {
    let options = boundary::options(options)?;
    match Input::read(text)?.exact() {
        Ok(input) => {
            let mut passes = crate::decode_all(&input, &options);
            as_utf16(&input, &mut passes.findings);
            let texts = serde_wasm_bindgen::to_value(&std::mem::take(&mut passes.passes))?;
            with_field(to_js(&passes)?, "passes", &texts)
        }
        Err(why) => to_js(&crate::Passes {
            passes: Vec::new(),
            findings: vec![why],
        }),
    }
}

/// The standard reads a lone surrogate as U+FFFD, so here one is a finding and not a refusal.
#[wasm_bindgen]
pub fn inspect(text: &JsString, options: JsValue) -> Answer {
    let Input { text, problem } = Input::read(text)?;
    let mut report = crate::Report::default();
    if let Some(text) = text {
        let mut options: crate::InspectOptions = boundary::options(options)?;
        options.now.get_or_insert_with(js_sys::Date::now);
        report = crate::report::inspect_in(&text, &options, browser::parser());
        as_utf16(&text, &mut report.findings);
        let masked = report.masked.clone().filter(|_| options.mask_secrets);
        crate::span::to_utf16(masked.as_ref().unwrap_or(&text), report.spans_of_parts());
    }
    report.findings.extend(problem);
    let href_bytes = report.url.as_ref().map_or(0, |url| url.href.len());
    to_js_of_size(&report, COPIES_IN_A_REPORT * href_bytes)
}

#[wasm_bindgen]
pub fn clean(text: &JsString, options: JsValue) -> Answer {
    let options = boundary::options(options)?;
    match Input::read(text)?.exact() {
        Ok(input) => {
            let mut cleaned = crate::clean_with(&input, &options);
            as_utf16(&input, &mut cleaned.findings);
            let text = std::mem::take(&mut cleaned.text);
            with_field(to_js(&cleaned)?, "text", &text.into())
        }
        Err(why) => with_field(
            to_js(&crate::Cleaned::unchanged("", vec![why]))?,
            "text",
            text,
        ),
    }
}

/// A text with no secret comes back as the caller's own string, with any lone surrogate in it.
#[wasm_bindgen]
pub fn mask(text: &JsString) -> Answer {
    let Some(input) = Input::read(text)?.text else {
        return Ok(crate::layers::secrets::MASK.into());
    };
    let masked = crate::mask(&input);
    Ok(if masked == input {
        text.into()
    } else {
        masked.into()
    })
}

#[cfg(feature = "tables")]
#[wasm_bindgen]
pub fn compare(a: &JsString, b: &JsString) -> Answer {
    let inputs = [Input::named("a", a)?.exact(), Input::named("b", b)?.exact()];
    let [a, b] = [0, 1].map(|side| inputs[side].as_deref().unwrap_or_default());
    let mut comparison = crate::compare(a, b);
    for (side, input) in [&mut comparison.a, &mut comparison.b]
        .into_iter()
        .zip(&inputs)
    {
        match input {
            Ok(text) => as_utf16(text, &mut side.findings),
            Err(why) => side.findings = vec![why.clone()],
        }
    }
    let differences = comparison
        .differences
        .iter_mut()
        .chain(&mut comparison.spellings);
    differences.for_each(crate::Difference::count_in_utf16);
    to_js(&comparison)
}

#[cfg(feature = "tables")]
#[wasm_bindgen]
pub fn editable(text: &JsString) -> Answer {
    let text = Input::read(text)?.exact().ok();
    to_js(&text.and_then(|text| crate::editable(&text)))
}

#[wasm_bindgen(js_name = siteOf)]
pub fn site_of(domain: &JsString) -> Answer {
    let domain = Input::named("domain", domain)?.exact().ok();
    to_js(&domain.and_then(|domain| crate::site_of(&domain)))
}

#[wasm_bindgen]
pub fn charsets() -> Answer {
    to_js(&crate::charsets())
}

#[cfg(feature = "tables")]
#[wasm_bindgen(js_name = charsetPreviews)]
pub fn charset_previews(text: &JsString) -> Answer {
    to_js(&crate::charset_previews(
        &Input::read(text)?.text.unwrap_or_default(),
    ))
}

#[cfg(feature = "tables")]
#[wasm_bindgen(js_name = readList)]
pub fn read_list(text: &JsString, options: JsValue) -> Answer {
    let Input { text, problem } = Input::read(text)?;
    let mut list = crate::read_list(&text.unwrap_or_default(), &boundary::options(options)?);
    list.findings.extend(problem);
    to_js(&list)
}

#[cfg(feature = "tables")]
#[wasm_bindgen(js_name = runList)]
pub fn run_list(entries: JsValue, options: JsValue) -> Answer {
    let entries = boundary::items("entries", &entries)?;
    to_js(&crate::run_list(&entries, &boundary::options(options)?))
}

#[cfg(feature = "tables")]
#[wasm_bindgen(js_name = readText)]
pub fn read_text(bytes: &JsValue) -> Answer {
    let Some(bytes) = bytes.dyn_ref::<js_sys::Uint8Array>() else {
        return Err(boundary::wrong_type("bytes", "a Uint8Array", bytes));
    };
    // One byte past the limit is enough for a refusal, so a huge file is never copied.
    let taken = bytes.subarray(0, crate::list::text::FILE_BYTES as u32 + 1);
    to_js(&crate::read_text(&taken.to_vec()))
}

#[cfg(feature = "tables")]
#[wasm_bindgen(js_name = toCsv)]
pub fn to_csv(rows: JsValue, options: JsValue) -> Answer {
    let rows = boundary::items("rows", &rows)?;
    Ok(crate::to_csv_with(&rows, &boundary::options(options)?).into())
}
