/** How long a game is likely to last, from the table that `fairfoe calibrate` made. Other setups get no figure. */
import { MAP_CLASSES, type Setup } from "../maps/index.ts";
import table from "./lengths.json" with { type: "json" };
import { count } from "./words.ts";

export type Measured = (typeof table.cells)[number];

/** A Track that ended fewer games than this is given no length. */
const FEWEST_GAMES = 10;

/** The table's games have a map class's own Tracks, and every seat for itself. */
export function measuredFor(setup: Omit<Setup, "seed">): Measured | undefined {
  const { map, sides } = setup;
  if (typeof map !== "string" || new Set(sides).size < sides.length) return undefined;
  const { schedule } = MAP_CLASSES[map];
  const switches = ["dominion", "ascendancy", "greatWork", "warrants"] as const;
  if (switches.some((track) => schedule[track] && !setup[track])) return undefined;
  return table.cells.find((cell) => cell.map === map && cell.seats === sides.length);
}

export function expectedLength({ median, p20, p80, games, provisional }: Measured): string {
  const basis = `${provisional ? "provisional, " : ""}from ${count(games, "game")} between AIs`;
  return `Expect about ${count(median, "turn")}: most games take ${p20} to ${p80} (${basis}).`;
}

export function trackLength({ tracks, games }: Measured, name: string): string | undefined {
  const ended = tracks.find(({ track }) => track === name);
  if (!ended || ended.games < FEWEST_GAMES) return undefined;
  return `It ends ${Math.round((100 * ended.games) / games)}% of games, around turn ${ended.median}.`;
}
