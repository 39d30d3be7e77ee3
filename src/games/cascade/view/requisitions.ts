/** How each Posting stands against its Requisition. */
import type { Posting } from "../model/duty.ts";
import { isUnitKind } from "../model/economy.ts";
import { UNIT_KINDS, type UnitKind } from "../model/table.ts";
import type { View } from "./view.ts";

export interface Muster {
  readonly kind: UnitKind;
  readonly target: number;
  present: number;
  inTransit: number;
  inProduction: number;
}

/** By Posting id: a line for every kind of unit. The garrisons that it has left behind do not count. */
export function musters({ board, seat, plans }: View): Map<number, Record<UnitKind, Muster>> {
  const all = new Map(plans.postings.map((posting) => [posting.id, blankMusters(posting)]));
  for (const unit of board.units) {
    const muster =
      unit?.duty.posting === undefined || unit.duty.detached ? undefined : all.get(unit.duty.posting)?.[unit.type.kind];
    if (muster) muster[unit?.duty.present ? "present" : "inTransit"]++;
  }
  for (const { owner, posting, build } of board.cities.values()) {
    const muster =
      owner === seat && posting !== null && build && isUnitKind(build) ? all.get(posting)?.[build] : undefined;
    if (muster) muster.inProduction++;
  }
  return all;
}

export function shortfall({ target, present, inTransit, inProduction }: Muster): number {
  return Math.max(0, target - present - inTransit - inProduction);
}

function blankMusters({ requisition }: Posting): Record<UnitKind, Muster> {
  const lines = UNIT_KINDS.map((kind) => [
    kind,
    { kind, target: requisition[kind] ?? 0, present: 0, inTransit: 0, inProduction: 0 },
  ]);
  return Object.fromEntries(lines);
}
