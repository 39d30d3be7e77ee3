/** The overlays that can be laid on the map, each worked out from one view alone. */
import type { Seat } from "../../../../core/game.ts";
import type { Tile } from "../../model/grid.ts";
import { STEP_COST, SUPPLY_COST, UNEXPLORED } from "../../model/ground.ts";
import { NEUTRAL } from "../../model/pieces.ts";
import { supplyField, UNSUPPLIED } from "../../model/supply.ts";
import type { View } from "../../view/view.ts";
import { threatRegion } from "../orders/plans.ts";
import type { Region } from "./scene.ts";

/** In the order in which they are painted. */
export const LAYERS = ["territory", "supply", "threat"] as const;
export type Layer = (typeof LAYERS)[number];

/** Ground more steps than this from any known city is nobody's. */
const HINTERLAND = 10;

/** A view that is no seat's has no enemy, and gets every seat's supply. */
export function layerRegions(view: View, layer: Layer): Region[] {
  const seated = view.seat >= 0;
  if (layer === "territory") return territories(view);
  if (layer === "threat") return seated ? [threatRegion(view)] : [];
  // An outline along every river and ridge would hide the one that matters: where supply runs out.
  const { ground } = view.board;
  const banks = new Set([...ground.keys()].filter((tile) => SUPPLY_COST[ground[tile]] === 0));
  return seated
    ? [{ kind: "supply", banks, tiles: supplied(view, view.seat) }]
    : view.board.sides.map((_, seat) => ({ kind: "supply", seat, banks, tiles: supplied(view, seat) }));
}

function supplied({ board }: View, seat: Seat): Set<Tile> {
  const field = supplyField(board, seat);
  return new Set([...field.keys()].filter((tile) => field[tile] !== UNSUPPLIED));
}

/** Explored ground goes with the known city that is the fewest steps away. Water and mountains end a walk. */
function territories({ board: { grid, ground, cities, sides } }: View): Region[] {
  const owners = new Map<Tile, Seat>();
  for (const { tile, owner, size } of cities.values()) if (size !== "ruins") owners.set(tile, owner);
  let edge = [...owners];
  for (let steps = 0; steps < HINTERLAND; steps++) {
    const next: [Tile, Seat][] = [];
    for (const [from, owner] of edge) {
      for (const tile of grid.neighbours[from]) {
        if (owners.has(tile)) continue;
        owners.set(tile, owner);
        if (STEP_COST[ground[tile]] > 0) next.push([tile, owner]);
      }
    }
    edge = next;
  }
  const held = sides.map(() => new Set<Tile>());
  for (const [tile, owner] of owners) if (owner !== NEUTRAL && ground[tile] !== UNEXPLORED) held[owner].add(tile);
  return held.map((tiles, seat) => ({ kind: "territory", seat, tiles }));
}
