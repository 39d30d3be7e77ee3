/** The list of saves, and the words that describe one. */
import { useEffect, useState } from "preact/hooks";
import type { Progress } from "../../rooms/progress.ts";
import { GAMES } from "../catalogue.ts";
import { type Company, listSaves, type Save } from "../saves/store.ts";
import { type Loading, useLoading } from "./loading.ts";

const MINUTE_MS = 60_000;
const SPANS = [
  ["day", 24 * 60 * MINUTE_MS],
  ["hour", 60 * MINUTE_MS],
  ["minute", MINUTE_MS],
] as const;

/** The saves, and a function that reads them again. Coming back from another tab does that too. */
export function useSaves(): [Loading<Save[]>, () => void] {
  const [reads, setReads] = useState(0);
  const refresh = (): void => setReads((count) => count + 1);
  useEffect(() => {
    addEventListener("focus", refresh);
    return () => removeEventListener("focus", refresh);
  }, []);
  return [useLoading(listSaves, reads), refresh];
}

export function stage({ turn, outcome, closed, seat }: Progress & Pick<Save, "seat">): string {
  if (closed) return "Finished drill";
  if (!outcome) return `Turn ${turn + 1}`;
  const points = seat === undefined ? undefined : outcome.points[seat];
  const result = points === undefined ? "Ended" : points === 1000 ? "Won" : points === 0 ? "Lost" : "Drawn";
  return `${result} on turn ${turn}`;
}

/** Sides are the game's business, so more than one other seat is only company. */
export function opponents({ names, seat }: Company): string {
  const others = names.filter((_, other) => other !== seat);
  const word = seat === undefined ? "between" : others.length === 1 ? "against" : "with";
  return `${word} ${new Intl.ListFormat("en-GB").format(others)}`;
}

/** A name for a save or a file that has none. */
export function titleOf(save: Progress & Pick<Save, "game" | "seat">): string {
  return `${GAMES[save.game].title}, ${stage(save).toLowerCase()}`;
}

export function ago(time: number): string {
  const elapsed = Date.now() - time;
  const span = SPANS.find(([, length]) => elapsed >= length);
  if (!span) return "just now";
  return new Intl.RelativeTimeFormat("en", { numeric: "auto" }).format(-Math.floor(elapsed / span[1]), span[0]);
}

export function size(bytes: number): string {
  return bytes < 1e6 ? `${Math.ceil(bytes / 1e3)}\u00a0kB` : `${(bytes / 1e6).toFixed(1)}\u00a0MB`;
}
