/** Results go to standard output, and everything else to standard error. */
import type { Limit } from "../lab/probes/figure.ts";

const MAX_LINE_LENGTH = 600;

/** One line on standard error. */
export function say(message: string): void {
  const line = plain(message).trim();
  process.stderr.write(`fairfoe: ${line.length > MAX_LINE_LENGTH ? `${line.slice(0, MAX_LINE_LENGTH)}…` : line}\n`);
}

/** The result as one JSON object, or else its paragraphs for a person. Empty paragraphs are left out. */
export function show(json: boolean | undefined, result: object, paragraphs: readonly (readonly string[])[]): void {
  const text = paragraphs.flatMap((lines) => (lines.length > 0 ? lines.map(plain).join("\n") : [])).join("\n\n");
  process.stdout.write(`${json ? JSON.stringify(result) : text}\n`);
}

/** The first column is set to the left and the others to the right. */
export function table(heading: readonly string[], rows: readonly (readonly (string | number)[])[]): string[] {
  if (rows.length === 0) return [];
  const cells = [heading, ...rows].map((row) => row.map((cell) => (typeof cell === "number" ? figure(cell) : cell)));
  const widths = heading.map((_, column) => Math.max(...cells.map((row) => row[column].length)));
  return cells.map((row) =>
    row.map((cell, column) => (column === 0 ? cell.padEnd(widths[0]) : cell.padStart(widths[column]))).join("  "),
  );
}

/** One row for each field that any of the cards has, and one column for each card. */
export function scorecardTable(heading: readonly string[], cards: readonly Record<string, number>[]): string[] {
  const fields = [...new Set(cards.flatMap((card) => Object.keys(card)))].sort();
  return table(
    heading,
    fields.map((field) => [field, ...cards.map((card) => card[field] ?? "–")]),
  );
}

export function figure(value: number): string {
  return value.toLocaleString("en", { maximumFractionDigits: Math.abs(value) < 10 ? 3 : 1 });
}

export function percent(share: number): string {
  return `${Math.round(share * 100)}%`;
}

export function count(number: number, noun: string): string {
  return `${figure(number)} ${noun}${number === 1 ? "" : "s"}`;
}

export function describeLimit({ least, most, under }: Limit): string {
  if (least !== undefined && most !== undefined) return `${figure(least)} to ${figure(most)}`;
  return Object.entries({ "at least": least, "at most": most, under })
    .flatMap(([words, bound]) => (bound === undefined ? [] : `${words} ${figure(bound)}`))
    .join(", ");
}

/** Names and messages come from files and modules, and must not be able to steer a terminal. */
function plain(text: string): string {
  return text.replace(/\p{Cc}+/gu, " ");
}
