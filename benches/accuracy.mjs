// Prints how well the deception checks do, beside the browsers. `--list` also prints each miss and false alarm.

import { inspect } from "url-lens";
import { chromiumHosts, popularHosts, realUrls, skip } from "../tests/js/corpora.mjs";
import { lookalikes } from "./lookalikes.mjs";

const listing = process.argv.includes("--list");
const share = (count, of) => `${count} (${((100 * count) / of).toFixed(2)}%)`;
const isFlagged = ({ report }) => report.verdict !== "none" || !report.url;
const isDanger = ({ report }) => report.verdict === "danger";

async function judged(cases, address = ({ host }) => `https://${host}/`) {
  return Promise.all(cases.map(async (entry) => ({ entry, report: await inspect(address(entry), { exact: true }) })));
}

function row(set, results, honest, browsers = {}) {
  for (const { entry, report } of listing ? results.filter((result) => isFlagged(result) === honest) : []) {
    const codes = report.findings.filter(({ deceptive }) => deceptive).map(({ code, site }) => [code, site].join(" "));
    console.log(set, "|", report.url?.unicodeHost ?? entry, report.verdict, codes.join(", "));
  }
  const counts = Object.entries(browsers).map(([name, flags]) => [
    name,
    results.filter(({ entry }) => flags(entry)).length,
  ]);
  const [flagged, danger] = [isFlagged, isDanger].map((test) => share(results.filter(test).length, results.length));
  return [set, { cases: results.length, flagged, danger, ...Object.fromEntries(counts) }];
}

if (skip) {
  console.log(`The corpus rows are skipped: ${skip}.`);
} else {
  const display = await judged(chromiumHosts());
  const displayed = {
    Chromium: ({ expected }) => expected !== "safe",
    Firefox: ({ firefox153 }) => firefox153 !== "unicode",
  };
  const urls = (await judged(realUrls(), (url) => url)).filter(({ report }) => report.url);
  const rows = [
    row(
      "Chromium's unsafe or invalid hosts",
      display.filter(({ entry }) => entry.expected !== "safe"),
      false,
      displayed,
    ),
    row(
      "Chromium's safe hosts",
      display.filter(({ entry }) => entry.expected === "safe"),
      true,
      displayed,
    ),
    row("Popular international hosts", await judged(popularHosts()), true, {
      Chromium: ({ chromium156 }) => chromium156 !== "unicode",
      Firefox: ({ firefox153 }) => firefox153 !== "unicode",
    }),
    row("Real URLs that parse", urls, true),
  ];
  console.table(Object.fromEntries(rows));
}

const generated = await judged(lookalikes());
const groups = [...new Set(generated.map(({ entry }) => `${entry.tier}: ${entry.kind}`))].sort().reverse();
const rows = groups.map((group) => {
  const results = generated.filter(({ entry }) => `${entry.tier}: ${entry.kind}` === group);
  const named = results.filter(({ entry, report }) => report.suspect?.imitates === entry.site).length;
  const [, figures] = row(group, results, false);
  return [group, { ...figures, "site named": share(named, results.length) }];
});
console.table(Object.fromEntries(rows));
