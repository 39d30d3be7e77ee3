/** Making a turn's Plan. */
import { type Duty, NO_DUTY } from "../model/duty.ts";
import type { UnitId } from "../model/pieces.ts";
import { type Mandate, mandateOf } from "../view/mandate.ts";
import type { KnownUnit } from "../view/view.ts";
import { amendDuty, type Desk } from "./desk.ts";
import { leadMarch } from "./formations.ts";
import { reviewFront } from "./fronts.ts";
import { detachGarrisons, shareGarrisons } from "./garrisons.ts";
import { foreignCities } from "./places.ts";
import type { Plan } from "./plan.ts";
import { spreadScreens } from "./screens.ts";

const NOTHING_PLANNED: Plan = {
  attended: false,
  mandates: new Map(),
  stations: new Map(),
  strays: new Set(),
  prizes: [],
  surveyed: [],
};

export function makePlan(desk: Desk, attended: boolean): Plan {
  const { view } = desk;
  const units: KnownUnit[] = [];
  for (const unit of view.board.units) if (unit && unit.duty !== NO_DUTY) units.push(unit);
  if (units.length === 0) return NOTHING_PLANNED;

  const prizes = foreignCities(view);
  const mandates = new Map<UnitId, Mandate>();
  const plan: Plan = { attended, mandates, stations: new Map(), strays: new Set(), prizes, surveyed: [] };
  const free = units.filter((unit) => !unit.order);
  const formed = groupBy(free, ({ formation, posture }) => (posture ? undefined : formation));
  const posted = groupBy(units, ({ posting, posture }) => (posture ? undefined : posting));
  for (const posting of view.plans.postings) reviewFront(desk, plan, posting, posted.get(posting.id) ?? []);
  if (view.plans.postings.length > 0) detachGarrisons(desk, units);
  for (const formation of view.plans.formations) leadMarch(desk, plan, formation, formed.get(formation.id) ?? []);
  // Only now, when every Posture that ends or begins this turn has done so.
  for (const unit of units) {
    const mandate = mandateOf(view, unit);
    if (mandate) mandates.set(unit.id, mandate);
    else amendDuty(desk, unit, { reflex: undefined });
    if (unit.duty.call && (!mandate || mandate.sanctions.engagement === "never"))
      amendDuty(desk, unit, { call: undefined });
  }
  spreadScreens(view.board.grid, plan, free);
  shareGarrisons(view, plan, free);
  return plan;
}

function groupBy(units: readonly KnownUnit[], idOf: (duty: Duty) => number | undefined): Map<number, KnownUnit[]> {
  const groups = new Map<number, KnownUnit[]>();
  for (const unit of units) {
    const id = idOf(unit.duty);
    if (id !== undefined && !groups.get(id)?.push(unit)) groups.set(id, [unit]);
  }
  return groups;
}
