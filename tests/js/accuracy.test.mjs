// The floors under the figures that `npm run accuracy` prints.

import assert from "node:assert/strict";
import { test } from "node:test";
import { inspect } from "url-lens";
import { chromiumHosts, popularHosts, realUrls, skip } from "./corpora.mjs";

async function verdicts(addresses) {
  const reports = await Promise.all(addresses.map((address) => inspect(address, { exact: true })));
  return reports.map(({ url, verdict }) => (url ? verdict : "invalid"));
}
const ofHosts = (hosts, prefix = "") => verdicts(hosts.map(({ host }) => `https://${prefix}${host}/`));
const count = (list, ...wanted) => list.filter((verdict) => wanted.includes(verdict)).length;

test("every host that Chromium distrusts is flagged, and none that it trusts is a danger", { skip }, async () => {
  const hosts = chromiumHosts();
  assert.equal(count(await ofHosts(hosts.filter(({ expected }) => expected !== "safe")), "none"), 0);
  assert.equal(count(await ofHosts(hosts.filter(({ expected }) => expected === "safe")), "danger", "invalid"), 0);
});

test("popular international hosts are left alone", { skip }, async () => {
  const found = await ofHosts(popularHosts());
  assert.ok(count(found, "danger") <= 6);
  assert.ok(count(found, "danger", "caution", "invalid") <= found.length * 0.012);
});

test("real URLs are left alone", { skip }, async () => {
  const found = await verdicts(realUrls());
  assert.ok(count(found, "danger") <= found.length * 0.001);
  assert.ok(count(found, "danger", "caution") <= found.length * 0.01);
});

test("adding www. never changes a verdict", { skip }, async () => {
  const hosts = [...chromiumHosts(), ...popularHosts()].filter(({ expected }) => expected !== "invalid");
  assert.deepEqual(await ofHosts(hosts, "www."), await ofHosts(hosts));
});
