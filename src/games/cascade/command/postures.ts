/** Where each Posture takes a unit that has nothing to attack. */
import { heldByEnemy, sideBit, tilesHeld } from "../model/board.ts";
import type { Station } from "../model/duty.ts";
import { anyWithin, distance, type Tile } from "../model/grid.ts";
import { reach, stride } from "../model/movement.ts";
import { ACTED } from "../model/pieces.ts";
import { canAttack, RULES, UNITS } from "../model/table.ts";
import type { Mandate } from "../view/mandate.ts";
import type { KnownUnit, View } from "../view/view.ts";
import { berth, nearest } from "./places.ts";
import type { Plan } from "./plan.ts";
import { surveyGoal } from "./survey.ts";
import { isForeignCity } from "./targets.ts";

/** A Reserve stands two to a tile, so that one break cannot cost it four units. */
const RESERVE_STACK = 2;

/** The tile to head for, which is its own if it should stay; nothing if the Posture's subject is gone. */
export function goalOf(view: View, plan: Plan, unit: KnownUnit, mandate: Mandate): Tile | undefined {
  const { posture } = mandate;
  const station = plan.stations.get(unit.id);
  const { grid, units } = view.board;
  switch (posture?.is) {
    case undefined:
      return unit.tile;
    case "march":
      return (
        (mandate.role === "van" ? stranger(view, unit, station) : undefined) ??
        marchGoal(view, unit, station ?? posture.to, station === undefined)
      );
    case "screen": {
      const onStation =
        station === undefined ||
        distance(grid, unit.tile, station) <= (unit.route.length > 0 ? 0 : RULES.command.screenHysteresis);
      return onStation || isExposed(view, unit) ? unit.tile : berth(view, unit, station);
    }
    case "survey":
      return surveyGoal(view, plan, unit, mandate, posture) ?? unit.tile;
    case "garrison":
      return station === undefined ? unit.tile : berth(view, unit, station);
    case "escort": {
      const charge = units[posture.unit];
      if (charge?.owner !== view.seat) return undefined;
      // It goes to where its charge is about to step, which is also what lets a Cadre step there.
      const steps = charge.spent & ACTED ? 0 : Math.max(1, stride(view.board, charge, charge.route).steps);
      return berth(view, unit, charge.route[steps - 1] ?? charge.tile);
    }
    case "reserve":
      return isExposed(view, unit) ? unit.tile : reserveGoal(view, plan, unit, mandate, posture);
  }
}

/** A route that it has is kept until the end is near, and only then does it look for room. */
function marchGoal(view: View, unit: KnownUnit, goal: Tile, alone: boolean): Tile {
  return alone && heldByEnemy(view.board, view.side, goal) && canAttack(unit.type) ? goal : berth(view, unit, goal);
}

function reserveGoal(
  view: View,
  plan: Plan,
  unit: KnownUnit,
  { sanctions }: Mandate,
  { at, radius }: Station & { is: "reserve" },
): Tile {
  const { board, side } = view;
  const { engagement, seize } = sanctions;
  if (distance(board.grid, unit.tile, at) > radius + RULES.command.threatRadius.most) return berth(view, unit, at);
  const fights = engagement === "favourable" || engagement === "always";
  const stacks = fights
    ? tilesHeld(board, at, radius, ~sideBit(side)).filter((tile) => seize === "free" || !isForeignCity(view, tile))
    : [];
  const cities =
    seize === "never"
      ? []
      : plan.prizes
          .map(({ tile }) => tile)
          .filter(
            (tile) => distance(board.grid, at, tile) <= radius && board.count[tile] === 0 && isForeignCity(view, tile),
          );
  const quarry = unit.type.line ? nearest(board.grid, at, [...stacks, ...cities]) : undefined;
  return quarry ?? berth(view, unit, at, RESERVE_STACK);
}

/** Whether a unit that should not be in the front line is as near to an enemy as it need be. */
function isExposed({ board, side }: View, { type, tile }: KnownUnit): boolean {
  if (canAttack(type)) return false;
  return anyWithin(
    board.grid,
    board.control,
    tile,
    type === UNITS.battery ? type.range : UNITS.rockets.range - 1,
    ~sideBit(side),
  );
}

/** For the Van: a tile in reach, and near its place, that is beside a contact which nobody has had a close look at. */
function stranger({ board, side }: View, unit: KnownUnit, station: Tile | undefined): Tile | undefined {
  const { grid, first, units } = board;
  const unknown = tilesHeld(board, unit.tile, unit.type.move + 1, ~sideBit(side)).filter(
    (tile) => units[first[tile]]?.gauged === 0,
  );
  if (unknown.length === 0) return undefined;
  const isNear = (tile: Tile): boolean =>
    station === undefined || distance(grid, tile, station) <= RULES.command.cohesion;
  const beside = [...reach(board, unit).keys()].filter(
    (tile) => isNear(tile) && unknown.some((other) => distance(grid, tile, other) === 1),
  );
  return nearest(grid, unit.tile, beside);
}
