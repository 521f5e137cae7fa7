// Opens a browser with the built extension loaded. `npm start -- firefox` or `-- chromium` chooses which.

import { findBrowser } from "./browsers.mjs";
import { run } from "./run.ts";

const wanted = (["chromium", "firefox"] as const).filter((name) => (process.argv[2] ?? name) === name);
const name = wanted.find(findBrowser);
const program = name && findBrowser(name);
if (!program) {
  console.error(
    "No browser found. Put chromium or firefox on PATH, or name it in URL_LENS_CHROMIUM or URL_LENS_FIREFOX.",
  );
  process.exit(1);
}

// Chromium refuses to start as root with its sandbox.
const asRoot = process.getuid?.() === 0 ? ["--arg=--no-sandbox"] : [];
const target =
  name === "chromium" ? ["--target=chromium", `--chromium-binary=${program}`, ...asRoot] : [`--firefox=${program}`];
run("web-ext", ["run", `--source-dir=dist/${name}`, ...target], { NO_UPDATE_NOTIFIER: "1" });
