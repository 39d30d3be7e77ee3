/** Where a report goes, and the way from there to its records. */
import { existsSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join, parse, relative, resolve, sep } from "node:path";
import { InputError } from "../../core/input-error.ts";
import { systemReason } from "../system-reason.ts";

/** Every report has this in its head, by which a later one knows that it may replace it. */
export const MARK = '<meta name="generator" content="Fairfoe">';
const MAX_REPORT_BYTES = 2 ** 26;

/** Proves, before any game is played, that the report can be written without the loss of anything else. */
export function checkReportPath(path: string): void {
  if (!/\.html?$/i.test(path)) throw new InputError(`--report takes the name of an .html file, not ${path}`);
  writing(path, () => {
    if (existsSync(path) && !isReplaceable(path)) throw new Error("something that is not a report is there already");
    writeFileSync(draftOf(path), "", { flag: "wx" });
    rmSync(draftOf(path));
  });
}

export function writeReport(path: string, text: string): void {
  writing(path, () => {
    writeFileSync(draftOf(path), text);
    renameSync(draftOf(path), path);
  });
}

/** For the records that are kept only for the report's sake. */
export function recordsBeside(path: string): string {
  const { dir, name } = parse(resolve(path));
  return join(dir, `${name}-records`);
}

/** A relative link, so that a report and its records can be moved together. */
export function hrefFrom(path: string, target: string): string {
  return relative(dirname(path), target).split(sep).map(encodeURIComponent).join("/");
}

function isReplaceable(path: string): boolean {
  const stats = statSync(path);
  return stats.isFile() && (stats.size === 0 || (stats.size < MAX_REPORT_BYTES && readFileSync(path).includes(MARK)));
}

function draftOf(path: string): string {
  return `${path}.${process.pid}.part`;
}

function writing(path: string, write: () => void): void {
  try {
    write();
  } catch (cause) {
    throw new InputError(`cannot write the report to ${path}: ${systemReason(cause)}`, { cause });
  }
}
