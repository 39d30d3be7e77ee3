/** Tests of plain data, and the rubbish that a game's doors must stand up to. */
import type { Draw } from "../../core/draw.ts";

/** No game has orders like these. */
export const RUBBISH: readonly unknown[] = ["\u0000rubbish", -1.5e300, [[["\u0000"]]], nested(100_000)];

/** Each may be legal somewhere, so a game may take it or leave it, but must not throw. */
export const ODDITIES: readonly unknown[] = [null, true, -1, 0.5, 1e9, "", "__proto__", "length", [], [null], {}];

/** Throws unless something holds. The message states what should have. */
export function demand(holds: unknown, promise: string): asserts holds {
  if (!holds) throw new Error(promise);
}

/** Text that changes whenever a value does. Views need not be plain, so it reads Maps, Sets and cycles too. */
export function fingerprint(value: unknown): string | undefined {
  const seen = new Set<object>();
  return JSON.stringify(value, (_, item: unknown) => {
    if (typeof item === "bigint") return String(item);
    if (typeof item !== "object" || item === null) return item;
    if (seen.has(item)) return "again";
    seen.add(item);
    if (ArrayBuffer.isView(item)) return String(item);
    return item instanceof Map || item instanceof Set ? [...item] : item;
  });
}

/** Real data with one part, at any depth, replaced by an oddity or a list item doubled. */
export function spoil(value: unknown, draw: Draw, attempt: number, depth = 0): unknown {
  const pick = (purpose: string, below: number): number => draw(attempt, depth, purpose, below);
  const keys = typeof value === "object" && value !== null ? Object.keys(value) : [];
  if (keys.length === 0 || pick("stop", 6) === 0) return ODDITIES[pick("oddity", ODDITIES.length)];
  const index = pick("part", keys.length);
  const deeper = (item: unknown, at: number): unknown => (at === index ? spoil(item, draw, attempt, depth + 1) : item);
  if (Array.isArray(value)) return pick("double", 6) === 0 ? [...value, value[index]] : value.map(deeper);
  return Object.fromEntries(Object.values(value as object).map((item, at) => [keys[at], deeper(item, at)]));
}

function nested(depth: number): unknown {
  return JSON.parse("[".repeat(depth) + "]".repeat(depth));
}
