// The codec against JavaScript's built-ins, and spans in UTF-16 units.

import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { decode, encode, inspect } from "url-lens";

fc.configureGlobal({ seed: 1, numRuns: 1500 });

const TRICKY = [
  ..." %+&=#?/\\:@[]'~!*()\t\n\0aF0.",
  "%25",
  "%2F",
  "%C3",
  "%A9",
  "%u00e9",
  "é",
  "א",
  "🌊",
  "\u202e",
  "\ufeff",
];
const text = fc.oneof(fc.string({ unit: "binary" }), fc.string({ unit: fc.constantFrom(...TRICKY), maxLength: 30 }));
const holds = (name, arbitrary, check) => test(name, () => fc.assert(fc.asyncProperty(arbitrary, check)));
const encoded = async (input, scope) => (await encode(input, { scope })).text;

holds("component scope equals encodeURIComponent", text, async (input) => {
  assert.equal(await encoded(input, "component"), encodeURIComponent(input));
});

holds("full URL scope equals encodeURI, keeps escapes, and changes nothing the second time", text, async (input) => {
  const once = await encoded(input, "url");
  assert.equal(once, encodeURI(input).replace(/%25([0-9a-f]{2})/gi, "%$1"));
  assert.equal(await encoded(once, "url"), once);
});

holds("form scope equals URLSearchParams", text, async (input) => {
  assert.equal(`k=${await encoded(input, "form")}`, String(new URLSearchParams({ k: input })));
});

holds("decoding undoes encoding", text, async (input) => {
  assert.equal((await decode(await encoded(input, "component"))).text, input);
  assert.equal((await decode(await encoded(input, "form"), { plusAsSpace: true })).text, input);
  assert.equal((await decode((await encode(input, { everyByte: true })).text)).text, input);
});

holds("decoding loses no byte", fc.uint8Array({ min: 0x70 }), async (bytes) => {
  const { text } = await decode([...bytes].map((byte) => `%${byte.toString(16)}`).join(""));
  const back = text.split(/%(..)/).flatMap((piece, index) => [...Buffer.from(piece, index % 2 ? "hex" : "utf8")]);
  assert.deepEqual(back, [...bytes]);
});

holds("parameters equal URLSearchParams", fc.array(fc.tuple(text, text)), async (pairs) => {
  const { params } = await inspect(`https://example.com/?${new URLSearchParams(pairs)}`);
  assert.deepEqual(
    params.map(({ key, value }) => [key, value]),
    pairs,
  );
});

const start = fc.constantFrom(
  "",
  "https://é🌊.example/",
  " <hxxp://a[.]example/",
  "see example.com/",
  '"https:\\/\\/a.example\\/',
);
holds("spans stay inside the input", fc.tuple(start, text), async (pieces) => {
  const input = pieces.join("");
  const report = await inspect(input);
  const findings = [report, await decode(input), await encode(input, { scope: "url" })].flatMap(
    ({ findings }) => findings,
  );
  for (const { start, end } of [
    ...[...findings, ...report.params].map(({ span }) => span),
    ...report.steps.flatMap(({ spans }) => spans),
  ]) {
    assert.ok(start <= end && end <= input.length && input.slice(start, end).isWellFormed());
  }
});
