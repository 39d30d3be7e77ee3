/** Batteries that are standing still fire together, on the stack where disorder will do most for next turn's attack. */
import { heldByEnemy, stackAt } from "../../model/board.ts";
import { type Tile, tilesWithin } from "../../model/grid.ts";
import { CITY } from "../../model/ground.ts";
import type { KnownUnit } from "../../view/view.ts";
import { counted, type Desk, type Soldier } from "./desk.ts";

/** Fewer Batteries than this cannot outpace a garrison's recovery. */
export const SIEGE_TRAIN = 3;
/** More than this add nothing: disorder is at its most. */
const SATURATION = 4;

export function targetsOf({ view: { board, side } }: Desk, gun: KnownUnit): Tile[] {
  return tilesWithin(board.grid, gun.tile, gun.type.range).filter(
    (tile) => heldByEnemy(board, side, tile) && board.control[tile] !== 0,
  );
}

/** A city is fired on only by `least` guns or more. */
export function fireGuns(desk: Desk, least: number = SIEGE_TRAIN): void {
  const { board } = desk.view;
  const bearing = new Map<Tile, Soldier[]>();
  for (const soldier of desk.soldiers) {
    if (soldier.unit.type.kind !== "battery" || soldier.order) continue;
    for (const tile of targetsOf(desk, soldier.unit)) bearing.set(tile, [...(bearing.get(tile) ?? []), soldier]);
  }
  const missions = [...bearing]
    .map(([tile, guns]) => ({ tile, guns, score: scoreOf(desk, tile, guns.length) }))
    .sort((a, b) => b.score - a.score || a.tile - b.tile);
  for (const { tile, guns } of missions) {
    const ready = guns.filter(({ order }) => !order).slice(0, SATURATION);
    if (ready.length < (board.ground[tile] === CITY ? least : 1)) continue;
    const target = stackAt(board, tile).reduce((a, b) => (b.strength > a.strength ? b : a)).id;
    for (const gun of ready)
      gun.order = board.ground[tile] === CITY ? { do: "bombardTile", tile } : { do: "bombardUnit", target };
    desk.thoughts.push({ goal: "Bombard", verdict: "chosen", reason: `${counted(ready.length)}`, at: tile });
  }
}

/** The stack's worth, by the guns that bear on it and the friends that are placed to follow them. */
export function scoreOf({ view: { board }, survey, posted }: Desk, tile: Tile, guns: number): number {
  const worth = stackAt(board, tile).reduce((sum, { type }) => sum + survey.worth[type.kind], 0);
  const beside = board.grid.neighbours[tile].reduce((sum, post) => sum + (posted[post]?.length ?? 0), 0);
  return worth * Math.min(SATURATION, guns) * (2 + Math.min(4, beside));
}
