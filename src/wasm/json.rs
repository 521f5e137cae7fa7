//! Writes a result as JSON, in the way that is quickest in wasm.

use serde::Serialize;
use std::io;
use wasm_bindgen::JsError;

/// Enough for the report of most addresses.
const USUAL_BYTES: usize = 4096;

/// A buffer that grows leaves its old copies behind, and wasm memory never shrinks. `expected_bytes` spares those.
pub fn write(value: &impl Serialize, expected_bytes: usize) -> Result<String, JsError> {
    let mut json = Pieces(Vec::with_capacity(expected_bytes.max(USUAL_BYTES)));
    serde_json::to_writer(&mut json, value)?;
    Ok(String::from_utf8(json.0)?)
}

/// serde_json writes each quote, colon and key by itself. In wasm a copy of unknown length is a call to the engine,
/// which costs more than a few bytes do one by one.
struct Pieces(Vec<u8>);

impl io::Write for Pieces {
    #[inline]
    fn write_all(&mut self, piece: &[u8]) -> io::Result<()> {
        const WORTH_A_CALL: usize = 16;
        if piece.len() < WORTH_A_CALL {
            for &byte in piece {
                self.0.push(byte);
            }
        } else {
            self.0.extend_from_slice(piece);
        }
        Ok(())
    }

    fn write(&mut self, piece: &[u8]) -> io::Result<usize> {
        self.write_all(piece)?;
        Ok(piece.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
