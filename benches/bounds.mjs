// Time and peak memory of each job on hostile inputs just under the size limit, each in a fresh process.
// Arguments choose the rows whose names hold them all: `node benches/bounds.mjs host inspect`.

import { spawnSync } from "node:child_process";

const LIMIT_BYTES = 16 << 20;
const MOST_SECONDS = 10;
const MOST_MEGABYTES = 1000;
const SITE = "https://example.com/";
const nested = (depth) => (depth === 0 ? `${SITE}?a=1` : `${SITE}?u=${encodeURIComponent(nested(depth - 1))}`);

/** Each shape is a start, a unit that is repeated up to the limit, and an end. */
const SHAPES = {
  "empty parameters": [`${SITE}?`, "a&"],
  "long parameters": [`${SITE}?`, `utm_id=${"%C3%A9+x".repeat(9)}&`],
  "secret parameters": [`${SITE}?`, `access_token=${"a1B2".repeat(16)}&`],
  "nested parameters": [`${SITE}?`, `u=${encodeURIComponent(nested(10))}&`],
  "nested JSON": [`${SITE}?a=`, "%5B"],
  "base64 value": [`${SITE}?a=`, "YWJj"],
  "layers of escapes": [`${SITE}?a=%`, "25"],
  "double escapes": [SITE, "%252F"],
  "CJK path": [SITE, "漢"],
  "short segments": [SITE, "a/"],
  "dot segments": [SITE, "é/../"],
  "addresses in a path": [SITE, "http://a.b/"],
  "file path": ["file:///", "a/"],
  "user info": ["https://", "a@", "example.com/"],
  "ASCII host": ["https://", "a.", "com/"],
  "international host": ["https://", "aé.", "com/"],
  "punycode host": ["https://", "xn--a-bga.", "com/"],
  "one long label": ["https://", "漢字", ".com/"],
  "media type": ["data:text/plain", ";a=b", ",x"],
  recipients: ["mailto:", "a@b.example,"],
  "short lines": ["", "a\n"],
  "lines of addresses": ["", `${SITE}${"a".repeat(50)}?b=1\n`],
  "lines of look-alikes": ["", `https://${"pаypаl.".repeat(8)}com/\n`],
  "lines of twins": ["", `https://${"a00000000.".repeat(8)}com/\n`],
  "lines that carry addresses": ["", `${"http://a.bc/".repeat(40)}\n`],
  words: ["", "a.b c "],
  "defanged prose": ["", "see (hxxp://a[.]example/b), "],
  markup: ["", '<a href="https://a.example/">b</a>'],
};

const JOBS = {
  inspect: (lens, text) => lens.inspect(text),
  clean: (lens, text) => lens.clean(text),
  mask: (lens, text) => lens.mask(text),
  decode: (lens, text) => lens.decodeAll(text),
  encode: (lens, text) => lens.encode(text),
  compare: (lens, text) => lens.compare(text, `${text}x`),
  editable: (lens, text) => lens.editable(text),
  list: async (lens, text) => lens.runList((await lens.readList(text)).entries),
};

async function measure(shape, job) {
  const [start, unit, end = ""] = SHAPES[shape];
  const count = Math.floor((LIMIT_BYTES - 100) / Buffer.byteLength(unit));
  const text = start + unit.repeat(count) + end;
  const lens = await import("url-lens");
  const before = performance.now();
  await JOBS[job](lens, text);
  return { seconds: (performance.now() - before) / 1000, megabytes: process.resourceUsage().maxRSS / 1000 };
}

/** Prints one row, and says whether it is within both bounds. */
function report(shape, job) {
  const options = { encoding: "utf8", timeout: 4 * MOST_SECONDS * 1000 };
  const { status, stdout } = spawnSync(process.execPath, [import.meta.filename, "--one", shape, job], options);
  const { seconds, megabytes } = status === 0 ? JSON.parse(stdout) : {};
  const holds = seconds <= MOST_SECONDS && megabytes <= MOST_MEGABYTES;
  const figures = status === 0 ? `${seconds.toFixed(1)} s, ${Math.round(megabytes)} MB` : "no answer";
  console.log(`${holds ? "  " : "✗ "}${`${shape}: ${job}`.padEnd(38)}${figures}`);
  return holds;
}

const words = process.argv.slice(2);
if (words[0] === "--one") {
  console.log(JSON.stringify(await measure(words[1], words[2])));
} else {
  const rows = Object.keys(SHAPES).flatMap((shape) => Object.keys(JOBS).map((job) => [shape, job]));
  const chosen = rows.filter((row) => words.every((word) => row.join(": ").includes(word)));
  const held = chosen.filter(([shape, job]) => report(shape, job));
  console.log(`${held.length} of ${chosen.length} are within ${MOST_SECONDS} s and ${MOST_MEGABYTES} MB.`);
  process.exitCode = held.length === chosen.length ? 0 : 1;
}
