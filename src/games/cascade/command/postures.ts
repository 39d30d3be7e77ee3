/** Where each Posture takes a unit that has nothing to attack. */
import { sideBit, tilesHeld } from "../model/board.ts";
import type { Station } from "../model/duty.ts";
import { anyWithin, distance, type Tile } from "../model/grid.ts";
import { flood, stride } from "../model/movement.ts";
import { ACTED } from "../model/pieces.ts";
import { canAttack, RULES, UNITS } from "../model/table.ts";
import type { Mandate } from "../view/mandate.ts";
import type { KnownUnit, View } from "../view/view.ts";
import { isHostile } from "./caution.ts";
import { berth, isForeignCity, nearest } from "./places.ts";
import type { Plan } from "./plan.ts";
import { surveyGoal } from "./survey.ts";
import { mayFight } from "./targets.ts";

/** A Reserve stands two to a tile, so that one break cannot cost it four units. */
const RESERVE_STACK = 2;
/** It waits for its odds this far from a quarry: out of its zone, and near enough to attack. */
const STAND_OFF = 2;

/** The tile to head for, which is its own if it should stay; nothing if the Posture's subject is gone. */
export function goalOf(view: View, plan: Plan, unit: KnownUnit, mandate: Mandate): Tile | undefined {
  const { posture, role } = mandate;
  const station = plan.stations.get(unit.id);
  const { grid, units } = view.board;
  switch (posture?.is) {
    case undefined:
      return unit.tile;
    case "march":
      return (role === "van" ? stranger(view, unit, station) : undefined) ?? berth(view, unit, station ?? posture.to);
    case "screen": {
      if (station === undefined) return unit.tile;
      const away = distance(grid, unit.tile, station);
      const slack = unit.route.length > 0 ? 0 : RULES.command.screenHysteresis;
      const stays = away <= slack || (away <= UNITS.rockets.range && isExposed(view, unit));
      return stays ? unit.tile : berth(view, unit, station);
    }
    case "survey":
      return surveyGoal(view, plan, unit, mandate, posture) ?? unit.tile;
    case "garrison":
      return station === undefined ? unit.tile : berth(view, unit, station, RULES.stack);
    case "escort": {
      const charge = units[posture.unit];
      if (charge?.owner !== view.seat) return undefined;
      // It goes to where its charge is about to step, which is also what lets a Cadre step there.
      const steps = charge.spent & ACTED ? 0 : Math.max(1, stride(view.board, charge, charge.route).steps);
      return berth(view, unit, charge.route[steps - 1] ?? charge.tile);
    }
    case "reserve":
      return reserveGoal(view, plan, unit, mandate, posture);
  }
}

/** All who share a Reserve close on the same quarry, the one nearest to its place, so that their odds add up. */
function reserveGoal(
  view: View,
  plan: Plan,
  unit: KnownUnit,
  { sanctions }: Mandate,
  { at, radius }: Station & { is: "reserve" },
): Tile {
  const { board, side } = view;
  const { grid } = board;
  if (distance(grid, unit.tile, at) > radius + RULES.command.threatRadius.most) return berth(view, unit, at);
  if (isExposed(view, unit)) return unit.tile;
  const quarries = unit.type.line
    ? tilesHeld(board, at, radius, ~sideBit(side)).filter((tile) => mayFight(view, sanctions, tile))
    : [];
  for (const { tile } of unit.type.line && sanctions.seize !== "never" ? plan.prizes : []) {
    if (distance(grid, at, tile) <= radius && board.count[tile] === 0 && isForeignCity(view, tile)) quarries.push(tile);
  }
  const quarry = nearest(grid, at, quarries);
  if (quarry === undefined) return berth(view, unit, at, RESERVE_STACK);
  const waits =
    board.count[quarry] > 0 && distance(grid, unit.tile, quarry) <= STAND_OFF && canClose(view, unit, quarry);
  return waits && board.count[unit.tile] < RULES.stack ? unit.tile : berth(view, unit, quarry);
}

function canClose({ board }: View, unit: KnownUnit, quarry: Tile): boolean {
  const { points } = flood(board, unit);
  return board.grid.neighbours[quarry].some((tile) => points[tile] > 0);
}

/** Whether a unit that should not be in the front line is as near to an enemy as it need be. */
function isExposed({ board, side }: View, { type, tile }: KnownUnit): boolean {
  if (canAttack(type)) return false;
  const range = type === UNITS.rockets ? type.range - 1 : UNITS.battery.range;
  return anyWithin(board.grid, board.control, tile, range, ~sideBit(side));
}

/** For the Van: a tile in reach, and near its place, that is beside a contact which nobody has had a close look at. */
function stranger(view: View, unit: KnownUnit, station: Tile | undefined): Tile | undefined {
  const { board, side } = view;
  const { grid, first, units } = board;
  const unknown = tilesHeld(board, unit.tile, unit.type.move + 1, ~sideBit(side)).filter(
    (tile) => units[first[tile]]?.gauged === 0 && !isForeignCity(view, tile),
  );
  if (unknown.length === 0) return undefined;
  const isNear = (tile: Tile): boolean =>
    station === undefined || distance(grid, tile, station) <= RULES.command.cohesion;
  const beside = flood(board, unit, (tile) => isHostile(view, tile)).tiles.filter(
    (tile) => isNear(tile) && unknown.some((other) => distance(grid, tile, other) === 1),
  );
  return nearest(grid, unit.tile, beside);
}
