/** The lines of a digest, and how a crowd of them is merged until it can be read. */
import type { Tile } from "../../model/grid.ts";
import { capitalise } from "../words.ts";

export const HEADINGS = [
  "The race to win",
  "Cities",
  "Losses",
  "Supply",
  "Orders not carried out",
  "Fighting",
  "Other moves",
  "New contacts",
  "Production",
] as const;

/** The gravest first. */
const TONES = ["bad", "warn", "good", "plain"] as const;

export interface Entry {
  readonly heading: (typeof HEADINGS)[number];
  readonly tone: (typeof TONES)[number];
  readonly text: string;
  readonly tile?: Tile;
  /** If it is a merged line: what it stands for. */
  readonly parts?: readonly Entry[];
}

/** What a line has in common with others. */
export interface Lot {
  /** Speaks for two or more. Lines for which it says the same are merged. */
  lead(lines: number): string;
  /** What this line adds to the merged line's count, in the singular and, if that differs, the plural. */
  readonly item?: readonly [one: string, many?: string];
}

export interface Line extends Entry {
  readonly lot?: Lot;
}

/** A heading with no more lines than the first is left as it is, and none has more than the second. */
const UNCROWDED = 4;
export const MOST_LINES = 7;

/** Sorts lines under their headings. Where they are crowded, like ones are merged and the gravest come first. */
export function arrange(lines: readonly Line[]): Entry[] {
  return HEADINGS.flatMap((heading) => {
    const under = lines.filter((line) => line.heading === heading);
    if (under.length <= UNCROWDED) return under;
    const lots = new Map<string | Line, Line[]>();
    for (const line of under) {
      const key = line.lot?.lead(2) ?? line;
      if (!lots.get(key)?.push(line)) lots.set(key, [line]);
    }
    const merged = [...lots.values()].map(merge).sort((a, b) => gravity(a) - gravity(b) || sizeOf(b) - sizeOf(a));
    if (merged.length <= MOST_LINES) return merged;
    const parts = merged.splice(MOST_LINES - 1);
    const text = `And ${parts.reduce((sum, part) => sum + sizeOf(part), 0)} more.`;
    return [...merged, { heading, tone: "plain", text, parts }];
  });
}

function merge(parts: readonly Line[]): Entry {
  const [first] = parts;
  if (!first.lot || parts.length === 1) return first;
  const counts = new Map<string, { many: string; amount: number }>();
  for (const { lot } of parts) {
    if (!lot?.item) continue;
    const [one, many = one] = lot.item;
    counts.set(one, { many, amount: (counts.get(one)?.amount ?? 0) + 1 });
  }
  const items = [...counts]
    .sort(([, a], [, b]) => b.amount - a.amount)
    .map(([one, { many, amount }]) => `${amount} ${amount === 1 ? one : many}`);
  const text = `${capitalise(first.lot.lead(parts.length))}${items.length > 0 ? `: ${items.join(", ")}` : ""}.`;
  return { heading: first.heading, tone: TONES[Math.min(...parts.map(gravity))], text, parts };
}

function gravity({ tone }: Entry): number {
  return TONES.indexOf(tone);
}

function sizeOf({ parts }: Entry): number {
  return parts?.length ?? 1;
}
