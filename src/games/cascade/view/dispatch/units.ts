/** What has befallen the seat's units, as matters for the Dispatch. A unit that has a Task has been seen to. */
import { heldByEnemy, isHelpless, sideOf } from "../../model/board.ts";
import type { OpportunityCause } from "../../model/duty.ts";
import type { Tile } from "../../model/grid.ts";
import { isCutOff, isMobile } from "../../model/pieces.ts";
import { RULES } from "../../model/table.ts";
import { idleUnits } from "../idle.ts";
import { mandateOf } from "../mandate.ts";
import { predict } from "../predictor.ts";
import type { Update } from "../update.ts";
import { type KnownUnit, ownUnits, type View } from "../view.ts";
import type { Matter } from "./matter.ts";

/** Cadres and Depots. Nothing else tells a person that Integration or supply has stopped. */
export function lostServices({ seat }: View, { events }: Update): Matter[] {
  return events.flatMap((event) =>
    event.type === "destroyed" && event.owner === seat && (event.kind === "cadre" || event.kind === "depot")
      ? { tile: event.tile, units: [], kind: event.kind }
      : [],
  );
}

export function callsForFire(view: View): Matter[] {
  return ownUnits(view).flatMap((unit) => {
    const { call } = unit.duty;
    return call && !call.answer && !unit.order ? { tile: call.aim, units: [unit] } : [];
  });
}

/** One for each tile, with every unit that saw the chance. The board has moved on since, so each is judged again. */
export function opportunities(view: View, { events }: Update): Matter[] {
  const taken = new Set(ownUnits(view).map(({ order }) => (order?.do === "attackTile" ? order.tile : undefined)));
  const found = new Map<Tile, Matter>();
  for (const event of events) {
    if (event.type !== "opportunity" || event.result === "taken" || taken.has(event.tile)) continue;
    const { tile, cause } = event;
    const unit = view.board.units[event.unit];
    if (unit && stillStands(view, unit, tile, cause))
      found.set(tile, { tile, units: [...(found.get(tile)?.units ?? []), unit], chance: cause });
  }
  return [...found.values()];
}

function stillStands(view: View, unit: KnownUnit, tile: Tile, cause: OpportunityCause): boolean {
  const { board, side } = view;
  const [city, held] = [board.cities.get(tile), heldByEnemy(board, side, tile)];
  if (cause === "open city") return !held && !!city && sideOf(board, city.owner) !== side;
  const { valuableOdds, anyOdds } = RULES.command.opportunity;
  const least = cause === "valuable target" ? valuableOdds : anyOdds;
  return held && (isHelpless(board, tile) || (predict(view, unit, tile)?.pLow ?? 0) >= least);
}

/** A unit on Survey is meant to be beyond supply. */
export function cutOffUnits(view: View): Matter[] {
  return ownUnits(view)
    .filter((unit) => isCutOff(unit) && isMobile(unit) && !unit.order)
    .filter((unit) => mandateOf(view, unit)?.posture?.is !== "survey")
    .map((unit) => ({ tile: unit.tile, units: [unit] }));
}

/** A unit that still has a Posture goes back to it, and needs nobody. */
export function failedOrders(view: View, { events }: Update): Matter[] {
  const setbacks = new Map(events.flatMap((event) => (event.type === "failed" ? [[event.unit, event.setback]] : [])));
  return ownUnits(view)
    .filter((unit) => setbacks.has(unit.id) && !unit.order && !mandateOf(view, unit)?.posture)
    .map((unit) => ({ tile: unit.tile, units: [unit], setback: setbacks.get(unit.id) }));
}

/** Idle units, but for those whose orders have just failed. */
export function unemployed(view: View, latest: Update): Matter[] {
  const failed = new Set(failedOrders(view, latest).flatMap(({ units }) => units));
  return idleUnits(view)
    .filter((unit) => !failed.has(unit))
    .map((unit) => ({ tile: unit.tile, units: [unit] }));
}
