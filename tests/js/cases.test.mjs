import assert from "node:assert/strict";
import { test } from "node:test";
import { decode, decodeAll, edit, encode, inspect } from "url-lens";
import { ALL_ROWS } from "./cases.mjs";

const pairs = (params) => params.map(({ key, value }) => [key, value]);
const finding = (report, wanted) => report.findings.find(({ code }) => code === wanted);
const urlsIn = (layer) => (layer ? (layer.decoder === "url" ? [layer.text] : urlsIn(layer.inner)) : []);

/** For each operation, what it gives. An object may hold more than a row asks about. */
const OPERATIONS = {
  async decode(input, option = "") {
    if (option === "layers") return (await decodeAll(input)).passes;
    return (await decode(input, { plusAsSpace: option === "plus-as-space", charset: option.split("charset=")[1] }))
      .text;
  },
  async encode(input, option) {
    const scope = option === "url" ? "url" : "component";
    return (await encode(input, { scope, everyByte: option === "all", perLine: option.endsWith("per-line") })).text;
  },
  params: async (input) => pairs((await inspect(input)).params),
  readable: async (input) => (await inspect(input)).readable,
  normalize: async (input) => (await inspect(input)).url.href,
  refang: async (input) => (await inspect(input)).url.href,
  "extract-urls": async (input) => [(await inspect(input)).url.href],
  "repair-html-entities": async (input) => (await inspect(input)).withoutEntities,
  "find-embedded-urls": async (input) => (await inspect(input)).nested.flatMap(({ layer }) => urlsIn(layer)),
  async "fragment-params"(input) {
    const { params, fragment } = await inspect(input);
    return { query: params, route: fragment.route, fragment_params: pairs(fragment.params) };
  },
  async "fragment-directive"(input) {
    const { anchor, texts } = (await inspect(input)).fragment;
    return { anchor, text: texts[0].start };
  },
  async "remove-param"(input, name) {
    const index = (await inspect(input)).params.findIndex(({ key }) => key === name);
    return (await edit(input, { op: "remove_param", index })).text;
  },
  async host(input) {
    const report = await inspect(input);
    return {
      ascii: report.url.host,
      unicode: report.url.unicodeHost,
      username: report.url.username,
      non_ascii: report.suspect?.letters.map(({ index, codePoint, name }) => ({ index, code: codePoint, name })),
      lookalike_warning: report.verdict !== "none",
      invalid_punycode: Boolean(finding(report, "invalid_punycode")),
    };
  },
  async unwrap(input) {
    const report = await inspect(input);
    if (!finding(report, "opaque_wrapper")) return report.destination;
    return { target: report.destination, claimed_domain: finding(report, "claimed_domain")?.domain };
  },
};

// The rows that replace a selection run in the browsers.
for (const { kind, operation, input, expected } of ALL_ROWS.filter(({ input }) => typeof input === "string")) {
  test(kind, async () => {
    const [name, option] = operation.split(/:(.*)/);
    const actual = await OPERATIONS[name](input, option);
    const asked =
      expected.constructor === Object
        ? Object.fromEntries(Object.keys(expected).map((key) => [key, actual[key]]))
        : actual;
    assert.deepEqual(asked, expected);
  });
}
