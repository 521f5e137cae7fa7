// Small inputs of the kinds that break other URL tools, with the right results (model-labelled).

import { readFileSync } from "node:fs";

export const ALL_ROWS = JSON.parse(readFileSync(new URL("../cases.json", import.meta.url), "utf8"));

export const rows = (name) => ALL_ROWS.filter(({ operation }) => operation.split(":")[0] === name);
