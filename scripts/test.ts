// Runs the linters, the type checker and every test. It goes on after a failure, and names each at the end.

import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { findBrowser, findProgram } from "./browsers.mjs";
import { run } from "./run.ts";

function installTestTools(): void {
  const needed = {
    chromium: findBrowser("chromium"),
    "firefox-esr": findBrowser("firefox"),
    xvfb: findProgram("Xvfb"),
    openbox: findProgram("openbox"),
    xdotool: findProgram("xdotool"),
    xclip: findProgram("xclip"),
  };
  const missing = Object.entries(needed).flatMap(([name, found]) => (found ? [] : [name]));
  if (missing.length === 0) return;
  const install = ["install", "--yes", "--no-install-recommends", ...missing, "fonts-noto-core", "fonts-dejavu-core"];
  if (process.getuid?.() !== 0) {
    console.error(`The end-to-end tests need more programs. On Debian, run:\n\n  sudo apt-get ${install.join(" ")}\n`);
    process.exit(1);
  }
  run("apt-get", ["update", "--quiet"]);
  run("apt-get", [...install, "--quiet"], { DEBIAN_FRONTEND: "noninteractive" });
}

/** The browser tests share the processor badly, so files run one at a time. */
function nodeTests(folder: string): string {
  const files = readdirSync(folder).filter((name) => name.endsWith(".test.mjs"));
  return `node --test --test-reporter=spec --test-concurrency=1 ${files.map((name) => `${folder}/${name}`).join(" ")}`;
}

const STEPS = [
  "cargo fmt --all --check",
  "cargo fmt --manifest-path fuzz/Cargo.toml --check",
  "cargo clippy --locked --workspace --all-targets --all-features -- -D warnings",
  "cargo clippy --locked --target wasm32-unknown-unknown --no-default-features --features js -- -D warnings",
  "cargo clippy --locked --target wasm32-unknown-unknown --no-default-features --features js,tables -- -D warnings",
  "cargo clippy --locked --manifest-path fuzz/Cargo.toml -- -D warnings",
  "cargo doc --locked --no-deps",
  "biome ci --error-on-warnings",
  "tsc",
  "cargo test --locked",
  nodeTests("tests/js"),
  nodeTests("tests/e2e"),
  nodeTests("tests/release"),
];

installTestTools();
// rustup puts a stand-in for each of these on PATH, so only running one shows that it is there.
if (["clippy", "fmt"].some((tool) => spawnSync("cargo", [tool, "--version"]).status !== 0)) {
  run("rustup", ["component", "add", "clippy", "rustfmt"]);
}
const failed = STEPS.filter((step) => {
  console.log(`\n$ ${step}`);
  const [command = "", ...args] = step.split(" ");
  try {
    run(command, args, { RUSTDOCFLAGS: "-D warnings", NO_UPDATE_NOTIFIER: "1" });
    return false;
  } catch {
    return true;
  }
});
console.log(failed.length > 0 ? `\nFailed:\n${failed.join("\n")}` : `\nAll ${STEPS.length} steps passed.`);
process.exitCode = failed.length > 0 ? 1 : 0;
