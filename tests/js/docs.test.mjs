import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { runInNewContext } from "node:vm";
import * as lens from "url-lens";
import { CODES } from "./codes.mjs";

const rows = [
  ...readFileSync("docs/findings.md", "utf8").matchAll(/^\| `(\w+)` \| (\w+) \| .* \| (?:`(.*)`|Depends.*) \|$/gm),
];

test("the findings page lists every code once", () => {
  assert.deepEqual(rows.map(([, code]) => code).sort(), [...CODES.keys()].sort());
});

test("each example gives its code, with the stated severity", async () => {
  for (const [, code, severity, example] of rows.filter((row) => row[3])) {
    const { findings } = await runInNewContext(example, { ...lens });
    assert.equal(findings.find((finding) => finding.code === code)?.severity, severity, example);
  }
});

test("the API page names every function", () => {
  const page = readFileSync("docs/api.md", "utf8");
  assert.deepEqual(
    Object.keys(lens).filter((name) => !page.includes(`\`${name}(`)),
    [],
  );
});
