// Reads and runs a list away from the page, which stays responsive and can end this worker to cancel.

import { type CsvOptions, type Finding, type ListOptions, type Row, readList, runList, toCsv } from "../../npm/core.ts";
import type { Link } from "../files/found.ts";
import type { Source } from "./source.ts";

export type Job = { source: Source; options: ListOptions } | { table: string[][]; options: CsvOptions };
export type Result = Link & Row;
export type Progress =
  | { kind: "read"; total: number; table: boolean; findings: Finding[] }
  | { kind: "rows"; results: Result[] }
  | { kind: "done"; csv?: string }
  | { kind: "failed" };

const BATCH = 1000;

function report(progress: Progress): void {
  postMessage(progress);
}

/** The next call takes up the rest with a new budget. The first row had a whole one, so it always stays. */
function untilWorkRanOut(rows: Row[]): Row[] {
  const firstUnjudged = rows.findIndex((row) => row.findings.some(({ code }) => code === "work_limit"));
  return firstUnjudged === -1 ? rows : rows.slice(0, Math.max(firstUnjudged, 1));
}

async function runSource({ links, text }: Source, options: ListOptions): Promise<void> {
  const list = await readList(text, options);
  const entries = [...links, ...list.entries].sort((a, b) => a.line - b.line);
  report({ kind: "read", total: entries.length, table: list.table, findings: list.findings });
  let from = 0;
  while (from < entries.length) {
    const batch = entries.slice(from, from + BATCH);
    const rows = untilWorkRanOut(await runList(batch, options));
    const results = batch.flatMap((entry, index) => (rows[index] ? [{ ...entry, ...rows[index] }] : []));
    report({ kind: "rows", results });
    from += rows.length;
  }
  report({ kind: "done" });
}

async function work(job: Job): Promise<void> {
  if ("table" in job) report({ kind: "done", csv: await toCsv(job.table, job.options) });
  else await runSource(job.source, job.options);
}

self.onmessage = ({ data }: MessageEvent<Job>) => work(data).catch(() => report({ kind: "failed" }));
