/** A Posting's front: who has reached it, and where it goes once it is won. */
import { sideBit } from "../model/board.ts";
import type { Posting } from "../model/duty.ts";
import { anyWithin, distance, type Tile } from "../model/grid.ts";
import { isCutOff, NEUTRAL } from "../model/pieces.ts";
import { UNSUPPLIED } from "../model/supply.ts";
import { RULES, UNITS } from "../model/table.ts";
import type { KnownUnit } from "../view/view.ts";
import { expectedSupply } from "./depots.ts";
import { amendDuty, amendPlan, type Desk } from "./desk.ts";
import { bestTile, isForeignCity } from "./places.ts";
import type { Plan } from "./plan.ts";

/** The tiles that a front would go farther to find a city that no other Posting is making for, or one in supply. */
const SPREAD = 6;
const SUPPLIED = 4;

/** `members` are those that follow the Posting's own Posture. */
export function reviewFront(desk: Desk, plan: Plan, posting: Posting, members: readonly KnownUnit[]): void {
  const { grid } = desk.view.board;
  const { radius, reaim } = RULES.command.posting;
  const at = (posting.advance ? nextFront(desk, plan, posting, members) : undefined) ?? posting.at;
  const aim = distance(grid, posting.aim, at) > reaim ? at : posting.aim;
  if (at !== posting.at) amendPlan(desk, "postings", posting.id, { at, aim });
  for (const unit of members) {
    const away = Math.min(distance(grid, unit.tile, aim), distance(grid, unit.tile, at));
    if (unit.duty.present ? away > 3 * radius : away <= radius)
      amendDuty(desk, unit, { present: unit.duty.present ? undefined : true });
  }
}

/** A front is won when its own troops hold it with no enemy near. It waits there if they have outrun their supply. */
function nextFront({ view }: Desk, plan: Plan, { id, at }: Posting, members: readonly KnownUnit[]): Tile | undefined {
  const { board, side, plans } = view;
  const away = (tile: Tile): number => distance(board.grid, tile, at);
  const enemies = ~sideBit(side) & ~sideBit(NEUTRAL);
  if (isForeignCity(view, at) || anyWithin(board.grid, board.control, at, RULES.sight.city, enemies)) return undefined;
  const troops = members.filter(({ type, tile }) => type.line && away(tile) <= RULES.command.posting.radius);
  if (troops.length === 0 && !board.cities.has(at)) return undefined;
  const relief = members.some(({ type }) => type === UNITS.depot || type === UNITS.cadre);
  if (relief && 2 * troops.filter(isCutOff).length > troops.length) return undefined;

  const supply = expectedSupply(view, plan);
  const isDry = (city: Tile): boolean =>
    board.grid.neighbours[city].every((tile) =>
      board.grid.neighbours[tile].every((near) => supply[near] === UNSUPPLIED),
    );
  const isClaimed = (city: Tile): boolean => plans.postings.some((other) => other.id !== id && other.at === city);
  return bestTile(
    plan.prizes.map(({ tile }) => tile),
    (city) => -away(city) - (isClaimed(city) ? SPREAD : 0) - (isDry(city) ? SUPPLIED : 0),
  );
}
