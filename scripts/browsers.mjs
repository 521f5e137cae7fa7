// Finds programs on PATH. The test drivers run with no compiler, so this is plain JavaScript with checked types.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const NAMES = {
  chromium: ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"],
  firefox: ["firefox-esr", "firefox"],
};

/** @param {string} name */
export function findProgram(name) {
  return (process.env.PATH ?? "")
    .split(delimiter)
    .map((folder) => join(folder, name))
    .find(existsSync);
}

/**
 * The program that `URL_LENS_CHROMIUM` or `URL_LENS_FIREFOX` names, or else the one on PATH.
 * @param {"chromium" | "firefox"} browser
 */
export function findBrowser(browser) {
  return process.env[`URL_LENS_${browser.toUpperCase()}`] || NAMES[browser].map(findProgram).find(Boolean);
}
