/** What is hidden, said a second time for the audit. It reads the true board alone, and nothing in fog.ts. */
import type { Draw, Seat } from "fairfoe";
import type { Perturbation } from "fairfoe/lab";
import { armyOf, type Board, distance, isLand, KINDS, STEPS, type Tile, unitAt } from "../board.ts";

/** Moves one enemy that the seat cannot see to a neighbouring tile that it cannot see either. */
export function perturb(world: Board, seat: Seat, draw: Draw): Perturbation<Board> | undefined {
  const shifts = armyOf(world, 1 - seat)
    .filter(({ at }) => !inSight(world, seat, at))
    .flatMap((unit) => STEPS.map((step) => ({ unit, to: unit.at + step })))
    .filter(({ to }) => isLand(world.ground, to) && !unitAt(world, to) && !inSight(world, seat, to));
  if (shifts.length === 0) return undefined;
  const { unit, to } = shifts[draw(world.turn, seat, "shift", shifts.length)];
  unit.at = to;
  const placeIn = (board: Board) => board.units.find(({ id }) => id === unit.id)?.at;
  return {
    what: `an unseen ${unit.kind}'s place`,
    exposed(changed, original) {
      const places = [placeIn(changed), placeIn(original)];
      return places[0] !== places[1] && places.some((tile) => tile !== undefined && inSight(original, seat, tile));
    },
  };
}

function inSight(world: Board, seat: Seat, tile: Tile): boolean {
  return armyOf(world, seat).some(({ at, kind }) => distance(at, tile) <= KINDS[kind].sight);
}
