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
  /** What such lines are counted as, in the plural. */
  readonly things: string;
  /** Speaks for some number of them. Lines for which it says the same are merged. */
  lead(counted: string): string;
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
      const key = line.lot?.lead(line.lot.things) ?? line;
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
  const alike = [...counts.values()].some(({ amount }) => amount === parts.length);
  const lead = capitalise(first.lot.lead(alike ? items[0] : `${parts.length} ${first.lot.things}`));
  const text = alike || items.length === 0 ? `${lead}.` : `${lead}: ${items.join(", ")}.`;
  const { heading, tone, tile } = parts.reduce((gravest, part) => (gravity(part) < gravity(gravest) ? part : gravest));
  return { heading, tone, text, tile, parts };
}

function gravity({ tone }: Entry): number {
  return TONES.indexOf(tone);
}

function sizeOf({ parts }: Entry): number {
  return parts?.length ?? 1;
}
