import { readFileSync } from "node:fs";

const [, union] = /^export type Code = (.*)/m.exec(readFileSync("dist/npm/wasm/full.d.ts", "utf8"));

/** Each finding code of the built package, with the declarations of its arguments. */
export const CODES = new Map([...union.matchAll(/code: "(\w+)"([^}]*)/g)].map(([, code, fields]) => [code, fields]));
