/** Whether an agent's marches to a Tally can be foreseen, by anybody who can work out the cheapest route. */
import type { Board } from "../../model/board.ts";
import { distance, type Tile } from "../../model/grid.ts";
import { STEP_COST } from "../../model/ground.ts";
import type { UnitId } from "../../model/pieces.ts";
import { findRoute } from "../../model/route.ts";
import { type CascadeTripwire, reading, type Turn } from "./turns.ts";

/** One unit's march to a Lit Landmark. */
export interface TallyMarch {
  /** Turns before the Tally at which it came near. */
  readonly early: number;
  /** Whether another way was nearly as cheap. */
  readonly choice: boolean;
  /** Each tile of the cheapest route from where it set out, by its distance from the Landmark, and whether it was trodden. */
  readonly route: readonly { readonly away: number; readonly trodden: boolean }[];
}

/** A march starts this many tiles from the Landmark, and ends this near, where every way is the same. */
export const MARCH = { from: 8, to: 2 };
/** A unit that took more steps than this for each tile of the route was going somewhere else. */
const WANDERING = 2;
/** The share of a route's tiles that a march must tread to be on it. */
const KEPT = 0.75;
/** The most that another way may cost, as a share of the cheapest, to be a real choice. */
const NEARLY = 1.1;

export const cheapestRoute: CascadeTripwire = {
  measure: "share of its marches to a Tally that keep to the cheapest route, where another is nearly as cheap",
  of: "marches",
  // A fair coin between two ways reads a half.
  limit: { under: 0.55 },
  read: reading(function* (turns) {
    for (const { route, choice } of tallyMarches(turns))
      if (choice) yield Number(route.filter(({ trodden }) => trodden).length >= KEPT * route.length);
  }),
};

export function* tallyMarches(turns: Iterable<Turn>): Generator<TallyMarch> {
  /** Each unit's steps since it last came to a Lit Landmark. */
  const trails = new Map<UnitId, Tile[]>();
  for (const { view, update } of turns) {
    const { board, gazette } = view;
    for (const event of update.events) {
      const unit = event.type === "moved" ? board.units[event.unit] : undefined;
      if (event.type !== "moved" || unit?.owner !== view.seat || !unit.type.line) continue;
      const trail = [...(trails.get(unit.id)?.slice(0, -1) ?? []), ...event.path];
      const isReached = (tile: Tile): boolean => distance(board.grid, tile, trail[trail.length - 1]) <= MARCH.to;
      const tally = gazette.tallies.find(({ lit }) => lit.some(isReached));
      const landmark = tally?.lit.find(isReached);
      trails.set(unit.id, tally ? [] : trail);
      if (!tally || landmark === undefined) continue;
      const awayOf = (tile: Tile): number => distance(board.grid, tile, landmark);
      const start = trail.findLastIndex((tile) => awayOf(tile) >= MARCH.from);
      const cheapest = start < 0 ? undefined : findRoute(board, unit, trail[start], landmark, { toll: () => 0 });
      if (!cheapest || trail.length - start > WANDERING * cheapest.length) continue;
      const tiles = cheapest.filter((tile) => awayOf(tile) > MARCH.to);
      const middle = tiles.slice(1, -1);
      const other =
        findRoute(board, unit, trail[start], landmark, { toll: (tile) => Number(middle.includes(tile)) }) ?? cheapest;
      const differs = tiles.filter((tile) => other.includes(tile)).length < KEPT * tiles.length;
      yield {
        early: tally.turn - view.turn,
        choice: differs && costOf(board, other) <= NEARLY * costOf(board, cheapest),
        route: tiles.map((tile) => ({ away: awayOf(tile), trodden: trail.includes(tile, start) })),
      };
    }
  }
}

function costOf({ ground }: Board, route: readonly Tile[]): number {
  return route.reduce((sum, tile) => sum + STEP_COST[ground[tile]], 0);
}
