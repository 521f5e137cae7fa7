// Zips each built extension for its store. Sorted names and a fixed date make the bytes repeatable.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { zipSync } from "fflate";

/** A zip keeps local time, so a local date gives the same bytes in every time zone. */
const DATE = new Date(2020, 0, 1, 12);

for (const browser of ["chromium", "firefox"]) {
  const folder = join("dist", browser);
  const files = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(folder, join(entry.parentPath, entry.name)).replaceAll(sep, "/"))
    .sort();
  const zip = zipSync(Object.fromEntries(files.map((name) => [name, readFileSync(join(folder, name))])), {
    level: 9,
    mtime: DATE,
  });
  const { version } = JSON.parse(readFileSync(join(folder, "manifest.json"), "utf8"));
  const path = join("dist", `url-lens-${version}-${browser}.zip`);
  writeFileSync(path, zip);
  console.log(`${path}: ${(zip.length / 1e6).toFixed(2)} MB`);
}
