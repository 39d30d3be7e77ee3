/** How well a seat stands. A search climbs this, so it rewards the steps towards a flag as well as the flag. */
import type { Seat } from "fairfoe";
import { type Board, distance } from "./board.ts";
import { flagLead, outcome } from "./rules.ts";

const WORTH = { unit: 40, health: 8, flag: 45, point: 20, stepFromFlag: 3, stepFromFight: 2 };
/** The lead that counts as 750. */
const CLEAR_LEAD = 500;

export function evaluate(board: Board, seat: Seat): number {
  const ended = outcome(board);
  if (ended) return ended.points[seat];
  const lead = strength(board, seat) - strength(board, 1 - seat) + WORTH.flag * flagLead(board, seat);
  return 500 + Math.trunc((499 * lead) / (Math.abs(lead) + CLEAR_LEAD));
}

function strength({ units, flags, score }: Board, seat: Seat): number {
  const army = units.filter((unit) => unit.seat === seat);
  const wanted = flags.filter(({ holder }) => holder !== seat);
  let total = WORTH.point * score[seat];
  for (const { health, at } of army)
    total += WORTH.unit + WORTH.health * health - WORTH.stepFromFight * nearest(wanted, at);
  for (const { at } of wanted) total -= WORTH.stepFromFlag * nearest(army, at);
  return total;
}

/** The distance to the nearest of some things, or 0 if there are none. */
function nearest(things: readonly { at: number }[], tile: number): number {
  let least = things.length === 0 ? 0 : Number.MAX_SAFE_INTEGER;
  for (const { at } of things) least = Math.min(least, distance(at, tile));
  return least;
}
